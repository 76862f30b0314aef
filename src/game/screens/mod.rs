//! The egui screens and dialogs. They draw, and send messages: the other plugins do the work.
//!
//! `match_list` holds the cards and rows that the library and the record share. `back` decides where Esc leads.

mod back;
mod battle;
mod dialogs;
mod dojo;
mod hunts;
mod key_file_form;
mod library;
mod match_list;
mod menu;
mod notices;
mod record;
pub mod share;
mod theatre;
mod voyage;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        super::page::plugin,
        back::plugin,
        battle::plugin,
        dialogs::plugin,
        dojo::plugin,
        hunts::plugin,
        key_file_form::plugin,
        library::plugin,
        menu::plugin,
        notices::plugin,
        record::plugin,
        theatre::plugin,
        voyage::plugin,
    ));
}
