//! What a classic peer has been seen to do, and why a battle with one is stuck.
//!
//! These sentences help a student to debug a peer. *Framing* is what separates one message from the next, and *wiring*
//! is which connection each message is written to. A *stall* is a wait for the peer that has gone on too long.

use super::Describe;
use crate::duel::{Advice, Awaited, ConnectionCounts, ConnectionUse, Observation, Stall};
use crate::protocol::Conn;
use crate::protocol::classic::{Framing, Message, Wiring};
use crate::text::tr;

/// When an answer contradicts earlier ones, the most of those that are quoted.
const ANSWERS_QUOTED: usize = 12;

impl Describe for Observation {
    fn describe(&self) -> String {
        let text = self.quote().unwrap_or_default();
        match self {
            Self::Malformed(bytes) => tr!("peer-malformed", text = text, form = form_meant_by(bytes)),
            Self::Unfinished(bytes) => tr!("peer-unfinished", text = text, form = form_meant_by(bytes)),
            Self::OffBoard(_) => tr!("peer-off-board", text = text),
            Self::LateDigit(played, _) => tr!("peer-late-digit", text = text, played = played.to_string()),
            &Self::WrongSector(Message::Answer(sector, _) | Message::Shot(sector), fired) => {
                let wrong = tr!("peer-wrong-sector", text = text, shot = Message::Shot(fired).to_string());
                let is_swapped = (sector.x(), sector.y()) == (fired.y(), fired.x());
                if is_swapped { format!("{wrong} {}", tr!("peer-swapped")) } else { wrong }
            }
            Self::Unasked(_) => tr!("peer-unasked", text = text),
            Self::EarlyShot(_) => tr!("peer-early-shot", text = text),
            Self::Impossible(_, earlier) => {
                let mut quoted: Vec<String> = earlier.iter().take(ANSWERS_QUOTED).map(ToString::to_string).collect();
                if earlier.len() > ANSWERS_QUOTED {
                    quoted.push(tr!("peer-more-answers", count = earlier.len() - ANSWERS_QUOTED));
                }
                tr!("peer-impossible", text = text, earlier = quoted.join(", "))
            }
            Self::Spelling(message, _) => tr!("peer-spelling", text = text, right = message.to_string()),
            Self::RepeatedShot(_) => tr!("peer-repeated-shot", text = text),
            Self::Framing(Framing::Line) => tr!("peer-framing-line"),
            Self::Framing(Framing::Bare) => tr!("peer-framing-bare"),
            Self::Framing(Framing::Nul) => tr!("peer-framing-nul"),
            Self::Framing(Framing::Java) => tr!("peer-framing-java"),
            Self::Wiring(ConnectionUse::Ours) => tr!("peer-wiring-ours"),
            Self::Wiring(ConnectionUse::Theirs) => tr!("peer-wiring-theirs"),
            Self::Wiring(ConnectionUse::Both) => tr!("peer-wiring-both"),
            Self::Wiring(ConnectionUse::OneWay) => tr!("peer-wiring-one-way"),
            Self::Wiring(ConnectionUse::PerMessage) => tr!("peer-wiring-per-message"),
            Self::Wiring(ConnectionUse::PerShot) => tr!("peer-wiring-per-shot"),
            Self::TooMany => tr!("peer-too-many"),
        }
    }
}

/// The right form of the message that `bytes` seem meant to be. The protocol's words are Spanish: `Disparo` is a shot,
/// `Agua` is water, and `Blanco` is a hit.
fn form_meant_by(bytes: &[u8]) -> String {
    let has = |word: &[u8]| bytes.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    if has(b"disparo") {
        "Disparo:x:y".into()
    } else if has(b"agua") {
        "Agua:x:y".into()
    } else if has(b"blanco") {
        tr!("peer-form-hit")
    } else {
        tr!("peer-form-any")
    }
}

impl Describe for Stall {
    fn describe(&self) -> String {
        let awaited = what_is_awaited(self);
        if self.awaited == Awaited::Connection {
            return awaited;
        }
        let mut lines = vec![
            awaited,
            tr!("stall-dialled", seen = self.dialled.describe()),
            tr!("stall-accepted", seen = self.accepted.describe()),
        ];
        let advice = self.advice();
        if !self.has_left && !advice.is_empty() {
            lines.push(tr!("stall-try"));
            lines.extend(advice.iter().map(|option| format!("  {}", option.describe())));
        }
        lines.join("\n")
    }
}

fn what_is_awaited(stall: &Stall) -> String {
    let tenths = stall.waited / 100;
    let seconds = tenths as f64 / 10.0;
    match stall.awaited {
        Awaited::Connection => tr!("stall-connection", seconds = seconds),
        _ if stall.has_left => tr!("stall-left"),
        Awaited::Shot => tr!("stall-shot", seconds = seconds),
        Awaited::Answer(target) => {
            let shot = Message::Shot(target).to_string();
            match stall.shot_sent_on {
                Some(Conn::Dialled(_)) => tr!("stall-answer-dialled", shot = shot, seconds = seconds),
                Some(Conn::Accepted(_)) => tr!("stall-answer-accepted", shot = shot, seconds = seconds),
                None => tr!("stall-unsent", shot = shot, seconds = seconds),
            }
        }
    }
}

impl Describe for ConnectionCounts {
    fn describe(&self) -> String {
        let Self { opened, still_open, bytes, messages } = *self;
        if opened == 0 {
            return tr!("stall-seen-none");
        }
        tr!("stall-seen", opened = opened, open = still_open, bytes = bytes, messages = messages)
    }
}

/// A command-line option to try, and then the kind of peer that it suits.
impl Describe for Advice {
    fn describe(&self) -> String {
        match *self {
            Self::Wiring(wiring) => {
                let suits = match wiring {
                    Wiring::Auto => tr!("advice-auto"),
                    Wiring::OneWay => tr!("advice-one-way"),
                    Wiring::Theirs => tr!("advice-theirs"),
                    Wiring::PerMessage => tr!("advice-per-message"),
                };
                format!("--wiring {}, {suits}", wiring.id())
            }
            Self::TheirFraming(framing) => format!("--framing {}, {}", framing.id(), tr!("advice-their-framing")),
            Self::OtherFraming => format!("--framing bare|nul|java, {}", tr!("advice-framing")),
            Self::FireFirst => format!("--fire first, {}", tr!("advice-fire-first")),
            Self::FireSecond => format!("--fire second, {}", tr!("advice-fire-second")),
            Self::SlowerPace => format!("--pace MS, {}", tr!("advice-pace")),
        }
    }
}
