//! The mouse on the boards.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, egui};

use crate::battle::{Sector, Side};
use crate::duel::Intent;
use crate::game::board::sector_at;
use crate::game::camera::{Layout, to_points};
use crate::game::messages::PlayerIntent;
use crate::game::{Overlay, Screen, Stage, Step};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Step::Capture));
}

/// Reads moves and clicks in the order that they came, so that a slow frame cannot move a click.
fn point(
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<PlayerIntent>,
    mut camera: Single<(&Camera, &GlobalTransform, &mut EguiContext)>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    mut pointer: Local<Option<egui::Pos2>>,
) {
    let playing = **screen == Screen::Battle && **overlay == Overlay::None && stage.state.ending.is_none();
    let board = if stage.state.ready { Side::Opponent } else { Side::Player };
    let egui = camera.2.get_mut().clone();
    let sector = |pointer: Option<egui::Pos2>| {
        let uncovered =
            |&at: &egui::Pos2| egui.layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
        pointer.filter(|_| playing).filter(uncovered).and_then(|at| sector_at(layout.boards[board as usize], at))
    };
    for event in events.read() {
        let intent = match event {
            WindowEvent::CursorMoved(moved) => {
                let before = sector(*pointer);
                *pointer = camera.0.viewport_to_world_2d(camera.1, moved.position).ok().map(to_points);
                // A twitch within one sector must not undo what the keys did.
                sector(*pointer).filter(|&now| Some(now) != before).map(Intent::Aim)
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                sector(*pointer).and_then(|sector| clicked(click.button, board, sector))
            }
            _ => None,
        };
        intents.write_batch(intent.map(PlayerIntent));
    }
}

fn clicked(button: MouseButton, board: Side, sector: Sector) -> Option<Intent> {
    match (button, board) {
        (MouseButton::Left, Side::Player) => Some(Intent::Touch(sector)),
        (MouseButton::Right, Side::Player) => Some(Intent::Turn),
        (MouseButton::Left, Side::Opponent) => Some(Intent::Fire(sector)),
        (MouseButton::Right, Side::Opponent) => Some(Intent::Pencil(sector)),
        _ => None,
    }
}
