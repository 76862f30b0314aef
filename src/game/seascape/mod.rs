//! The world behind the deck and the boards: a sunset over the sea.

mod sea;
mod sky;

use bevy::prelude::*;

pub use sea::SeaDetail;

pub fn plugin(app: &mut App) {
    app.add_plugins((sea::plugin, sky::plugin));
}
