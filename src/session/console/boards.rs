//! Both boards, drawn as text.

use std::fmt::Write;
use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::battle::{Answer, Match, Mode, Sector, Ship, Side};
use crate::sentences::Describe;
use crate::text::tr;

const GAP: &str = "      ";
const AXIS: &str = "  0 1 2 3 4 5 6 7 8 9";
const WIDTH: usize = AXIS.len();

/// Draws the fleet on the left and the shots on the right, with `y` running upwards.
///
/// The boards are drawn after every shot, so colour codes are written only if the terminal will show them.
pub struct Boards {
    in_colour: bool,
    heading: String,
    /// The letter that stands for each ship, by the ship's index.
    letters: Vec<char>,
}

impl Boards {
    pub fn new() -> Self {
        Self {
            in_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            heading: format!("\n{:WIDTH$}{GAP}{}\n", tr!("console-fleet"), tr!("console-shots")),
            letters: tr!("console-ship-letters").chars().collect(),
        }
    }

    /// A hunt has only one of the two boards, and so has the hiding of a fleet for one.
    pub fn draw(&self, state: &Match, text: &mut String) {
        let boards: &[(Side, &str)] = if state.setup.mode.is_hunting() {
            &[(Side::Player, "\n")]
        } else if state.setup.mode.is_hiding() {
            &[(Side::Opponent, "\n")]
        } else {
            &[(Side::Opponent, GAP), (Side::Player, "\n")]
        };
        text.push_str(if boards.len() > 1 { &self.heading } else { "\n" });
        for y in (0..Sector::SIDE).rev() {
            for &(shooter, end) in boards {
                text.push(char::from(b'0' + y));
                for sector in (0..Sector::SIDE).filter_map(|x| Sector::new(x, y)) {
                    match self.sign(state, shooter, sector) {
                        (sign, style) if self.in_colour => _ = write!(text, " {style}{sign}{style:#}"),
                        (sign, _) => text.extend([' ', sign]),
                    }
                }
                text.push_str(end);
            }
        }
        for &(_, end) in boards {
            text.extend([AXIS, end]);
        }
    }

    /// What the signs on the boards stand for.
    pub fn legend(&self, state: &Match) -> String {
        let rules = state.setup.rules;
        let mut signs: Vec<String> =
            rules.ships().iter().map(|&ship| format!("{} {}", self.letter(ship), ship.describe())).collect();
        signs.dedup();
        let may_scan = matches!(state.setup.mode, Mode::Voyage(_));
        signs.extend((rules.apart || may_scan).then(|| tr!("console-legend-marked")));
        tr!("console-legend", ships = signs.join(", "))
    }

    /// The character and style for `sector` on the board that `shooter` fires at. `~` is known to be water without a
    /// shot: a scan has shown it, or it lies beside a sunk ship and ships may not touch.
    fn sign(&self, state: &Match, shooter: Side, sector: Sector) -> (char, Style) {
        let fleet = if shooter == Side::Opponent { Some(&state.fleet) } else { state.opponent_fleet.as_ref() };
        match (state.chart(shooter).answer(sector), fleet.and_then(|fleet| fleet.at(sector))) {
            (Some(Answer::Hit(_) | Answer::Unnamed { .. }), _) => ('X', AnsiColor::Red.on_default().bold()),
            (Some(Answer::Water), _) if shooter == Side::Player => ('o', AnsiColor::Blue.on_default().bold()),
            (Some(Answer::Water), _) => ('o', AnsiColor::Green.on_default().bold()),
            (None, Some(placement)) => (self.letter(placement.ship()), Style::new().bold()),
            (None, None) if state.chart(shooter).known_water().contains(sector) => ('~', AnsiColor::Blue.on_default()),
            (None, None) => ('.', Style::new().dimmed()),
        }
    }

    fn letter(&self, ship: Ship) -> char {
        self.letters.get(ship.index()).copied().unwrap_or('#')
    }
}
