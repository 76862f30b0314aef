//! The first lines of a connection, in which each side shows that it belongs to the match.
//!
//! The guest sends `hello`, the host `challenge`, the guest `join`, the host `welcome`, and then each its `sync`.
//! On a TLS link, the [`Admission`] comes before all of these.
//!
//! Each side's very first line is a *banner*, which gives its version. The named lines are *notes*, in JSON. A `sync`
//! lists the moves that its sender has. The *table* is the random id of the host's match, and the *secret* is the key
//! that its two players share.

use bnv2_rules::Millis;
use bnv2_rules::battle::{NAME_LIMIT, Ruleset};
use bnv2_rules::untrusted::tidy;

use super::admission::{Admission, Step};
use crate::duel::live::LiveMatch;
use crate::duel::ticket::{Agreement, TokenSource};
use crate::duel::{Fault, Output, Stranger};
use crate::protocol::online::{LINE_LIMIT, Line, Note, REVISION, SyncState, VERSION, banner};
use crate::protocol::proof::{Role, Secret, Token};
use crate::protocol::{Conn, Tls};

// A greeting that goes over any of these limits is dropped, so that strangers take little from the match in play.
const TIME_LIMIT: Millis = 8000;
const MOST_LINES: u8 = 16;
const MOST_BYTES: usize = 4 * LINE_LIMIT;
/// How many characters are shown of a reason for refusal, or a name of rules, that this version does not know.
const QUOTE_LIMIT: usize = 80;
/// The first byte of TLS, which no line of text starts with.
const TLS_HANDSHAKE: u8 = 0x16;
/// What a note's `revision` is read as when the note names none.
const NO_REVISION: u32 = 0;

pub struct Greeting {
    conn: Conn,
    introduction: Introduction,
    deadline: Millis,
    nonce: Token,
    /// The secret randomness for the password exchange of the [`Admission`].
    admission_seed: Token,
    /// On a TLS link, until the other side is proven.
    admission: Option<Admission>,
    awaits: Awaits,
    lines_heard: u8,
    bytes_heard: usize,
    /// How far it has got, so that the connections that say least are dropped first.
    steps: u8,
}

/// The texts that this side may send in a greeting.
#[derive(Clone)]
pub struct Introduction {
    pub name: String,
    /// The reason that is given to a guest that is too old to play.
    pub refusal_for_old_version: String,
}

/// What the other side should send next.
#[derive(Clone)]
enum Awaits {
    Tls,
    Banner,
    /// `hello` at the host, and `challenge` at the guest. The notes of an admission come before them.
    Nonce,
    Join {
        their_nonce: Token,
    },
    Welcome {
        their_nonce: Token,
        table: Token,
        secret: Secret,
    },
    Sync(ProvenPeer),
}

/// Someone who has shown that it holds the secret.
#[derive(Clone)]
pub struct ProvenPeer {
    pub name: String,
    pub secret: Secret,
}

/// Where a greeting stands after something was heard.
pub enum Progress {
    Pending,
    /// At the guest: it is let in, and should now send its `sync`.
    Welcomed {
        host: ProvenPeer,
        table: Token,
        rules: Ruleset,
    },
    /// The other side's `sync` has come.
    Complete(ProvenPeer, SyncState),
    /// At the host: it has refused this connection.
    TurnedAway(Stranger),
    /// At the guest: it was refused, or does not accept this host.
    CannotJoin(Fault),
}

impl Greeting {
    /// For a connection that has just opened, and has yet to be encrypted.
    pub fn new(conn: Conn, introduction: Introduction, tokens: &mut TokenSource, now: Millis) -> Self {
        Self {
            conn,
            introduction,
            deadline: now + TIME_LIMIT,
            nonce: tokens.token(),
            admission_seed: tokens.token(),
            admission: None,
            awaits: Awaits::Tls,
            lines_heard: 0,
            bytes_heard: 0,
            steps: 0,
        }
    }

    /// Starts at once, on a connection that is plain or that an invitation has encrypted already.
    pub fn skip_tls(&mut self, role: Role, live: &mut LiveMatch) {
        self.awaits = Awaits::Banner;
        if role == Role::Guest {
            self.send_after_banner(self.hello(), live);
        }
    }

    pub fn deadline(&self) -> Millis {
        self.deadline
    }

    pub fn steps(&self) -> u8 {
        self.steps
    }

    pub fn awaits_sync(&self) -> bool {
        matches!(self.awaits, Awaits::Sync(_))
    }

    /// Whether this is a TLS link whose other end is not proven yet, and so could be anyone.
    pub fn is_tls_peer_unproven(&self) -> bool {
        matches!(self.awaits, Awaits::Tls) || self.admission.is_some()
    }

    /// See [`Admission::has_risked_a_guess`].
    pub fn has_risked_a_guess(&self) -> bool {
        self.admission.as_ref().is_some_and(Admission::has_risked_a_guess)
    }

    pub fn hear_tls(&mut self, step: Tls, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        self.steps += 1;
        match (step, agreement.role) {
            (Tls::AwaitingFirstBytes | Tls::Begun, _) => Progress::Pending,
            (Tls::PeerIsPlain, Role::Host) => Progress::TurnedAway(Stranger::Plain),
            (Tls::PeerIsPlain, Role::Guest) => Progress::CannotJoin(Fault::HostIsPlain),
            (Tls::OtherProtocol, Role::Host) => Progress::TurnedAway(Stranger::OtherProtocol),
            (Tls::OtherProtocol, Role::Guest) => Progress::CannotJoin(Fault::NotAHost),
            (Tls::Ready(binding), role) => {
                let mut admission = Admission::new(binding, self.admission_seed);
                if role == Role::Guest {
                    self.send_after_banner(admission.knock(agreement), live);
                }
                self.admission = Some(admission);
                self.awaits = Awaits::Banner;
                Progress::Pending
            }
        }
    }

    /// Looks at the raw bytes, to catch what never comes out as a line: a flood of blank lines, or a TLS handshake.
    pub fn hear_bytes(&mut self, bytes: &[u8], agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        let is_tls = self.bytes_heard == 0 && bytes.first() == Some(&TLS_HANDSHAKE);
        self.bytes_heard += bytes.len();
        if is_tls && agreement.role == Role::Host {
            live.push(Output::Send(self.conn, banner()));
            self.refuse(Stranger::Encrypted, live)
        } else if self.bytes_heard > MOST_BYTES {
            self.hear_line(Line::TooLong, agreement, live)
        } else {
            Progress::Pending
        }
    }

    pub fn hear_line(&mut self, line: Line, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        self.lines_heard += 1;
        let line = if self.lines_heard > MOST_LINES { Line::TooLong } else { line };
        match (&self.awaits, line) {
            (Awaits::Tls, _) => Progress::Pending,
            (Awaits::Sync(peer), Line::Note(Note::Sync(theirs))) => Progress::Complete(peer.clone(), theirs),
            (_, line) if agreement.role == Role::Host => self.hear_guest(line, agreement, live),
            (_, line) => self.hear_host(line, agreement, live),
        }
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
            Step::Leave(fault) => return Progress::CannotJoin(fault),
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

    fn go_on_to(&mut self, awaits: Awaits) -> Progress {
        self.awaits = awaits;
        self.steps += 1;
        Progress::Pending
    }

    fn send(&self, note: Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, note.to_bytes()));
    }
}

// The host's side.
impl Greeting {
    fn hear_guest(&mut self, line: Line, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        if let Awaits::Banner = self.awaits {
            live.push(Output::Send(self.conn, banner()));
        }
        match (self.awaits.clone(), line) {
            (Awaits::Banner, Line::Banner(VERSION)) => self.go_on_to(Awaits::Nonce),
            (Awaits::Banner, Line::Banner(_)) => self.refuse(Stranger::OtherVersion, live),
            (Awaits::Banner, _) | (_, Line::TooLong) => self.refuse(Stranger::OtherProtocol, live),
            (_, Line::Note(note)) if self.admission.is_some() => self.hear_admission(note, agreement, live),
            (Awaits::Nonce, Line::Note(Note::Hello { revision: NO_REVISION, .. })) => {
                self.refuse(Stranger::Outdated, live)
            }
            (Awaits::Nonce, Line::Note(Note::Hello { nonce, .. })) => self.challenge(nonce, agreement, live),
            (Awaits::Join { their_nonce }, Line::Note(Note::Join { proof, name, seed })) => {
                let new_secret = seed.map(|seed| Secret::new(agreement.password_key(), agreement.table, seed));
                match agreement.secret.or(new_secret) {
                    Some(secret) if secret.proof(Role::Guest, their_nonce, self.nonce) == proof => {
                        self.welcome(ProvenPeer { name: tidy(&name, NAME_LIMIT), secret }, their_nonce, live)
                    }
                    _ if agreement.has_met() => self.refuse(Stranger::Latecomer, live),
                    _ => self.refuse(Stranger::WrongPassword, live),
                }
            }
            _ => Progress::Pending,
        }
    }

    fn challenge(&mut self, their_nonce: Token, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        // `locked` tells the guest that a password is needed. A full match says so too.
        // Otherwise a latecomer with a password would leave now, thinking that the host has none, and never learn
        // that the match is full.
        let locked = agreement.password_key().is_some() || agreement.has_met();
        self.send(Note::Challenge { nonce: self.nonce, table: agreement.table, locked }, live);
        self.go_on_to(Awaits::Join { their_nonce })
    }

    fn welcome(&mut self, guest: ProvenPeer, their_nonce: Token, live: &mut LiveMatch) -> Progress {
        let welcome = Note::Welcome {
            proof: guest.secret.proof(Role::Host, their_nonce, self.nonce),
            name: self.introduction.name.clone(),
            rules: live.state().setup.rules.id(),
            revision: REVISION,
        };
        self.send(welcome, live);
        self.go_on_to(Awaits::Sync(guest))
    }

    fn refuse(&self, stranger: Stranger, live: &mut LiveMatch) -> Progress {
        let reason = match stranger {
            Stranger::OtherVersion => "version",
            Stranger::WrongPassword => "password",
            Stranger::Unproven => "unproven",
            Stranger::Latecomer => "full",
            // A guest shows its player any reason that it does not know, so this one can be a sentence.
            Stranger::Outdated => self.introduction.refusal_for_old_version.as_str(),
            _ => "protocol",
        };
        if stranger == Stranger::WrongPassword {
            live.push(Output::SlowDownCaller(self.conn));
        }
        self.send(Note::Refuse { reason: reason.to_owned(), encrypted: false }, live);
        Progress::TurnedAway(stranger)
    }
}

// The guest's side.
impl Greeting {
    fn hear_host(&mut self, line: Line, agreement: &Agreement, live: &mut LiveMatch) -> Progress {
        match (self.awaits.clone(), line) {
            (Awaits::Banner, Line::Banner(VERSION)) => self.go_on_to(Awaits::Nonce),
            (Awaits::Banner, Line::Banner(version)) => Progress::CannotJoin(Fault::Version(version)),
            (Awaits::Banner, _) | (_, Line::TooLong) => Progress::CannotJoin(Fault::NotAHost),
            (_, Line::Note(Note::Refuse { encrypted: true, .. })) => Progress::CannotJoin(Fault::HostIsEncrypted),
            (_, Line::Note(Note::Refuse { reason, .. })) => Progress::CannotJoin(fault_of_refusal(&reason, agreement)),
            (_, Line::Note(note)) if self.admission.is_some() => self.hear_admission(note, agreement, live),
            (Awaits::Nonce, Line::Note(Note::Challenge { nonce, table, locked })) => {
                self.join(nonce, table, locked, agreement, live)
            }
            (
                Awaits::Welcome { their_nonce, table, secret },
                Line::Note(Note::Welcome { proof, name, rules, revision }),
            ) => {
                if proof != secret.proof(Role::Host, self.nonce, their_nonce) {
                    return Progress::CannotJoin(Fault::OtherMatch);
                }
                if revision == NO_REVISION {
                    return Progress::CannotJoin(Fault::Outdated);
                }
                let Some(rules) = Ruleset::named(&rules) else {
                    return Progress::CannotJoin(Fault::Rules(tidy(&rules, QUOTE_LIMIT)));
                };
                let host = ProvenPeer { name: tidy(&name, NAME_LIMIT), secret };
                self.go_on_to(Awaits::Sync(host.clone()));
                Progress::Welcomed { host, table, rules }
            }
            _ => Progress::Pending,
        }
    }

    /// Answers the host's `challenge`.
    fn join(
        &mut self,
        their_nonce: Token,
        table: Token,
        is_locked: bool,
        agreement: &Agreement,
        live: &mut LiveMatch,
    ) -> Progress {
        let password_key = agreement.password_key();
        let seed = agreement.first_meeting.as_ref().map(|meeting| meeting.seed);
        let secret = match (agreement.secret, seed) {
            (Some(secret), _) if table == agreement.table => secret,
            // A player who gave a password expects a host that knows it. Anyone could run a host that has none.
            (None, _) if password_key.is_some() && !is_locked => return Progress::CannotJoin(Fault::NoPassword),
            (None, Some(seed)) => Secret::new(password_key, table, seed),
            _ => return Progress::CannotJoin(Fault::OtherMatch),
        };
        let proof = secret.proof(Role::Guest, self.nonce, their_nonce);
        self.send(Note::Join { proof, name: self.introduction.name.clone(), seed }, live);
        self.go_on_to(Awaits::Welcome { their_nonce, table, secret })
    }

    fn hello(&self) -> Note {
        Note::Hello { nonce: self.nonce, revision: REVISION }
    }

    fn send_after_banner(&self, note: Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, [banner(), note.to_bytes()].concat()));
    }
}

/// What the host's `reason` for a refusal means to this guest.
fn fault_of_refusal(reason: &str, agreement: &Agreement) -> Fault {
    match reason {
        "full" => Fault::Full,
        "password" | "unproven" if agreement.has_met() => Fault::OtherMatch,
        "password" if agreement.password_key().is_some() => Fault::WrongPassword,
        "password" => Fault::PasswordNeeded,
        "unproven" => Fault::Unproven,
        _ => Fault::Refused(tidy(reason, QUOTE_LIMIT)),
    }
}
