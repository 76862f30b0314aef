//! Why a classic battle is stuck: what is awaited, what has been seen, and which options may help.
//!
//! The *wiring* is which connections a side writes on. The *framing* is how it marks the end of a message.
//! `OneWay` writes on the connection that we dialled, `Theirs` on the one that the peer dialled, and `PerMessage` on a
//! new one each time. `Auto` shoots on ours, and changes over when the peer shows that it reads elsewhere.

use bnv2_rules::Millis;
use bnv2_rules::battle::Sector;

use crate::protocol::Conn;
use crate::protocol::classic::{Framing, Wiring};

/// How things stood when a classic peer was found to be late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub awaited: Awaited,
    pub waited: Millis,
    /// The connection that carried our shot.
    pub shot_sent_on: Option<Conn>,
    /// The connections that we dialled.
    pub dialled: ConnectionCounts,
    /// The connections that the peer dialled.
    pub accepted: ConnectionCounts,
    /// Whether the peer was there, and has closed everything.
    pub has_left: bool,
    /// Whether the peer has answered any shot of ours.
    pub(super) has_answered: bool,
    /// Whether we have answered on a connection that the peer dialled, which the peer may not be reading.
    pub(super) answers_may_be_unread: bool,
    pub(super) their_framing: Option<Framing>,
    pub(super) our_wiring: Wiring,
    pub(super) our_framing: Framing,
    pub(super) we_fire_second: bool,
}

/// What a classic battle waits for from the peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Connection,
    /// The answer to our shot at this sector.
    Answer(Sector),
    Shot,
}

/// What has come of the connections that one side dialled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConnectionCounts {
    pub opened: u64,
    pub still_open: u64,
    /// What the peer has sent on them.
    pub bytes: u64,
    pub messages: u64,
}

/// A command-line option that may get the battle moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Write on other connections.
    Wiring(Wiring),
    /// Frame messages as the peer has been seen to.
    TheirFraming(Framing),
    /// The peer has sent nothing that shows its framing, so any other is worth a try.
    OtherFraming,
    FireFirst,
    FireSecond,
    /// Leave more time between our answer and our next shot.
    SlowerPace,
}

impl Stall {
    /// Its name in the report of the `bnv2 check peer` command, the same in every language.
    pub fn code(&self) -> &'static str {
        match self.awaited {
            Awaited::Connection => "no-connection",
            _ if self.has_left => "left-early",
            Awaited::Answer(_) => "no-answer",
            Awaited::Shot => "no-shot",
        }
    }

    /// The options that fit what has been seen.
    pub fn advice(&self) -> Vec<Advice> {
        let mut advice = Vec::new();
        for wiring in Wiring::ALL {
            if wiring != self.our_wiring && self.may_be_helped_by(wiring) {
                advice.push(Advice::Wiring(wiring));
            }
        }
        match self.their_framing {
            Some(theirs) if theirs == self.our_framing => {}
            Some(theirs) => advice.push(Advice::TheirFraming(theirs)),
            None => advice.push(Advice::OtherFraming),
        }
        let awaits_shot = self.awaited == Awaited::Shot;
        if self.has_answered {
            if !awaits_shot {
                advice.push(Advice::SlowerPace);
            }
        } else if !self.we_fire_second {
            advice.push(Advice::FireSecond);
        } else if awaits_shot {
            advice.push(Advice::FireFirst);
        }
        advice
    }

    fn may_be_helped_by(&self, wiring: Wiring) -> bool {
        // A peer that has answered has shown that it reads our shots where we write them.
        let may_miss_our_shots = !self.has_answered;
        let we_have_dialled = self.dialled.opened > 0;
        match wiring {
            Wiring::Auto => may_miss_our_shots,
            Wiring::OneWay => self.answers_may_be_unread && we_have_dialled,
            Wiring::Theirs => may_miss_our_shots && self.accepted.still_open > 0,
            Wiring::PerMessage => {
                let dials_for_each_message = self.accepted.opened > 1 && self.accepted.opened >= self.accepted.messages;
                dials_for_each_message || (may_miss_our_shots && we_have_dialled)
            }
        }
    }
}
