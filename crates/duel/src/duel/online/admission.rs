//! The first notes on a TLS link, in which each side proves who it is on this very link.
//!
//! Until the two have met, the proof is by the password. From then on it is by the match's secret.
//! Nothing else is sent until both are proven, since the rest of the greeting would let a password be guessed.
//!
//! A *note* is a JSON line of the protocol. The password is checked by a password-authenticated key exchange (PAKE), in
//! which each side sends one *share*. The guest sends `knock`, the host `share`, the guest `confirm`, and the host
//! `admit`. Once they have met, `admit` follows `knock` at once.

use crate::duel::ticket::Agreement;
use crate::duel::{Fault, Stranger};
use crate::protocol::online::Note;
use crate::protocol::pake::Pake;
use crate::protocol::proof::{Role, Secret, Token};

pub struct Admission {
    /// A value that both ends of this TLS link have, and no other link does.
    binding: Token,
    /// The secret randomness for our side of the password exchange.
    pake_seed: Token,
    /// The guest's half of the password exchange, until the host's share comes.
    pake: Option<Box<Pake>>,
    /// The key that the password exchange has given.
    key: Option<Secret>,
    is_guest_with_password: bool,
}

/// What to do after one of the other side's notes.
pub enum Step {
    Wait,
    Reply(Note),
    /// The guest is proven, and the host says so with this note.
    Admit(Note),
    /// The host is proven, and has let the guest in.
    Admitted,
    /// The host turns this caller away.
    Refuse(Stranger),
    /// The guest leaves this host.
    Leave(Fault),
}

impl Admission {
    pub fn new(binding: Token, pake_seed: Token) -> Self {
        Self { binding, pake_seed, pake: None, key: None, is_guest_with_password: false }
    }

    /// Starts the guest's side, and gives its first note.
    pub fn knock(&mut self, agreement: &Agreement) -> Note {
        self.is_guest_with_password = agreement.password_key().is_some();
        let mut share = None;
        if !agreement.has_met() {
            let (pake, ours) = Pake::start(Role::Guest, agreement.password_key(), self.binding, self.pake_seed);
            self.pake = Some(Box::new(pake));
            share = Some(ours);
        }
        let proof = agreement.secret.map(|secret| secret.link_proof(Role::Guest, self.binding));
        Note::Knock { share, proof }
    }

    /// Whether this guest has sent its `confirm`, against which a false host could test one guess at the password.
    pub fn has_risked_a_guess(&self) -> bool {
        self.is_guest_with_password && self.key.is_some()
    }

    pub fn hear_guest(&mut self, note: Note, agreement: &Agreement) -> Step {
        match (note, self.key) {
            (Note::Knock { proof, .. }, None) if agreement.has_met() => match agreement.secret {
                Some(secret) if proof == Some(secret.link_proof(Role::Guest, self.binding)) => self.admit(secret),
                _ => Step::Refuse(Stranger::Latecomer),
            },
            (Note::Knock { share, .. }, None) => {
                let (pake, ours) = Pake::start(Role::Host, agreement.password_key(), self.binding, self.pake_seed);
                self.key = share.and_then(|theirs| pake.finish(theirs));
                if self.key.is_none() {
                    return Step::Refuse(Stranger::Unproven);
                }
                Step::Reply(Note::Share { share: ours, locked: agreement.password_key().is_some() })
            }
            // The guest proves its key first, so that the host sees every wrong guess and can slow the caller.
            (Note::Confirm { proof }, Some(key)) if proof == key.link_proof(Role::Guest, self.binding) => {
                self.admit(key)
            }
            (Note::Confirm { .. }, Some(_)) if agreement.password_key().is_some() => {
                Step::Refuse(Stranger::WrongPassword)
            }
            (Note::Confirm { .. }, Some(_)) => Step::Refuse(Stranger::Unproven),
            _ => Step::Wait,
        }
    }

    pub fn hear_host(&mut self, note: Note, agreement: &Agreement) -> Step {
        match note {
            // A player who gave a password expects a host that knows it. Anyone could run a host that has none.
            Note::Share { locked: false, .. } if agreement.password_key().is_some() => Step::Leave(Fault::NoPassword),
            Note::Share { share, .. } => {
                self.key = self.pake.take().and_then(|pake| pake.finish(share));
                match self.key {
                    Some(key) => Step::Reply(Note::Confirm { proof: key.link_proof(Role::Guest, self.binding) }),
                    None => Step::Leave(Fault::OtherMatch),
                }
            }
            Note::Admit { proof } => match self.key.or(agreement.secret) {
                Some(key) if proof == key.link_proof(Role::Host, self.binding) => Step::Admitted,
                _ => Step::Leave(Fault::Unproven),
            },
            _ => Step::Wait,
        }
    }

    fn admit(&self, key: Secret) -> Step {
        Step::Admit(Note::Admit { proof: key.link_proof(Role::Host, self.binding) })
    }
}
