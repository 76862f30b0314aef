//! Chat, at a pace that a person can read. A line that a cut link has taken is sent again.

use std::collections::VecDeque;

use bnv2_rules::Millis;
use bnv2_rules::battle::{CHAT_LIMIT, Event, Side};
use bnv2_rules::untrusted::tidy;

use super::wire::Wire;
use crate::duel::Notice;
use crate::duel::live::LiveMatch;
use crate::protocol::online::Note;
use crate::protocol::proof::Token;

/// Each side may write a line this often, after a burst.
const GAP: Millis = 1000;
const BURST_SENT: usize = 10;
/// Larger, because the lines that were written during a cut all arrive together.
const BURST_HEARD: usize = 2 * BURST_SENT;

#[derive(Default)]
pub struct Chat {
    /// The player's lines that the peer is not known to have.
    undelivered: Vec<Outgoing>,
    /// The ids of the peer's latest lines.
    heard: VecDeque<Token>,
    /// For each [`Side`], when it will have paid for all its lines.
    in_debt_until: [Millis; 2],
}

struct Outgoing {
    text: String,
    id: Token,
    /// When it was sent on the present connection.
    sent_at: Option<Millis>,
}

impl Chat {
    pub fn say(&mut self, text: String, id: Token, live: &mut LiveMatch) {
        let unsent = self.undelivered.iter().filter(|line| line.sent_at.is_none()).count();
        if unsent >= BURST_SENT || !self.allows(Side::Player, BURST_SENT, live.now) {
            return live.warn(Notice::ChatTooFast);
        }
        // Only a peer that answers no pings lets so many gather.
        if self.undelivered.len() == BURST_HEARD {
            self.undelivered.remove(0);
        }
        self.undelivered.push(Outgoing { text: text.clone(), id, sent_at: None });
        live.emit(Event::Said(Side::Player, text));
    }

    pub fn hear(&mut self, text: &str, id: Option<Token>, live: &mut LiveMatch) {
        let text = tidy(text, CHAT_LIMIT);
        if text.is_empty() || id.is_some_and(|id| self.heard.contains(&id)) {
            return;
        }
        if !self.allows(Side::Opponent, BURST_HEARD, live.now) {
            return live.warn_once(Notice::ChatFlood);
        }
        self.heard.extend(id);
        if self.heard.len() > BURST_HEARD {
            self.heard.pop_front();
        }
        live.emit(Event::Said(Side::Opponent, text));
    }

    pub fn send(&mut self, wire: &mut Wire, live: &mut LiveMatch) {
        for line in &mut self.undelivered {
            if line.sent_at.is_none() {
                wire.send(&Note::Chat { text: line.text.clone(), chat_id: Some(line.id) }, live);
                wire.ping_after(live.now);
                line.sent_at = Some(live.now);
            }
        }
    }

    /// The peer has answered the ping of this `stamp`, so it has every line that was sent before.
    pub fn confirm(&mut self, stamp: Millis) {
        self.undelivered.retain(|line| line.sent_at.is_none_or(|sent_at| sent_at >= stamp));
    }

    /// For a new connection.
    pub fn send_again(&mut self) {
        for line in &mut self.undelivered {
            line.sent_at = None;
        }
    }

    fn allows(&mut self, side: Side, burst: usize, now: Millis) -> bool {
        let until = self.in_debt_until[side as usize].max(now) + GAP;
        let allowed = until <= now + GAP * burst as Millis;
        if allowed {
            self.in_debt_until[side as usize] = until;
        }
        allowed
    }
}
