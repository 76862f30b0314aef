//! The input capture plugin. Raw keys, buttons, clicks and touches become messages here, and nowhere else.

mod bindings;
#[cfg(target_family = "wasm")]
mod browser;
mod egui_keys;
mod finger;
mod gamepad;
mod grip;
mod keyboard;
mod menu_keys;
mod modifiers;
mod pad_devices;
mod pointer;
mod pointing;
mod repeat;
mod routing;
mod shortcuts;
mod stamps;
mod swipes;
mod touch;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub use bindings::{Bindings, Rebinding, Slot, purpose};
pub use finger::{Finger, FingerAim};
pub use pad_devices::{Control, PadEdge};

pub fn plugin(app: &mut App) {
    app.init_resource::<stamps::Stamps>().add_plugins((
        bindings::plugin,
        egui_keys::plugin,
        finger::plugin,
        gamepad::plugin,
        keyboard::plugin,
        menu_keys::plugin,
        modifiers::plugin,
        pad_devices::plugin,
        pointer::plugin,
        repeat::plugin,
        shortcuts::plugin,
        swipes::plugin,
        touch::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
}
