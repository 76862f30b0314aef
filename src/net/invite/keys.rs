//! What is derived from a code. `docs/invitations.md` gives the same recipe.

use argon2::{Algorithm, Argon2, Params, Version};
use iroh::SecretKey;
use serde::{Deserialize, Serialize};

use super::code::Code;
use crate::protocol::proof::{Role, Token};

const SALT: &[u8] = b"bnv2 invitation 1";
/// What RFC 9106 recommends where memory is short: 64 MiB, 3 passes, 4 lanes.
const COST: Params = match Params::new(64 << 10, 3, 4, Some(32)) {
    Ok(cost) => cost,
    Err(_) => panic!("these are within Argon2's limits"),
};

/// A code, stretched so that guessing it is slow.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CodeKey([u8; 32]);

impl CodeKey {
    /// Takes a good part of a second.
    pub fn stretch(code: Code) -> Self {
        let mut key = [0; 32];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, COST)
            .hash_password_into(code.to_string().as_bytes(), SALT, &mut key)
            .expect("the code, the salt and the key are of lengths that Argon2 takes");
        Self(key)
    }

    /// The host's identity. Its public half is what a guest dials, and what a relay sees.
    pub fn host(&self) -> SecretKey {
        SecretKey::from_bytes(blake3::keyed_hash(&self.0, b"host").as_bytes())
    }

    /// What the host is called on the local network.
    #[cfg(not(target_family = "wasm"))]
    pub fn lan_name(&self) -> String {
        blake3::keyed_hash(&self.0, b"lan").to_hex()[..32].to_owned()
    }

    /// A token that proves that `role` knows the code. `binding` is a value that only the two ends of one connection
    /// share, so the token is no use on another.
    pub fn proof(&self, role: Role, binding: Token) -> Token {
        Token::from_bytes(self.0).sign(format_args!("link {role} {binding}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A version of the game that derived other values could not play this one. The expected values are from Python's
    /// argon2-cffi, blake3 and PyNaCl.
    #[test]
    fn a_code_always_leads_to_the_same_host() {
        let key = CodeKey::stretch(Code::try_from("ancla-faro-brisa-timon-coral-vela".to_owned()).unwrap());
        assert_eq!(
            Token::from_bytes(key.0).to_string(),
            "4657f30f22091d7fcafa189ccc963abf042835a49a0853881886297a7149d001"
        );
        assert_eq!(key.host().public().to_string(), "a39cc34d8eff447740ca27e5c7fd40f434b2025da777b584a156c0d6a4e711d7");
        assert_eq!(key.lan_name(), "b2795c686aa20dfd94766e83ff12cd8d");
    }
}
