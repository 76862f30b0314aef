//! Chat, at a pace that a person can read. A line that may have been lost with a connection is sent again.

use std::collections::VecDeque;

use bnv2_rules::Millis;
use bnv2_rules::battle::{BySide, CHAT_LIMIT, Event, Side};
use bnv2_rules::untrusted::tidy;

use super::active::ActiveConnection;
use crate::duel::Notice;
use crate::duel::live::LiveMatch;
use crate::protocol::online::Note;
use crate::protocol::proof::Token;

/// Once a side has used up its burst, it may write one line in this time.
const GAP: Millis = 1000;
/// How many lines the player may write at once.
const BURST_SENT: usize = 10;
/// How many lines the peer may send at once. It is more, because those written while the link was down all arrive
/// together.
const BURST_HEARD: usize = 2 * BURST_SENT;

#[derive(Default)]
pub struct Chat {
    /// The player's lines that the peer is not known to have.
    undelivered: Vec<PlayersLine>,
    /// The ids of the peer's latest lines, so that a line that is sent again is shown only once.
    heard: VecDeque<Token>,
    /// The rate limit: when each side's lines so far would all have been written, at one for each [`GAP`].
    caught_up_at: BySide<Millis>,
}

struct PlayersLine {
    text: String,
    id: Token,
    /// When it was sent on the present connection.
    sent_at: Option<Millis>,
}

impl Chat {
    pub fn say(&mut self, text: String, id: Token, live: &mut LiveMatch) {
        let unsent = self.undelivered.iter().filter(|line| line.sent_at.is_none()).count();
        if unsent >= BURST_SENT || !self.take_slot(Side::Player, BURST_SENT, live.now()) {
            live.warn(Notice::ChatTooFast);
            return;
        }
        // So many stay unconfirmed only if the peer answers no pings. The list must not grow for ever.
        if self.undelivered.len() == BURST_HEARD {
            self.undelivered.remove(0);
        }
        self.undelivered.push(PlayersLine { text: text.clone(), id, sent_at: None });
        live.emit(Event::Said(Side::Player, text));
    }

    pub fn hear(&mut self, text: &str, id: Option<Token>, live: &mut LiveMatch) {
        let text = tidy(text, CHAT_LIMIT);
        if text.is_empty() || id.is_some_and(|id| self.heard.contains(&id)) {
            return;
        }
        if !self.take_slot(Side::Opponent, BURST_HEARD, live.now()) {
            live.warn_once(Notice::ChatFlood);
            return;
        }
        self.heard.extend(id);
        if self.heard.len() > BURST_HEARD {
            self.heard.pop_front();
        }
        live.emit(Event::Said(Side::Opponent, text));
    }

    pub fn send(&mut self, active: &mut ActiveConnection, live: &mut LiveMatch) {
        for line in &mut self.undelivered {
            if line.sent_at.is_none() {
                active.send(&Note::Chat { text: line.text.clone(), chat_id: Some(line.id) }, live);
                active.ping_just_after(live.now());
                line.sent_at = Some(live.now());
            }
        }
    }

    /// The peer has answered the ping of this `stamp`, so it has every line that was sent before.
    pub fn hear_pong(&mut self, stamp: Millis) {
        self.undelivered.retain(|line| line.sent_at.is_none_or(|sent_at| sent_at >= stamp));
    }

    /// Makes every unconfirmed line go out again, for a new connection.
    pub fn send_again(&mut self) {
        for line in &mut self.undelivered {
            line.sent_at = None;
        }
    }

    /// Says whether the rate limit allows `side` one more line, and counts that line if it does.
    fn take_slot(&mut self, side: Side, burst: usize, now: Millis) -> bool {
        let caught_up_at = self.caught_up_at[side].max(now) + GAP;
        let is_allowed = caught_up_at <= now + GAP * burst as Millis;
        if is_allowed {
            self.caught_up_at[side] = caught_up_at;
        }
        is_allowed
    }
}
