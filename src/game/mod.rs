//! Everything that uses Bevy: the plugins, by feature.

mod art;
mod background;
pub mod board;
#[cfg(target_family = "wasm")]
mod browser_storage;
mod camera;
mod character;
mod clock;
mod combo_style;
pub mod dojo;
pub mod engine;
pub mod export;
mod flight;
mod ghost_act;
mod graphics;
pub mod hunt;
mod idle;
pub mod input;
mod layout;
pub mod messages;
mod navigation;
pub mod network;
mod page;
mod particles;
pub mod playback;
mod profile;
mod scenery;
mod screen_reader;
mod screens;
mod seascape;
mod sound;
pub mod stage;
mod step;
mod swell;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;
mod theme;
mod visibility;
mod watch;
mod widgets;
mod window;

use bevy::prelude::*;

pub use background::Background;
pub use clock::Clock;
pub use layout::Layout;
pub use navigation::{Overlay, Screen};
pub use profile::Profile;
pub use stage::Stage;
pub use step::Step;
pub use watch::{AtEnd, Watch};
pub use widgets::WindowShape;
pub use widgets::arrange::{Arrangement, Places};

use crate::session::{Plan, Runner};

/// What the window shows first.
pub enum Opening {
    Screen(Screen),
    /// A match that the command line has opened: what was asked for, and the session that is ready to run.
    Battle(Box<(Plan, Runner)>),
    /// A replay to play in the theatre.
    Replay(Box<Watch>),
}

/// Adds the game to an app that has an [`engine`]. A [`Clock`] that the app already has is kept.
pub fn install(app: &mut App, profile: Profile, opening: Opening) {
    app.init_resource::<Clock>().insert_resource(profile).add_plugins((
        scenery::plugin,
        messages::plugin,
        background::plugin,
        profile::plugin,
        input::plugin,
        network::NetworkPlugin,
        hunt::plugin,
        playback::plugin,
        dojo::plugin,
        screens::plugin,
        screen_reader::plugin,
        sound::plugin,
        window::plugin,
    ));
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser_storage::plugin);
    let world = app.world_mut();
    match opening {
        Opening::Screen(screen) => world.resource_mut::<NextState<Screen>>().set(screen),
        Opening::Battle(battle) => network::begin(world, battle.0, battle.1),
        Opening::Replay(watch) => _ = world.write_message(*watch),
    }
}
