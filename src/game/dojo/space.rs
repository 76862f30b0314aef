//! Where things are on a deck. `y` is the height above the planks, and `x` runs forwards from its middle.
//!
//! The opponent's deck is the mirror image of the player's.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::battle::Side;
use crate::game::layout::{Layout, to_points, to_world};
use crate::game::navigation::Scenery;
use crate::game::visibility::shown_if;

/// The width and height of the part of a deck that is always visible. The deck is scaled so that this fits.
pub const IN_VIEW: Vec2 = Vec2::new(700.0, 440.0);
/// How much of the planks shows below a figure's feet.
pub const FOREGROUND: f32 = 34.0;
/// The heights at which the deck's far edge and the horizon are drawn.
pub const FAR_EDGE: f32 = 36.0;
const HORIZON: f32 = 128.0;
/// How far along the horizon the sun and the opponent's ship are.
const SUN: f32 = 270.0;
const FAR_SHIP: f32 = -250.0;
/// The `z` of a deck, which is drawn over the boards' ships and under every particle.
const DECK_DEPTH: f32 = 10.0;

/// The `z` of each thing on a deck, whose planks are at 0. A higher one is drawn in front.
pub mod depth {
    pub const BARREL: f32 = 2.0;
    pub const TURRET: f32 = 3.0;
    pub const BUOY_SHADOW: f32 = 4.0;
    pub const BUOY: f32 = 5.0;
    pub const FIGURE_SHADOW: f32 = 10.0;
    /// The hindmost part of the sailor's body. Its other parts are above this.
    pub const FIGURE: f32 = 11.0;
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Deck), spawn_players_deck.in_set(SpawnDecks))
        .add_systems(OnEnter(Scenery::Boards), spawn_both_decks.in_set(SpawnDecks))
        .add_systems(PostUpdate, follow_layout.in_set(DrawDeck));
}

/// The systems that spawn each [`Deck`]. Whatever stands on one is spawned after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnDecks;

/// The systems that draw the decks. They run only while a deck is on screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawDeck;

/// The parent of everything on this side's deck.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility::Hidden)]
pub struct Deck(pub Side);

fn spawn_players_deck(mut commands: Commands) {
    commands.spawn((Deck(Side::Player), DespawnOnExit(Scenery::Deck)));
}

fn spawn_both_decks(mut commands: Commands) {
    for side in Side::BOTH {
        commands.spawn((Deck(side), DespawnOnExit(Scenery::Boards)));
    }
}

/// The transform from the coordinates of this side's deck to those of the world.
pub fn deck_space(layout: &Layout, side: Side) -> Transform {
    let area = layout.deck_of(side);
    let scale = (vec2(area.width(), area.height()) / IN_VIEW).min_element();
    let origin = to_world(area.center_bottom()) + Vec2::Y * FOREGROUND * scale;
    let forwards = if side == Side::Player { scale } else { -scale };
    Transform::from_translation(origin.extend(DECK_DEPTH)).with_scale(vec3(forwards, scale, 1.0))
}

/// A point of this side's deck, in the world.
pub fn in_world(layout: &Layout, side: Side, point: Vec2) -> Vec2 {
    deck_space(layout, side).transform_point(point.extend(0.0)).xy()
}

/// Lays the player's deck out over `area`, and places the sea and the sky behind it, as wide as `window`.
pub fn fill(layout: &mut Layout, area: egui::Rect, window: egui::Rect) {
    layout.deck = area;
    let on_screen = |point: Vec2| to_points(in_world(layout, Side::Player, point));
    let sun = on_screen(vec2(SUN, HORIZON));
    let far_ship = on_screen(vec2(FAR_SHIP, HORIZON));
    // The sea reaches just under the deck, so that no gap shows.
    let edge = on_screen(vec2(0.0, FAR_EDGE - 1.0));
    layout.sea = egui::Rect::from_x_y_ranges(window.x_range(), sun.y..=edge.y);
    layout.sun = sun.x;
    layout.far_ship = Some(far_ship.x);
    layout.sky_scale = deck_space(layout, Side::Player).scale.x;
}

fn follow_layout(layout: Res<Layout>, decks: Query<(&Deck, &mut Transform, &mut Visibility)>) {
    for (&Deck(side), mut transform, mut visibility) in decks {
        let has_room = layout.deck_of(side).is_positive();
        visibility.set_if_neq(shown_if(has_room));
        if has_room {
            transform.set_if_neq(deck_space(&layout, side));
        }
    }
}
