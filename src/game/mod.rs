//! Everything that uses Bevy: the plugins, by feature.

mod art;
mod background;
pub mod board;
mod camera;
pub mod dojo;
pub mod engine;
pub mod export;
mod idle;
pub mod input;
pub mod messages;
mod navigation;
pub mod network;
mod page;
mod particles;
pub mod playback;
mod profile;
mod scenery;
mod screens;
mod sound;
mod stage;
mod step;
mod theme;
mod watch;
mod widgets;
mod window;

use bevy::prelude::*;

pub use camera::Layout;
pub use navigation::{Overlay, Screen};
pub use profile::Profile;
pub use stage::Stage;
pub use step::Step;
pub use watch::{AtEnd, Watch};

use crate::session::{Plan, Session};

/// What the window shows first.
pub enum Opening {
    Screen(Screen),
    Battle(Box<(Plan, Session)>),
    Replay(Box<Watch>),
}

/// Adds the game to an app that has an [`engine`].
pub fn install(app: &mut App, profile: Profile, opening: Opening) {
    app.insert_resource(profile).add_plugins((
        scenery::plugin,
        messages::plugin,
        background::plugin,
        profile::plugin,
        input::plugin,
        network::NetworkPlugin,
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
