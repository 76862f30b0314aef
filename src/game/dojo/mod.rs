//! The dojo: a sailor on deck who acts out the keys.

mod deck;
mod key_recording;
mod moves;
mod pose;
mod practice;
mod sailor;
mod space;
mod target;

use bevy::prelude::*;

pub use practice::{DojoRequest, Lesson, Practice, plugin};

use super::idle::redraw;
use super::navigation::Scenery;
use super::{Screen, Stage, Step};

/// The drawing alone, without the practice that feeds it.
pub fn scenery(app: &mut App) {
    app.configure_sets(PostUpdate, space::DrawDeck.in_set(Step::Draw).run_if(in_state(Scenery::Deck)))
        .add_systems(PostUpdate, redraw.run_if(is_moving).in_set(space::DrawDeck))
        .add_plugins((deck::plugin, sailor::plugin, space::plugin, target::plugin));
}

fn is_moving(stage: Res<Stage>, screen: Res<State<Screen>>) -> bool {
    **screen == Screen::Dojo && stage.keys_active(moves::SETTLING)
}
