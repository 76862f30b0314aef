//! Where the panels left room for the scenery.
//!
//! A world unit is an egui point. Both start at the top left corner, but the world's `y` runs up.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2};

use super::widgets::touchpad::Touchpad;
use crate::battle::{BySide, Side};

/// Everything is in points. A part that is not on show has no size.
#[derive(Resource)]
pub struct Layout {
    /// The board that holds each [`Side`]'s fleet.
    pub boards: BySide<Rect>,
    /// The player's deck, and the opponent's.
    pub deck: Rect,
    pub their_deck: Rect,
    /// The sea, whose top edge is the horizon.
    pub sea: Rect,
    /// The sun's distance from the left of the window.
    pub sun: f32,
    /// The same for the opponent's ship on the horizon, which is shown when its deck is not.
    pub far_ship: Option<f32>,
    /// How large the sun, the clouds and that ship are drawn. At 1 they have the size that they were painted at.
    pub sky_scale: f32,
    /// Where fingers play the ten keys, in a battle and in the dojo.
    pub touchpad: Touchpad,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            boards: BySide::both(Rect::ZERO),
            deck: Rect::ZERO,
            their_deck: Rect::ZERO,
            sea: Rect::ZERO,
            sun: 0.0,
            far_ship: None,
            sky_scale: 0.0,
            touchpad: Touchpad::default(),
        }
    }
}

impl Layout {
    /// The board that holds `owner`'s fleet.
    pub fn board_of(&self, owner: Side) -> Rect {
        self.boards[owner]
    }

    pub fn deck_of(&self, side: Side) -> Rect {
        match side {
            Side::Player => self.deck,
            Side::Opponent => self.their_deck,
        }
    }

    /// The point of the horizon that is `across` points from the left of the window, in world coordinates.
    pub fn on_horizon(&self, across: f32) -> Vec2 {
        to_world(pos2(across, self.sea.top()))
    }
}

pub fn to_world(point: Pos2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

pub fn to_points(world: Vec2) -> Pos2 {
    pos2(world.x, -world.y)
}
