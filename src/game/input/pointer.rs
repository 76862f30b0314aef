//! The mouse and the finger on the boards. A click that was meant for something else never fires.

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key as Printed;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiContext, egui};

use super::grip::Grip;
use super::modifiers::Modifiers;
use crate::battle::{Sector, Side};
use crate::duel::Intent;
use crate::game::board::SectorPicker;
use crate::game::layout::to_points;
use crate::game::messages::PlayerIntent;
use crate::game::{Clock, Overlay, Screen, Stage, Step};

/// A click this soon after one on something else, and this few points from it, is its second half.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(700), 8.0);
/// A click that comes with the focus arrives within this time, or on a slow machine, these frames.
const REFOCUS: (Duration, u8) = (Duration::from_millis(200), 2);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Step::Capture));
}

#[derive(Default)]
struct Pointer {
    at: Option<egui::Pos2>,
    modifiers: Modifiers,
    /// The last click that was not on the board.
    elsewhere: Option<(Instant, egui::Pos2)>,
    is_unfocused: bool,
    /// When the focus came back, and how many frames ago, until that is long enough.
    refocused: Option<(Instant, u8)>,
    /// The finger that came down on the board, which aims until it lifts.
    finger: Option<u64>,
    grip: Option<Grip>,
    /// Where the button that picked a ship up went down, while it is held.
    dragged_from: Option<Sector>,
    /// The sector that the pointer last stood for.
    aimed: Option<Sector>,
}

impl Pointer {
    /// Takes in a press, and gives its sector if it was meant for the board.
    fn press(&mut self, sector: Option<Sector>, clock: &Clock) -> Option<Sector> {
        let at = self.at?;
        let is_second_half = self
            .elsewhere
            .is_some_and(|(then, there)| clock.since(then) < DOUBLE_CLICK.0 && there.distance(at) < DOUBLE_CLICK.1);
        if sector.is_none() || self.is_unfocused || self.refocused.is_some() {
            self.elsewhere = Some((clock.now(), at));
            return None;
        }
        sector.filter(|_| !is_second_half)
    }

    /// The sector that is meant by pointing at this one.
    fn target(&self, sector: Sector, stage: &Stage) -> Sector {
        self.grip.and_then(|grip| grip.origin(sector, stage)).unwrap_or(sector)
    }

    /// A twitch within one sector must not undo what the keys did.
    fn aim(&mut self, under: Option<Sector>, stage: &Stage) -> Option<Intent> {
        let target = under.map(|sector| self.target(sector, stage));
        let before = std::mem::replace(&mut self.aimed, target);
        target.filter(|_| target != before).map(Intent::Aim)
    }

    fn click(&mut self, button: MouseButton, sector: Sector, stage: &Stage) -> Option<Intent> {
        match (button, stage.state.ready) {
            (MouseButton::Left, false) => match Grip::take(sector, stage) {
                Some(grip) => {
                    (self.grip, self.dragged_from) = (Some(grip), Some(sector));
                    Some(Intent::Lift(sector))
                }
                None => Some(Intent::PutDown(self.target(sector, stage))),
            },
            (MouseButton::Right, false) => Some(Intent::Turn),
            (MouseButton::Left, true) => Some(Intent::Fire(sector)),
            (MouseButton::Right, true) if stage.view.armed.is_some() => Some(Intent::Undo),
            (MouseButton::Right, true) => Some(Intent::Pencil(sector)),
            _ => None,
        }
    }

    /// A ship that was dragged to another sector is put down there.
    fn release(&mut self, under: Option<Sector>, stage: &Stage) -> Option<Intent> {
        let from = self.dragged_from.take()?;
        let target = self.target(under.filter(|&sector| sector != from)?, stage);
        // After so quick a drag, the ship may never be seen in hand.
        self.grip.take_if(|grip| !grip.is_lifted);
        Some(Intent::PutDown(target))
    }
}

/// Reads moves and clicks in the order that they came, so that a slow frame cannot move a click.
fn point(
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<PlayerIntent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut camera: Single<(&Camera, &GlobalTransform, &mut EguiContext)>,
    clock: Res<Clock>,
    picker: SectorPicker,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    mut pointer: Local<Pointer>,
) {
    let playing = **screen == Screen::Battle && **overlay == Overlay::None && stage.state.ending.is_none();
    let board = if stage.state.ready { Side::Opponent } else { Side::Player };
    let egui = camera.2.get_mut().clone();
    let in_points = |position: Vec2| camera.0.viewport_to_world_2d(camera.1, position).ok().map(to_points);
    let sector = |at: Option<egui::Pos2>| {
        let is_uncovered =
            |&at: &egui::Pos2| egui.layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
        at.filter(|_| playing).filter(is_uncovered).and_then(|at| picker.pick(board, at))
    };
    pointer.grip = pointer.grip.and_then(|grip| grip.follow(&stage)).filter(|_| **screen == Screen::Battle);
    if pointer.grip.is_some() {
        // A ship that is turned swings about the pointer.
        let under = sector(pointer.at);
        intents.write_batch(pointer.aim(under, &stage).map(PlayerIntent));
    }
    for event in events.read() {
        pointer.modifiers.follow(event);
        let before = sector(pointer.at);
        let intent = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.at = in_points(moved.position);
                let under = sector(pointer.at);
                pointer.aim(under, &stage)
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                let is_mac_right_click = cfg!(target_os = "macos") && pointer.modifiers.has(Printed::Control);
                let button = if is_mac_right_click { MouseButton::Right } else { click.button };
                pointer.press(before, &clock).and_then(|sector| pointer.click(button, sector, &stage))
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                pointer.release(before, &stage)
            }
            WindowEvent::TouchInput(touch) if pointer.finger.is_none_or(|finger| finger == touch.id) => {
                pointer.at = in_points(touch.position);
                let under = sector(pointer.at);
                match touch.phase {
                    TouchPhase::Started => {
                        pointer.finger = pointer.press(under, &clock).map(|_| touch.id);
                        under.map(|sector| Intent::Aim(pointer.target(sector, &stage)))
                    }
                    TouchPhase::Moved => pointer.finger.and_then(|_| pointer.aim(under, &stage)),
                    TouchPhase::Ended => {
                        let lifted_from = pointer.finger.take().and(under);
                        lifted_from.and_then(|sector| pointer.click(MouseButton::Left, sector, &stage))
                    }
                    TouchPhase::Canceled => pointer.finger.take().and(None),
                }
            }
            WindowEvent::WindowFocused(change) => {
                pointer.is_unfocused = !change.focused;
                pointer.refocused = change.focused.then(|| (clock.now(), 0));
                None
            }
            _ => None,
        };
        intents.write_batch(intent.map(PlayerIntent));
    }
    pointer.refocused.take_if(|(then, frames)| clock.since(*then) > REFOCUS.0 && *frames >= REFOCUS.1);
    if let Some((_, frames)) = &mut pointer.refocused {
        *frames = frames.saturating_add(1);
        redraw.write(RequestRedraw);
    }
}
