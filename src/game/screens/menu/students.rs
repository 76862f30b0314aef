//! The menu of the two tools for students: a classic battle, and the generator, which writes a key file.

use bevy::prelude::*;

use super::form::SPARE_ABOVE;
use crate::game::Screen;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, KeyboardFocus, panels};
use crate::platform::IS_BROWSER;
use crate::text::tr;

/// About the height of all that is on the page.
const HEIGHT: f32 = 420.0;
const ABOVE_BUTTON: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Students, show);
}

fn show(mut page: Page) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space(panels::spare_height(ui, HEIGHT) * SPARE_ABOVE);
        ui.with_layout(default(), |ui| ui.heading(tr!("students")));
        let mut tools = Vec::new();
        if !IS_BROWSER {
            ui.note(tr!("students-about"));
            tools.push((tr!("menu-classic"), tr!("classic-about"), Screen::ClassicSetup));
        }
        tools.push((tr!("generator"), tr!("students-generator"), Screen::KeyFileForm));
        for (name, about, screen) in tools {
            ui.add_space(ABOVE_BUTTON);
            if ui.primary(name).default_focus().clicked() {
                page.navigator.go(screen);
            }
            ui.note(about);
        }
        ui.add_space(ABOVE_BUTTON);
        page.on(ui.plain(tr!("back")), Back);
    });
    page.deck(ui);
}
