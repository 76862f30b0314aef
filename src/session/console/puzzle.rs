//! One puzzle in the console: its position, the question, and the graded answer.

use std::fmt::Write;

use super::boards::Boards;
use super::command::{self, Command, Context};
use super::narrator;
use super::stdin::{self, Company};
use crate::battle::{FULL_METER, Match, Sector, Sectors, Ship, Side};
use crate::computer::{Comparison, GradedShot, Puzzle};
use crate::duel::{Intent, Phase};
use crate::output::{self, Failure};
use crate::puzzles::{Attempt, Sitting};
use crate::sentences::review::in_percent;
use crate::sentences::{Describe, puzzles as words};
use crate::text::tr;

/// The command that gives up, in English and in Spanish.
const GIVING_UP: [&str; 3] = ["answer", "solución", "solucion"];

/// Shows the puzzle in hand, and grades the player's answer. There is none if they quit, or the input ends.
pub fn pose_puzzle(sitting: &Sitting) -> Result<Option<Comparison>, Failure> {
    let entry = sitting.current();
    let position = entry.puzzle.position();
    output::say(format_args!("\n{} · {}", words::heading(sitting.number(), sitting.total()), words::origin(position)))?;
    output::print(picture(position))?;
    output::say(if entry.was_missed() { tr!("puzzle-task-again") } else { tr!("puzzle-task") })?;
    ask(&entry.puzzle)
}

/// Prints the heat map, and what both choices were worth.
pub fn show_comparison(comparison: &Comparison, position: &Match) -> Result<(), Failure> {
    let name = |sector: Sector| sector.to_string();
    let shown = comparison.new_choice.as_ref().unwrap_or(&comparison.old_choice);
    let mut lines = vec![String::new(), tr!("puzzle-console-chances"), heat_map(&shown.shots[0], position)];
    lines.push(words::verdict(comparison));
    lines.extend(comparison.new_choice.as_ref().map(|now| words::now(now, name)));
    lines.push(words::then(&comparison.old_choice, name));
    if !comparison.is_solved() {
        lines.push(tr!("puzzle-returns"));
    }
    output::say(lines.join("\n"))
}

/// Gives a person the time to read, and says whether they want to go on.
pub fn wait_for_enter() -> Result<bool, Failure> {
    output::say(tr!("puzzle-console-next"))?;
    Ok(stdin::lines(Company::Alone).recv().is_ok_and(|line| !command::is_quit(&line)))
}

fn ask(puzzle: &Puzzle) -> Result<Option<Comparison>, Failure> {
    let mut attempt = Attempt::new(puzzle);
    loop {
        output::say(question(&attempt))?;
        let Ok(line) = stdin::lines(Company::Alone).recv() else { return Ok(None) };
        let context = Context { phase: Phase::YourTurn, salvo: attempt.salvo(), same_price: Attempt::BY_COMBO };
        match Command::read(&line, context) {
            _ if command::is_quit(&line) => return Ok(None),
            Command::Do(intent @ (Intent::Fire(_) | Intent::Act(_) | Intent::Undo)) => match attempt.take(intent) {
                Ok(Some(choice)) => return Ok(Some(puzzle.compare(Some(&choice)))),
                Ok(None) => {}
                Err(objection) => output::warn(objection.describe()),
            },
            Command::Unknown(word) if GIVING_UP.contains(&&*word.to_lowercase()) => {
                return Ok(Some(puzzle.compare(None)));
            }
            Command::Unknown(word) => output::warn(tr!("console-unknown-command", word = word)),
            Command::Refused(refusal) => output::warn(refusal.describe()),
            Command::Unaimed(weapon) => output::warn(tr!("console-unaimed", weapon = weapon.id())),
            Command::Help => output::say(tr!("puzzle-console-help"))?,
            Command::Rules => output::say(narrator::rules(puzzle.position().setup.rules))?,
            Command::Do(_) | Command::Untimely | Command::Quit => output::warn(tr!("console-untimely")),
        }
    }
}

fn question(attempt: &Attempt) -> String {
    let position = attempt.position();
    let size = position.salvo_size(Side::Player);
    match attempt.salvo() {
        Some(chosen) if !chosen.is_empty() => return tr!("console-salvo-next", number = chosen.len() + 1, size = size),
        Some(_) if size > 1 => return tr!("console-salvo", size = size),
        _ => {}
    }
    let mut lines = Vec::new();
    let meter = position.meter(Side::Player);
    if attempt.weapons().next().is_some() {
        lines.push(tr!("puzzle-console-meter", meter = meter, full = FULL_METER));
    }
    let weapons = attempt.weapons().flat_map(|armed| armed.weapon.sizes());
    let affordable = weapons.filter(|weapon| weapon.price(Attempt::BY_COMBO) <= meter);
    let ready: Vec<String> = affordable.map(|weapon| narrator::how_to_type(weapon, Attempt::BY_COMBO)).collect();
    if !ready.is_empty() {
        lines.push(tr!("console-weapons-ready", weapons = ready.join(", ")));
    }
    lines.push(tr!("puzzle-console-ask"));
    lines.join("\n")
}

/// The boards, and what the player had been told that they do not show.
fn picture(position: &Match) -> String {
    let mut text = String::new();
    let boards = Boards::new();
    boards.draw(position, &mut text);
    let chart = position.chart(Side::Player);
    let afloat: Vec<String> = chart.afloat().map(|ship| ship_afloat(ship, position)).collect();
    let mut lines = vec![boards.legend(position), tr!("puzzle-console-afloat", ships = afloat.join(", "))];
    lines.extend(chart.scans().iter().map(narrator::left_to_find));
    if position.is_guarded(Side::Opponent) {
        lines.push(tr!("prompt-facing-guard"));
    }
    text + &lines.join("\n") + "\n"
}

fn ship_afloat(ship: Ship, position: &Match) -> String {
    let length = position.setup.rules.length(ship);
    let hits = position.chart(Side::Player).hits(ship);
    if hits.is_empty() {
        return tr!("puzzle-console-ship", ship = ship.describe(), length = length);
    }
    tr!("puzzle-console-ship-hit", ship = ship.describe(), length = length, sectors = list(hits))
}

fn list(sectors: Sectors) -> String {
    sectors.iter().map(|sector| sector.to_string()).collect::<Vec<_>>().join(" ")
}

/// The chances before this shot's decision, with `y` running upwards as on the boards.
fn heat_map(shot: &GradedShot, position: &Match) -> String {
    let chart = position.chart(Side::Player);
    let mut text = String::new();
    for y in (0..Sector::SIDE).rev() {
        let mut row = y.to_string();
        for sector in (0..Sector::SIDE).filter_map(|x| Sector::new(x, y)) {
            let sign = match chart.answer(sector) {
                Some(answer) if answer.is_hit() => "X".to_owned(),
                Some(_) => "o".to_owned(),
                None => in_percent(shot.chances.at(sector)).to_string(),
            };
            let framed = if shot.chosen.contains(sector) {
                format!("({sign})")
            } else if shot.better.contains(sector) {
                format!("[{sign}]")
            } else {
                format!("{sign} ")
            };
            _ = write!(row, "{framed:>5}");
        }
        _ = writeln!(text, "{}", row.trim_end());
    }
    let axis: String = (0..Sector::SIDE).map(|x| format!("{x:>5}")).collect();
    text + &axis
}
