//! Both boards, drawn as text.

use anstyle::{AnsiColor, Style};

use crate::battle::{Answer, Match, Sector, Ship, Side};
use crate::text::tr;

const GAP: &str = "      ";
/// A row's number and its ten sectors.
const WIDTH: usize = 1 + 2 * Sector::SIDE as usize;

/// The fleet on the left and the shots on the right, with `y` running upwards.
pub fn draw(state: &Match) -> String {
    let axis: String = (0..Sector::SIDE).map(|x| format!(" {x}")).collect();
    let row = |y: u8, shooter| {
        let sectors = (0..Sector::SIDE).filter_map(|x| Sector::new(x, y)).map(|sector| {
            let (sign, style) = sign(state, shooter, sector);
            format!(" {style}{sign}{style:#}")
        });
        format!("{y}{}", sectors.collect::<String>())
    };
    let rows: String =
        (0..Sector::SIDE).rev().map(|y| format!("{}{GAP}{}\n", row(y, Side::Opponent), row(y, Side::Player))).collect();
    format!("\n{:WIDTH$}{GAP}{}\n{rows} {axis}{GAP} {axis}\n", tr!("console-fleet"), tr!("console-shots"))
}

/// What the signs on the boards stand for.
pub fn legend(state: &Match) -> String {
    let ships: Vec<String> = state.setup.rules.ships().iter().map(|&ship| format!("{} {ship}", letter(ship))).collect();
    tr!("console-legend", ships = ships.join(", "))
}

fn sign(state: &Match, shooter: Side, sector: Sector) -> (char, Style) {
    let fleet = if shooter == Side::Opponent { Some(&state.fleet) } else { state.opponent_fleet.as_ref() };
    match (state.chart(shooter).answer(sector), fleet.and_then(|fleet| fleet.at(sector))) {
        (Some(Answer::Hit(_)), _) => ('X', AnsiColor::Red.on_default().bold()),
        (Some(Answer::Water), _) if shooter == Side::Player => ('o', AnsiColor::Blue.on_default().bold()),
        (Some(Answer::Water), _) => ('o', AnsiColor::Green.on_default().bold()),
        (None, Some(placement)) => (letter(placement.ship()), Style::new().bold()),
        (None, None) => ('.', Style::new().dimmed()),
    }
}

fn letter(ship: Ship) -> char {
    tr!("console-ship-letters").chars().nth(ship as usize).unwrap_or('#')
}
