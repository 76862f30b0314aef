//! The first lines of a connection, in which each side shows that it belongs to the match.

use crate::Millis;
use crate::battle::{NAME_LIMIT, Ruleset};
use crate::duel::live::LiveMatch;
use crate::duel::ticket::{Agreement, Tokens};
use crate::duel::{Fault, Output, Stranger};
use crate::protocol::Conn;
use crate::protocol::online::{LINE_LIMIT, Line, Note, REVISION, Standing, VERSION, banner};
use crate::protocol::proof::{Role, Secret, Token};
use crate::text::{tidy, tr};

/// A greeting that takes longer is dropped.
const TIME_LIMIT: Millis = 8000;
/// And so is one of more lines or bytes, which would take time from the match in play.
const MOST_LINES: u8 = 16;
const MOST_BYTES: usize = 4 * LINE_LIMIT;

pub struct Greeting {
    conn: Conn,
    pub expires: Millis,
    nonce: Token,
    lines: u8,
    bytes: usize,
    awaits: Awaits,
}

enum Awaits {
    Banner,
    /// `hello` at the host, and `challenge` at the guest.
    Nonce,
    Join {
        their_nonce: Token,
        is_revised: bool,
    },
    Welcome {
        their_nonce: Token,
        table: Token,
        secret: Secret,
    },
    Sync(Peer),
}

/// Someone who has shown that it holds the secret.
#[derive(Clone)]
pub struct Peer {
    pub name: String,
    pub secret: Secret,
    /// Whether it knows more than the first copies did.
    pub is_revised: bool,
}

pub enum Progress {
    Pending,
    /// The guest is let in, and should now send its `sync`.
    Welcomed {
        peer: Peer,
        table: Token,
        rules: Ruleset,
    },
    Through(Peer, Standing),
    /// The host has refused this connection.
    TurnedAway(Stranger),
    /// The guest cannot join.
    Rebuffed(Fault),
}

impl Greeting {
    pub fn open(conn: Conn, role: Role, tokens: &mut Tokens, live: &mut LiveMatch) -> Self {
        let nonce = tokens.token();
        if role == Role::Guest {
            live.push(Output::Send(conn, [banner(), Note::Hello { nonce, revision: REVISION }.to_bytes()].concat()));
        }
        Self { conn, expires: live.now + TIME_LIMIT, nonce, lines: 0, bytes: 0, awaits: Awaits::Banner }
    }

    /// How many steps it has taken, so that the connections that say least are dropped first.
    pub fn steps(&self) -> u8 {
        match self.awaits {
            Awaits::Banner => 0,
            Awaits::Nonce => 1,
            Awaits::Join { .. } | Awaits::Welcome { .. } => 2,
            Awaits::Sync(_) => 3,
        }
    }

    pub fn is_admitted(&self) -> bool {
        matches!(self.awaits, Awaits::Sync(_))
    }

    /// Counts bytes, since blank ones make no line.
    pub fn has_room_for(&mut self, bytes: usize) -> bool {
        self.bytes += bytes;
        self.bytes <= MOST_BYTES
    }

    pub fn hear(&mut self, line: Line, agreement: &Agreement, name: &str, live: &mut LiveMatch) -> Progress {
        self.lines += 1;
        let line = if self.lines > MOST_LINES { Line::TooLong } else { line };
        match (&self.awaits, line, agreement.role) {
            (Awaits::Sync(peer), Line::Note(Note::Sync(standing)), _) => Progress::Through(peer.clone(), standing),
            (_, line, Role::Host) => self.hear_guest(line, agreement, name, live),
            (_, line, Role::Guest) => self.hear_host(line, agreement, name, live),
        }
    }

    fn hear_guest(&mut self, line: Line, agreement: &Agreement, name: &str, live: &mut LiveMatch) -> Progress {
        if let Awaits::Banner = self.awaits {
            live.push(Output::Send(self.conn, banner()));
        }
        let password_key = agreement.password_key();
        match (&self.awaits, line) {
            (Awaits::Banner, Line::Banner(VERSION)) => self.awaits = Awaits::Nonce,
            (Awaits::Banner, Line::Banner(_)) => return self.refuse(Stranger::OtherVersion, "version", live),
            (Awaits::Banner, _) | (_, Line::TooLong) => return self.refuse(Stranger::OtherProtocol, "protocol", live),
            (Awaits::Nonce, Line::Note(Note::Hello { revision: 0, .. }))
                if !Ruleset::ORIGINAL.contains(&live.state().setup.rules) =>
            {
                // Such a copy shows a reason that it does not know as it stands.
                return self.refuse(Stranger::Outdated, &tr!("refuse-outdated"), live);
            }
            (Awaits::Nonce, Line::Note(Note::Hello { nonce, revision })) => {
                // A latecomer with the password must learn that the seat is taken, and not that there is no password.
                let locked = password_key.is_some() || agreement.has_met();
                self.send(Note::Challenge { nonce: self.nonce, table: agreement.table, locked }, live);
                self.awaits = Awaits::Join { their_nonce: nonce, is_revised: revision > 0 };
            }
            (&Awaits::Join { their_nonce, is_revised }, Line::Note(Note::Join { proof, name: their_name, seed })) => {
                let secret = agreement.secret.or(seed.map(|seed| Secret::new(password_key, agreement.table, seed)));
                let secret = match secret.filter(|secret| secret.proof(Role::Guest, their_nonce, self.nonce) == proof) {
                    Some(secret) => secret,
                    None if agreement.has_met() => return self.refuse(Stranger::Latecomer, "full", live),
                    None => {
                        live.push(Output::Distrust(self.conn));
                        return self.refuse(Stranger::WrongPassword, "password", live);
                    }
                };
                let (proof, rules) = (secret.proof(Role::Host, their_nonce, self.nonce), live.state().setup.rules);
                self.send(Note::Welcome { proof, name: name.to_owned(), rules: rules.id(), revision: REVISION }, live);
                self.awaits = Awaits::Sync(Peer { name: tidy(&their_name, NAME_LIMIT), secret, is_revised });
            }
            _ => {}
        }
        Progress::Pending
    }

    fn hear_host(&mut self, line: Line, agreement: &Agreement, name: &str, live: &mut LiveMatch) -> Progress {
        let password_key = agreement.password_key();
        match (&self.awaits, line) {
            (Awaits::Banner, Line::Banner(VERSION)) => self.awaits = Awaits::Nonce,
            (Awaits::Banner, Line::Banner(version)) => return Progress::Rebuffed(Fault::Version(version)),
            (Awaits::Banner, _) | (_, Line::TooLong) => return Progress::Rebuffed(Fault::NotAHost),
            (_, Line::Note(Note::Refuse { reason })) => {
                return Progress::Rebuffed(match reason.as_str() {
                    "full" => Fault::Full,
                    "password" if password_key.is_some() => Fault::WrongPassword,
                    "password" => Fault::PasswordNeeded,
                    _ => Fault::Refused(tidy(&reason, 80)),
                });
            }
            (Awaits::Nonce, Line::Note(Note::Challenge { nonce, table: id, locked })) => {
                let seed = agreement.invitation.as_ref().map(|invitation| invitation.seed);
                let secret = match (agreement.secret, seed) {
                    (Some(secret), _) if id == agreement.table => secret,
                    // Anyone could be such a host.
                    (None, _) if password_key.is_some() && !locked => return Progress::Rebuffed(Fault::NoPassword),
                    (None, Some(seed)) => Secret::new(password_key.filter(|_| locked), id, seed),
                    _ => return Progress::Rebuffed(Fault::OtherMatch),
                };
                let proof = secret.proof(Role::Guest, self.nonce, nonce);
                self.send(Note::Join { proof, name: name.to_owned(), seed }, live);
                self.awaits = Awaits::Welcome { their_nonce: nonce, table: id, secret };
            }
            (
                &Awaits::Welcome { their_nonce, table, secret },
                Line::Note(Note::Welcome { proof, name, rules, revision }),
            ) => {
                if proof != secret.proof(Role::Host, self.nonce, their_nonce) {
                    return Progress::Rebuffed(Fault::OtherMatch);
                }
                let Some(rules) = Ruleset::named(&rules) else {
                    return Progress::Rebuffed(Fault::Rules(tidy(&rules, 80)));
                };
                let peer = Peer { name: tidy(&name, NAME_LIMIT), secret, is_revised: revision > 0 };
                self.awaits = Awaits::Sync(peer.clone());
                return Progress::Welcomed { peer, table, rules };
            }
            _ => {}
        }
        Progress::Pending
    }

    fn refuse(&self, stranger: Stranger, reason: &str, live: &mut LiveMatch) -> Progress {
        self.send(Note::Refuse { reason: reason.to_owned() }, live);
        Progress::TurnedAway(stranger)
    }

    fn send(&self, note: Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, note.to_bytes()));
    }
}
