//! How the sailor on each deck reacts to a battle, without any key being pressed: it aims, fires, cheers and flinches.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::pose::Pose;
use crate::Millis;
use crate::battle::Side;
use crate::game::Stage;

/// How long a sailor reacts to firing a shot, to a shot landing, and to one that sinks a ship.
const FIRING_TIME: Millis = 420;
const LANDING_TIME: Millis = 800;
const SINKING_TIME: Millis = 1300;
/// How long it takes to raise a hand to the brow when the turn begins.
const LOOKING_TIME: Millis = 500;

const POINTING: Pose =
    Pose { hip: vec2(16.0, 104.0), lean: 0.3, hands: [vec2(-30.0, -40.0), vec2(90.0, 30.0)], ..Pose::READY };
const LOOKING_OUT: Pose =
    Pose { hip: vec2(4.0, 114.0), lean: 0.28, hands: [vec2(-26.0, -56.0), vec2(44.0, 46.0)], ..Pose::READY };
const CHEERING: Pose =
    Pose { hip: vec2(0.0, 118.0), lean: -0.08, hands: [vec2(30.0, -30.0), vec2(44.0, 78.0)], ..Pose::READY };
const SHRUGGING: Pose = Pose { lean: -0.06, hands: [vec2(62.0, -24.0), vec2(-56.0, -24.0)], ..Pose::READY };
const FLINCHING: Pose =
    Pose { hip: vec2(-26.0, 98.0), lean: -0.45, hands: [vec2(50.0, 46.0), vec2(36.0, 56.0)], ..Pose::READY };
const DESPAIRING: Pose =
    Pose { hip: vec2(-16.0, 58.0), lean: 0.45, hands: [vec2(34.0, 50.0), vec2(10.0, 54.0)], ..Pose::READY };

/// The pose `from`, changed by whatever has just happened to this side.
pub fn react(from: Pose, stage: &Stage, side: Side) -> Pose {
    let mut pose = from;
    let reactions = [looking_out(stage, side), reaction_to_last_landing(stage, side), pointing(stage, side)];
    for Reaction { goal, weight } in reactions.into_iter().flatten() {
        pose = pose.towards(Pose { spot: pose.spot, ..goal }, weight);
    }
    pose
}

/// A pose to move towards, and how far, from 0 to 1.
struct Reaction {
    goal: Pose,
    weight: f32,
}

/// The opponent shades its eyes while it chooses a sector.
fn looking_out(stage: &Stage, side: Side) -> Option<Reaction> {
    let is_choosing = side == Side::Opponent && stage.acting() == Some(side) && stage.in_the_air().next().is_none();
    if !is_choosing {
        return None;
    }
    let since = stage.landed().next_back().map_or(0, |(_, answer)| answer.at);
    Some(Reaction { goal: LOOKING_OUT, weight: stage.progress(since, LOOKING_TIME).unwrap_or(1.0) })
}

/// Reacts to the most damaging shot that has landed of the latest action, whichever side fired it.
fn reaction_to_last_landing(stage: &Stage, side: Side) -> Option<Reaction> {
    let (shot, answer) = stage.best_of_last_action()?;
    let is_own_shot = shot.by == side;
    let goal = match (is_own_shot, answer.what.is_hit()) {
        (true, true) => CHEERING,
        (true, false) if side == Side::Opponent => SHRUGGING,
        (false, true) if shot.sank => DESPAIRING,
        (false, true) => FLINCHING,
        (_, false) => return None,
    };
    let length = if shot.sank { SINKING_TIME } else { LANDING_TIME };
    Some(Reaction { goal, weight: there_and_back(stage.progress(answer.at, length)?) })
}

/// A figure points after the shot that it has just fired.
fn pointing(stage: &Stage, side: Side) -> Option<Reaction> {
    let (_, flight) = stage.last_to_leave(side)?;
    Some(Reaction { goal: POINTING, weight: there_and_back(stage.progress(flight.leaves, FIRING_TIME)?) })
}

/// Rises quickly to 1, stays there, and falls back to 0 as `progress` reaches 1.
fn there_and_back(progress: f32) -> f32 {
    (2.0 * (progress.sqrt() * PI).sin()).min(1.0)
}
