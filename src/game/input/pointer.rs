//! The mouse on the boards. A click that was meant for something else never fires.

use std::time::Duration;

use bevy::input::keyboard::Key as LogicalKey;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::egui;
use web_time::Instant;

use super::grip::Grip;
use super::modifiers::Modifiers;
use super::pointing::{Pointing, PressElsewhere};
use crate::battle::Sector;
use crate::duel::Intent;
use crate::game::messages::PlayerIntent;
use crate::game::{Clock, Screen, Stage, Step};

/// How far apart the two halves of a double click may be, in points.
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
    elsewhere: Option<PressElsewhere>,
    window: WindowFocus,
    /// The ship that the pointer has picked up while the fleet is being placed.
    grip: Option<Grip>,
    /// Where the button that picked a ship up went down, while it is held.
    dragged_from: Option<Sector>,
    /// The sector that the pointer last aimed at.
    aimed: Option<Sector>,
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
            self.elsewhere = Some(PressElsewhere { time: clock.now(), place });
            return None;
        }
        let is_second_half =
            self.elsewhere.as_ref().is_some_and(|first| first.is_doubled_at(place, DOUBLE_CLICK_REACH, clock));
        if is_second_half { None } else { sector }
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
    mut pointing: Pointing,
    stage: Res<Stage>,
    clock: Res<Clock>,
    mut pointer: Local<Pointer>,
) {
    pointer.grip = match pointer.grip {
        Some(grip) if pointing.screen() == Screen::Battle => grip.follow(&stage),
        _ => None,
    };
    if pointer.grip.is_some() {
        // A ship that is turned swings about the pointer.
        let under = pointing.sector(pointer.at);
        intents.write_batch(pointer.aim(under, &stage).map(PlayerIntent));
    }
    for event in events.read() {
        pointer.modifiers.follow(event);
        let hovered = pointing.sector(pointer.at);
        let intent = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.at = pointing.in_points(moved.position);
                let under = pointing.sector(pointer.at);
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
