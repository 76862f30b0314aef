//! The way to the two tools for the classroom.

use bevy::prelude::*;

use crate::game::Screen;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Students, show);
}

fn show(mut page: Page) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space((ui.ctx().viewport_rect().height() - 420.0).max(0.0) / 2.5);
        ui.with_layout(default(), |ui| ui.heading(tr!("students")));
        ui.note(tr!("students-about"));
        for (name, about, screen) in [
            (tr!("menu-classic"), tr!("classic-about"), Screen::ClassicSetup),
            (tr!("generator"), tr!("students-generator"), Screen::Generator),
        ] {
            ui.add_space(10.0);
            if ui.primary(name).lead().clicked() {
                page.navigator.go(screen);
            }
            ui.note(about);
        }
        ui.add_space(10.0);
        page.on(ui.plain(tr!("back")), Back);
    });
    page.deck(ui);
}
