//! A whole match in review: both sides, its best moment, and how close it was.

use std::fmt;

use super::review::{Graded, Review};
use crate::Millis;
use crate::battle::{Action, Match, Sector, Shot, Side, Weapon};
use crate::text::tr;

/// A win with no more sectors left than this is a narrow escape.
const NARROW: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchReview {
    pub player: Review,
    pub opponent: Review,
    /// There is none if the player hit nothing.
    pub moment: Option<Moment>,
    pub margin: Option<Margin>,
}

/// The stretch of a match that the player would most like to see again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// When its first shot was fired, and its last was answered.
    pub from: Millis,
    pub to: Millis,
    /// Its last hit.
    pub target: Sector,
    pub feat: Feat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// A plain shot hit, which had this chance.
    Hit {
        chance: f64,
    },
    /// Plain shots, with no miss between them.
    Streak {
        hits: usize,
    },
    Weapon {
        kind: Weapon,
        hits: usize,
    },
    Salvo {
        hits: usize,
    },
    LastBlow,
}

/// What was left of the winner's fleet when the other sank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub winner: Side,
    /// The sectors that were never hit, and those of the whole fleet.
    pub left: usize,
    pub of: usize,
}

impl MatchReview {
    pub fn of(state: &Match) -> Self {
        let [player, opponent] = Side::BOTH.map(|side| Review::by(state, side));
        let margin = Margin::of(state);
        Self { moment: best_moment(state, &player, margin), player, opponent, margin }
    }

    pub fn side(&self, side: Side) -> &Review {
        match side {
            Side::Player => &self.player,
            Side::Opponent => &self.opponent,
        }
    }
}

impl Margin {
    /// There is none unless just one fleet is sunk.
    pub fn of(state: &Match) -> Option<Self> {
        let winner = Side::BOTH.into_iter().find(|&side| state.is_sunk(side.other()) && !state.is_sunk(side))?;
        let of = state.setup.rules.fleet_size();
        Some(Self { winner, left: of.saturating_sub(state.chart(winner.other()).struck().len()), of })
    }
}

/// Each candidate has a score: about 1 for a hit that was sure, and 1 more each time its chance halves.
fn best_moment(state: &Match, review: &Review, margin: Option<Margin>) -> Option<Moment> {
    let answered = state.shots_by(Side::Player).filter(|shot| shot.answer.is_some());
    let shots: Vec<(&Shot, &Graded)> = answered.zip(&review.shots).collect();
    let mut candidates = Vec::new();

    let is_plain_hit =
        |(shot, graded): &(&Shot, &Graded)| graded.answer.is_hit() && matches!(shot.part_of, Action::Shot(_));
    for run in shots.chunk_by(|one, next| one.0.action == next.0.action || is_plain_hit(one) && is_plain_hit(next)) {
        let hits = || run.iter().filter(|(_, graded)| graded.answer.is_hit());
        let score: f64 = hits().map(|(_, graded)| 1.0 - graded.chance.max(0.01).log2()).sum();
        let feat = match (&run[0].0.part_of, hits().count()) {
            (&Action::Weapon { kind, .. }, hits) => Feat::Weapon { kind, hits },
            (Action::Salvo(_), hits) => Feat::Salvo { hits },
            (Action::Shot(_), 1) => Feat::Hit { chance: run[0].1.chance },
            (Action::Shot(_), hits) => Feat::Streak { hits },
        };
        // A weapon is a better sight than as many plain shots.
        let score = if matches!(feat, Feat::Weapon { .. }) { 1.5 * score } else { score };
        candidates.extend(Moment::over(run, feat).map(|moment| (score, moment)));
    }
    let escaped = margin.is_some_and(|margin| margin.winner == Side::Player && margin.left <= NARROW);
    match shots.chunk_by(|one, next| one.0.action == next.0.action).next_back() {
        Some(last) if escaped => Moment::over(last, Feat::LastBlow),
        _ => candidates.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, moment)| moment),
    }
}

impl Moment {
    /// There is none if these shots all missed.
    fn over(shots: &[(&Shot, &Graded)], feat: Feat) -> Option<Self> {
        let (_, last_hit) = shots.iter().rfind(|(_, graded)| graded.answer.is_hit())?;
        Some(Self { from: shots.first()?.0.fired_at, to: shots.last()?.0.answer?.at, target: last_hit.target, feat })
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self.feat {
            Feat::Hit { chance } => tr!("moment-hit", chance = (100.0 * chance).round().max(1.0)),
            Feat::Streak { hits } => tr!("moment-streak", hits = hits),
            Feat::Weapon { kind, hits } => tr!("moment-weapon", weapon = kind.to_string(), hits = hits),
            Feat::Salvo { hits } => tr!("moment-salvo", hits = hits),
            Feat::LastBlow => tr!("moment-last-blow"),
        })
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self.winner {
            Side::Player => tr!("margin-yours", left = self.left, of = self.of),
            Side::Opponent => tr!("margin-theirs", left = self.left),
        })
    }
}
