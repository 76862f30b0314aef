//! Everything that uses Bevy: the plugins, and the order of a frame.

mod art;
pub mod board;
mod camera;
pub mod dojo;
pub mod engine;
pub mod export;
pub mod input;
mod navigation;
pub mod network;
mod particles;
pub mod playback;
mod profile;
mod rest;
mod screens;
mod shading;
mod sound;
mod stage;
mod theme;
mod widgets;
mod window;

use bevy::asset::AssetEventSystems;
use bevy::camera::{CameraUpdateSystems, visibility::VisibilitySystems};
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

pub use camera::Layout;
pub use navigation::{Overlay, Screen};
pub use profile::Profile;
pub use stage::Stage;

use crate::session::{Plan, Session};

/// The parts of a frame, in order. egui lays out its panels between `Drive` and `Draw`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Keys and the mouse become messages.
    Capture,
    /// Messages reach the match, the replay or the dojo.
    Act,
    /// Whichever of those is on screen updates the [`Stage`].
    Drive,
    /// Sprites and sounds follow the stage, in the space that the panels left.
    Draw,
}

/// What the window shows first.
pub enum Opening {
    Screen(Screen),
    Battle(Box<(Plan, Session)>),
    Replay(Box<playback::Watch>),
}

/// Adds the game to an app that has an [`engine`].
pub fn install(app: &mut App, profile: Profile, opening: Opening) {
    app.insert_resource(profile).add_plugins((
        scenery,
        profile::plugin,
        input::plugin,
        network::plugin,
        playback::plugin,
        dojo::plugin,
        screens::plugin,
        sound::plugin,
        window::plugin,
    ));
    let world = app.world_mut();
    match opening {
        Opening::Screen(screen) => world.resource_mut::<NextState<Screen>>().set(screen),
        Opening::Battle(battle) => network::join(world, battle.0, battle.1),
        Opening::Replay(watch) => _ = world.write_message(*watch),
    }
}

/// All that is needed to draw a [`Stage`], in a window or for an export.
fn scenery(app: &mut App) {
    app.configure_sets(Update, (Frame::Capture, Frame::Act, Frame::Drive).chain())
        .configure_sets(
            PostUpdate,
            Frame::Draw
                .after(EguiPostUpdateSet::EndPass)
                .before(AssetEventSystems)
                .before(CameraUpdateSystems)
                .before(TransformSystems::Propagate)
                .before(VisibilitySystems::CalculateBounds)
                .before(VisibilitySystems::VisibilityPropagate),
        )
        // Or else a glyph that is new in this frame would reach the screen only in the next.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .init_resource::<Stage>()
        .init_resource::<input::Bindings>()
        .add_plugins((
            navigation::plugin,
            rest::plugin,
            camera::plugin,
            art::plugin,
            shading::plugin,
            particles::plugin,
            board::plugin,
            dojo::scenery,
        ));
}
