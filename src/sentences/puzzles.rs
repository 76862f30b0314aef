//! The words of the puzzles.

use super::battle::opponent_title;
use super::{Describe, review};
use crate::battle::{Action, Match, Sector};
use crate::computer::{Comparison, Decision, Grade};
use crate::text::tr;

/// "Puzzle 2 of 3".
pub fn heading(number: usize, total: usize) -> String {
    tr!("puzzle-number", number = number, total = total)
}

/// Which match a position is from.
pub fn origin(position: &Match) -> String {
    if position.setup.mode.is_hunting() {
        return tr!("puzzle-from-hunt");
    }
    format!("{} · {}", opponent_title(position), position.setup.rules.describe())
}

/// Whether the puzzle was solved, nearly solved or missed, or for a player who gave up, "The answer".
pub fn verdict(comparison: &Comparison) -> String {
    match &comparison.new_choice {
        None => tr!("puzzle-given-up"),
        Some(_) if comparison.is_solved() => tr!("puzzle-solved"),
        Some(now) if now.grade == Grade::Good => tr!("puzzle-close"),
        Some(_) => tr!("puzzle-missed"),
    }
}

/// The player's new choice and what it was worth. `name` says what the player calls a sector.
pub fn now(decision: &Decision, name: impl Fn(Sector) -> String) -> String {
    let grade = decision.grade.describe();
    tr!("puzzle-now", choice = choice(decision, &name), grade = grade, why = worth(decision, &name))
}

/// The same for the choice that was made in the match.
pub fn then(decision: &Decision, name: impl Fn(Sector) -> String) -> String {
    let grade = decision.grade.describe();
    tr!("puzzle-then", choice = choice(decision, &name), grade = grade, why = worth(decision, &name))
}

/// "You solved 2 of 3."
pub fn score(solved: usize, answered: usize) -> String {
    tr!("puzzles-score", solved = solved, answered = answered)
}

/// Two salvos are compared here, so their sectors are listed.
fn choice(decision: &Decision, name: impl Fn(Sector) -> String) -> String {
    match &decision.action {
        Action::Salvo(targets) => targets.iter().map(|&target| name(target)).collect::<Vec<_>>().join(" · "),
        Action::Shot(_) | Action::Weapon { .. } => review::choice(decision, name),
    }
}

/// What was better than a decision, or else why nothing was.
fn worth(decision: &Decision, name: impl Fn(Sector) -> String) -> String {
    if let Some(explanation) = review::explanation(decision, &name) {
        return match odds_of_better_weapon(decision) {
            Some(odds) => format!("{explanation} {odds}"),
            None => explanation,
        };
    }
    match &decision.shots[..] {
        [shot] if shot.weapon.is_none() && shot.best != shot.target => {
            tr!("review-good-search", sector = name(shot.best))
        }
        _ => tr!("puzzle-nothing-better", chance = review::in_percent(decision.chance)),
    }
}

/// The heat map shows the chance of one sector, but not that of a weapon's whole shape.
fn odds_of_better_weapon(decision: &Decision) -> Option<String> {
    let better = review::in_percent(decision.better?.advice()?.chance);
    let own = review::in_percent(decision.chance);
    (better > own).then(|| tr!("puzzle-weapon-odds", chance = better, own = own))
}
