//! The stretch of a match that the player would most like to see again.

use super::decision::{Decision, GradedShot};
use crate::Millis;
use crate::battle::{Action, Sector, Weapon};

/// A hit counts as no more surprising than one with this chance.
const LEAST_CHANCE: f64 = 0.01;
/// A weapon is better to watch than plain shots with as many hits, so its score is multiplied by this.
const WEAPON_BONUS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// When its first shot was fired.
    pub from: Millis,
    /// When its last shot was answered.
    pub to: Millis,
    /// Its last hit.
    pub target: Sector,
    pub feat: Feat,
}

/// What makes a moment worth seeing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// A single plain shot that hit. `chance` is how likely that was.
    Hit {
        chance: f64,
    },
    /// Plain shots, with no miss between them.
    Streak {
        hits: usize,
    },
    Weapon {
        weapon: Weapon,
        hits: usize,
    },
    Salvo {
        hits: usize,
    },
    /// The decision that won a close match.
    LastBlow,
}

impl Moment {
    /// The weapon, salvo or run of plain hits with the most hits and the least likely ones.
    pub(super) fn best_of(decisions: &[Decision]) -> Option<Self> {
        let is_plain_hit = |decision: &Decision| matches!(decision.action, Action::Shot(_)) && decision.hits() > 0;
        let mut best = None;
        let mut best_score = 0.0;
        for run in decisions.chunk_by(|one, next| is_plain_hit(one) && is_plain_hit(next)) {
            let hits = run.iter().map(Decision::hits).sum();
            let mut score: f64 = hits_of(run).map(surprise).sum();
            let feat = match run[0].action {
                Action::Weapon { weapon, .. } => {
                    score *= WEAPON_BONUS;
                    Feat::Weapon { weapon, hits }
                }
                Action::Salvo(_) => Feat::Salvo { hits },
                Action::Shot(_) if hits == 1 => Feat::Hit { chance: run[0].chance },
                Action::Shot(_) => Feat::Streak { hits },
            };
            if hits > 0 && score >= best_score {
                best_score = score;
                best = Self::over(run, feat);
            }
        }
        best
    }

    pub(super) fn last_blow(decisions: &[Decision]) -> Option<Self> {
        Self::over(std::slice::from_ref(decisions.last()?), Feat::LastBlow)
    }

    /// There is none if these decisions all missed.
    fn over(decisions: &[Decision], feat: Feat) -> Option<Self> {
        let last_hit = hits_of(decisions).last()?;
        let last_shot = decisions.last()?.shots.last()?;
        Some(Self { from: decisions.first()?.at(), to: last_shot.answered_at, target: last_hit.target, feat })
    }
}

fn hits_of(decisions: &[Decision]) -> impl Iterator<Item = &GradedShot> {
    decisions.iter().flat_map(|decision| &decision.shots).filter(|shot| shot.answer.is_hit())
}

/// It is 1 for a hit that was sure, and 1 more each time that its chance halves.
fn surprise(hit: &GradedShot) -> f64 {
    1.0 - hit.chance.max(LEAST_CHANCE).log2()
}
