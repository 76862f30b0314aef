//! Where things are on deck. `y` is the height above the planks, and `x` runs from the middle of the picture.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::game::layout::{Layout, to_points, to_world};
use crate::game::navigation::Scenery;

/// The least of the deck that is always in the picture.
const IN_VIEW: Vec2 = Vec2::new(700.0, 440.0);
/// The planks that show below the sailor's feet.
const FOREGROUND: f32 = 34.0;
/// The height in the picture of the deck's far edge, and of the horizon.
pub const EDGE: f32 = 36.0;
const HORIZON: f32 = 128.0;

pub fn plugin(app: &mut App) {
    for scenery in [Scenery::Deck, Scenery::Boards] {
        app.add_systems(OnEnter(scenery), move |mut commands: Commands| {
            commands.spawn((Deck(scenery), DespawnOnExit(scenery), Transform::default(), Visibility::default()));
        });
    }
    app.add_systems(PostUpdate, fit.in_set(DrawDeck));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawDeck;

/// The parent of everything on deck. Beside the boards, only the bow shows.
#[derive(Component)]
pub struct Deck(pub Scenery);

/// From the deck's units to the world.
pub fn space(layout: &Layout) -> Transform {
    let scale = (vec2(layout.deck.width(), layout.deck.height()) / IN_VIEW).min_element();
    let origin = to_world(layout.deck.center_bottom()) + Vec2::Y * FOREGROUND * scale;
    Transform::from_translation(origin.extend(10.0)).with_scale(vec3(scale, scale, 1.0))
}

/// A point of the deck, in the world.
pub fn in_world(layout: &Layout, point: Vec2) -> Vec2 {
    space(layout).transform_point(point.extend(0.0)).xy()
}

/// Gives `area` to the deck, with the sea and the sky behind it.
pub fn fill(layout: &mut Layout, area: egui::Rect, window: egui::Rect) {
    layout.deck = area;
    let [sun, far_ship, edge] = [vec2(270.0, HORIZON), vec2(-250.0, HORIZON), vec2(0.0, EDGE - 1.0)]
        .map(|point| to_points(in_world(layout, point)));
    layout.sea = egui::Rect::from_x_y_ranges(window.x_range(), sun.y..=edge.y);
    (layout.sun, layout.far_ship, layout.sky_scale) = (sun.x, far_ship.x, space(layout).scale.x);
}

fn fit(layout: Res<Layout>, mut deck: Single<&mut Transform, With<Deck>>) {
    deck.set_if_neq(space(&layout));
}
