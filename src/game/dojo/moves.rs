//! The move for each key and combo. A figure's pose is a function of the stage and the time.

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
pub const SETTLING: Millis = 1900;
/// How long a combo's move takes.
pub const COMBO: Millis = 760;
/// Where he stands when left alone.
const HOME: f32 = -20.0;
/// How far back and forwards he can go.
const BOUNDS: (f32, f32) = (-270.0, 30.0);
/// The quickest tap still shows its whole move.
const SHORTEST: Millis = 90;
const JUMP: Millis = 520;
/// Beside the boards there is less room, so leaps and steps are only this share of their size.
const CRAMPED: f32 = 0.25;

/// How this side's figure stands at `now`.
pub fn pose(stage: &Stage, side: Side, now: Millis) -> Pose {
    // Only the player's keys are known.
    let presses = if side == Side::Player { stage.recent_presses() } else { &[] };
    let mut pose = acting_out(presses, stage, side, now);
    if let Some(ending) = stage.ending().filter(|ending| ending.at <= now) {
        let weight = stage.progress(ending.at, 300).unwrap_or(1.0);
        pose = pose.towards(at_the_end(stage.glad_side(), side), weight);
    } else if let Some(combo) = stage.special(side, now).filter(|combo| now - combo.at < COMBO) {
        pose = special(pose, combo.what, (now - combo.at) as f32 / COMBO as f32);
    }
    if stage.is_set() {
        pose.spot.y *= CRAMPED;
        pose.spot.x = HOME + (pose.spot.x - HOME) * CRAMPED;
    }
    pose
}

fn acting_out(presses: &[Press], stage: &Stage, side: Side, now: Millis) -> Pose {
    let presses = || presses.iter().filter(move |press| press.at <= now);
    let mut pose = react(walk(presses(), now), stage, side);
    // Whole-body moves go first, so that a crouching punch is both.
    for key in [Key::Shift, Key::A, Key::D, Key::S, Key::W, Key::Space, Key::Enter, Key::L, Key::K, Key::J] {
        for (nth, press) in presses().filter(|press| press.key == key).enumerate() {
            let weight = weight(press, now);
            if weight > 0.0 {
                pose = pose.towards(act(pose, key, (now - press.at) as f32, nth), weight);
            }
        }
    }
    pose.spot.y = presses().filter(|press| press.key == Key::Space).map(|press| height(press, now)).fold(0.0, f32::max);
    pose
}

/// How long a press has acted, and how long ago it stopped.
fn spans(press: &Press, now: Millis) -> (f32, f32) {
    let age = now - press.at;
    let held = age.min(press.held.map_or(Millis::MAX, |held| held.max(SHORTEST)));
    (held as f32, (age - held) as f32)
}

/// How much of its move a press shows: at once, for as long as it is held, and then less and less.
fn weight(press: &Press, now: Millis) -> f32 {
    let (held, since) = spans(press, now);
    EaseFunction::QuadraticOut.sample_clamped(0.35 + held / 70.0)
        * EaseFunction::SmoothStep.sample_clamped(1.0 - since / 150.0)
}

/// Steps carry him along the deck, and he strolls home after the last one.
fn walk<'a>(presses: impl Iterator<Item = &'a Press> + Clone, now: Millis) -> Pose {
    let release = |press: &Press| press.held.map_or(now, |held| press.at + held).min(now);
    let stroll = |x: f32, rest: f32| x.lerp(HOME, EaseFunction::SmoothStep.sample_clamped((rest - 900.0) / 900.0));
    let (mut x, mut stopped): (f32, Millis) = (HOME, 0);
    for press in presses.clone().filter(|press| matches!(press.key, Key::A | Key::D)) {
        let runs = presses.clone().filter(|it| it.key == Key::Shift);
        let running: Millis =
            runs.map(|run| release(run).min(release(press)).saturating_sub(run.at.max(press.at))).sum();
        let distance = (spans(press, now).0 + 1.5 * running as f32) * if press.key == Key::A { -0.2 } else { 0.2 };
        x = (stroll(x, press.at.saturating_sub(stopped) as f32) + distance).clamp(BOUNDS.0, BOUNDS.1);
        stopped = stopped.max(release(press));
    }
    let x = stroll(x, (now - stopped) as f32);
    let mut pose = Pose { spot: Vec2::X * x, ..Pose::GUARD };
    let stride = (x - HOME) / 90.0 * TAU;
    for (foot, swing) in pose.feet.iter_mut().zip([1.0, -1.0]) {
        *foot += vec2(stride.sin() * 20.0 * swing, (stride.sin() * swing).max(0.0) * 12.0);
    }
    pose
}

/// The move of `key`, `age` ms into its `nth` press, made from the pose `from`.
fn act(from: Pose, key: Key, age: f32, nth: usize) -> Pose {
    let mut to = from;
    match key {
        Key::W => {
            (to.hip.y, to.lean, to.hands) = (124.0, -0.1, [vec2(36.0, 84.0), vec2(-26.0, 88.0)]);
            to.feet = [vec2(-18.0, 13.0), vec2(20.0, 13.0)];
        }
        Key::S => (to.hip, to.lean) = (vec2(-14.0, 56.0), 0.5),
        Key::A => (to.hip.x, to.lean) = (-14.0, -0.14),
        Key::D => (to.hip.x, to.lean) = (14.0, 0.3),
        Key::J => {
            // One hand and then the other.
            to.hands = [vec2(14.0, -20.0); 2];
            to.hands[(nth + 1) % 2] = vec2(95.0, 6.0);
            (to.hip.x, to.hip.y, to.lean) = (30.0, from.hip.y - 8.0, 0.42);
        }
        Key::K => {
            (to.hip.x, to.lean, to.hands) = (26.0, -0.55, [vec2(40.0, 16.0), vec2(-44.0, -40.0)]);
            to.feet = [vec2(8.0, 8.0), vec2(150.0, from.hip.y + 52.0)];
        }
        Key::L => (to.hip.x, to.lean, to.hands) = (-16.0, -0.04, [vec2(44.0, 50.0), vec2(38.0, 38.0)]),
        Key::Space => {
            to.feet = [vec2(-30.0, 44.0), vec2(26.0, 54.0)];
            to.hands = [vec2(52.0, 46.0), vec2(-50.0, 20.0)];
        }
        Key::Shift => {
            let cycle = [0.0, PI].map(|phase| Vec2::from_angle(phase - age / 340.0 * TAU));
            to.feet = cycle.map(|turn| vec2(turn.x * 48.0, 8.0 + turn.y.max(0.0) * 44.0));
            to.hands = cycle.map(|turn| vec2(14.0 - turn.x * 46.0, -34.0 - turn.x * 14.0));
            (to.hip.y, to.lean) = (106.0 + cycle[0].y.abs() * 7.0, 0.4);
        }
        Key::Enter => {
            // At attention, with a salute.
            (to.hip, to.lean, to.hands) = (vec2(0.0, 123.0), -0.03, [vec2(4.0, -90.0), vec2(24.0, 50.0)]);
            to.feet = [vec2(-7.0, 8.0), vec2(7.0, 8.0)];
        }
    }
    to
}

/// He hops for as long as the key is held, and always finishes the last hop.
fn height(press: &Press, now: Millis) -> f32 {
    let age = now - press.at;
    let hops = press.held.map_or(Millis::MAX, |held| held / JUMP + 1);
    let progress = (age % JUMP) as f32 / JUMP as f32;
    if age / JUMP < hops { 400.0 * progress * (1.0 - progress) } else { 0.0 }
}

fn special(from: Pose, style: ComboStyle, progress: f32) -> Pose {
    let mut to = Pose { spot: from.spot, ..Pose::GUARD };
    let leap = (progress * PI).sin();
    match style {
        ComboStyle::Hadouken => {
            // The recoil slides him back, which gives the fireball room to fly.
            to.spot.x = (from.spot.x - 190.0 * EaseFunction::CubicOut.sample_clamped(progress * 2.5)).max(BOUNDS.0);
            (to.hip, to.lean, to.hands) = (vec2(10.0, 88.0), 0.36, [vec2(88.0, -18.0), vec2(90.0, 14.0)]);
            to.feet = [vec2(-68.0, 8.0), vec2(66.0, 8.0)];
        }
        ComboStyle::Shoryuken => {
            to.spot += vec2(50.0, 120.0) * leap;
            (to.lean, to.hands) = (-0.1, [vec2(-24.0, -52.0), vec2(44.0, 84.0)]);
            to.feet = [vec2(-16.0, -6.0), vec2(34.0, 58.0)];
        }
        ComboStyle::Tatsumaki | ComboStyle::Own => {
            to.spot += vec2(30.0, 80.0) * leap;
            to.hands = [vec2(70.0, 30.0), vec2(-70.0, 10.0)];
            to.feet = [vec2(-20.0, 50.0), vec2(116.0, 104.0)];
        }
    }
    let mut pose = from.towards(to, (0.4 + progress * 10.0).min((1.0 - progress) * 4.0).min(1.0));
    if style == ComboStyle::Own {
        pose.spin = TAU * EaseFunction::SmoothStep.sample_clamped(progress);
    } else if style == ComboStyle::Tatsumaki {
        pose.facing = (2.0 * TAU * EaseFunction::SmoothStep.sample_clamped(progress)).cos();
    }
    pose
}

/// The winner cheers and the loser kneels. With no winner, both salute.
fn at_the_end(winner: Option<Side>, side: Side) -> Pose {
    let stand = Pose { spot: Vec2::X * HOME, ..Pose::GUARD };
    match winner {
        Some(winner) if winner == side => {
            Pose { hands: [vec2(66.0, 62.0), vec2(-62.0, 60.0)], ..act(stand, Key::W, 0.0, 0) }
        }
        Some(_) => Pose { hands: [vec2(18.0, -84.0), vec2(6.0, -86.0)], ..act(stand, Key::S, 0.0, 0) },
        None => act(stand, Key::Enter, 0.0, 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Timed;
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
        let ceiling = super::super::space::IN_VIEW.y / DECK_OVERLAP - super::super::space::FOREGROUND;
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
                let head = pose.on_deck(pose.hip + pose.spine() * super::super::pose::TORSO).y + HEAD_AND_HAT;
                let fists = [0, 1].map(|arm| pose.on_deck(pose.arm(arm)[2]).y + FIST);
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
            assert_eq!(held_for_two_seconds(key, 2000 + SETTLING), rest, "{key}");
        }
    }
}
