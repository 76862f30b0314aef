//! The menu's second page, with all that a new player does not need first.

use bevy::prelude::*;

use super::{UPRIGHT_MENU_HEIGHT, links};
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, KeyboardFocus, panels};
use crate::game::{Overlay, Screen};
use crate::platform::IS_BROWSER;
use crate::text::tr;

/// About the height of its buttons together.
const HEIGHT: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::MoreMenu, show);
}

fn show(mut page: Page) {
    let ui = &mut page.window();
    panels::short_left(ui, UPRIGHT_MENU_HEIGHT, |ui| {
        ui.add_space(panels::spare_height(ui, HEIGHT) / 2.0);
        ui.caption(&tr!("menu-practise"));
        links(ui, &mut page, [(tr!("hunts"), Screen::Hunts), (tr!("dojo"), Screen::Dojo)]);
        ui.caption(&tr!("menu-watch"));
        links(ui, &mut page, [(tr!("puzzles"), Screen::Puzzles)]);
        links(ui, &mut page, [(tr!("library"), Screen::Library), (tr!("record-title"), Screen::Record)]);
        ui.add_space(panels::ABOVE_LAST_BUTTONS);
        panels::side_by_side(ui, |[left, right]| {
            if left.plain(tr!("help")).clicked() {
                page.navigator.open(Overlay::Help);
            }
            if right.plain(tr!("students")).clicked() {
                page.navigator.go(Screen::Students);
            }
        });
        page.on(ui.plain(tr!("back")).default_focus(), Back);
        // A page is left as any other is.
        if !IS_BROWSER {
            page.on(ui.plain(tr!("menu-quit")), AppExit::Success);
        }
    });
    page.deck(ui);
    super::title(ui.painter(), page.layout.deck);
}
