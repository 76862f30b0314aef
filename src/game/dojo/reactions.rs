//! How each figure takes part in a battle with no key pressed: it aims, fires, cheers and flinches.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::pose::Pose;
use crate::Millis;
use crate::battle::Side;
use crate::game::Stage;

/// How long each kind of reaction lasts.
const FIRING: Millis = 420;
const HIT: Millis = 800;
const SINKING: Millis = 1300;
/// How long it takes to raise a hand to the brow when the turn begins.
const LOOKING: Millis = 500;

const POINTING: Pose =
    Pose { hip: vec2(16.0, 104.0), lean: 0.3, hands: [vec2(-30.0, -40.0), vec2(90.0, 30.0)], ..Pose::GUARD };
const LOOKING_OUT: Pose =
    Pose { hip: vec2(4.0, 114.0), lean: 0.28, hands: [vec2(-26.0, -56.0), vec2(44.0, 46.0)], ..Pose::GUARD };
const CHEERING: Pose =
    Pose { hip: vec2(0.0, 118.0), lean: -0.08, hands: [vec2(30.0, -30.0), vec2(44.0, 78.0)], ..Pose::GUARD };
const SHRUGGING: Pose = Pose { lean: -0.06, hands: [vec2(62.0, -24.0), vec2(-56.0, -24.0)], ..Pose::GUARD };
const FLINCHING: Pose =
    Pose { hip: vec2(-26.0, 98.0), lean: -0.45, hands: [vec2(50.0, 46.0), vec2(36.0, 56.0)], ..Pose::GUARD };
const DESPAIRING: Pose =
    Pose { hip: vec2(-16.0, 58.0), lean: 0.45, hands: [vec2(34.0, 50.0), vec2(10.0, 54.0)], ..Pose::GUARD };

/// The pose `from`, changed by whatever has just happened to this side.
pub fn react(from: Pose, stage: &Stage, side: Side) -> Pose {
    let mut pose = from;
    let mut blend = |goal: Pose, weight: f32| pose = pose.towards(Pose { spot: pose.spot, ..goal }, weight);
    let last_landing = stage.landed().next_back();

    if side == Side::Opponent && stage.acting() == Some(side) && stage.in_the_air().next().is_none() {
        let since = last_landing.map_or(0, |(_, answer)| answer.at);
        blend(LOOKING_OUT, stage.progress(since, LOOKING).unwrap_or(1.0));
    }
    if let Some((shot, answer)) = stage.best_of_last_action() {
        let goal = match (shot.by == side, answer.what.is_hit()) {
            (true, true) => Some(CHEERING),
            (true, false) if side == Side::Opponent => Some(SHRUGGING),
            (false, true) if shot.sank => Some(DESPAIRING),
            (false, true) => Some(FLINCHING),
            _ => None,
        };
        let length = if shot.sank { SINKING } else { HIT };
        if let (Some(goal), Some(progress)) = (goal, stage.progress(answer.at, length)) {
            blend(goal, there_and_back(progress));
        }
    }
    let last_fired = stage.flown().rfind(|(shot, flight)| shot.by == side && flight.leaves <= stage.now);
    if let Some(progress) = last_fired.and_then(|(_, flight)| stage.progress(flight.leaves, FIRING)) {
        blend(POINTING, there_and_back(progress));
    }
    pose
}

/// Rises quickly to 1, stays there, and falls back to 0 as `progress` reaches 1.
fn there_and_back(progress: f32) -> f32 {
    (2.0 * (progress.sqrt() * PI).sin()).min(1.0)
}
