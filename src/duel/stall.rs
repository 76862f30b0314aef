//! Why a classic battle is stuck: what is awaited, what has been seen, and which options may help.

use std::fmt;

use crate::Millis;
use crate::battle::Sector;
use crate::protocol::Conn;
use crate::protocol::classic::{Framing, Message, Wiring};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub awaited: Awaited,
    pub(super) waited: Millis,
    /// The connection that carried our shot.
    pub(super) carrier: Option<Conn>,
    pub(super) dialled: Seen,
    pub(super) accepted: Seen,
    /// Whether the peer was there, and has closed everything.
    pub has_left: bool,
    pub(super) has_answered: bool,
    /// Whether we have answered on a connection that it dialled, and may not read.
    pub(super) may_be_unread: bool,
    pub(super) their_framing: Option<Framing>,
    pub(super) wiring: Wiring,
    pub(super) framing: Framing,
    pub(super) fires_second: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Connection,
    /// The answer to our shot at this sector.
    Answer(Sector),
    Shot,
}

/// What has come of the connections that one side dialled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seen {
    pub opened: u64,
    pub open: u64,
    pub bytes: u64,
    pub messages: u64,
}

impl Stall {
    /// Its name in `check peer`, the same in every language.
    pub fn code(&self) -> &'static str {
        match self.awaited {
            Awaited::Connection => "no-connection",
            _ if self.has_left => "left-early",
            Awaited::Answer(_) => "no-answer",
            Awaited::Shot => "no-shot",
        }
    }

    fn what_is_awaited(&self) -> String {
        let seconds = (self.waited / 100) as f64 / 10.0;
        match self.awaited {
            Awaited::Connection => tr!("stall-connection", seconds = seconds),
            _ if self.has_left => tr!("stall-left"),
            Awaited::Shot => tr!("stall-shot", seconds = seconds),
            Awaited::Answer(target) => {
                let shot = Message::Shot(target).to_string();
                match self.carrier {
                    Some(Conn::Dialled(_)) => tr!("stall-answer-dialled", shot = shot, seconds = seconds),
                    Some(Conn::Accepted(_)) => tr!("stall-answer-accepted", shot = shot, seconds = seconds),
                    None => tr!("stall-unsent", shot = shot, seconds = seconds),
                }
            }
        }
    }

    /// The options that fit what has been seen, each with the kind of program that it is for.
    fn advice(&self) -> Vec<String> {
        let mut advice = Vec::new();
        // Once it has answered, it has shown that it reads our shots where and as they are written.
        let is_unproven = !self.has_answered;
        let dials_often = self.accepted.opened > 1 && self.accepted.opened >= self.accepted.messages;
        let wirings = [
            (Wiring::Auto, is_unproven, tr!("advice-auto")),
            (Wiring::OneWay, self.may_be_unread && self.dialled.opened > 0, tr!("advice-one-way")),
            (Wiring::Theirs, is_unproven && self.accepted.open > 0, tr!("advice-theirs")),
            (Wiring::PerMessage, is_unproven && self.dialled.opened > 0 || dials_often, tr!("advice-per-message")),
        ];
        for (wiring, fits, kind) in wirings {
            if fits && wiring != self.wiring {
                advice.push(format!("--wiring {}, {kind}", wiring.id()));
            }
        }
        match self.their_framing {
            Some(theirs) if theirs == self.framing => {}
            Some(theirs) => advice.push(format!("--framing {}, {}", theirs.id(), tr!("advice-their-framing"))),
            None => advice.push(format!("--framing bare|nul|java, {}", tr!("advice-framing"))),
        }
        if self.awaited == Awaited::Shot && self.fires_second && is_unproven {
            advice.push(format!("--fire first, {}", tr!("advice-fire-first")));
        } else if is_unproven && !self.fires_second {
            advice.push(format!("--fire second, {}", tr!("advice-fire-second")));
        }
        if self.awaited != Awaited::Shot && self.has_answered {
            advice.push(format!("--pace MS, {}", tr!("advice-pace")));
        }
        advice
    }
}

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.what_is_awaited())?;
        if self.awaited == Awaited::Connection {
            return Ok(());
        }
        write!(f, "\n{}", tr!("stall-dialled", seen = self.dialled.to_string()))?;
        write!(f, "\n{}", tr!("stall-accepted", seen = self.accepted.to_string()))?;
        let advice = self.advice();
        if !self.has_left && !advice.is_empty() {
            write!(f, "\n{}\n  {}", tr!("stall-try"), advice.join("\n  "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self { opened: 0, .. } => tr!("stall-seen-none"),
            Self { opened, open, bytes, messages } => {
                tr!("stall-seen", opened = opened, open = open, bytes = bytes, messages = messages)
            }
        })
    }
}
