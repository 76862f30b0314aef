//! Where things are on a deck. `y` is the height above the planks, and `x` runs forwards from the middle of the picture.
//!
//! The opponent's deck is the mirror image of the player's.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::battle::Side;
use crate::game::layout::{Layout, to_points, to_world};
use crate::game::navigation::Scenery;

/// The least of the deck that is always in the picture.
pub const IN_VIEW: Vec2 = Vec2::new(700.0, 440.0);
/// The planks that show below the sailor's feet.
pub const FOREGROUND: f32 = 34.0;
/// The height in the picture of the deck's far edge, and of the horizon.
pub const EDGE: f32 = 36.0;
const HORIZON: f32 = 128.0;
const DEPTH: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Deck), |commands: Commands| spawn(commands, Scenery::Deck, &[Side::Player]))
        .add_systems(OnEnter(Scenery::Boards), |commands: Commands| spawn(commands, Scenery::Boards, &Side::BOTH))
        .add_systems(PostUpdate, fit.in_set(DrawDeck));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawDeck;

/// The parent of everything on one side's deck. Beside the boards, only the bow shows.
#[derive(Component, Clone, Copy)]
pub struct Deck {
    pub scenery: Scenery,
    pub side: Side,
}

fn spawn(mut commands: Commands, scenery: Scenery, sides: &[Side]) {
    for &side in sides {
        commands.spawn((Deck { scenery, side }, DespawnOnExit(scenery), Transform::default(), Visibility::Hidden));
    }
}

/// From the units of this side's deck to the world.
pub fn space(layout: &Layout, side: Side) -> Transform {
    let area = layout.deck_of(side);
    let scale = (vec2(area.width(), area.height()) / IN_VIEW).min_element();
    let origin = to_world(area.center_bottom()) + Vec2::Y * FOREGROUND * scale;
    let forwards = if side == Side::Player { scale } else { -scale };
    Transform::from_translation(origin.extend(DEPTH)).with_scale(vec3(forwards, scale, 1.0))
}

/// A point of this side's deck, in the world.
pub fn in_world(layout: &Layout, side: Side, point: Vec2) -> Vec2 {
    space(layout, side).transform_point(point.extend(0.0)).xy()
}

/// Gives `area` to the player's deck, with the sea and the sky behind it.
pub fn fill(layout: &mut Layout, area: egui::Rect, window: egui::Rect) {
    layout.deck = area;
    let on_screen = |point: Vec2| to_points(in_world(layout, Side::Player, point));
    let sun = on_screen(vec2(270.0, HORIZON));
    let far_ship = on_screen(vec2(-250.0, HORIZON));
    let edge = on_screen(vec2(0.0, EDGE - 1.0));
    layout.sea = egui::Rect::from_x_y_ranges(window.x_range(), sun.y..=edge.y);
    layout.sun = sun.x;
    layout.far_ship = Some(far_ship.x);
    layout.sky_scale = space(layout, Side::Player).scale.x;
}

fn fit(layout: Res<Layout>, decks: Query<(&Deck, &mut Transform, &mut Visibility)>) {
    for (deck, mut transform, mut visibility) in decks {
        let has_room = layout.deck_of(deck.side).is_positive();
        visibility.set_if_neq(if has_room { Visibility::Inherited } else { Visibility::Hidden });
        if has_room {
            transform.set_if_neq(space(&layout, deck.side));
        }
    }
}
