//! What `replay review --json` prints.
//!
//! A `chance` is that of hitting a ship. A `merit` runs from 0 for a useless choice to 1 for one as good as any.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Millis;
use crate::battle::{Action, Sector, Weapon};
use crate::computer::{Decision, Grade, GradedShot, MatchReview, Review};

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    player: Totals,
    shots: Vec<ShotRow>,
    /// The number of the worst shot, from 1.
    worst: Option<usize>,
    decisions: Vec<DecisionRow>,
    /// The number of the decision that lost most turns, from 1.
    costliest: Option<usize>,
    /// Who was ahead after each action.
    lead: Vec<LeadRow>,
    opponent: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    /// The mean merit of the decisions, scaled to 100.
    accuracy: f64,
    /// The shots that luck saved, or cost if it is negative.
    luck: f64,
    fired: usize,
    hits: usize,
    /// How many shots got each grade. It counts shots and not decisions, so that they add up to `fired`.
    grades: BTreeMap<Grade, usize>,
    /// About how many turns the decisions lost, compared with the best ones.
    turns_lost: f64,
    /// The points that were earned while the meter was full.
    meter_overflowed: usize,
    /// The points that a side which lost still had, if they would have bought a weapon.
    meter_unspent: usize,
}

#[derive(Serialize)]
struct DecisionRow {
    kind: String,
    /// The numbers of its shots, from 1.
    shots: Vec<usize>,
    hits: usize,
    chance: f64,
    merit: f64,
    grade: Grade,
    turns_lost: f64,
}

#[derive(Serialize)]
struct ShotRow {
    #[serde(flatten)]
    target: Aim,
    hit: Option<&'static str>,
    /// The likeliest sector that its decision left out, or the target itself if none was likelier.
    best: Aim,
    merit: f64,
    grade: Grade,
    weapon: Option<Weapon>,
    better_weapon: Option<BetterWeapon>,
}

#[derive(Serialize)]
struct BetterWeapon {
    weapon: Weapon,
    #[serde(flatten)]
    aim: Aim,
}

#[derive(Serialize)]
struct Aim {
    x: u8,
    y: u8,
    chance: f64,
}

#[derive(Serialize)]
struct LeadRow {
    at_ms: Millis,
    /// How many fewer shots the player still needed than the opponent.
    shots: f64,
}

impl Report {
    pub fn of(MatchReview { player, opponent, leads, .. }: &MatchReview) -> Self {
        let mut decisions = Vec::new();
        let mut first_shot = 1;
        for decision in &player.decisions {
            decisions.push(DecisionRow::of(decision, first_shot));
            first_shot += decision.shots.len();
        }
        Self {
            player: Totals::of(player),
            shots: player.shots.iter().map(ShotRow::of).collect(),
            worst: player.worst_shot().map(|index| index + 1),
            decisions,
            costliest: player.costliest().map(|index| index + 1),
            lead: leads.iter().map(|lead| LeadRow { at_ms: lead.at, shots: lead.shots }).collect(),
            opponent: (!opponent.shots.is_empty()).then(|| Totals::of(opponent)),
        }
    }
}

impl Totals {
    fn of(review: &Review) -> Self {
        Self {
            accuracy: review.accuracy,
            luck: review.luck,
            fired: review.shots.len(),
            hits: review.hits(),
            grades: Grade::ALL.map(|grade| (grade, review.shots_graded(grade))).into(),
            turns_lost: review.turns_lost(),
            meter_overflowed: review.wasted_meter.overflowed,
            meter_unspent: review.wasted_meter.unspent,
        }
    }
}

impl DecisionRow {
    fn of(decision: &Decision, first_shot: usize) -> Self {
        Self {
            kind: match decision.action {
                Action::Shot(_) => "shot".to_owned(),
                Action::Salvo(_) => "salvo".to_owned(),
                Action::Weapon { weapon, .. } => weapon.id().to_owned(),
            },
            shots: (first_shot..first_shot + decision.shots.len()).collect(),
            hits: decision.hits(),
            chance: decision.chance,
            merit: decision.merit,
            grade: decision.grade,
            turns_lost: decision.turns_lost,
        }
    }
}

impl ShotRow {
    fn of(shot: &GradedShot) -> Self {
        Self {
            target: Aim::new(shot.target, shot.chance),
            hit: shot.answer.wire_name(),
            best: Aim::new(shot.best, shot.best_chance),
            merit: shot.merit,
            grade: shot.grade,
            weapon: shot.weapon.map(|(weapon, _)| weapon),
            better_weapon: shot
                .advice
                .map(|advice| BetterWeapon { weapon: advice.weapon, aim: Aim::new(advice.aim, advice.chance) }),
        }
    }
}

impl Aim {
    fn new(sector: Sector, chance: f64) -> Self {
        Self { x: sector.x(), y: sector.y(), chance }
    }
}
