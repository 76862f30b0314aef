//! What a classic peer is seen to do wrong, or in a way of its own.

use bnv2_rules::battle::Sector;

use crate::protocol::classic::{Framing, Message};

/// The most bytes of the peer's that are quoted.
const BYTES_QUOTED: usize = 80;

/// One thing that a classic peer did. Any bytes in it are the peer's, as they came.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Observation {
    /// These bytes are not a message.
    Malformed(Vec<u8>),
    /// These bytes are not a whole message, and no more have come for a while.
    Unfinished(Vec<u8>),
    /// This would be a message, but a coordinate is not one digit.
    OffBoard(Vec<u8>),
    /// A further digit came after this message had been acted on, so its last coordinate was really longer.
    LateDigit(Message, Vec<u8>),
    /// This answer names another sector than the one that we fired at, which is given here.
    WrongSector(Message, Sector),
    /// An answer came while no shot awaited one.
    Unasked(Message),
    /// This shot came out of turn.
    EarlyShot(Message),
    /// No fleet gives this answer along with those earlier ones.
    Impossible(Message, Vec<Message>),
    /// The message was understood, but is not spelled exactly.
    Spelling(Message, Vec<u8>),
    /// The peer had fired at this sector before.
    RepeatedShot(Message),
    /// How the peer marks the end of a message.
    Framing(Framing),
    /// Which connections the peer writes and reads on.
    Wiring(ConnectionUse),
    /// Further observations of one kind are left out.
    TooMany,
}

/// How a peer uses its connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionUse {
    /// It writes only on the one that we dialled.
    Ours,
    /// It reads and writes on the one that it dialled.
    Theirs,
    /// It writes on the one that we dialled, and on the one that it dialled.
    Both,
    /// It writes on the one that it dialled, and reads the other.
    OneWay,
    /// Each connection carries one message.
    PerMessage,
    /// Each connection carries one shot and its answer.
    PerShot,
}

impl Observation {
    /// Its name in the report of the `bnv2 check peer` command, the same in every language. It is `None` if the report
    /// does not list it.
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

    /// Whether it only describes the peer, and is no fault.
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
                let quoted = &bytes[..bytes.len().min(BYTES_QUOTED)];
                Some(format!("{}{more}", quoted.escape_ascii()))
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
