//! What the mouse and a finger share: finding what they point at, and telling a double click from a shot.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use web_time::Instant;

use crate::battle::{Sector, Side};
use crate::game::board::SectorPicker;
use crate::game::layout::to_points;
use crate::game::{Clock, Overlay, Screen, Stage};

/// A press on the board this soon after one on something else may be the second half of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(700);

#[derive(SystemParam)]
pub struct Pointing<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform, &'static mut EguiContext)>,
    picker: SectorPicker<'w, 's>,
    pub stage: Res<'w, Stage>,
    screen: Res<'w, State<Screen>>,
    overlay: Res<'w, State<Overlay>>,
}

impl Pointing<'_, '_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    /// Whether a dialog is open.
    pub fn is_covered(&self) -> bool {
        **self.overlay != Overlay::None
    }

    /// Whether the player acts on the boards, with no dialog over them.
    pub fn is_in_play(&self) -> bool {
        self.screen.is_played_on(&self.stage) && !self.is_covered()
    }

    /// A position in the window, in egui's points.
    pub fn in_points(&self, position: Vec2) -> Option<egui::Pos2> {
        let (camera, transform, _) = &*self.camera;
        camera.viewport_to_world_2d(transform, position).ok().map(to_points)
    }

    /// The sector at this point of the board in play: the player's own while ships are placed, and then the opponent's.
    pub fn sector(&mut self, at: Option<egui::Pos2>) -> Option<Sector> {
        let at = at?;
        let (_, _, egui) = &mut *self.camera;
        let is_uncovered = egui.get_mut().layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
        if !self.is_in_play() || !is_uncovered {
            return None;
        }
        let board = if self.stage.state.ready { Side::Opponent } else { Side::Player };
        self.picker.pick(board, at)
    }
}

/// A press that was not meant for the board, such as one on a dialog's button.
pub struct PressElsewhere {
    pub time: Instant,
    pub place: egui::Pos2,
}

impl PressElsewhere {
    /// Whether a press at `place` now makes a double click with this one, if that may stray by `reach` points.
    pub fn is_doubled_at(&self, place: egui::Pos2, reach: f32, clock: &Clock) -> bool {
        clock.since(self.time) < DOUBLE_CLICK_TIME && self.place.distance(place) < reach
    }
}
