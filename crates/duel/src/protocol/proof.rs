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

/// The host listens, and the guest dials.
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

/// The hash of a password, which is used and stored in its place.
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
    /// The secret of a match, from the password, the host's random id of the match (`table`) and the guest's `seed`.
    pub fn new(password_key: Option<Token>, table: Token, seed: Token) -> Self {
        let key = password_key.unwrap_or_else(|| self::password_key(""));
        Self(key.sign(format_args!("secret {table} {seed}")))
    }

    /// Shows that `role` holds the secret, on the one connection that these nonces belong to.
    pub fn proof(self, role: Role, guest_nonce: Token, host_nonce: Token) -> Token {
        self.0.sign(format_args!("proof {role} {guest_nonce} {host_nonce}"))
    }

    /// Shows that `role` holds the secret, on one encrypted link. Only that link's two ends have its `binding`.
    pub fn link_proof(self, role: Role, binding: Token) -> Token {
        self.0.sign(format_args!("link {role} {binding}"))
    }

    /// Binds `role` to this fleet, and shows nothing of it until the `salt` is known.
    pub fn fleet_commitment(self, role: Role, round: u32, salt: Token, fleet: &str) -> Token {
        self.0.sign(format_args!("fleet {role} {round} {salt} {fleet}"))
    }

    /// Binds `role` to its `coin`: its random half of the toss that decides who fires first.
    pub fn coin_commitment(self, role: Role, round: u32, coin: Token) -> Token {
        self.0.sign(format_args!("coin {role} {round} {coin}"))
    }
}

/// Who fires first, by the two sides' coins. Neither can choose: each coin is fixed before the other is known.
pub fn first_to_fire(one_coin: Token, other_coin: Token) -> Role {
    let mixed = one_coin.to_bytes()[0] ^ other_coin.to_bytes()[0];
    if mixed.is_multiple_of(2) { Role::Host } else { Role::Guest }
}

/// The fleet as text, such as `Porta-avion:1:2:h,Crucero:6:5:h,Submarino:9:0:h`.
///
/// Each ship has its Spanish name, its column and row, and `h` for horizontal or `v` for vertical.
pub fn write_fleet(fleet: &Fleet) -> String {
    let ships: Vec<String> = fleet.placements().map(write_ship).collect();
    ships.join(",")
}

fn write_ship(placement: Placement) -> String {
    let name = placement.ship().wire_name();
    let origin = placement.origin();
    let direction = if placement.direction() == Direction::Horizontal { 'h' } else { 'v' };
    format!("{name}:{}:{}:{direction}", origin.x(), origin.y())
}

/// The fleet that `text` describes, if it is whole and legal.
pub fn read_fleet(rules: Ruleset, text: &str) -> Option<Fleet> {
    let mut placements = Vec::new();
    for (index, ship) in text.split(',').enumerate() {
        placements.push(read_ship(rules, index, ship)?);
    }
    // A ship that is named twice would lie in two places under one commitment.
    if placements.len() != rules.ships().len() {
        return None;
    }
    let fleet = Fleet::of(rules, placements).ok()?;
    fleet.is_complete().then_some(fleet)
}

/// Reads one ship, which stands at this `index` in its fleet's text.
fn read_ship(rules: Ruleset, index: usize, text: &str) -> Option<Placement> {
    let fields: Vec<&str> = text.split(':').collect();
    let [name, x, y, direction] = fields[..] else { return None };
    let direction = match direction {
        "h" => Direction::Horizontal,
        "v" => Direction::Vertical,
        _ => return None,
    };
    let origin = Sector::new(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)?;
    // The ships of the paper fleet share one name, and are told apart by their order.
    let by_order = rules.ships().get(index).copied().filter(|ship| ship.wire_name() == name);
    let ship = ship_named(name).or(by_order)?;
    Placement::new(rules, ship, origin, direction).ok()
}
