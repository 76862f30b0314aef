//! The chat of an online match.

use bevy_egui::egui::{self, Rect, ScrollArea, Ui};

use crate::battle::CHAT_LIMIT;
use crate::duel::Intent;
use crate::game::messages::PlayerIntent;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, KeyboardFocus, log, panels};
use crate::text::tr;

/// The height of the chat's card with only its text field, and the height that the messages above the field add.
const EMPTY_HEIGHT: f32 = 58.0;
const LINES_HEIGHT: f32 = 66.0;

#[derive(Default)]
pub struct Chat {
    /// The line being typed.
    draft: String,
}

impl Chat {
    /// Shows it at the bottom of `area`, and gives what is left above.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, page: &mut Page, live: &Live) -> Rect {
        let has_lines = !live.state.chat.is_empty();
        let height = if has_lines { EMPTY_HEIGHT + LINES_HEIGHT } else { EMPTY_HEIGHT };
        let (above, own) = area.split_top_bottom_at_y(area.bottom() - height);
        panels::card(ui, "chat", own, |ui| {
            if has_lines {
                let scroll = ScrollArea::vertical().id_salt("chat").stick_to_bottom(true).auto_shrink(false);
                scroll
                    .max_height(LINES_HEIGHT - theme::SPACING)
                    .show(ui, |ui| ui.vertical(|ui| log::chat(ui, &live.state)));
            }
            let hint = if ui.ctx().text_edit_focused() { tr!("chat-leave") } else { tr!("chat-hint") };
            // Its id must not change when the first line appears above it, or when the card moves.
            let field = ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("draft")), |ui| {
                ui.field(&mut self.draft, &hint, CHAT_LIMIT)
            });
            ui.ctx().accesskit_node_builder(field.inner.id, |node| node.set_label(tr!("chat-hint")));
            if field.inner.submitted() && !self.draft.trim().is_empty() {
                page.send(PlayerIntent(Intent::Say(std::mem::take(&mut self.draft))));
                // Otherwise the letters of a second line would aim and fire.
                field.inner.request_focus();
            }
        });
        above.with_max_y(above.bottom() - theme::SPACING)
    }
}
