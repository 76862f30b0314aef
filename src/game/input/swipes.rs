//! Turns swipes and taps on the deck into presses and releases of the ten keys.
//!
//! A swipe presses its direction, and holds it until the finger lifts or turns another way. A tap is J. A *cap* is the
//! picture of a key on the deck, which is down for as long as a finger is on it. An *edge* is a press or a release.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::egui::{self, Pos2};
use web_time::Instant;

use super::pointing::Pointing;
use crate::game::messages::{Gesture, KeyEdge};
use crate::game::widgets::touchpad::Touchpad;
use crate::game::{Clock, Layout, Screen, Step};
use crate::keys::{Key, KeyClock};

/// How far a finger must move one way, in points, to press that direction.
const SWIPE_LENGTH: f32 = 20.0;
/// A finger that rests for this long without swiping is holding its tap down.
const REST_TIME: Duration = Duration::from_millis(180);
const TAP_KEY: Key = Key::J;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, capture.in_set(Step::Capture));
}

#[derive(Default)]
struct Swipes {
    /// The fingers that came down on the deck, and have not lifted.
    strokes: Vec<Stroke>,
    edges: Edges,
}

/// One finger, from its landing to its lifting.
struct Stroke {
    id: u64,
    landed: Instant,
    /// The point from which its next swipe is measured. A finger on a cap has none, since it makes no swipes.
    anchor: Option<Pos2>,
    /// The key that it holds down. There is none until it is known to be a swipe or a tap.
    held: Option<Key>,
}

/// The edges that this frame has made.
#[derive(Default)]
struct Edges {
    made: Vec<KeyEdge>,
    /// The time of the latest edge of any frame.
    latest: Option<Instant>,
}

impl Edges {
    /// A tap is known only some time after it began, but no edge may be timed before the one that it follows.
    fn add(&mut self, key: Key, down: bool, at: Instant) {
        let at = self.latest.map_or(at, |latest| latest.max(at));
        self.latest = Some(at);
        self.made.push(KeyEdge { key, down, at, clock: KeyClock::Frame, is_arrow: false });
    }
}

impl Stroke {
    /// The new key goes down before the old one comes up, as when a thumb rolls a quarter circle.
    fn press(&mut self, key: Key, at: Instant, edges: &mut Edges) {
        edges.add(key, true, at);
        self.release(at, edges);
        self.held = Some(key);
    }

    fn release(&mut self, at: Instant, edges: &mut Edges) {
        if let Some(key) = self.held.take() {
            edges.add(key, false, at);
        }
    }

    fn slide(&mut self, to: Pos2, at: Instant, edges: &mut Edges) {
        let Some(anchor) = self.anchor else { return };
        let travel = to - anchor;
        let direction = direction_of(travel);
        if self.held == Some(direction) {
            self.anchor = Some(to);
        } else if travel.length() >= SWIPE_LENGTH {
            self.anchor = Some(to);
            self.press(direction, at, edges);
        }
    }

    /// Takes a finger that has not swiped for a tap, which began when it landed.
    fn settle_as_tap(&mut self, edges: &mut Edges) {
        if self.held.is_none() {
            self.press(TAP_KEY, self.landed, edges);
        }
    }
}

fn direction_of(travel: egui::Vec2) -> Key {
    if travel.x.abs() > travel.y.abs() {
        if travel.x > 0.0 { Key::D } else { Key::A }
    } else if travel.y > 0.0 {
        Key::S
    } else {
        Key::W
    }
}

impl Swipes {
    fn land(&mut self, id: u64, place: Pos2, at: Instant, touchpad: &Touchpad) {
        if let Some(key) = touchpad.cap_at(place) {
            let mut stroke = Stroke { id, landed: at, anchor: None, held: None };
            stroke.press(key, at, &mut self.edges);
            self.strokes.push(stroke);
        } else if touchpad.takes_swipe_at(place) {
            self.strokes.push(Stroke { id, landed: at, anchor: Some(place), held: None });
        }
    }

    /// Follows a finger that has landed, as it moves, lifts, or is taken over by the system.
    fn follow(&mut self, touch: &TouchInput, place: Pos2, at: Instant) {
        let Some(index) = self.strokes.iter().position(|stroke| stroke.id == touch.id) else { return };
        let stroke = &mut self.strokes[index];
        if touch.phase != TouchPhase::Canceled {
            stroke.slide(place, at, &mut self.edges);
        }
        if touch.phase == TouchPhase::Ended {
            stroke.settle_as_tap(&mut self.edges);
        }
        if touch.phase != TouchPhase::Moved {
            self.strokes.remove(index).release(at, &mut self.edges);
        }
    }

    fn hold_resting_fingers(&mut self, clock: &Clock) {
        for stroke in &mut self.strokes {
            if clock.since(stroke.landed) >= REST_TIME {
                stroke.settle_as_tap(&mut self.edges);
            }
        }
    }

    fn release_all(&mut self, at: Instant) {
        for mut stroke in self.strokes.drain(..) {
            stroke.release(at, &mut self.edges);
        }
    }
}

fn capture(
    mut events: MessageReader<WindowEvent>,
    mut key_edges: MessageWriter<KeyEdge>,
    mut gestures: MessageWriter<Gesture>,
    mut redraw: MessageWriter<RequestRedraw>,
    pointing: Pointing,
    layout: Res<Layout>,
    clock: Res<Clock>,
    mut swipes: Local<Swipes>,
) {
    let now = clock.now();
    let is_in_dojo = pointing.screen() == Screen::Dojo;
    let is_played = pointing.is_in_play() || (is_in_dojo && !pointing.is_covered());
    if !is_played {
        swipes.release_all(now);
    }
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else { continue };
        let Some(place) = pointing.in_points(touch.position) else { continue };
        match touch.phase {
            TouchPhase::Started if is_played => swipes.land(touch.id, place, now, &layout.touchpad),
            TouchPhase::Started => {}
            _ => swipes.follow(touch, place, now),
        }
    }
    swipes.hold_resting_fingers(&clock);
    if swipes.strokes.iter().any(|stroke| stroke.held.is_none()) {
        redraw.write(RequestRedraw);
    }

    let edges = swipes.edges.made.drain(..);
    if is_in_dojo {
        key_edges.write_batch(edges);
    } else {
        gestures.write_batch(edges.map(Gesture));
    }
}
