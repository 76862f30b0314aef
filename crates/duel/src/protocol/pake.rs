//! Checks a password with SPAKE2, a password-authenticated key exchange (PAKE).
//!
//! Each side sends the other one *share*, and both get the same key if their passwords are the same.
//! Someone who lacks the password can test one guess in an exchange, and learns nothing to test others with.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::proof::{Role, Secret, Token, password_key};

/// One side's half of the exchange, on one link.
pub struct Pake {
    state: Spake2<Ed25519Group>,
    role: Role,
}

impl Pake {
    /// Starts the exchange, and gives the share to send. The key depends on the link's `binding`,
    /// so the exchange fails if someone in between passes it from one link to another.
    ///
    /// `key` is the hash of the password, if there is one. Only the two ends of this TLS link have `binding`.
    /// The `seed` is the exchange's only randomness. It must be secret, and never be used again.
    pub fn start(role: Role, key: Option<Token>, binding: Token, seed: Token) -> (Self, Token) {
        let password = Password::new(key.unwrap_or_else(|| password_key("")).to_bytes());
        let guest = Identity::new(format!("bnv2 guest {binding}").as_bytes());
        let host = Identity::new(format!("bnv2 host {binding}").as_bytes());
        let rng = ChaCha20Rng::from_seed(seed.to_bytes());
        let (state, message) = match role {
            Role::Guest => Spake2::start_a_with_rng(&password, &guest, &host, rng),
            Role::Host => Spake2::start_b_with_rng(&password, &guest, &host, rng),
        };
        let share = message[1..].try_into().expect("a message is the letter of its side and a point of 32 bytes");
        (Self { state, role }, Token::from_bytes(share))
    }

    /// The key that both sides get if they have the same password and link. There is none for a malformed share.
    pub fn finish(self, their_share: Token) -> Option<Secret> {
        let their_side = match self.role {
            Role::Guest => b'B',
            Role::Host => b'A',
        };
        let mut message = vec![their_side];
        message.extend(their_share.to_bytes());
        let key = self.state.finish(&message).ok()?;
        Some(Secret::from(Token::from_bytes(key.try_into().ok()?)))
    }
}
