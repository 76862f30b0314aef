//! Our last answer of a match. No message confirms it, so it is kept for a peer that sends its shot again.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Answer, Match, Sector, Side};

use crate::protocol::classic::Message;

/// How long a peer is given to reconnect, if the link breaks during the last shots and answers of a match.
pub const TIME_TO_RECONNECT: Millis = 3000;
/// However often the shot is sent again, the answer is kept no longer than this after the end of the match.
const LONGEST_STAY: Millis = 10_000;

pub struct LastAnswer {
    target: Sector,
    answer: Answer,
    match_ended_at: Millis,
    last_given_at: Millis,
}

impl LastAnswer {
    /// For a match that has just ended, if we answered any shot.
    pub fn after(state: &Match, now: Millis) -> Option<Self> {
        let (target, answer) = state.answers(Side::Opponent).last()?;
        Some(Self { target, answer, match_ended_at: now, last_given_at: now })
    }

    /// The answer again, if `target` is the sector that it is about.
    pub fn repeat_for(&mut self, target: Sector, now: Millis) -> Option<Message> {
        if target != self.target {
            return None;
        }
        self.last_given_at = now;
        Some(Message::Answer(target, self.answer))
    }

    pub fn kept_until(&self) -> Millis {
        (self.last_given_at + TIME_TO_RECONNECT).min(self.match_ended_at + LONGEST_STAY)
    }
}
