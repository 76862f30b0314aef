//! The lines of an online guest. They are written from `docs/online-protocol.md`, and share no code with
//! the real guest. The program's own tests use this file too.

use serde_json::{Value, json};

pub fn keyed(key: &str, text: &str) -> String {
    blake3::keyed_hash(blake3::Hash::from_hex(key).unwrap().as_bytes(), text.as_bytes()).to_string()
}

/// The lines that a guest computes.
#[derive(Default)]
pub struct Client {
    pub password: String,
    pub name: String,
    /// Known after the first challenge.
    secret: Option<String>,
}

impl Client {
    /// It stands for each of the guest's random values.
    const TOKEN: &str = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff";

    pub fn hello() -> String {
        format!("BNV2 1\n{}\n", json!({"type": "hello", "nonce": Self::TOKEN, "revision": 1}))
    }

    pub fn password_key(&self) -> blake3::Hash {
        blake3::hash(format!("bnv2 password {}", self.password).as_bytes())
    }

    pub fn join(&mut self, challenge: &Value) -> Value {
        let (table, seed) = (challenge["table"].as_str().unwrap(), Self::TOKEN);
        let key = self.password_key().to_string();
        self.secret.get_or_insert(keyed(&key, &format!("secret {table} {seed}")));
        json!({"type": "join", "proof": self.proof("guest", challenge), "name": self.name, "seed": seed})
    }

    pub fn proof(&self, role: &str, challenge: &Value) -> String {
        self.sign(&format!("proof {role} {} {}", Self::TOKEN, challenge["nonce"].as_str().unwrap()))
    }

    pub fn commit(&self, fleet: &str) -> Value {
        let fleet = self.sign(&format!("fleet guest 1 {} {fleet}", Self::TOKEN));
        json!({"type": "commit", "fleet": fleet, "coin": self.sign(&format!("coin guest 1 {}", Self::TOKEN))})
    }

    pub fn toss() -> Value {
        json!({"type": "toss", "coin": Self::TOKEN})
    }

    pub fn reveal(fleet: &str) -> Value {
        json!({"type": "reveal", "salt": Self::TOKEN, "fleet": fleet})
    }

    pub fn sign(&self, text: &str) -> String {
        keyed(self.secret.as_ref().unwrap(), text)
    }
}
