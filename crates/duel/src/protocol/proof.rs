//! The hashes of the online protocol: who may join, who fires first, and where a fleet lay.

use std::fmt;

use bnv2_rules::battle::{Direction, Fleet, Placement, Ruleset, Sector};
use serde::{Deserialize, Serialize};

use super::classic::ship_named;

/// 32 bytes, random or hashed, written as hex. Two are compared in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(blake3::Hash);

impl Token {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes.into())
    }

    pub fn to_bytes(self) -> [u8; 32] {
        self.0.into()
    }

    /// BLAKE3 of `text`.
    pub fn of(text: &str) -> Self {
        Self(blake3::hash(text.as_bytes()))
    }

    /// BLAKE3 of `text`, keyed with this token.
    pub fn sign(self, text: fmt::Arguments) -> Self {
        Self(blake3::keyed_hash(self.0.as_bytes(), text.to_string().as_bytes()))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = blake3::HexError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        blake3::Hash::from_hex(hex).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Host => "host",
            Self::Guest => "guest",
        })
    }
}

/// What is kept of a password.
pub fn password_key(password: &str) -> Token {
    Token::of(&format!("bnv2 password {password}"))
}

/// A key that the two players share: that of their match, or of one link. It never crosses the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(Token);

impl From<Token> for Secret {
    fn from(key: Token) -> Self {
        Self(key)
    }
}

impl Secret {
    pub fn new(password_key: Option<Token>, table: Token, seed: Token) -> Self {
        let key = password_key.unwrap_or_else(|| self::password_key(""));
        Self(key.sign(format_args!("secret {table} {seed}")))
    }

    /// Shows that `role` holds the secret, on the one connection that these nonces belong to.
    pub fn proof(self, role: Role, guest_nonce: Token, host_nonce: Token) -> Token {
        self.0.sign(format_args!("proof {role} {guest_nonce} {host_nonce}"))
    }

    /// Shows the same, on the one encrypted link that has this `binding`.
    pub fn link_proof(self, role: Role, binding: Token) -> Token {
        self.0.sign(format_args!("link {role} {binding}"))
    }

    pub fn fleet_commitment(self, role: Role, round: u32, salt: Token, fleet: &str) -> Token {
        self.0.sign(format_args!("fleet {role} {round} {salt} {fleet}"))
    }

    pub fn coin_commitment(self, role: Role, round: u32, coin: Token) -> Token {
        self.0.sign(format_args!("coin {role} {round} {coin}"))
    }
}

/// Who fires first. Either coin alone can turn it, and each is fixed before the other is known.
pub fn first_to_fire(one: Token, other: Token) -> Role {
    if (one.0.as_bytes()[0] ^ other.0.as_bytes()[0]) & 1 == 0 { Role::Host } else { Role::Guest }
}

/// `Porta-avion:1:2:h,Crucero:6:5:h,Submarino:9:0:h`.
pub fn write_fleet(fleet: &Fleet) -> String {
    let write = |placement: Placement| {
        let (ship, origin) = (placement.ship().wire_name(), placement.origin());
        let direction = if placement.direction() == Direction::Horizontal { 'h' } else { 'v' };
        format!("{ship}:{}:{}:{direction}", origin.x(), origin.y())
    };
    fleet.placements().map(write).collect::<Vec<_>>().join(",")
}

/// The fleet that `text` describes, if it is whole and legal.
pub fn read_fleet(rules: Ruleset, text: &str) -> Option<Fleet> {
    let read = |(index, ship): (usize, &str)| {
        let [name, x, y, direction] = ship.split(':').collect::<Vec<_>>()[..] else { return None };
        let direction = match direction {
            "h" => Direction::Horizontal,
            "v" => Direction::Vertical,
            _ => return None,
        };
        let origin = Sector::new(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)?;
        // Paper ships share one name, and are told by their order.
        let in_order = rules.ships().get(index).copied().filter(|ship| ship.wire_name() == name);
        Placement::new(rules, ship_named(name).or(in_order)?, origin, direction).ok()
    };
    let placements: Vec<Placement> = text.split(',').enumerate().map(read).collect::<Option<_>>()?;
    // A ship named twice would lie in two places under one commitment.
    let each_once = placements.len() == rules.ships().len();
    Fleet::of(rules, placements).ok().filter(|fleet| each_once && fleet.is_complete())
}
