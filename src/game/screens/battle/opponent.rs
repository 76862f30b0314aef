//! The other player: how to invite them, and how the link to them is.

use bevy_egui::egui::{RichText, Ui};

use crate::battle::Mode;
use crate::duel::Link;
use crate::game::messages::Alert;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::Controls;
use crate::net::{self, Invite, Reachable};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

/// Whether this is an online match that nobody has joined yet.
pub fn is_alone(live: &Live) -> bool {
    let is_new = !matches!(live.plan.against, Against::Classic { .. } | Against::Resume(_));
    live.status.link == Link::Connecting && (is_new || live.invitation.is_some())
}

/// Shows the state of the connection, the score of the series so far, and why the match is held up if it is.
pub fn link(ui: &mut Ui, live: &Live) {
    if is_alone(live) {
        return;
    }
    let (words, colour) = match live.status.link {
        Link::Local => return,
        Link::Connecting => (tr!("link-connecting"), theme::QUIET),
        Link::Up { .. } => (tr!("link-up"), theme::GOOD),
        Link::Quiet => (tr!("link-quiet"), theme::ACCENT),
        Link::Reconnecting => (tr!("link-reconnecting"), theme::ALARM),
        Link::Away => (tr!("notice-away"), theme::ACCENT),
        Link::Closed => (tr!("link-closed"), theme::QUIET),
    };
    let line = match (live.status.link, live.status.route) {
        (Link::Up { .. }, Some(route)) => format!("● {words}, {}", route.describe()),
        _ => format!("● {words}"),
    };
    ui.paragraph(line, colour);
    let won = live.status.score.player;
    let lost = live.status.score.opponent;
    if live.state.setup.mode == Mode::Online && won + lost > 0 {
        ui.note(tr!("score", won = won, lost = lost));
    }
    if let Some(stall) = live.status.stall {
        ui.paragraph(stall.describe(), theme::ALARM);
    }
}

/// What to give to a friend, while a host waits for one.
#[derive(Default)]
pub struct Invitation {
    /// Where this computer can be reached.
    addresses: Option<Vec<Reachable>>,
}

impl Invitation {
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page, live: &Live) {
        if !is_alone(live) {
            self.addresses = None;
        } else if let Some(invite) = &live.invitation {
            code(ui, page, invite, live.no_relay.as_deref());
        } else if let Against::Host { port, .. } = live.plan.against {
            self.addresses(ui, page, live, port);
        }
    }

    /// Lists the addresses that a guest can join at, each with who can reach it. A click copies one.
    fn addresses(&mut self, ui: &mut Ui, page: &mut Page, live: &Live, port: u16) {
        ui.caption(&tr!("invite"));
        for Reachable { address, reach } in self.addresses.get_or_insert_with(|| net::addresses(live.plan.bind, port)) {
            // Each cell is its text, its colour and its share of the row's width.
            let cells = [(&*address.to_string(), theme::TEXT, 0.74), (&tr!("copy"), theme::ACCENT, 0.26)];
            if ui.row(true, &cells).on_hover_text(address.to_string()).clicked() {
                copy(ui, page, address.to_string());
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

/// Shows the six words of an invitation. `no_relay` is why no relay could be reached, if none could.
fn code(ui: &mut Ui, page: &mut Page, invite: &Invite, no_relay: Option<&str>) {
    ui.caption(&tr!("invite-code"));
    ui.label(RichText::new(invite.code.words().join("\n")).font(theme::bold(20.0)).color(theme::ACCENT));
    if ui.primary(tr!("copy")).clicked() {
        copy(ui, page, invite.command());
    }
    match no_relay {
        Some(why) => ui.paragraph(why, theme::ALARM),
        None => ui.note(tr!("invite-code-about")),
    }
}

fn copy(ui: &Ui, page: &mut Page, text: String) {
    page.send(Alert::Info(tr!("copied", text = text.as_str())));
    ui.ctx().copy_text(text);
}
