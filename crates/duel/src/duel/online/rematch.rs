//! The player's offer of a rematch, and whether the peer has followed into the new round.

use bnv2_rules::Millis;

#[derive(Default)]
pub struct RematchTracker {
    is_offered: bool,
    /// When this side began the rematch, until the peer shows that it has begun it too.
    unconfirmed_since: Option<Millis>,
}

impl RematchTracker {
    /// Whether the player wants another round after this one.
    pub fn is_offered(&self) -> bool {
        self.is_offered
    }

    /// Whether this side has begun a new round, and the peer may not have begun it yet.
    pub fn is_unconfirmed(&self) -> bool {
        self.unconfirmed_since.is_some()
    }

    pub fn offer(&mut self) {
        self.is_offered = true;
    }

    pub fn begin(&mut self, now: Millis) {
        self.is_offered = false;
        self.unconfirmed_since = Some(now);
    }

    /// The peer has shown that it is in the same round.
    pub fn confirm(&mut self) {
        self.unconfirmed_since = None;
    }

    /// A peer that answers a ping from the new round has had our `rematch`, and so has begun that round.
    pub fn hear_pong(&mut self, ping_sent_at: Millis) {
        if self.unconfirmed_since.is_some_and(|began_at| began_at < ping_sent_at) {
            self.confirm();
        }
    }
}
