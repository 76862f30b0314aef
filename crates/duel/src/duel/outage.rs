//! A time without any connection to the peer, and what the player is told of it.

use bnv2_rules::Millis;

use super::Notice;
use super::live::LiveMatch;

/// The player is not told of a broken link that is restored sooner than this.
const REPORT_AFTER: Millis = 1000;
/// A peer that is still running notices a broken link and dials again within this time.
const ABSENT_AFTER: Millis = 12_000;

#[derive(Clone, Copy)]
pub struct Outage {
    since: Millis,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A broken link that the player has not been told of yet.
    Unreported,
    Reported,
    /// The peer said that it was leaving.
    Announced,
}

impl Outage {
    pub fn new(since: Millis) -> Self {
        Self { since, kind: Kind::Unreported }
    }

    /// For a peer that has said that it leaves. This is never reported as a lost link.
    pub fn announced(since: Millis) -> Self {
        Self { since, kind: Kind::Announced }
    }

    pub fn since(self) -> Millis {
        self.since
    }

    pub fn was_announced(self) -> bool {
        self.kind == Kind::Announced
    }

    pub fn is_known_to_player(self) -> bool {
        self.kind != Kind::Unreported
    }

    pub fn report_at(self) -> Millis {
        self.since + REPORT_AFTER
    }

    /// From when the peer is taken to be away, and not just cut off.
    pub fn absent_from(self) -> Millis {
        if self.was_announced() { self.since } else { self.since + ABSENT_AFTER }
    }

    pub fn report_when_due(&mut self, live: &mut LiveMatch) {
        if self.kind == Kind::Unreported && self.report_at() <= live.now() {
            self.kind = Kind::Reported;
            live.warn(Notice::LinkLost);
        }
    }

    /// The peer is back.
    pub fn end(self, live: &mut LiveMatch) {
        if self.is_known_to_player() {
            live.warn(Notice::LinkRestored);
        }
    }
}
