//! All that is needed to draw a [`Stage`], in a window or for an export.

use bevy::prelude::*;

use super::input::Bindings;
use super::{Layout, Stage, art, board, camera, dojo, idle, navigation, particles, seascape, step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<Layout>().init_resource::<Bindings>().add_plugins((
        step::plugin,
        navigation::plugin,
        idle::plugin,
        camera::plugin,
        art::plugin,
        particles::plugin,
        seascape::plugin,
        board::plugin,
        dojo::scenery,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(super::system_fonts::plugin);
}
