//! The password exchange of the scripted guest, which needs a real TLS link.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use rustls::{ClientConnection, StreamOwned};
use serde_json::{Value, json};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::client::{Client, keyed};

type TlsLink<'a> = BufReader<StreamOwned<ClientConnection, &'a TcpStream>>;

impl Client {
    /// Proves the password on a new TLS link, and gives the host's last word: `admit`, once checked, or `refuse`.
    pub fn knock(&self, link: &mut TlsLink) -> Value {
        let binding = link.get_ref().conn.export_keying_material([0; 32], b"EXPORTER-bnv2-tcp", None).unwrap();
        let binding = blake3::Hash::from(binding);
        let (pake, message) = Spake2::<Ed25519Group>::start_a(
            &Password::new(self.password_key().as_bytes()),
            &Identity::new(format!("bnv2 guest {binding}").as_bytes()),
            &Identity::new(format!("bnv2 host {binding}").as_bytes()),
        );

        // The first byte of a SPAKE2 message names its side, and the protocol leaves it out.
        let share = blake3::Hash::from_slice(&message[1..]).unwrap().to_string();
        let reply = ask(link, &format!("BNV2 1\n{}\n", json!({"type": "knock", "share": share})));
        let Some(share) = reply["share"].as_str() else { return reply };
        let message = [b"B".as_slice(), blake3::Hash::from_hex(share).unwrap().as_bytes()].concat();
        let key = blake3::Hash::from_slice(&pake.finish(&message).unwrap()).unwrap().to_string();

        let confirm = json!({"type": "confirm", "proof": keyed(&key, &format!("link guest {binding}"))});
        let reply = ask(link, &format!("{confirm}\n"));
        if reply["type"] == "admit" {
            assert_eq!(reply["proof"], keyed(&key, &format!("link host {binding}")));
        }
        reply
    }
}

/// Sends some text, and gives the next line of JSON that comes back, or `null` if the host hangs up first.
fn ask(link: &mut TlsLink, text: &str) -> Value {
    _ = link.get_mut().write_all(text.as_bytes());
    let mut lines = link.lines().map_while(Result::ok);
    lines.find_map(|line| serde_json::from_str(&line).ok()).unwrap_or_default()
}
