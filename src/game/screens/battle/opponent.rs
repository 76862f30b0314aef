//! How the connection with the other player is.

use bevy_egui::egui::Ui;

use crate::battle::Mode;
use crate::duel::Link;
use crate::game::network::Live;
use crate::game::theme;
use crate::game::widgets::Controls;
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
