//! One side's shots, graded by what that side knew at the time.

use std::fmt;

use super::chances::Chances;
use super::quarry::Quarry;
use super::tactics::Worth;
use super::weapons::{Strike, Strikes};
use super::{luck, odds};
use crate::Millis;
use crate::battle::{Action, Answer, Chart, Match, Sector, Sectors, Shot, Side, Turns, Weapon};
use crate::text::tr;

/// Chances closer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;
/// The turns that another weapon must save before it is worth a mention.
const CLEARLY_BETTER: f64 = 0.5;
/// The most merit that an action has when such a weapon was at hand: it is good at best.
const OUTDONE: f64 = 0.9;

/// How well one side fired in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub side: Side,
    /// The mean merit of the shots, from 0 to 100. It is 0 with no shots. Players know it as judgement.
    pub accuracy: f64,
    /// The shots that luck saved, or cost if negative.
    pub luck: f64,
    /// One for each answered shot, in order.
    pub shots: Vec<Graded>,
}

/// One shot, beside the others that could have been fired.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub target: Sector,
    pub answer: Answer,
    pub fired_at: Millis,
    /// The number of its action, which the shots of one weapon or salvo share.
    pub action: u32,
    /// The weapon that it was a shot of, and where that was aimed.
    pub weapon: Option<(Weapon, Sector)>,
    pub chance: f64,
    /// The likeliest sector that its action left out: the target itself if none was likelier.
    pub best: Sector,
    pub best_chance: f64,
    /// From 0 for a shot that could not hit to 1 for one as good as any. A weapon's shots share that of its aim.
    pub merit: f64,
    pub grade: Grade,
    /// Only the first shot of an action has any.
    pub advice: Option<Advice>,
    /// The heat map just before its action.
    pub chances: Chances,
}

/// A weapon that the meter could pay for, and that would have been better than what was done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub weapon: Weapon,
    pub aim: Sector,
    /// That it would have hit something.
    pub chance: f64,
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
    /// The player's.
    pub fn of(state: &Match) -> Self {
        Self::by(state, Side::Player)
    }

    pub fn by(state: &Match, side: Side) -> Self {
        let answered: Vec<(&Shot, Answer)> =
            state.shots_by(side).filter_map(|shot| Some((shot, shot.answer?.what))).collect();
        let (mut known, mut shots, mut luck) = (Known::from(Chart::blank(state.setup.rules)), Vec::new(), 0.0);
        for action in answered.chunk_by(|(one, _), (next, _)| one.action == next.action) {
            shots.extend(known.grade(action));
            for &(shot, answer) in action {
                // Only a forged file repeats a sector. That teaches nothing, so it costs no new odds.
                if known.is_new(shot) {
                    luck += luck::of_answer(&known.chart, &known.quarries, shot.target, answer);
                    known.chart.mark(shot.target, answer);
                    known = Known::from(known.chart);
                }
            }
        }
        let merit = shots.iter().fold(0.0, |sum, shot| sum + shot.merit);
        Self { side, accuracy: 100.0 * merit / shots.len().max(1) as f64, luck, shots }
    }

    /// How many shots got this grade.
    pub fn total(&self, grade: Grade) -> usize {
        self.shots.iter().filter(|shot| shot.grade == grade).count()
    }

    pub fn hits(&self) -> usize {
        self.shots.iter().filter(|shot| shot.answer.is_hit()).count()
    }

    /// The index of the first shot of least merit, unless all were of the best.
    pub fn worst(&self) -> Option<usize> {
        let flawed = self.shots.iter().enumerate().filter(|(_, shot)| shot.grade != Grade::Best);
        flawed.min_by(|(_, one), (_, other)| one.merit.total_cmp(&other.merit)).map(|(index, _)| index)
    }

    /// "Judgement: 82 out of 100".
    pub fn accuracy_words(&self) -> String {
        tr!("review-score", judgement = tr!("judgement"), score = self.accuracy.round())
    }

    /// "Luck saved you about 9 shots".
    pub fn luck_words(&self) -> String {
        let shots = self.luck.round() as i64;
        match (self.side, shots) {
            (Side::Player, 0) => tr!("luck-even"),
            (Side::Player, 1..) => tr!("luck-saved", shots = shots),
            (Side::Player, _) => tr!("luck-cost", shots = shots.unsigned_abs()),
            (Side::Opponent, 0) => tr!("luck-even-theirs"),
            (Side::Opponent, 1..) => tr!("luck-saved-theirs", shots = shots),
            (Side::Opponent, _) => tr!("luck-cost-theirs", shots = shots.unsigned_abs()),
        }
    }
}

/// What a side knew at some point.
struct Known {
    chart: Chart,
    quarries: Vec<Quarry>,
    chances: Chances,
}

impl From<Chart> for Known {
    fn from(chart: Chart) -> Self {
        let quarries = odds::thorough(&chart);
        Self { chart, chances: Chances::from_quarries(&chart, &quarries), quarries }
    }
}

impl Known {
    fn is_new(&self, shot: &Shot) -> bool {
        !self.chart.fired().contains(shot.target)
    }

    /// Grades the shots of one action, which were all chosen before any was answered.
    fn grade(&self, action: &[(&Shot, Answer)]) -> Vec<Graded> {
        let first = action[0].0;
        let chosen: Sectors = first.part_of.sectors(&self.chart).into_iter().collect();
        let (weapon_merit, mut advice) = self.weigh_weapons(&first.part_of, first.meter, self.is_new(first));
        let most_merit = if advice.is_some() { OUTDONE } else { 1.0 };
        let mut graded = Vec::new();
        for &(shot, answer) in action {
            let (target, others) = (shot.target, chosen - shot.target.into());
            let best = self.likeliest(target, others);
            let (chance, best_chance) = (self.chances.at(target), self.chances.at(best));
            let merit = match weapon_merit {
                Some(merit) => merit,
                None if !self.is_new(shot) => 0.0,
                // Going for the likeliest hit and sweeping as the hard level does are both sound, so the kinder counts.
                None => {
                    Worth::of(&self.chart, &self.quarries, others).at(target).max(chance / best_chance.max(SAME_CHANCE))
                }
            };
            let merit = merit.min(most_merit);
            graded.push(Graded {
                target,
                answer,
                fired_at: shot.fired_at,
                action: shot.action,
                weapon: shot.part_of.weapon(),
                chance,
                best,
                best_chance,
                merit,
                grade: Grade::of(merit),
                advice: advice.take(),
                chances: self.chances.clone(),
            });
        }
        graded
    }

    fn likeliest(&self, target: Sector, taken: Sectors) -> Sector {
        let mut best = target;
        for sector in (!taken).iter() {
            if self.chances.at(sector) > self.chances.at(best) + SAME_CHANCE {
                best = sector;
            }
        }
        best
    }

    /// The merit of the weapon that `action` is, if it is one, and a weapon that would have been better.
    fn weigh_weapons(&self, action: &Action, meter: u8, is_new: bool) -> (Option<f64>, Option<Advice>) {
        if self.chart.rules().weapons.is_none() || !is_new {
            return (None, None);
        }
        let strikes = Strikes::new(&self.chart, &self.quarries);
        let fired = action.weapon().and_then(|(weapon, aim)| strikes.at(weapon, aim));
        let best_aim = fired.and_then(|fired| strikes.best_aim(fired.weapon));
        let saved = fired.map_or(0.0, |fired| strikes.saving(&fired, meter));
        // Where a hit keeps the turn, a likelier plain shot can go first and the weapon follow it.
        let least_chance = match (action, self.chart.rules().turns) {
            (&Action::Shot(target), Turns::Again) => self.chances.at(target),
            _ => 0.0,
        };
        let is_better = |other: &Strike| {
            other.chance > least_chance + SAME_CHANCE && strikes.saving(other, meter) >= saved + CLEARLY_BETTER
        };
        let better = [strikes.choice(meter), best_aim].into_iter().flatten().find(is_better);
        let advice = better.map(|Strike { weapon, aim, chance, .. }| Advice { weapon, aim, chance });
        (fired.zip(best_aim).map(|(fired, best)| fired.merit_beside(&best)), advice)
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (weapon, aim) = (self.weapon.to_string(), self.aim.to_string());
        f.write_str(&tr!("review-advice", weapon = weapon, aim = aim, chance = (100.0 * self.chance).round()))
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
