//! What one side of a match must remember besides its events.

use bnv2_rules::battle::{Ending, Match, Side};
use serde::{Deserialize, Serialize};

use crate::protocol::online::Commitment;
use crate::protocol::proof::{Role, Secret, Token, first_to_fire, password_key, write_fleet};

/// An endless supply of secret tokens.
pub struct Tokens {
    entropy: Token,
    minted: u64,
}

impl Tokens {
    pub fn new(entropy: Token) -> Self {
        Self { entropy, minted: 0 }
    }

    pub fn token(&mut self) -> Token {
        self.minted += 1;
        self.entropy.sign(format_args!("{}", self.minted))
    }
}

/// What resuming a match needs, and a recording must not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ticket {
    /// The computer's fleet.
    Solo(String),
    Online(Box<Agreement>),
}

/// The online part of a ticket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreement {
    pub role: Role,
    /// Tells this host from any other. A guest learns it along with the secret.
    pub table: Token,
    /// What the secret is made from, until the two sides have met.
    pub invitation: Option<Invitation>,
    pub secret: Option<Secret>,
    /// Matches won by each [`Side`].
    pub score: [u32; 2],
    pub round: Round,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub password_key: Option<Token>,
    /// A guest's share of the secret.
    pub seed: Token,
}

/// What belongs to one match of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub salt: Token,
    pub coin: Token,
    pub their_commitment: Option<Commitment>,
    pub their_coin: Option<Token>,
    /// Whether each [`Side`] has resigned.
    pub resigned: [bool; 2],
    /// What this side seals its moves with. Unlike the salt, it is never shown. An old ticket may lack it.
    pub seal_key: Option<Token>,
    /// Who starts a rematch, in place of the toss.
    pub starts: Option<Role>,
    /// How many shots both sides are known to have fired. A recording with fewer has lost its end.
    #[serde(default)]
    pub shots_fired: usize,
}

impl Round {
    pub fn new(number: u32, tokens: &mut Tokens) -> Self {
        Self {
            number,
            salt: tokens.token(),
            coin: tokens.token(),
            their_commitment: None,
            their_coin: None,
            resigned: [false; 2],
            seal_key: Some(tokens.token()),
            starts: None,
            shots_fired: 0,
        }
    }
}

impl Agreement {
    pub fn new(role: Role, password: Option<&str>, tokens: &mut Tokens) -> Self {
        // A line end comes along when a password is pasted, or read from a file.
        let password = password.map(|password| password.trim_matches(['\r', '\n']));
        let password_key = password.filter(|password| !password.is_empty()).map(password_key);
        let invitation = Some(Invitation { password_key, seed: tokens.token() });
        Self { role, table: tokens.token(), invitation, secret: None, score: [0; 2], round: Round::new(1, tokens) }
    }

    /// Whether the match has its two players.
    pub fn has_met(&self) -> bool {
        self.invitation.is_none()
    }

    /// What is kept of the password, until the two sides have met.
    pub fn password_key(&self) -> Option<Token> {
        self.invitation.as_ref()?.password_key
    }

    /// Ours, once there is a secret and a fleet.
    pub fn commitment(&self, state: &Match) -> Option<Commitment> {
        let (secret, Round { number, salt, coin, .. }) = (self.secret.filter(|_| state.ready)?, &self.round);
        Some(Commitment {
            fleet: secret.fleet_commitment(self.role, *number, *salt, &write_fleet(&state.fleet)),
            coin: secret.coin_commitment(self.role, *number, *coin),
        })
    }

    /// Who fires first, once both coins are known.
    pub fn first_role(&self) -> Option<Role> {
        let tossed = first_to_fire(self.round.coin, self.round.their_coin?);
        Some(self.round.starts.unwrap_or(tossed))
    }

    pub fn starter(&self) -> Option<Side> {
        Some(if self.first_role()? == self.role { Side::Player } else { Side::Opponent })
    }

    /// How the match ends unless the proof says otherwise, once no more shots are to be answered.
    pub fn decision(&self, state: &Match) -> Option<Ending> {
        state.sinking().or(match self.round.resigned {
            [false, false] => None,
            // Of two resignations that cross, the host's stands.
            [true, true] if self.role == Role::Guest => Some(Ending::Resigned(Side::Opponent)),
            [true, _] => Some(Ending::Resigned(Side::Player)),
            [false, true] => Some(Ending::Resigned(Side::Opponent)),
        })
    }
}
