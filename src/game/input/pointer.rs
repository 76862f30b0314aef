//! The mouse and the finger on the boards. A click that was meant for something else never fires.

use std::time::Duration;

use bevy::input::keyboard::Key as LogicalKey;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiContext, egui};
use web_time::Instant;

use super::grip::Grip;
use super::modifiers::Modifiers;
use crate::battle::{Sector, Side};
use crate::duel::Intent;
use crate::game::board::SectorPicker;
use crate::game::layout::to_points;
use crate::game::messages::PlayerIntent;
use crate::game::{Clock, Overlay, Screen, Stage, Step};

/// A click on the board this soon after one on something else, and within this many points of it, is the second half of
/// a double click. It is ignored.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(700);
const DOUBLE_CLICK_REACH: f32 = 8.0;
/// After the window regains the focus, clicks are ignored until both this time and this many frames have passed, since
/// one of them may be the click that gave it the focus.
const REFOCUS_TIME: Duration = Duration::from_millis(200);
const REFOCUS_FRAMES: u8 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Step::Capture));
}

#[derive(Default)]
struct Pointer {
    at: Option<egui::Pos2>,
    modifiers: Modifiers,
    /// The last click that was not meant for the board.
    elsewhere: Option<Click>,
    window: WindowFocus,
    /// The finger that came down on the board, which aims until it lifts.
    finger: Option<u64>,
    /// The ship that the pointer has picked up while the fleet is being placed.
    grip: Option<Grip>,
    /// Where the button that picked a ship up went down, while it is held.
    dragged_from: Option<Sector>,
    /// The sector that the pointer last aimed at.
    aimed: Option<Sector>,
}

struct Click {
    time: Instant,
    place: egui::Pos2,
}

#[derive(Default, PartialEq)]
enum WindowFocus {
    #[default]
    Held,
    Lost,
    /// It came back so lately that a click may be the one that brought it back.
    Regained {
        at: Instant,
        frames_ago: u8,
    },
}

impl Pointer {
    /// Takes in a press over this sector, or over none, and gives the sector if the press was meant for the board.
    fn press(&mut self, sector: Option<Sector>, clock: &Clock) -> Option<Sector> {
        let place = self.at?;
        if sector.is_none() || self.window != WindowFocus::Held {
            self.elsewhere = Some(Click { time: clock.now(), place });
            return None;
        }
        let is_second_half = self.elsewhere.as_ref().is_some_and(|first| {
            clock.since(first.time) < DOUBLE_CLICK_TIME && first.place.distance(place) < DOUBLE_CLICK_REACH
        });
        if is_second_half { None } else { sector }
    }

    /// A finger aims while it is down, and clicks where it lifts.
    fn touch(&mut self, touch: &TouchInput, under: Option<Sector>, stage: &Stage, clock: &Clock) -> Option<Intent> {
        match touch.phase {
            TouchPhase::Started => {
                let is_for_board = self.press(under, clock).is_some();
                self.finger = is_for_board.then_some(touch.id);
                Some(Intent::Aim(self.target(under?, stage)))
            }
            TouchPhase::Moved if self.finger.is_some() => self.aim(under, stage),
            TouchPhase::Ended if self.finger.is_some() => {
                self.finger = None;
                self.click(MouseButton::Left, under?, stage)
            }
            _ => {
                self.finger = None;
                None
            }
        }
    }

    /// The sector that is meant by pointing at this one. With a ship in hand, it is where that ship's origin would be.
    fn target(&self, sector: Sector, stage: &Stage) -> Sector {
        self.grip.and_then(|grip| grip.origin(sector, stage)).unwrap_or(sector)
    }

    /// Aims only when the pointer enters another sector, so that a twitch does not undo what the keys did.
    fn aim(&mut self, under: Option<Sector>, stage: &Stage) -> Option<Intent> {
        let target = under.map(|sector| self.target(sector, stage));
        if target == self.aimed {
            return None;
        }
        self.aimed = target;
        target.map(Intent::Aim)
    }

    /// What a click on a sector asks for. While `ready` is false the fleet is being placed, and after that the player
    /// fires. `Pencil` marks a sector as a note to oneself, and `Undo` puts the armed weapon away.
    fn click(&mut self, button: MouseButton, sector: Sector, stage: &Stage) -> Option<Intent> {
        match (button, stage.state.ready) {
            (MouseButton::Left, false) => match Grip::take(sector, stage) {
                Some(grip) => {
                    self.grip = Some(grip);
                    self.dragged_from = Some(sector);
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
        // After a very quick drag the stage may never show the ship as lifted, so `Grip::follow` would never let go.
        self.grip.take_if(|grip| !grip.is_lifted);
        Some(Intent::PutDown(target))
    }
}

/// Reads moves and clicks in the order that they came, so that a slow frame cannot move a click.
fn point(
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<PlayerIntent>,
    mut redraw: MessageWriter<RequestRedraw>,
    camera: Single<(&Camera, &GlobalTransform, &mut EguiContext)>,
    clock: Res<Clock>,
    picker: SectorPicker,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    mut pointer: Local<Pointer>,
) {
    let is_playing = **screen == Screen::Battle && **overlay == Overlay::None && stage.state.ending.is_none();
    let board = if stage.state.ready { Side::Opponent } else { Side::Player };
    let (camera, transform, mut egui) = camera.into_inner();
    let egui = egui.get_mut();
    let in_points = |position: Vec2| camera.viewport_to_world_2d(transform, position).ok().map(to_points);
    let sector = |at: Option<egui::Pos2>| {
        let at = at?;
        let is_uncovered = egui.layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
        if is_playing && is_uncovered { picker.pick(board, at) } else { None }
    };
    pointer.grip = match pointer.grip {
        Some(grip) if **screen == Screen::Battle => grip.follow(&stage),
        _ => None,
    };
    if pointer.grip.is_some() {
        // A ship that is turned swings about the pointer.
        let under = sector(pointer.at);
        intents.write_batch(pointer.aim(under, &stage).map(PlayerIntent));
    }
    for event in events.read() {
        pointer.modifiers.follow(event);
        let hovered = sector(pointer.at);
        let intent = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.at = in_points(moved.position);
                let under = sector(pointer.at);
                pointer.aim(under, &stage)
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                let is_mac_right_click = cfg!(target_os = "macos") && pointer.modifiers.has(LogicalKey::Control);
                let button = if is_mac_right_click { MouseButton::Right } else { click.button };
                pointer.press(hovered, &clock).and_then(|sector| pointer.click(button, sector, &stage))
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                pointer.release(hovered, &stage)
            }
            WindowEvent::TouchInput(touch) if pointer.finger.is_none_or(|finger| finger == touch.id) => {
                pointer.at = in_points(touch.position);
                let under = sector(pointer.at);
                pointer.touch(touch, under, &stage, &clock)
            }
            WindowEvent::WindowFocused(change) => {
                let regained = WindowFocus::Regained { at: clock.now(), frames_ago: 0 };
                pointer.window = if change.focused { regained } else { WindowFocus::Lost };
                None
            }
            _ => None,
        };
        intents.write_batch(intent.map(PlayerIntent));
    }
    if let WindowFocus::Regained { at, frames_ago } = pointer.window {
        if clock.since(at) > REFOCUS_TIME && frames_ago >= REFOCUS_FRAMES {
            pointer.window = WindowFocus::Held;
        } else {
            pointer.window = WindowFocus::Regained { at, frames_ago: frames_ago.saturating_add(1) };
            redraw.write(RequestRedraw);
        }
    }
}
