//! The player's shots, graded by what the player knew at the time.

use std::fmt;

use super::odds::{THOROUGH, quarries};
use super::{Chances, luck, tactics::Worth};
use crate::battle::{Answer, Chart, Match, Sector, Side};
use crate::text::tr;

/// Chances closer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;

/// How well the player fired in one match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The mean merit of the shots, from 0 to 100. It is 0 with no shots.
    pub accuracy: f64,
    /// The shots that luck saved, or cost if negative.
    pub luck: f64,
    /// One for each answered shot of the player, in order.
    pub shots: Vec<Graded>,
}

/// One shot, beside the others that the player could have fired.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub target: Sector,
    pub answer: Answer,
    pub chance: f64,
    /// The likeliest sector: the target itself if none was likelier.
    pub best: Sector,
    pub best_chance: f64,
    /// From 0 for a shot that could not hit to 1 for one as good as any.
    pub merit: f64,
    pub grade: Grade,
    /// The heat map just before the shot.
    pub chances: Chances,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Wasteful,
    Blunder,
}

impl Review {
    pub fn of(state: &Match) -> Self {
        let mut review = Self::default();
        let mut chart = Chart::blank(state.setup.rules);
        let mut odds = quarries(&chart, THOROUGH);
        let mut chances = Chances::from_quarries(&chart, &odds);
        for (target, answer) in state.answers(Side::Player) {
            // Only a forged file repeats a sector. That teaches nothing, so it costs no new odds.
            let is_new = !chart.fired().contains(target);
            let worth = if is_new { Worth::of(&chart, &odds).at(target) } else { 0.0 };
            review.shots.push(Graded::new(target, answer, chances.clone(), worth));
            if is_new {
                review.luck += luck::of_answer(&chart, &odds, target, answer);
                chart.mark(target, answer);
                odds = quarries(&chart, THOROUGH);
                chances = Chances::from_quarries(&chart, &odds);
            }
        }
        let merit = review.shots.iter().fold(0.0, |sum, shot| sum + shot.merit);
        review.accuracy = 100.0 * merit / review.shots.len().max(1) as f64;
        review
    }

    /// "Luck saved you about 9 shots".
    pub fn luck_words(&self) -> String {
        match self.luck.round() as i64 {
            0 => tr!("luck-even"),
            shots @ 1.. => tr!("luck-saved", shots = shots),
            shots => tr!("luck-cost", shots = shots.unsigned_abs()),
        }
    }
}

impl Graded {
    fn new(target: Sector, answer: Answer, chances: Chances, worth: f64) -> Self {
        let likelier = |best, other| if chances.at(other) > chances.at(best) + SAME_CHANCE { other } else { best };
        let best = Sector::all().fold(target, likelier);
        let (chance, best_chance) = (chances.at(target), chances.at(best));
        // Going for the likeliest hit and sweeping as the hard level does are both sound, so the kinder measure counts.
        let merit = worth.max(chance / best_chance.max(SAME_CHANCE));
        Self { target, answer, chance, best, best_chance, merit, grade: Grade::of(merit), chances }
    }
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Wasteful, Self::Blunder];

    fn of(merit: f64) -> Self {
        match merit {
            0.95.. => Self::Best,
            0.7.. => Self::Good,
            0.3.. => Self::Wasteful,
            _ => Self::Blunder,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Best => tr!("grade-best"),
            Self::Good => tr!("grade-good"),
            Self::Wasteful => tr!("grade-wasteful"),
            Self::Blunder => tr!("grade-blunder"),
        })
    }
}
