//! Chat, at a pace that a person can read.

use super::wire::Wire;
use crate::Millis;
use crate::battle::{CHAT_LIMIT, Event, Side};
use crate::duel::Notice;
use crate::duel::live::LiveMatch;
use crate::protocol::online::Note;
use crate::text::tidy;

/// Each side may write a line this often, after a burst.
const GAP: Millis = 1000;
const BURST_SENT: usize = 10;
/// Larger, because the lines that were written during a cut all arrive together.
const BURST_HEARD: usize = 2 * BURST_SENT;

#[derive(Default)]
pub struct Chat {
    unsent: Vec<String>,
    /// For each [`Side`], when it will have paid for all its lines.
    in_debt_until: [Millis; 2],
}

impl Chat {
    pub fn say(&mut self, text: String, live: &mut LiveMatch) {
        if self.unsent.len() < BURST_SENT && self.allows(Side::Player, BURST_SENT, live.now) {
            self.unsent.push(text.clone());
            live.emit(Event::Said(Side::Player, text));
        } else {
            live.warn(Notice::ChatTooFast);
        }
    }

    pub fn hear(&mut self, text: &str, live: &mut LiveMatch) {
        match tidy(text, CHAT_LIMIT) {
            text if text.is_empty() => {}
            text if self.allows(Side::Opponent, BURST_HEARD, live.now) => live.emit(Event::Said(Side::Opponent, text)),
            _ => live.warn_once(Notice::ChatFlood),
        }
    }

    pub fn send(&mut self, wire: &Wire, live: &mut LiveMatch) {
        self.unsent.drain(..).for_each(|text| wire.send(&Note::Chat { text }, live));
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
