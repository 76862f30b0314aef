//! What the forms that start a match share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::battle::{FleetKind, Ruleset};
use crate::game::messages::{Back, StartMatch};
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, panels};
use crate::net::parse_port;
use crate::session::Against;
use crate::text::tr;

/// What a form would start, or else what is wrong with it.
pub type Filled = Result<Against, String>;

/// A form in the menu's place, with its buttons. Enter in any of its fields starts the match.
pub fn form(page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        let was_typing = ui.ctx().text_edit_focused();
        ui.add_space((ui.ctx().viewport_rect().height() - 580.0).max(0.0) / 2.5);
        ui.with_layout(default(), |ui| ui.heading(title));
        let filled = fields(ui, page);
        if let Some(fault) = filled.as_ref().err().filter(|fault| !fault.is_empty()) {
            ui.paragraph(fault, theme::ALARM);
        }
        let entered = was_typing && ui.input(|input| input.key_pressed(egui::Key::Enter));
        match (panels::decide(ui, &start, filled.is_ok(), true), filled) {
            ([_, true], _) => page.send(Back),
            ([clicked, _], Ok(against)) if clicked || entered => page.send(StartMatch(against)),
            _ => {}
        }
    });
    page.deck(ui);
}

pub fn choose_fleet(ui: &mut Ui, rules: &mut Ruleset) {
    ui.caption(&tr!("setup-fleet"));
    ui.choice(rules, &[Ruleset::CLASSIC, Ruleset::GRAND], |rules| rules.to_string());
    ui.note(match rules.fleet {
        FleetKind::Classic => tr!("setup-fleet-classic"),
        FleetKind::Grand => tr!("setup-fleet-grand"),
    });
}

pub fn port(text: &str) -> Result<u16, String> {
    parse_port(text).ok_or_else(|| tr!("setup-bad-port", text = text))
}
