//! The chat of an online match.

use bevy_egui::egui::{Rect, ScrollArea, Ui};

use crate::battle::{CHAT_LIMIT, Side};
use crate::duel::Intent;
use crate::game::messages::{Alert, PlayerIntent};
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::widgets::panels::{self, AheadOrBack, Clicked};
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, Steady, log};
use crate::game::{Overlay, theme};
use crate::sentences::battle::opponent_title;
use crate::text::tr;

/// The height of the chat's card besides its text field, and the height that the messages above the field add.
const CARD_EDGES: f32 = 26.0;
const LINES_HEIGHT: f32 = 66.0;
const DIALOG_WIDTH: f32 = 420.0;
/// The most height that the messages take in the dialog.
const DIALOG_LINES_HEIGHT: f32 = 160.0;

#[derive(Default)]
pub struct Chat {
    /// The line being typed.
    draft: String,
    /// How many lines there were when the player last had the chat in view.
    lines_read: usize,
    /// How many lines there were when one was last announced.
    lines_announced: usize,
}

impl Chat {
    /// Shows it at the bottom of `area`, and gives what is left above.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, page: &mut Page, live: &Live) -> Rect {
        let mut height = CARD_EDGES + ui.button_height();
        if !live.state.chat.is_empty() {
            height += LINES_HEIGHT;
        }
        let (above, own) = area.split_top_bottom_at_y(area.bottom() - height);
        panels::card(ui, "chat", own, |ui| {
            self.show_lines(ui, live, LINES_HEIGHT - theme::SPACING);
            self.show_field(ui, page);
        });
        above.with_max_y(above.bottom() - theme::SPACING)
    }

    /// Shows it in a dialog, as a phone does.
    pub fn show_dialog(&mut self, page: &mut Page, live: &Live) {
        panels::dialog_unscrolled(&page.context(), "chat", &tr!("chat"), DIALOG_WIDTH, |ui| {
            let room = panels::height_above_buttons(ui) - ui.button_height() - 2.0 * theme::SPACING;
            self.show_lines(ui, live, room.min(DIALOG_LINES_HEIGHT));
            self.show_field(ui, page);
            let buttons = AheadOrBack { ahead: &tr!("chat-send"), may_go_ahead: self.has_draft(), takes_focus: false };
            match buttons.show(ui) {
                Some(Clicked::Ahead) => self.send(page),
                Some(Clicked::Back) => page.navigator.close(),
                None => {}
            }
        });
    }

    /// Shows the opponent's latest line for a moment, if it came while the chat was out of view.
    pub fn announce_new_lines(&mut self, page: &mut Page, live: &Live) {
        let lines = &live.state.chat;
        let is_new = lines.len() > self.lines_announced;
        // A rematch starts with no lines.
        self.lines_announced = lines.len();
        self.lines_read = self.lines_read.min(lines.len());
        if is_new
            && page.navigator.overlay() != Overlay::Chat
            && let Some(line) = lines.back()
            && line.what.by == Side::Opponent
        {
            let name = opponent_title(&live.state);
            page.send(Alert::Info(tr!("chat-line", name = name, text = line.what.text.as_str())));
        }
    }

    pub fn has_unread(&self, live: &Live) -> bool {
        live.state.chat.iter().skip(self.lines_read).any(|line| line.what.by == Side::Opponent)
    }

    fn show_lines(&mut self, ui: &mut Ui, live: &Live, height: f32) {
        self.lines_read = live.state.chat.len();
        self.lines_announced = self.lines_read;
        if !live.state.chat.is_empty() {
            let scroll = ScrollArea::vertical().id_salt("chat").stick_to_bottom(true).auto_shrink(false);
            scroll.max_height(height).show(ui, |ui| ui.vertical(|ui| log::chat(ui, &live.state)));
        }
    }

    fn show_field(&mut self, ui: &mut Ui, page: &mut Page) {
        let is_typing_with_keys = ui.text_edit_focused() && !ui.is_touch();
        let hint = if is_typing_with_keys { tr!("chat-leave") } else { tr!("chat-hint") };
        // It keeps the focus when the first line appears above it.
        let field = ui.scope_builder(ui.named_child("draft"), |ui| ui.field(&mut self.draft, &hint, CHAT_LIMIT));
        ui.ctx().accesskit_node_builder(field.inner.id, |node| node.set_label(tr!("chat-hint")));
        if field.inner.submitted() && self.has_draft() {
            self.send(page);
            // Otherwise the letters of a second line would aim and fire.
            field.inner.request_focus();
        }
    }

    fn has_draft(&self) -> bool {
        !self.draft.trim().is_empty()
    }

    fn send(&mut self, page: &mut Page) {
        page.send(PlayerIntent(Intent::Say(std::mem::take(&mut self.draft))));
    }
}
