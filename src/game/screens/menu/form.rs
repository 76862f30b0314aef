//! What the forms that start a match share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::game::messages::{Back, StartMatch};
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::panels::{self, AheadOrBack, Clicked};
use crate::game::widgets::{Controls, Sizing};
use crate::net::parse_port;
use crate::session::Against;
use crate::text::tr;

/// Roughly the height of a form in the left panel, where the menu otherwise is.
const HEIGHT: f32 = 600.0;
/// The share of the window's spare height that goes above it.
pub const SPARE_ABOVE: f32 = 0.4;
/// About the size of a wide form, and the least room round it.
const WIDE_SIZE: egui::Vec2 = egui::vec2(940.0, 520.0);
const WIDE_MARGIN: f32 = 10.0;
/// The most digits that a port has.
pub const PORT_LIMIT: usize = 5;

/// The opponent that a form would start a match against, or else why it cannot start one.
pub type Filled = Result<Against, NotReady>;

pub enum NotReady {
    /// The player has more to type, and has made no mistake yet.
    Incomplete,
    Mistake(String),
}

/// Shows a form in the left panel, beside the deck. `start` is the words on its main button, and `fields` draws the
/// fields and returns what they hold.
pub fn form(page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let ui = &mut page.window();
    panels::left_unscrolled(ui, |ui| {
        ui.add_space(panels::spare_height(ui, HEIGHT) * SPARE_ABOVE);
        fill(ui, page, title, start, fields);
    });
    page.deck(ui);
}

/// The same, on a card in front of the sea.
pub fn wide_form(page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let ui = &mut page.window();
    let whole = ui.max_rect();
    page.sea(ui);
    let mut margins = ((whole.size() - WIDE_SIZE) / 2.0).max(egui::Vec2::splat(WIDE_MARGIN));
    if ui.is_phone() {
        margins.y = WIDE_MARGIN;
    }
    // A form that turns out higher may grow down to the foot of the window.
    let area = whole.shrink2(margins).with_max_y(whole.bottom() - WIDE_MARGIN);
    panels::card(ui, "form", area, |ui| fill(ui, page, title, start, fields));
}

/// The title, the fields and the buttons. Enter in any field starts the match.
fn fill(ui: &mut Ui, page: &mut Page, title: String, start: String, fields: impl FnOnce(&mut Ui, &mut Page) -> Filled) {
    let was_typing = ui.ctx().text_edit_focused();
    let mut filled = Err(NotReady::Incomplete);
    panels::scrolling_above_buttons(ui, |ui| {
        ui.with_layout(default(), |ui| ui.heading(title));
        filled = fields(ui, page);
        if let Err(NotReady::Mistake(mistake)) = &filled {
            ui.paragraph(mistake, theme::ALARM);
        }
    });
    let entered = was_typing && ui.input(|input| input.key_pressed(egui::Key::Enter));
    // The pair of buttons at the foot: one goes ahead and starts the match, and the other goes back.
    let clicked = AheadOrBack { ahead: &start, may_go_ahead: filled.is_ok(), takes_focus: true }.show(ui);
    if clicked == Some(Clicked::Back) {
        page.send(Back);
    } else if let Ok(against) = filled
        && (clicked == Some(Clicked::Ahead) || entered)
    {
        page.send(StartMatch(against));
    }
}

pub fn port(text: &str) -> Result<u16, NotReady> {
    parse_port(text).ok_or_else(|| NotReady::Mistake(tr!("setup-bad-port", text = text)))
}
