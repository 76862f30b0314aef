//! The move for each key and combo. A figure's pose is a function of the stage and the time.
//!
//! A figure is the character on a deck. Shoryuken, Tatsumaki and Hadouken are the combos of the standard weapons: a
//! leaping uppercut, a spinning kick and a thrown fireball. `Own` is any of the user's own combos. The other styles
//! are the looks of further weapons, such as a torpedo's `Wake` and a mortar's `Plume`, and borrow these moves.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::pose::Pose;
use super::reactions::react;
use crate::Millis;
use crate::battle::Side;
use crate::game::Stage;
use crate::game::combo_style::ComboStyle;
use crate::keys::{Key, Press};

/// How long after the last release everything on deck is still again.
pub const SETTLING_TIME: Millis = 1900;
/// How long a combo's move takes.
pub const COMBO_TIME: Millis = 760;
/// How long a figure takes to get into its pose for the end of a match.
const FINAL_POSE_TIME: Millis = 300;
/// A quicker tap acts for this long all the same, so that its move can be seen.
const SHORTEST_MOVE: Millis = 90;
/// How long a move takes to wear off once its key is up, in milliseconds.
const RELAXING_TIME: f32 = 150.0;

/// Where a figure stands when it is left alone, and how far back and forwards it can go.
const HOME: f32 = -20.0;
const FURTHEST_BACK: f32 = -270.0;
const FURTHEST_FORWARD: f32 = 30.0;
/// Units of the deck in a millisecond.
const WALKING_SPEED: f32 = 0.2;
const RUNNING_SPEED: f32 = 0.5;
/// The distance that one step of each foot covers.
const STRIDE: f32 = 90.0;
/// After its last step a figure waits this many milliseconds, and takes as long again to stroll home.
const STROLL_TIME: f32 = 900.0;
const HOP_TIME: Millis = 520;
const HOP_HEIGHT: f32 = 100.0;
/// Beside the boards there is less room, so leaps and steps are only this share of their size.
const SHARE_IN_BATTLE: f32 = 0.25;

/// Each move is laid over those before it. Whole-body moves go first, so that a crouching punch is both.
const MOVE_ORDER: [Key; 10] =
    [Key::Shift, Key::A, Key::D, Key::S, Key::W, Key::Space, Key::Enter, Key::L, Key::K, Key::J];

/// How this side's figure stands at `now`.
pub fn pose(stage: &Stage, side: Side, now: Millis) -> Pose {
    let presses = stage.presses_of(side);
    let presses = &presses[..presses.partition_point(|press| press.at <= now)];

    let mut pose = walk(presses, now);
    // The figure reacts to the shots of the battle.
    pose = react(pose, stage, side);
    pose = act_out(pose, presses, now);
    if let Some(ending) = stage.ending().filter(|ending| ending.at <= now) {
        let weight = stage.progress(ending.at, FINAL_POSE_TIME).unwrap_or(1.0);
        pose = pose.towards(final_pose(stage.glad_side(), side), weight);
    } else if let Some(combo) = stage.special(side, now).filter(|combo| now - combo.at < COMBO_TIME) {
        // The side's latest combo or weapon is still being acted out.
        pose = combo_move(pose, combo.what, (now - combo.at) as f32 / COMBO_TIME as f32);
    }
    // A match is on the stage, so the deck is beside the boards.
    if stage.has_match() {
        pose.spot.y *= SHARE_IN_BATTLE;
        pose.spot.x = HOME + (pose.spot.x - HOME) * SHARE_IN_BATTLE;
    }
    pose
}

/// Lays the move of each press over `pose`, as strongly as it shows at `now`.
fn act_out(mut pose: Pose, presses: &[Press], now: Millis) -> Pose {
    let presses_of = |key: Key| presses.iter().filter(move |press| press.key == key);
    for key in MOVE_ORDER {
        for (nth, press) in presses_of(key).enumerate() {
            let weight = weight(press, now);
            if weight > 0.0 {
                pose = pose.towards(key_move(pose, key, now - press.at, nth), weight);
            }
        }
    }
    pose.spot.y = presses_of(Key::Space).map(|press| hop_height(press, now)).fold(0.0, f32::max);
    pose
}

/// For how long a press has driven its move by `now`: while it is held, and for [`SHORTEST_MOVE`] at least.
fn acting_time(press: &Press, now: Millis) -> Millis {
    let age = now - press.at;
    match press.held {
        Some(held) => age.min(held.max(SHORTEST_MOVE)),
        None => age,
    }
}

/// How much of its move a press shows: a good part at once, all of it while it is held, and then less and less.
fn weight(press: &Press, now: Millis) -> f32 {
    let acted = acting_time(press, now);
    let relaxed = (now - press.at - acted) as f32 / RELAXING_TIME;
    if relaxed >= 1.0 {
        return 0.0;
    }
    let onset = EaseFunction::QuadraticOut.sample_clamped(0.35 + acted as f32 / 70.0);
    onset * EaseFunction::SmoothStep.sample_clamped(1.0 - relaxed)
}

/// A and D carry the figure along the deck, faster while SHIFT is down. It strolls home after its last step.
fn walk(presses: &[Press], now: Millis) -> Pose {
    let released_at = |press: &Press| press.held.map_or(now, |held| press.at + held).min(now);
    let runs: Vec<&Press> = presses.iter().filter(|press| press.key == Key::Shift).collect();
    let mut x = HOME;
    let mut stopped_at: Millis = 0;
    for step in presses.iter().filter(|press| matches!(press.key, Key::A | Key::D)) {
        let overlap = |run: &&Press| released_at(run).min(released_at(step)).saturating_sub(run.at.max(step.at));
        let running_time: Millis = runs.iter().map(overlap).sum();
        let distance =
            acting_time(step, now) as f32 * WALKING_SPEED + running_time as f32 * (RUNNING_SPEED - WALKING_SPEED);
        x = stroll_home(x, step.at.saturating_sub(stopped_at));
        x += if step.key == Key::A { -distance } else { distance };
        x = x.clamp(FURTHEST_BACK, FURTHEST_FORWARD);
        stopped_at = stopped_at.max(released_at(step));
    }
    x = stroll_home(x, now - stopped_at);

    let mut pose = Pose { spot: Vec2::X * x, ..Pose::READY };
    let swing = ((x - HOME) / STRIDE * TAU).sin();
    // One foot swings forwards, and is lifted, while the other goes back.
    for (foot, swing) in pose.feet.iter_mut().zip([swing, -swing]) {
        *foot += vec2(swing * 20.0, swing.max(0.0) * 12.0);
    }
    pose
}

/// Where a figure that stopped at `x` is after being left alone for so long.
fn stroll_home(x: f32, left_alone: Millis) -> f32 {
    let progress = (left_alone as f32 - STROLL_TIME) / STROLL_TIME;
    x.lerp(HOME, EaseFunction::SmoothStep.sample_clamped(progress))
}

/// The figure hops for as long as the key is held, and always finishes the last hop.
fn hop_height(press: &Press, now: Millis) -> f32 {
    let age = now - press.at;
    let is_over = press.held.is_some_and(|held| age / HOP_TIME > held / HOP_TIME);
    if is_over {
        return 0.0;
    }
    let progress = (age % HOP_TIME) as f32 / HOP_TIME as f32;
    HOP_HEIGHT * 4.0 * progress * (1.0 - progress)
}

/// The move of `key`, made from the pose `from`, when the `nth` press of that key is `age` old.
fn key_move(from: Pose, key: Key, age: Millis, nth: usize) -> Pose {
    match key {
        // Stretches upwards.
        Key::W => Pose {
            hip: from.hip.with_y(124.0),
            lean: -0.1,
            hands: [vec2(36.0, 84.0), vec2(-26.0, 88.0)],
            feet: [vec2(-18.0, 13.0), vec2(20.0, 13.0)],
            ..from
        },
        // Crouches.
        Key::S => Pose { hip: vec2(-14.0, 56.0), lean: 0.5, ..from },
        // Leans into a step.
        Key::A => Pose { hip: from.hip.with_x(-14.0), lean: -0.14, ..from },
        Key::D => Pose { hip: from.hip.with_x(14.0), lean: 0.3, ..from },
        // Punches, with one hand and then the other.
        Key::J => {
            let mut hands = [vec2(14.0, -20.0); 2];
            hands[(nth + 1) % 2] = vec2(95.0, 6.0);
            Pose { hip: vec2(30.0, from.hip.y - 8.0), lean: 0.42, hands, ..from }
        }
        // Kicks.
        Key::K => Pose {
            hip: from.hip.with_x(26.0),
            lean: -0.55,
            hands: [vec2(40.0, 16.0), vec2(-44.0, -40.0)],
            feet: [vec2(8.0, 8.0), vec2(150.0, from.hip.y + 52.0)],
            ..from
        },
        // Blocks.
        Key::L => {
            Pose { hip: from.hip.with_x(-16.0), lean: -0.04, hands: [vec2(44.0, 50.0), vec2(38.0, 38.0)], ..from }
        }
        // Tucks its legs in for a hop.
        Key::Space => {
            Pose { hands: [vec2(52.0, 46.0), vec2(-50.0, 20.0)], feet: [vec2(-30.0, 44.0), vec2(26.0, 54.0)], ..from }
        }
        Key::Shift => running(from, age),
        // Stands at attention, and salutes.
        Key::Enter => Pose {
            hip: vec2(0.0, 123.0),
            lean: -0.03,
            hands: [vec2(4.0, -90.0), vec2(24.0, 50.0)],
            feet: [vec2(-7.0, 8.0), vec2(7.0, 8.0)],
            ..from
        },
    }
}

/// The feet go round like a wheel, half a turn apart, and each arm swings against its leg.
fn running(from: Pose, age: Millis) -> Pose {
    const TURN_TIME: f32 = 340.0;
    let far_foot = Vec2::from_angle(-TAU * age as f32 / TURN_TIME);
    let wheel = [far_foot, -far_foot];
    Pose {
        hip: from.hip.with_y(106.0 + far_foot.y.abs() * 7.0),
        lean: 0.4,
        hands: wheel.map(|turn| vec2(14.0 - turn.x * 46.0, -34.0 - turn.x * 14.0)),
        feet: wheel.map(|turn| vec2(turn.x * 48.0, 8.0 + turn.y.max(0.0) * 44.0)),
        ..from
    }
}

/// The move of a combo, made from the pose `from`, at `progress` from 0 to 1.
fn combo_move(from: Pose, style: ComboStyle, progress: f32) -> Pose {
    let leap = (progress * PI).sin();
    let goal = match style {
        ComboStyle::Hadouken | ComboStyle::Wake => {
            // The recoil slides the figure back, which gives the fireball room to fly.
            let recoil = 190.0 * EaseFunction::CubicOut.sample_clamped(progress * 2.5);
            Pose {
                spot: from.spot.with_x((from.spot.x - recoil).max(FURTHEST_BACK)),
                hip: vec2(10.0, 88.0),
                lean: 0.36,
                hands: [vec2(88.0, -18.0), vec2(90.0, 14.0)],
                feet: [vec2(-68.0, 8.0), vec2(66.0, 8.0)],
                ..Pose::READY
            }
        }
        ComboStyle::Cannon => key_move(from, Key::J, 0, 0),
        ComboStyle::Scan => key_move(from, Key::Enter, 0, 0),
        ComboStyle::Smoke => key_move(from, Key::L, 0, 0),
        ComboStyle::Shoryuken | ComboStyle::Plume => Pose {
            spot: from.spot + vec2(50.0, 120.0) * leap,
            lean: -0.1,
            hands: [vec2(-24.0, -52.0), vec2(44.0, 84.0)],
            feet: [vec2(-16.0, -6.0), vec2(34.0, 58.0)],
            ..Pose::READY
        },
        ComboStyle::Tatsumaki | ComboStyle::Own => Pose {
            spot: from.spot + vec2(30.0, 80.0) * leap,
            hands: [vec2(70.0, 30.0), vec2(-70.0, 10.0)],
            feet: [vec2(-20.0, 50.0), vec2(116.0, 104.0)],
            ..Pose::READY
        },
    };
    let onset = 0.4 + progress * 10.0;
    let wearing_off = (1.0 - progress) * 4.0;
    let mut pose = from.towards(goal, onset.min(wearing_off).min(1.0));

    let turn = TAU * EaseFunction::SmoothStep.sample_clamped(progress);
    match style {
        // One somersault.
        ComboStyle::Own => pose.spin = turn,
        // Two turns on the spot.
        ComboStyle::Tatsumaki => pose.facing = (2.0 * turn).cos(),
        _ => {}
    }
    pose
}

/// The winner cheers and the loser kneels. With no winner, both salute.
fn final_pose(winner: Option<Side>, side: Side) -> Pose {
    let move_of = |key: Key| key_move(Pose { spot: Vec2::X * HOME, ..Pose::READY }, key, 0, 0);
    match winner {
        Some(winner) if winner == side => Pose { hands: [vec2(66.0, 62.0), vec2(-62.0, 60.0)], ..move_of(Key::W) },
        Some(_) => Pose { hands: [vec2(18.0, -84.0), vec2(6.0, -86.0)], ..move_of(Key::S) },
        None => move_of(Key::Enter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Timed;
    use crate::game::dojo::pose::{FAR, NEAR, TORSO};
    use crate::game::dojo::space::{FOREGROUND, IN_VIEW};
    use crate::game::widgets::arrange::DECK_OVERLAP;
    use crate::keys::KeyEvent;

    fn held_for_two_seconds(key: Key, now: Millis) -> Pose {
        let mut stage = Stage::default();
        stage.set_time(now);
        stage.keys.apply(&Timed { at: 0, what: KeyEvent::Down(key) });
        stage.keys.apply(&Timed { at: 2000, what: KeyEvent::Up(key) });
        pose(&stage, Side::Player, now)
    }

    #[test]
    fn in_a_battle_no_move_reaches_the_board_overhead() {
        const HEAD_AND_HAT: f32 = 64.0;
        const FIST: f32 = 12.0;
        let ceiling = IN_VIEW.y / DECK_OVERLAP - FOREGROUND;
        for combo in [None, Some("Shoryuken"), Some("Tatsumaki"), Some("Mine")] {
            let mut stage = Stage::default();
            stage.state.ready = true;
            stage.keys.apply(&Timed { at: 0, what: KeyEvent::Down(Key::W) });
            stage.keys.apply(&Timed { at: 0, what: KeyEvent::Down(Key::Space) });
            if let Some(name) = combo {
                stage.keys.apply(&Timed { at: 0, what: KeyEvent::Combo { name: name.into(), presses: 2 } });
            }
            for now in (0..1000).step_by(20) {
                stage.set_time(now);
                let pose = pose(&stage, Side::Player, now);
                let head = pose.on_deck(pose.hip + pose.spine() * TORSO).y + HEAD_AND_HAT;
                let fists = [FAR, NEAR].map(|hand| pose.hand_on_deck(hand).y + FIST);
                assert!(head.max(fists[0]).max(fists[1]) < ceiling, "{combo:?} at {now}: {head}, {fists:?}");
            }
        }
    }

    #[test]
    fn each_key_has_its_own_move_for_as_long_as_it_is_held() {
        let rest = pose(&Stage::default(), Side::Player, 0);
        let poses = Key::ALL.map(|key| held_for_two_seconds(key, 1900));
        for (i, key) in Key::ALL.into_iter().enumerate() {
            assert!(poses[i] != rest && !poses[..i].contains(&poses[i]), "{key}");
            assert_eq!(held_for_two_seconds(key, 2000 + SETTLING_TIME), rest, "{key}");
        }
    }
}
