//! The lines of the online protocol. `docs/online-protocol.md` describes them.
//!
//! A connection starts with a *greeting*, in which each side proves that it has the *secret*: the key that the two
//! players of a match share. On TLS, the password is checked first, by a key exchange in which each side sends one
//! *share*. The *toss* decides who fires first, from a random *coin* of each side's.

use bnv2_rules::battle::{Action, Sector, Weapon};
use serde::{Deserialize, Serialize};

use super::classic::Message;
use super::proof::Token;

/// The number in the banner. Two sides with different versions cannot play.
pub const VERSION: u32 = 1;
/// The revision of this version of the protocol, which is sent in the greeting. A side that names none is too old to
/// play.
pub const REVISION: u32 = 1;
/// What comes before the version in a banner.
pub const BANNER_START: &str = "BNV2 ";
/// The most bytes in a line.
pub const LINE_LIMIT: usize = 4096;

/// One line from the peer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Each side's first line, with its version.
    Banner(u32),
    /// A shot or an answer.
    Move(Message),
    Note(Note),
    /// Anything else, a note of an unknown type included.
    Unknown,
    /// More than [`LINE_LIMIT`] bytes came without a line end.
    TooLong,
}

/// A line of JSON. These are what the online protocol adds to the classic messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Note {
    /// The guest's first note on a TLS link: its share of the password's exchange, its proof by the secret, or both.
    Knock {
        share: Option<Token>,
        proof: Option<Token>,
    },
    /// The host's share of the password's exchange. It is `locked` if the host has a password.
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
    /// The guest opens the greeting.
    Hello {
        nonce: Token,
        #[serde(default)]
        revision: u32,
    },
    /// The host gives the random id of its match (`table`). It is `locked` if it has a password, or has its guest.
    Challenge {
        nonce: Token,
        table: Token,
        locked: bool,
    },
    /// The guest proves that it has the secret. At the first meeting, its `seed` is what that is made from.
    Join {
        proof: Token,
        name: String,
        seed: Option<Token>,
    },
    /// The host proves that it has the secret too.
    Welcome {
        proof: Token,
        name: String,
        rules: String,
        #[serde(default)]
        revision: u32,
    },
    /// The host turns the guest away.
    Refuse {
        reason: String,
        /// Whether the cause is that the host takes only encrypted links.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        encrypted: bool,
    },
    /// Each side ends the greeting with this.
    Sync(SyncState),
    /// The sender's fleet is final.
    Commit(Commitment),
    /// The sender's half of the toss.
    Toss {
        coin: Token,
    },
    /// Announces a weapon, ahead of its shots. `combo` says whether it was armed by its combo, which sets its price.
    Weapon {
        name: Weapon,
        aim: WireSector,
        combo: bool,
    },
    /// Announces a salvo, ahead of its shots.
    Salvo {
        sectors: Vec<WireSector>,
    },
    /// The sender's signature on the history, up to and including its next move. If the sender later loses those moves,
    /// the receiver hands this back as proof of them.
    Seal {
        tag: Token,
    },
    /// The sender lacks moves of its own, and cannot catch up.
    Behind,
    Resign,
    /// Shows the sender's fleet, and the `salt` that was hashed with it in the [`Commitment`].
    Reveal {
        salt: Token,
        fleet: String,
    },
    /// The sender needs nothing more to judge whether the receiver's answers were honest.
    Checked,
    /// The sender has ended the round.
    Done,
    /// The sender wants another round.
    Rematch,
    Chat {
        text: String,
        /// Distinguishes a line that is resent after a reconnection from the same text typed twice.
        chat_id: Option<Token>,
    },
    Ping {
        stamp: u64,
    },
    /// Answers a ping, once all the lines before that ping have been acted on.
    Pong {
        stamp: u64,
    },
    /// The sender leaves on purpose, and may resume.
    Away,
    /// The sender leaves for good. It is `accusing` if it has found a cheat.
    Bye {
        accusing: bool,
    },
}

/// How far one side has got, which it tells the other on every new connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncState {
    pub round: u32,
    /// The moves of that round. `34w12p55` is a shot at 3,4, water, a shot at 1,2, a hit on the carrier, and a shot at
    /// 5,5.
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
pub struct WireSector(pub Sector);

impl From<WireSector> for [u8; 2] {
    fn from(WireSector(sector): WireSector) -> Self {
        [sector.x(), sector.y()]
    }
}

impl TryFrom<[u8; 2]> for WireSector {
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
            Action::Weapon { weapon, aim, by_combo } => {
                Self::Weapon { name: weapon, aim: WireSector(aim), combo: by_combo }
            }
            Action::Salvo(ref targets) => Self::Salvo { sectors: targets.iter().copied().map(WireSector).collect() },
            Action::Shot(target) => Self::Salvo { sectors: vec![WireSector(target)] },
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

/// All that a host that uses TLS says to a guest that does not. The reason is for the guest to show.
pub fn refusal_of_plain(reason: String) -> Vec<u8> {
    let refusal = Note::Refuse { reason, encrypted: true };
    [banner(), refusal.to_bytes()].concat()
}

impl Line {
    /// Reads one line, with or without its end.
    pub fn parse(bytes: &[u8]) -> Self {
        let Ok(text) = str::from_utf8(bytes).map(str::trim) else { return Self::Unknown };
        if let Some(message) = Message::from_exact(text) {
            Self::Move(message)
        } else if let Some(version) = banner_version(text) {
            Self::Banner(version)
        } else if let Ok(note) = serde_json::from_str(text) {
            Self::Note(note)
        } else {
            Self::Unknown
        }
    }
}

/// Words after the version are ignored.
fn banner_version(line: &str) -> Option<u32> {
    let first_word = line.strip_prefix(BANNER_START)?.split(' ').next()?;
    first_word.parse().ok()
}

/// Cuts one connection's bytes into lines.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    partial_line: Vec<u8>,
    /// Whether the rest of this line is skipped, because it has been reported as too long.
    is_skipping: bool,
}

impl Reader {
    /// The lines that these bytes complete. Blank ones are left out.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Line> {
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_skipping && self.partial_line.len() + piece.len() > LINE_LIMIT {
                self.is_skipping = true;
                self.partial_line.clear();
                lines.push(Line::TooLong);
            } else if !self.is_skipping {
                self.partial_line.extend_from_slice(piece);
            }
            if piece.ends_with(b"\n") {
                if !self.partial_line.trim_ascii().is_empty() {
                    lines.push(Line::parse(&self.partial_line));
                }
                self.partial_line.clear();
                self.is_skipping = false;
            }
        }
        lines
    }
}
