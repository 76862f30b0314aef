//! What the forms that start a match share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::game::messages::{Back, StartMatch};
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, panels};
use crate::net::parse_port;
use crate::session::Against;
use crate::text::tr;

/// About the size of a wide form.
const WIDE: egui::Vec2 = egui::vec2(940.0, 520.0);

/// What a form would start, or else what is wrong with it.
pub type Filled = Result<Against, String>;

/// A form in the menu's place.
pub fn form(page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space((ui.ctx().viewport_rect().height() - 600.0).max(0.0) / 2.5);
        fill(ui, page, title, start, fields);
    });
    page.deck(ui);
}

/// A form on a card in front of the deck.
pub fn wide_form(page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let ui = &mut page.window();
    let whole = ui.max_rect();
    page.deck(ui);
    // The sailor steps out of the picture, or only his legs would show.
    page.layout.deck = whole.translate(egui::Vec2::X * whole.width());
    let area =
        whole.shrink2(((whole.size() - WIDE) / 2.0).max(egui::Vec2::splat(10.0))).with_max_y(whole.bottom() - 10.0);
    panels::card(ui, "form", area, |ui| panels::scrolling(ui, |ui| fill(ui, page, title, start, fields)));
}

/// The title, the fields and the buttons. Enter in any field starts the match.
fn fill(ui: &mut Ui, page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let was_typing = ui.ctx().text_edit_focused();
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
}

pub fn port(text: &str) -> Result<u16, String> {
    parse_port(text).ok_or_else(|| tr!("setup-bad-port", text = text))
}
