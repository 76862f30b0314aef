//! The input capture plugin. Raw keys and clicks become messages here, and nowhere else.

mod bindings;
mod clock;
mod keyboard;
mod pointer;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub use bindings::{Bindings, Rebinding};

pub fn plugin(app: &mut App) {
    app.init_resource::<clock::Stamps>().add_plugins((bindings::plugin, keyboard::plugin, pointer::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
}
