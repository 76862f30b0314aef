//! The form for a match against the computer.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::form::{choose_fleet, form};
use crate::battle::{Level, Ruleset};
use crate::game::Screen;
use crate::game::page::{AddPage, Page};
use crate::game::screens::dialogs::choose_level;
use crate::session::Against;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::SoloSetup, show);
}

fn show(mut page: Page, mut level: Local<Level>, mut rules: Local<Ruleset>) {
    form(&mut page, tr!("menu-solo"), tr!("setup-start"), |ui: &mut Ui, _: &mut Page| {
        choose_level(ui, &mut level);
        choose_fleet(ui, &mut rules);
        Ok(Against::Computer { level: *level, rules: *rules })
    });
}
