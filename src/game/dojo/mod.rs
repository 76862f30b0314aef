//! The dojo: a sailor on deck who acts out the keys.
//!
//! On deck, `y` is the height above the planks and `x` runs from the middle of the picture.

mod deck;
mod moves;
mod pose;
mod practice;
mod sailor;
mod tape;
mod target;

use bevy::prelude::*;

pub use practice::{Drill, Lesson, Practice, plugin};

use super::camera::{Layout, to_world};
use super::navigation::Scenery;
use super::rest::redraw;
use super::{Frame, Screen, Stage};

/// The least of the deck that is always in the picture.
const IN_VIEW: Vec2 = Vec2::new(700.0, 440.0);
/// The planks that show below the sailor's feet.
const FOREGROUND: f32 = 34.0;

/// The drawing alone, without the practice that feeds it.
pub fn scenery(app: &mut App) {
    app.configure_sets(PostUpdate, DrawDeck.in_set(Frame::Draw).run_if(in_state(Scenery::Deck)))
        .add_systems(OnEnter(Scenery::Deck), spawn)
        .add_systems(PostUpdate, (fit, redraw.run_if(is_moving)).in_set(DrawDeck))
        .add_plugins((deck::plugin, sailor::plugin, target::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DrawDeck;

/// The parent of everything on deck.
#[derive(Component)]
struct Deck;

fn spawn(mut commands: Commands) {
    commands.spawn((Deck, DespawnOnExit(Scenery::Deck), Transform::default(), Visibility::default()));
}

/// From the deck's units to the world.
fn space(layout: &Layout) -> Transform {
    let scale = (vec2(layout.deck.width(), layout.deck.height()) / IN_VIEW).min_element();
    let origin = to_world(layout.deck.center_bottom()) + Vec2::Y * FOREGROUND * scale;
    Transform::from_translation(origin.extend(0.0)).with_scale(vec3(scale, scale, 1.0))
}

fn fit(layout: Res<Layout>, mut deck: Single<&mut Transform, With<Deck>>) {
    deck.set_if_neq(space(&layout));
}

fn is_moving(stage: Res<Stage>, screen: Res<State<Screen>>) -> bool {
    **screen == Screen::Dojo && stage.keys_active(moves::SETTLING)
}
