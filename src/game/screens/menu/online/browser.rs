//! A browser's forms for hosting and joining, which offer only invitations.

use bevy::prelude::*;

use super::{ask_name, new_invitation, read_destination};
use crate::game::page::{AddPage, Page};
use crate::game::screens::menu::form::{form, wide_form};
use crate::game::screens::menu::rules;
use crate::game::widgets::{Controls, KeyboardFocus};
use crate::game::{Profile, Screen};
use crate::net::PASTE_LIMIT;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::HostSetup, show_host).add_screen(Screen::Join, show_join);
}

fn show_host(mut page: Page, mut profile: ResMut<Profile>) {
    let mut rules = profile.settings.rules;
    wide_form(&mut page, tr!("menu-host"), tr!("host-get-link"), |ui, _| {
        ask_name(ui, &mut profile);
        rules::choose(ui, &mut rules);
        new_invitation(rules)
    });
    if rules != profile.settings.rules {
        profile.settings.rules = rules;
    }
}

fn show_join(mut page: Page, mut profile: ResMut<Profile>, mut entered: Local<String>) {
    form(&mut page, tr!("menu-join"), tr!("join-start"), |ui, _| {
        ui.caption(&tr!("join-link"));
        let field = ui.field(&mut entered, &tr!("join-link-hint"), PASTE_LIMIT).default_focus();
        ask_name(ui, &mut profile);
        read_destination(&entered, None, field.has_focus())
    });
}
