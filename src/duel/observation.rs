//! What a classic peer is seen to do wrong, or in a way of its own.

use std::fmt;

use crate::battle::Sector;
use crate::protocol::classic::{Framing, Message};
use crate::text::tr;

/// The most bytes, and the most answers, that a sentence quotes.
const BYTES_QUOTED: usize = 80;
const ANSWERS_QUOTED: usize = 12;

/// The bytes in these are the peer's, as they came.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Observation {
    Malformed(Vec<u8>),
    /// This is no message so far, and nothing has followed it.
    Unfinished(Vec<u8>),
    OffBoard(Vec<u8>),
    /// The message was played before another digit came.
    LateDigit(Message, Vec<u8>),
    /// The answer is not about this sector, which was fired at.
    WrongSector(Message, Sector),
    /// An answer came while no shot awaited one.
    Unasked(Message),
    EarlyShot(Message),
    /// No fleet gives this answer along with those earlier ones.
    Impossible(Message, Vec<Message>),
    Spelling(Message, Vec<u8>),
    RepeatedShot(Message),
    Framing(Framing),
    Wiring(Usage),
    /// There is more of a kind than is told.
    TooMany,
}

/// How a peer uses its connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It writes only on the one that we dialled.
    Ours,
    /// It reads and writes on the one that it dialled.
    Theirs,
    Both,
    /// It writes on the one that it dialled, and reads the other.
    OneWay,
    PerMessage,
    /// Each connection carries one shot and its answer.
    PerShot,
}

impl Observation {
    /// Its name in `check peer`, the same in every language, if it is a finding there.
    pub fn code(&self) -> Option<&'static str> {
        Some(match self {
            Self::Malformed(_) => "malformed",
            Self::OffBoard(_) | Self::LateDigit(..) => "off-board",
            Self::WrongSector(..) => "wrong-sector",
            Self::Unasked(_) | Self::EarlyShot(_) => "out-of-turn",
            Self::Impossible(..) => "impossible-answer",
            Self::Spelling(..) => "spelling",
            Self::RepeatedShot(_) => "repeated-shot",
            Self::Framing(_) => "framing",
            Self::Wiring(_) => "wiring",
            Self::Unfinished(_) | Self::TooMany => return None,
        })
    }

    /// Whether it is no fault.
    pub fn is_remark(&self) -> bool {
        matches!(self, Self::Spelling(..) | Self::RepeatedShot(_) | Self::Framing(_) | Self::Wiring(_))
    }

    /// What the peer sent, escaped.
    pub fn quote(&self) -> Option<String> {
        match self {
            Self::Malformed(bytes)
            | Self::Unfinished(bytes)
            | Self::OffBoard(bytes)
            | Self::LateDigit(_, bytes)
            | Self::Spelling(_, bytes) => {
                let more = if bytes.len() > BYTES_QUOTED { "…" } else { "" };
                Some(format!("{}{more}", bytes[..bytes.len().min(BYTES_QUOTED)].escape_ascii()))
            }
            Self::WrongSector(message, _)
            | Self::Unasked(message)
            | Self::EarlyShot(message)
            | Self::Impossible(message, _)
            | Self::RepeatedShot(message) => Some(message.to_string()),
            Self::Framing(_) | Self::Wiring(_) | Self::TooMany => None,
        }
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.quote().unwrap_or_default();
        f.write_str(&match self {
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
            Self::Wiring(Usage::Ours) => tr!("peer-wiring-ours"),
            Self::Wiring(Usage::Theirs) => tr!("peer-wiring-theirs"),
            Self::Wiring(Usage::Both) => tr!("peer-wiring-both"),
            Self::Wiring(Usage::OneWay) => tr!("peer-wiring-one-way"),
            Self::Wiring(Usage::PerMessage) => tr!("peer-wiring-per-message"),
            Self::Wiring(Usage::PerShot) => tr!("peer-wiring-per-shot"),
            Self::TooMany => tr!("peer-too-many"),
        })
    }
}

/// The right form of the message that `bytes` seem meant to be.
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
