//! What one side of a match must remember besides its events. The fields here are those of the stored JSON.
//!
//! Before an online round, each side sends a *commitment*: the hashes of its fleet and of its *coin*, a random value.
//! The two coins make the *toss*, which decides who fires first.

use bnv2_rules::battle::{BySide, Ending, Match, Side};
use serde::{Deserialize, Serialize};

use crate::protocol::online::Commitment;
use crate::protocol::proof::{Role, Secret, Token, first_to_fire, password_key, write_fleet};

/// Makes any number of secret random tokens from one.
pub struct TokenSource {
    entropy: Token,
    count: u64,
}

impl TokenSource {
    pub fn new(entropy: Token) -> Self {
        Self { entropy, count: 0 }
    }

    pub fn token(&mut self) -> Token {
        self.count += 1;
        self.entropy.sign(format_args!("{}", self.count))
    }
}

/// What resuming a match needs, and a recording must not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ticket {
    /// The computer's fleet, as [`write_fleet`] writes it.
    Solo(String),
    Online(Box<Agreement>),
}

/// What a side has agreed with its online peer, and the secrets that it keeps from that peer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreement {
    pub role: Role,
    /// The random name of the host's match, which the protocol calls its `table`. A guest learns it in the greeting.
    pub table: Token,
    /// What the secret is made from, until the two sides have met.
    #[serde(rename = "invitation")]
    pub first_meeting: Option<FirstMeeting>,
    /// The key that the two players share, by which they recognise each other on a new connection.
    pub secret: Option<Secret>,
    /// How many rounds each side has won.
    #[serde(with = "as_pair")]
    pub score: BySide<u32>,
    pub round: Round,
}

/// What two sides need only for their first greeting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstMeeting {
    /// The hash of the password, if there is one.
    pub password_key: Option<Token>,
    /// A guest's share of the secret.
    pub seed: Token,
}

/// What belongs to one match of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    /// Mixed into the commitment to our fleet, so that the fleet cannot be guessed from it.
    pub salt: Token,
    /// Our half of the toss.
    pub coin: Token,
    pub their_commitment: Option<Commitment>,
    pub their_coin: Option<Token>,
    #[serde(with = "as_pair")]
    pub resigned: BySide<bool>,
    /// What this side seals its moves with. Unlike the salt, it is never shown. An old ticket may lack it.
    pub seal_key: Option<Token>,
    /// Who starts a rematch, in place of the toss.
    pub starts: Option<Role>,
    /// How many shots both sides are known to have fired. A recording with fewer has lost its end.
    #[serde(default)]
    pub shots_fired: usize,
}

impl Round {
    pub fn new(number: u32, tokens: &mut TokenSource) -> Self {
        Self {
            number,
            salt: tokens.token(),
            coin: tokens.token(),
            their_commitment: None,
            their_coin: None,
            resigned: BySide::both(false),
            seal_key: Some(tokens.token()),
            starts: None,
            shots_fired: 0,
        }
    }
}

impl Agreement {
    pub fn new(role: Role, password: Option<&str>, tokens: &mut TokenSource) -> Self {
        // A line end comes along when a password is pasted, or read from a file.
        let password = password.map(|password| password.trim_matches(['\r', '\n']));
        let password_key = password.filter(|password| !password.is_empty()).map(password_key);
        let first_meeting = Some(FirstMeeting { password_key, seed: tokens.token() });
        Self {
            role,
            table: tokens.token(),
            first_meeting,
            secret: None,
            score: BySide::both(0),
            round: Round::new(1, tokens),
        }
    }

    /// Whether the match has its two players.
    pub fn has_met(&self) -> bool {
        self.first_meeting.is_none()
    }

    /// What is kept of the password, until the two sides have met.
    pub fn password_key(&self) -> Option<Token> {
        self.first_meeting.as_ref()?.password_key
    }

    /// Our commitment, once there is a secret and our fleet is final.
    pub fn commitment(&self, state: &Match) -> Option<Commitment> {
        if !state.ready {
            return None;
        }
        let secret = self.secret?;
        let round = &self.round;
        Some(Commitment {
            fleet: secret.fleet_commitment(self.role, round.number, round.salt, &write_fleet(&state.fleet)),
            coin: secret.coin_commitment(self.role, round.number, round.coin),
        })
    }

    /// Who fires first, once both coins are known.
    pub fn first_role(&self) -> Option<Role> {
        let tossed = first_to_fire(self.round.coin, self.round.their_coin?);
        Some(self.round.starts.unwrap_or(tossed))
    }

    /// [`Self::first_role`], as the player or the opponent.
    pub fn starter(&self) -> Option<Side> {
        let we_start = self.first_role()? == self.role;
        Some(if we_start { Side::Player } else { Side::Opponent })
    }

    /// Whether a fleet is sunk or a side has resigned. No shot is answered after that.
    pub fn is_decided(&self, state: &Match) -> bool {
        self.decision(state).is_some()
    }

    /// How a round that is decided ends, unless the check of the peer's fleet changes that.
    pub fn decision(&self, state: &Match) -> Option<Ending> {
        state.sinking().or(self.resigner().map(Ending::Resigned))
    }

    fn resigner(&self) -> Option<Side> {
        let resigned = self.round.resigned;
        if resigned.player && resigned.opponent {
            // Of two resignations that cross, the host's stands.
            Some(if self.role == Role::Host { Side::Player } else { Side::Opponent })
        } else {
            Side::BOTH.into_iter().find(|&side| resigned[side])
        }
    }
}

/// Stores a [`BySide`] as `[player, opponent]`.
mod as_pair {
    use bnv2_rules::battle::BySide;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(values: &BySide<T>, serializer: S) -> Result<S::Ok, S::Error> {
        [&values.player, &values.opponent].serialize(serializer)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<BySide<T>, D::Error> {
        let [player, opponent] = <[T; 2]>::deserialize(deserializer)?;
        Ok(BySide { player, opponent })
    }
}
