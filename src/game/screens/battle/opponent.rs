//! The other player: who they are, how to invite them, the link, and the chat.

use bevy_egui::egui::{self, RichText, ScrollArea, Ui};

use crate::battle::{CHAT_LIMIT, Mode};
use crate::duel::{Intent, Link};
use crate::game::messages::{Alert, PlayerIntent};
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, Lead, log, panels};
use crate::net::{self, Reachable};
use crate::session::Against;
use crate::text::tr;

#[derive(Default)]
pub struct OpponentPanel {
    /// The line of chat being typed.
    draft: String,
    /// Where this computer can be reached, while it waits to be.
    addresses: Option<Vec<Reachable>>,
}

/// Whether this is an online match that nobody has joined yet.
pub fn is_alone(live: &Live) -> bool {
    live.status.link == Link::Connecting && matches!(live.plan.against, Against::Host { .. } | Against::Join { .. })
}

pub fn show(ui: &mut Ui, live: &Live) {
    ui.caption(&tr!("opponent"));
    let name = if is_alone(live) { tr!("opponent-nobody") } else { live.state.opponent_title() };
    ui.with_layout(egui::Layout::default(), |ui| {
        ui.add(egui::Label::new(RichText::new(name).font(theme::bold(16.0)).color(theme::TEXT)).truncate())
    });
    let link = match live.status.link {
        _ if is_alone(live) => None,
        Link::Local => None,
        Link::Connecting => Some((tr!("link-connecting"), theme::QUIET)),
        Link::Up { round_trip: None } => Some((tr!("link-up"), theme::GREEN)),
        Link::Up { round_trip: Some(ms) } => Some((tr!("link-timed", ms = ms), theme::GREEN)),
        Link::Quiet => Some((tr!("link-quiet"), theme::ACCENT)),
        Link::Reconnecting => Some((tr!("link-reconnecting"), theme::ALARM)),
        Link::Closed => Some((tr!("link-closed"), theme::QUIET)),
    };
    if let Some((words, colour)) = link {
        ui.paragraph(format!("● {words}"), colour);
    }
    if let ([won, lost], Mode::Online) = (live.status.score, live.state.setup.mode)
        && won + lost > 0
    {
        ui.note(tr!("score", won = won, lost = lost));
    }
}

impl OpponentPanel {
    /// The addresses to give to a friend, while a host waits for one.
    pub fn invitation(&mut self, ui: &mut Ui, page: &mut Page, live: &Live) {
        let (&Against::Host { port, .. }, true) = (&live.plan.against, is_alone(live)) else {
            self.addresses = None;
            return;
        };
        ui.caption(&tr!("invite"));
        for Reachable { address, reach } in self.addresses.get_or_insert_with(|| net::addresses(live.plan.bind, port)) {
            let cells = [(&*address.to_string(), theme::TEXT, 0.74), (&tr!("copy"), theme::ACCENT, 0.26)];
            if ui.row(true, &cells).on_hover_text(address.to_string()).clicked() {
                ui.ctx().copy_text(address.to_string());
                page.send(Alert::Info(tr!("copied", text = address.to_string())));
            }
            ui.add_space(-5.0);
            ui.note(tr!("invite-reach", who = reach.to_string()));
        }
        ui.paragraph(tr!("console-another-house", port = port), theme::TEXT);
    }

    pub fn chat(&mut self, ui: &mut Ui, page: &mut Page, live: &Live) {
        let lines = if live.state.chat.is_empty() { 0.0 } else { 110.0 };
        panels::foot(ui, 34.0 + lines, |ui| {
            if lines > 0.0 {
                let scroll = ScrollArea::vertical().id_salt("chat").stick_to_bottom(true).auto_shrink(false);
                scroll.max_height(lines - 8.0).show(ui, |ui| ui.vertical(|ui| log::chat(ui, &live.state)));
            }
            // Its id must not change when the first line of chat appears above it.
            let hint = if ui.ctx().text_edit_focused() { tr!("chat-leave") } else { tr!("chat-hint") };
            let field = ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("draft")), |ui| {
                ui.field(&mut self.draft, &hint, CHAT_LIMIT)
            });
            if field.inner.submitted() && !self.draft.trim().is_empty() {
                page.send(PlayerIntent(Intent::Say(std::mem::take(&mut self.draft))));
                // Otherwise the letters of a second line would aim and fire.
                field.inner.request_focus();
            }
        });
    }
}
