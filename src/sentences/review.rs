//! The words of a match's review.

use super::{Describe, weapon_name};
use crate::battle::{Action, Sector, Side};
use crate::computer::{Better, Decision, Feat, Grade, Lead, Margin, Moment, Review, WastedMeter, WeaponAdvice};
use crate::text::{decimal, tr};

/// A decision that lost fewer turns than this is shown as losing this many, so that no loss reads as 0.0.
const LEAST_TURNS_SHOWN: f64 = 0.1;

impl Describe for Grade {
    fn describe(&self) -> String {
        match self {
            Self::Best => tr!("grade-best"),
            Self::Good => tr!("grade-good"),
            Self::Wasteful => tr!("grade-wasteful"),
            Self::Blunder => tr!("grade-blunder"),
        }
    }
}

/// How narrow the win was: how many sectors of the winner's fleet were never hit.
impl Describe for Margin {
    fn describe(&self) -> String {
        match self.winner {
            Side::Player => tr!("margin-yours", left = self.left, of = self.of),
            Side::Opponent => tr!("margin-theirs", left = self.left),
        }
    }
}

/// A highlight of the match, such as an unlikely hit or a run of hits.
impl Describe for Moment {
    fn describe(&self) -> String {
        match self.feat {
            Feat::Hit { chance } => tr!("moment-hit", chance = in_percent(chance)),
            Feat::Streak { hits } => tr!("moment-streak", hits = hits),
            Feat::Weapon { weapon, hits } => tr!("moment-weapon", weapon = weapon_name(weapon), hits = hits),
            Feat::Salvo { hits } => tr!("moment-salvo", hits = hits),
            Feat::LastBlow => tr!("moment-last-blow"),
        }
    }
}

impl Describe for Lead {
    /// "You were about 6 shots ahead".
    fn describe(&self) -> String {
        let shots = self.shots.round() as i64;
        match shots {
            0 => tr!("lead-level"),
            1.. => tr!("lead-ahead", shots = shots),
            _ => tr!("lead-behind", shots = shots.unsigned_abs()),
        }
    }
}

/// What a side chose to do: "3,4", "Salvo of 5", or a weapon and its aim, as in "Hadouken 3,4". `name` says what the
/// player calls a sector.
pub fn choice(decision: &Decision, name: impl Fn(Sector) -> String) -> String {
    match &decision.action {
        Action::Shot(target) => name(*target),
        Action::Weapon { weapon, aim, .. } => format!("{weapon} {}", name(*aim)),
        Action::Salvo(targets) if targets.len() == 1 => name(targets[0]),
        Action::Salvo(targets) => tr!("decision-salvo", shots = targets.len()),
    }
}

/// "Water", "1 hit" or "3 hits, 1 sunk".
pub fn result(decision: &Decision) -> String {
    let sunk = decision.shots.iter().filter(|shot| shot.sank).count();
    match decision.hits() {
        0 => tr!("answer-water"),
        hits if sunk == 0 => tr!("decision-hits", hits = hits),
        hits => tr!("decision-sunk", hits = tr!("decision-hits", hits = hits), sunk = sunk),
    }
}

/// The turns that a decision lost, as a number for a column. It is empty if it lost none.
pub fn cost(decision: &Decision) -> String {
    if decision.grade == Grade::Best {
        return String::new();
    }
    decimal(decision.turns_lost.max(LEAST_TURNS_SHOWN), 1)
}

/// What should have been done and what the decision cost, unless nothing was better.
pub fn explanation(decision: &Decision, name: impl Fn(Sector) -> String) -> Option<String> {
    let better = match decision.better? {
        Better::Shot { sector, chance, replaces } if decision.shots.len() > 1 => {
            tr!("better-in-salvo", sector = name(sector), chance = in_percent(chance), replaces = name(replaces))
        }
        Better::Shot { sector, .. } if decision.chance == 0.0 => tr!("better-no-ship", sector = name(sector)),
        Better::Shot { sector, chance, .. } => {
            tr!("better-sector", sector = name(sector), chance = in_percent(chance), own = in_percent(decision.chance))
        }
        Better::Weapon(WeaponAdvice { weapon, aim, .. }) => {
            tr!("better-weapon", weapon = weapon_name(weapon), sector = name(aim))
        }
        Better::SpendFullMeter(WeaponAdvice { weapon, aim, .. }) => {
            tr!("better-full-meter", weapon = weapon_name(weapon), sector = name(aim))
        }
        Better::KeepMeter(sector) => tr!("better-keep-meter", sector = name(sector)),
    };
    Some(tr!("decision-cost", better = better, turns = cost(decision)))
}

/// A sentence for each way in which the player wasted the meter.
pub fn wasted_meter(wasted: &WastedMeter) -> Vec<String> {
    let mut sentences = Vec::new();
    if wasted.overflowed > 0 {
        sentences.push(tr!("meter-overflowed", points = wasted.overflowed));
    }
    if wasted.unspent > 0 {
        sentences.push(tr!("meter-unspent", points = wasted.unspent));
    }
    sentences
}

/// How well a side chose its actions, which the player knows as judgement: "Judgement: 82 out of 100".
pub fn accuracy(review: &Review) -> String {
    tr!("review-score", judgement = tr!("judgement"), score = review.accuracy.round())
}

/// "Your choices cost about 4 turns."
pub fn turns_lost(review: &Review) -> String {
    tr!("review-turns-lost", turns = review.turns_lost().round())
}

/// "Luck saved you about 9 shots".
pub fn luck(review: &Review) -> String {
    let shots = review.luck.round() as i64;
    match (review.side, shots) {
        (Side::Player, 0) => tr!("luck-even"),
        (Side::Player, 1..) => tr!("luck-saved", shots = shots),
        (Side::Player, _) => tr!("luck-cost", shots = shots.unsigned_abs()),
        (Side::Opponent, 0) => tr!("luck-even-theirs"),
        (Side::Opponent, 1..) => tr!("luck-saved-theirs", shots = shots),
        (Side::Opponent, _) => tr!("luck-cost-theirs", shots = shots.unsigned_abs()),
    }
}

/// Luck with its unit, for a table: "saved 9 shots", "cost 1 shot" or "0 shots".
pub fn luck_in_shots(luck: f64) -> String {
    let shots = luck.round() as i64;
    match shots {
        0 => tr!("luck-figure-even"),
        1.. => tr!("luck-figure-saved", shots = shots.unsigned_abs()),
        _ => tr!("luck-figure-cost", shots = shots.unsigned_abs()),
    }
}

/// A chance as a whole percentage. Only the impossible is 0.
pub fn in_percent(chance: f64) -> f64 {
    if chance > 0.0 { (100.0 * chance).round().max(1.0) } else { 0.0 }
}
