//! The lines of the online protocol. `docs/online-protocol.md` describes them.

use bnv2_rules::battle::{Action, Sector, Weapon};
use serde::{Deserialize, Serialize};

use super::classic::Message;
use super::proof::Token;

pub const VERSION: u32 = 1;
/// A side that names no revision in its greeting is too old to play.
pub const REVISION: u32 = 1;
/// What comes before the version in a banner.
pub const BANNER_START: &str = "BNV2 ";
/// The most bytes in a line.
pub const LINE_LIMIT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Each side's first line, with its version.
    Banner(u32),
    /// A shot or an answer.
    Move(Message),
    Note(Note),
    Unknown,
    /// More than [`LINE_LIMIT`] bytes came without a line end.
    TooLong,
}

/// What the online protocol adds to the classic messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Note {
    /// The guest's first note on a TLS link: its share of the password's exchange, its proof by the secret, or both.
    Knock {
        share: Option<Token>,
        proof: Option<Token>,
    },
    /// The host's share of the password's exchange.
    Share {
        share: Token,
        locked: bool,
    },
    /// The guest's proof by the key that the exchange gave.
    Confirm {
        proof: Token,
    },
    /// The host's proof, by whichever key the guest has proved.
    Admit {
        proof: Token,
    },
    Hello {
        nonce: Token,
        #[serde(default)]
        revision: u32,
    },
    Challenge {
        nonce: Token,
        table: Token,
        locked: bool,
    },
    Join {
        proof: Token,
        name: String,
        seed: Option<Token>,
    },
    Welcome {
        proof: Token,
        name: String,
        rules: String,
        #[serde(default)]
        revision: u32,
    },
    Refuse {
        reason: String,
        /// Whether the cause is that the host takes only encrypted links.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        encrypted: bool,
    },
    Sync(Standing),
    Commit(Commitment),
    Toss {
        coin: Token,
    },
    Weapon {
        name: Weapon,
        aim: Place,
        combo: bool,
    },
    Salvo {
        sectors: Vec<Place>,
    },
    Seal {
        tag: Token,
    },
    /// The sender lacks moves of its own, and cannot catch up.
    Behind,
    Resign,
    Reveal {
        salt: Token,
        fleet: String,
    },
    Checked,
    Done,
    Rematch,
    Chat {
        text: String,
        /// Tells a line that is sent again from one that is written again.
        chat_id: Option<Token>,
    },
    Ping {
        stamp: u64,
    },
    Pong {
        stamp: u64,
    },
    /// The sender leaves on purpose, and may resume.
    Away,
    Bye {
        accusing: bool,
    },
}

/// How far one side has got, which it tells the other on every new connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub round: u32,
    pub history: String,
    /// The latest seals that the other side has sent in this round.
    #[serde(default)]
    pub seals: Vec<Token>,
    /// Whether this round is a rematch that swaps who starts.
    #[serde(default)]
    pub swapped: bool,
}

/// A sector, written `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[u8; 2]")]
pub struct Place(pub Sector);

impl From<Place> for [u8; 2] {
    fn from(Place(sector): Place) -> Self {
        [sector.x(), sector.y()]
    }
}

impl TryFrom<[u8; 2]> for Place {
    type Error = &'static str;

    fn try_from([x, y]: [u8; 2]) -> Result<Self, Self::Error> {
        Sector::new(x, y).map(Self).ok_or("off the board")
    }
}

/// The hashes that bind a side to its fleet and to its half of the toss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    pub fleet: Token,
    pub coin: Token,
}

impl Note {
    /// The note that announces a weapon or a salvo, ahead of its shots.
    pub fn declaring(action: &Action) -> Self {
        match *action {
            Action::Weapon { kind, aim, by_combo } => Self::Weapon { name: kind, aim: Place(aim), combo: by_combo },
            Action::Salvo(ref targets) => Self::Salvo { sectors: targets.iter().copied().map(Place).collect() },
            Action::Shot(target) => Self::Salvo { sectors: vec![Place(target)] },
        }
    }

    /// The note and its line end.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("a note is made of strings and numbers");
        bytes.push(b'\n');
        bytes
    }
}

/// This side's first line.
pub fn banner() -> Vec<u8> {
    format!("{BANNER_START}{VERSION}\n").into_bytes()
}

/// All that a host on TLS says to a guest that greets it without. The reason is for the guest to show.
pub fn refusal_of_plain(reason: String) -> Vec<u8> {
    let refusal = Note::Refuse { reason, encrypted: true };
    [banner(), refusal.to_bytes()].concat()
}

impl Line {
    /// Reads one line, with or without its end.
    pub fn parse(bytes: &[u8]) -> Self {
        let Ok(text) = str::from_utf8(bytes).map(str::trim) else { return Self::Unknown };
        let banner = || text.strip_prefix(BANNER_START)?.split(' ').next()?.parse().ok().map(Self::Banner);
        let note = || serde_json::from_str(text).ok().map(Self::Note);
        Message::from_exact(text).map(Self::Move).or_else(banner).or_else(note).unwrap_or(Self::Unknown)
    }
}

/// Cuts one connection's bytes into lines.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    begun: Vec<u8>,
    /// Whether the line being read is too long, and has been reported.
    overrun: bool,
}

impl Reader {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Line> {
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.overrun && self.begun.len() + piece.len() > LINE_LIMIT {
                self.overrun = true;
                self.begun.clear();
                lines.push(Line::TooLong);
            } else if !self.overrun {
                self.begun.extend_from_slice(piece);
            }
            if piece.ends_with(b"\n") {
                if !self.begun.trim_ascii().is_empty() {
                    lines.push(Line::parse(&self.begun));
                }
                self.begun.clear();
                self.overrun = false;
            }
        }
        lines
    }
}
