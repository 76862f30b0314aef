//! The first lines of a connection, in which each side shows that it belongs to the match.

use bnv2_rules::Millis;
use bnv2_rules::battle::{NAME_LIMIT, Ruleset};
use bnv2_rules::untrusted::tidy;

use super::admission::{Admission, Step};
use crate::duel::live::LiveMatch;
use crate::duel::ticket::{Agreement, Tokens};
use crate::duel::{Fault, Output, Stranger};
use crate::protocol::online::{LINE_LIMIT, Line, Note, REVISION, Standing, VERSION, banner};
use crate::protocol::proof::{Role, Secret, Token};
use crate::protocol::{Conn, Tls};

/// A greeting that takes longer is dropped.
const TIME_LIMIT: Millis = 8000;
/// And so is one of more lines or bytes, which would take time from the match in play.
const MOST_LINES: u8 = 16;
const MOST_BYTES: usize = 4 * LINE_LIMIT;
/// How much is shown of a reason or of rules that are not known here.
const SHOWN: usize = 80;
/// The first byte of TLS, which no line of text starts with.
const TLS_HANDSHAKE: u8 = 0x16;

pub struct Greeting {
    conn: Conn,
    pub expires: Millis,
    nonce: Token,
    lines: u8,
    bytes: usize,
    /// How many steps it has taken, so that the connections that say least are dropped first.
    steps: u8,
    /// On a TLS link, until the other side is proven.
    admission: Option<Admission>,
    awaits: Awaits,
    outdated_refusal: String,
    pake_seed: Token,
}

enum Awaits {
    Tls,
    Banner,
    /// The notes of the admission if one is under way. Then `hello` at the host, and `challenge` at the guest.
    Nonce,
    Join {
        their_nonce: Token,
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
    /// On a connection that is ready for the first line.
    pub fn open(conn: Conn, role: Role, tokens: &mut Tokens, refusal: &str, live: &mut LiveMatch) -> Self {
        let greeting = Self { awaits: Awaits::Banner, ..Self::before_tls(conn, tokens, refusal, live.now) };
        if role == Role::Guest {
            greeting.send_after_banner(greeting.hello(), live);
        }
        greeting
    }

    /// On a connection that has yet to be encrypted.
    pub fn before_tls(conn: Conn, tokens: &mut Tokens, refusal: &str, now: Millis) -> Self {
        Self {
            conn,
            expires: now + TIME_LIMIT,
            nonce: tokens.token(),
            lines: 0,
            bytes: 0,
            steps: 0,
            admission: None,
            awaits: Awaits::Tls,
            outdated_refusal: refusal.to_owned(),
            pake_seed: tokens.token(),
        }
    }

    pub fn steps(&self) -> u8 {
        self.steps
    }

    pub fn is_admitted(&self) -> bool {
        matches!(self.awaits, Awaits::Sync(_))
    }

    /// Whether this is a TLS link on which anyone at all may still be speaking.
    pub fn is_unproven(&self) -> bool {
        matches!(self.awaits, Awaits::Tls) || self.admission.is_some()
    }

    /// Whether the other side may have tested a guess at the password, and has not proved that it knows it.
    pub fn has_risked_a_guess(&self) -> bool {
        self.admission.as_ref().is_some_and(Admission::awaits_proof)
    }

    pub fn hear_tls(&mut self, step: Tls, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        self.steps += 1;
        match (step, agreement.role) {
            (Tls::Awaited | Tls::Begun, _) => {}
            (Tls::PeerIsPlain, Role::Host) => return Progress::TurnedAway(Stranger::Plain),
            (Tls::PeerIsPlain, Role::Guest) => return Progress::Rebuffed(Fault::HostIsPlain),
            (Tls::OtherProtocol, Role::Host) => return Progress::TurnedAway(Stranger::OtherProtocol),
            (Tls::OtherProtocol, Role::Guest) => return Progress::Rebuffed(Fault::NotAHost),
            (Tls::Ready(binding), Role::Host) => {
                self.admission = Some(Admission::at_host(binding, self.pake_seed));
                self.awaits = Awaits::Banner;
            }
            (Tls::Ready(binding), Role::Guest) => {
                let (admission, knock) = Admission::at_guest(binding, self.pake_seed, agreement);
                self.send_after_banner(knock, live);
                self.admission = Some(admission);
                self.awaits = Awaits::Banner;
            }
        }
        Progress::Pending
    }

    /// Looks at bytes before they are cut into lines, since blank ones and those of TLS make none.
    pub fn hear_bytes(&mut self, bytes: &[u8], agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        let is_tls = self.bytes == 0 && bytes.first() == Some(&TLS_HANDSHAKE);
        self.bytes += bytes.len();
        if is_tls && agreement.role == Role::Host {
            live.push(Output::Send(self.conn, banner()));
            self.refuse(Stranger::Encrypted, live)
        } else if self.bytes > MOST_BYTES {
            self.hear(Line::TooLong, agreement, "", live)
        } else {
            Progress::Pending
        }
    }

    pub fn hear(&mut self, line: Line, agreement: &Agreement, name: &str, live: &mut LiveMatch) -> Progress {
        self.lines += 1;
        let line = if self.lines > MOST_LINES { Line::TooLong } else { line };
        match (&self.awaits, line, agreement.role) {
            (Awaits::Tls, ..) => Progress::Pending,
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
            (Awaits::Banner, Line::Banner(VERSION)) => self.go_on_to(Awaits::Nonce),
            (Awaits::Banner, Line::Banner(_)) => return self.refuse(Stranger::OtherVersion, live),
            (Awaits::Banner, _) | (_, Line::TooLong) => return self.refuse(Stranger::OtherProtocol, live),
            (_, Line::Note(note)) if self.admission.is_some() => return self.hear_admission(note, agreement, live),
            (Awaits::Nonce, Line::Note(Note::Hello { revision: 0, .. })) => {
                return self.refuse(Stranger::Outdated, live);
            }
            (Awaits::Nonce, Line::Note(Note::Hello { nonce, .. })) => {
                // A latecomer with the password must learn that the seat is taken, and not that there is no password.
                let locked = password_key.is_some() || agreement.has_met();
                self.send(Note::Challenge { nonce: self.nonce, table: agreement.table, locked }, live);
                self.go_on_to(Awaits::Join { their_nonce: nonce });
            }
            (&Awaits::Join { their_nonce }, Line::Note(Note::Join { proof, name: their_name, seed })) => {
                let secret = agreement.secret.or(seed.map(|seed| Secret::new(password_key, agreement.table, seed)));
                let secret = match secret {
                    Some(secret) if secret.proof(Role::Guest, their_nonce, self.nonce) == proof => secret,
                    _ if agreement.has_met() => return self.refuse(Stranger::Latecomer, live),
                    _ => return self.refuse(Stranger::WrongPassword, live),
                };
                let proof = secret.proof(Role::Host, their_nonce, self.nonce);
                let rules = live.state().setup.rules.id();
                self.send(Note::Welcome { proof, name: name.to_owned(), rules, revision: REVISION }, live);
                self.go_on_to(Awaits::Sync(Peer { name: tidy(&their_name, NAME_LIMIT), secret }));
            }
            _ => {}
        }
        Progress::Pending
    }

    fn hear_host(&mut self, line: Line, agreement: &Agreement, name: &str, live: &mut LiveMatch) -> Progress {
        let password_key = agreement.password_key();
        match (&self.awaits, line) {
            (Awaits::Banner, Line::Banner(VERSION)) => self.go_on_to(Awaits::Nonce),
            (Awaits::Banner, Line::Banner(version)) => return Progress::Rebuffed(Fault::Version(version)),
            (Awaits::Banner, _) | (_, Line::TooLong) => return Progress::Rebuffed(Fault::NotAHost),
            (_, Line::Note(Note::Refuse { encrypted: true, .. })) => return Progress::Rebuffed(Fault::HostIsEncrypted),
            (_, Line::Note(Note::Refuse { reason, .. })) => {
                return Progress::Rebuffed(match reason.as_str() {
                    "full" => Fault::Full,
                    "password" if agreement.has_met() => Fault::OtherMatch,
                    "password" if password_key.is_some() => Fault::WrongPassword,
                    "password" => Fault::PasswordNeeded,
                    "unproven" if agreement.has_met() => Fault::OtherMatch,
                    "unproven" => Fault::Unproven,
                    _ => Fault::Refused(tidy(&reason, SHOWN)),
                });
            }
            (_, Line::Note(note)) if self.admission.is_some() => return self.hear_admission(note, agreement, live),
            (Awaits::Nonce, Line::Note(Note::Challenge { nonce, table, locked })) => {
                let seed = agreement.invitation.as_ref().map(|invitation| invitation.seed);
                let secret = match (agreement.secret, seed) {
                    (Some(secret), _) if table == agreement.table => secret,
                    // Anyone could be such a host.
                    (None, _) if password_key.is_some() && !locked => return Progress::Rebuffed(Fault::NoPassword),
                    (None, Some(seed)) => Secret::new(password_key, table, seed),
                    _ => return Progress::Rebuffed(Fault::OtherMatch),
                };
                let proof = secret.proof(Role::Guest, self.nonce, nonce);
                self.send(Note::Join { proof, name: name.to_owned(), seed }, live);
                self.go_on_to(Awaits::Welcome { their_nonce: nonce, table, secret });
            }
            (
                &Awaits::Welcome { their_nonce, table, secret },
                Line::Note(Note::Welcome { proof, name, rules, revision }),
            ) => {
                if proof != secret.proof(Role::Host, self.nonce, their_nonce) {
                    return Progress::Rebuffed(Fault::OtherMatch);
                }
                if revision == 0 {
                    return Progress::Rebuffed(Fault::Outdated);
                }
                let Some(rules) = Ruleset::named(&rules) else {
                    return Progress::Rebuffed(Fault::Rules(tidy(&rules, SHOWN)));
                };
                let peer = Peer { name: tidy(&name, NAME_LIMIT), secret };
                self.go_on_to(Awaits::Sync(peer.clone()));
                return Progress::Welcomed { peer, table, rules };
            }
            _ => {}
        }
        Progress::Pending
    }

    fn hear_admission(&mut self, note: Note, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        let Some(admission) = &mut self.admission else { return Progress::Pending };
        let step = match agreement.role {
            Role::Host => admission.hear_guest(note, agreement),
            Role::Guest => admission.hear_host(note, agreement),
        };
        match step {
            Step::Wait => return Progress::Pending,
            Step::Refuse(stranger) => return self.refuse(stranger, live),
            Step::Leave(fault) => return Progress::Rebuffed(fault),
            Step::Reply(note) => self.send(note, live),
            Step::Admit(note) => {
                self.send(note, live);
                self.admission = None;
            }
            Step::Admitted => {
                self.send(self.hello(), live);
                self.admission = None;
            }
        }
        self.steps += 1;
        Progress::Pending
    }

    fn go_on_to(&mut self, awaits: Awaits) {
        self.awaits = awaits;
        self.steps += 1;
    }

    fn hello(&self) -> Note {
        Note::Hello { nonce: self.nonce, revision: REVISION }
    }

    fn refuse(&self, stranger: Stranger, live: &mut LiveMatch) -> Progress {
        let reason = match stranger {
            Stranger::OtherVersion => "version".to_owned(),
            Stranger::WrongPassword => "password".to_owned(),
            Stranger::Unproven => "unproven".to_owned(),
            Stranger::Latecomer => "full".to_owned(),
            // Such a copy shows a reason that it does not know as it stands.
            Stranger::Outdated => self.outdated_refusal.clone(),
            _ => "protocol".to_owned(),
        };
        if stranger == Stranger::WrongPassword {
            live.push(Output::Distrust(self.conn));
        }
        self.send(Note::Refuse { reason, encrypted: false }, live);
        Progress::TurnedAway(stranger)
    }

    fn send(&self, note: Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, note.to_bytes()));
    }

    fn send_after_banner(&self, note: Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, [banner(), note.to_bytes()].concat()));
    }
}
