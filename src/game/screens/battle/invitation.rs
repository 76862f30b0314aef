//! What an online match shows until its two players have met: how to invite a friend, or that the host is awaited.

use bevy_egui::egui::{RichText, Ui};

use super::opponent::is_alone;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::screens::share;
use crate::game::theme;
use crate::game::widgets::Controls;
#[cfg(not(target_family = "wasm"))]
use crate::net::{self, Reachable};
use crate::net::{Invite, Site};
#[cfg(not(target_family = "wasm"))]
use crate::session::Against;
use crate::text::tr;

#[derive(Default)]
pub struct Invitation {
    /// Where this computer can be reached, while it hosts by address.
    #[cfg(not(target_family = "wasm"))]
    addresses: Option<Vec<Reachable>>,
}

impl Invitation {
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page, live: &Live) {
        if !is_alone(live) {
            *self = Self::default();
            return;
        }
        if live.has_opened_own_link {
            ui.paragraph(tr!("invite-own-link"), theme::ACCENT);
        }
        if let Some(why) = &live.no_relay {
            ui.paragraph(why, theme::ALARM);
        }
        match (&live.invitation, &live.plan.site) {
            (Some(invite), Some(site)) => link(ui, page, invite, site),
            (Some(invite), None) => code(ui, page, invite),
            (None, _) if live.accepted.is_some() => ui.note(tr!("guest-waiting")),
            (None, _) => {}
        }
        #[cfg(not(target_family = "wasm"))]
        if let Against::Host { port, .. } = live.plan.against {
            self.addresses(ui, page, live, port);
        }
    }

    /// Lists the addresses that a guest can join at, each with who can reach it. A click copies one.
    #[cfg(not(target_family = "wasm"))]
    fn addresses(&mut self, ui: &mut Ui, page: &mut Page, live: &Live, port: u16) {
        ui.caption(&tr!("invite"));
        for Reachable { address, reach } in self.addresses.get_or_insert_with(|| net::addresses(live.plan.bind, port)) {
            // Each cell is its text, its colour and its share of the row's width.
            let cells = [(&*address.to_string(), theme::TEXT, 0.74), (&tr!("copy"), theme::ACCENT, 0.26)];
            if ui.row(true, &cells).on_hover_text(address.to_string()).clicked() {
                share::copy(ui, page, address.to_string());
            }
            // The note belongs to the row above it, so it sits closer.
            ui.add_space(-5.0);
            ui.note(tr!("invite-reach", who = reach.to_string()));
        }
        // The match was started with `--plain`, so it is not encrypted.
        if live.plan.plain {
            ui.paragraph(tr!("invite-plain"), theme::ALARM);
        }
        ui.paragraph(tr!("invite-elsewhere"), theme::TEXT);
    }
}

fn link(ui: &mut Ui, page: &mut Page, invite: &Invite, site: &Site) {
    ui.caption(&tr!("invite-link"));
    share::link(ui, page, &site.invitation(invite));
    if site.is_loopback() {
        ui.paragraph(tr!("invite-loopback"), theme::ACCENT);
    }
    ui.note(tr!("invite-words", words = invite.code.words().join(" ")));
}

/// Shows the six words alone, where no site is known.
fn code(ui: &mut Ui, page: &mut Page, invite: &Invite) {
    ui.caption(&tr!("invite-code"));
    ui.label(RichText::new(invite.code.words().join("\n")).font(theme::bold(20.0)).color(theme::ACCENT));
    if ui.primary(tr!("copy")).clicked() {
        share::copy(ui, page, invite.command());
    }
    ui.note(tr!("invite-code-about"));
}
