//! The ships' decks, the characters on them who act out the keys and the battle, and practising keys in the dojo.

mod auras;
mod body;
mod buoy;
mod captain_costumes;
mod costume;
mod deck;
mod gun;
mod key_file;
mod key_recording;
mod moves;
mod pose;
mod practice;
mod reactions;
mod space;

use bevy::prelude::*;

pub use body::hands;
pub use gun::muzzle;
pub use practice::{DojoRequest, Lesson, Practice, plugin};
pub use space::fill;

use super::idle::redraw;
use super::navigation::Scenery;
use super::{Stage, Step};

/// The plugin that only draws the decks and characters. [`plugin`] is the one that runs the dojo's practice.
pub fn scenery(app: &mut App) {
    app.configure_sets(PostUpdate, space::DrawDeck.in_set(Step::Draw).run_if(state_exists::<Scenery>))
        .add_systems(PostUpdate, redraw.run_if(is_moving).in_set(space::DrawDeck))
        .add_plugins((deck::plugin, gun::plugin, body::plugin, space::plugin, buoy::plugin, auras::plugin));
}

/// Whether a key is down, or was so lately that the deck needs another frame.
fn is_moving(stage: Res<Stage>) -> bool {
    !stage.paused && stage.keys_active(moves::SETTLING_TIME)
}
