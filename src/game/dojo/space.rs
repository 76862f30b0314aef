//! Where things are on deck. `y` is the height above the planks, and `x` runs from the middle of the picture.

use bevy::prelude::*;

use crate::game::camera::{Layout, to_world};
use crate::game::navigation::Scenery;

/// The least of the deck that is always in the picture.
const IN_VIEW: Vec2 = Vec2::new(700.0, 440.0);
/// The planks that show below the sailor's feet.
const FOREGROUND: f32 = 34.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Deck), spawn).add_systems(PostUpdate, fit.in_set(DrawDeck));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawDeck;

/// The parent of everything on deck.
#[derive(Component)]
pub struct Deck;

fn spawn(mut commands: Commands) {
    commands.spawn((Deck, DespawnOnExit(Scenery::Deck), Transform::default(), Visibility::default()));
}

/// From the deck's units to the world.
pub fn space(layout: &Layout) -> Transform {
    let scale = (vec2(layout.deck.width(), layout.deck.height()) / IN_VIEW).min_element();
    let origin = to_world(layout.deck.center_bottom()) + Vec2::Y * FOREGROUND * scale;
    Transform::from_translation(origin.extend(0.0)).with_scale(vec3(scale, scale, 1.0))
}

fn fit(layout: Res<Layout>, mut deck: Single<&mut Transform, With<Deck>>) {
    deck.set_if_neq(space(&layout));
}
