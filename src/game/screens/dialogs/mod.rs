//! The dialogs that lie over a screen.

mod backup;
mod export;
mod help;
mod pause;
mod picker;
mod save;
mod settings;
mod take_over;
mod trials;

use bevy::prelude::*;

pub use picker::{Pick, Picked};
pub use save::{Save, choose_format};
pub use take_over::choose_level;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backup::plugin,
        export::plugin,
        help::plugin,
        pause::plugin,
        picker::plugin,
        save::plugin,
        settings::plugin,
        take_over::plugin,
        trials::plugin,
    ));
}
