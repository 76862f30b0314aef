//! The form for a match against the computer.

use bevy::prelude::*;

use super::form::wide_form;
use super::rules;
use crate::game::page::{AddPage, Page};
use crate::game::screens::dialogs::choose_level;
use crate::game::{Profile, Screen};
use crate::session::Against;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::SoloSetup, show);
}

fn show(mut page: Page, mut profile: ResMut<Profile>) {
    // These are copies, so that the profile counts as changed only when they do change.
    let mut level = profile.settings.level;
    let mut rules = profile.settings.rules;
    wide_form(&mut page, tr!("setup-solo"), tr!("setup-start"), |ui, _| {
        rules::choose(ui, &mut rules);
        choose_level(ui, &mut level);
        Ok(Against::Computer { level, rules })
    });
    if level != profile.settings.level || rules != profile.settings.rules {
        profile.settings.level = level;
        profile.settings.rules = rules;
    }
}
