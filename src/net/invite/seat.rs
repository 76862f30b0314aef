//! Who may use a link: whoever holds the code until the match has its guest, and from then on only that guest.
//!
//! The guest sends one line, `CODE-PROOF SECRET-PROOF`, and the host answers `ok PROOF` or `used PROOF`.
//!
//! A *link* is one connection between the two. The *seat* is the match's one place for a guest. The *secret* is a key
//! that the host and the guest agree on when they first meet, and that others who have seen the code do not know.

use super::keys::CodeKey;
use crate::protocol::proof::{Role, Secret, Token};

/// How far this side has got in meeting the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// There is no match secret yet.
    #[default]
    Open,
    /// A guest has the secret, and does not know whether the host has kept it too.
    Claimed(Secret),
    /// The two have met, and both have the secret.
    Taken(Secret),
}

impl Seat {
    pub fn new(secret: Option<Secret>, has_met: bool) -> Self {
        match secret {
            None => Self::Open,
            Some(secret) if has_met => Self::Taken(secret),
            Some(secret) => Self::Claimed(secret),
        }
    }
}

/// How a handshake ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Admitted,
    /// The code is right, and the match already has another guest.
    Used,
    /// The other side gave no proof that this side accepts.
    Unproven,
}

/// One side's part in the handshake of one link.
pub struct Handshake {
    pub key: CodeKey,
    pub seat: Seat,
    /// A value that both ends of the link share, and no other link has.
    pub binding: Token,
}

impl Handshake {
    /// The guest's line.
    pub fn request(&self) -> String {
        let by_secret = self.by_secret(Role::Guest).map_or("-".to_owned(), String::from);
        format!("{} {by_secret}\n", self.by_code(Role::Guest))
    }

    /// What the host makes of the guest's line, and its own line, which is empty for a stranger.
    pub fn answer(&self, request: &str) -> (Admission, String) {
        let (by_code, by_secret) = request.split_once(' ').unwrap_or_default();
        if token(by_code) != Some(self.by_code(Role::Guest)) {
            return (Admission::Unproven, String::new());
        }
        match self.by_secret(Role::Host) {
            None => (Admission::Admitted, format!("ok {}\n", self.by_code(Role::Host))),
            Some(proof) if token(by_secret) == self.by_secret(Role::Guest) => {
                (Admission::Admitted, format!("ok {proof}\n"))
            }
            Some(_) => (Admission::Used, format!("used {}\n", self.by_code(Role::Host))),
        }
    }

    /// What the guest makes of the host's line.
    pub fn judge(&self, answer: &str) -> Admission {
        let (word, proof) = answer.split_once(' ').unwrap_or_default();
        let Some(proof) = token(proof) else { return Admission::Unproven };
        // Anyone who has seen the code can pose as the host, so it counts for nothing once the two have met.
        let code_will_do = !matches!(self.seat, Seat::Taken(_)) && proof == self.by_code(Role::Host);
        match word {
            "ok" if code_will_do || Some(proof) == self.by_secret(Role::Host) => Admission::Admitted,
            "used" if code_will_do => Admission::Used,
            _ => Admission::Unproven,
        }
    }

    /// The proof that `role` knows the code.
    fn by_code(&self, role: Role) -> Token {
        self.key.proof(role, self.binding)
    }

    /// The proof that `role` knows the match's secret, once there is one.
    fn by_secret(&self, role: Role) -> Option<Token> {
        match self.seat {
            Seat::Open => None,
            Seat::Claimed(secret) | Seat::Taken(secret) => Some(secret.link_proof(role, self.binding)),
        }
    }
}

fn token(hex: &str) -> Option<Token> {
    Token::try_from(hex.trim_end().to_owned()).ok()
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::super::code::Code;
    use super::Admission::{Admitted, Unproven, Used};
    use super::*;
    use crate::text::Language;

    static KEYS: LazyLock<[CodeKey; 2]> =
        LazyLock::new(|| [(); 2].map(|()| CodeKey::stretch(Code::random(Language::fallback()).unwrap())));

    fn secret(name: &str) -> Secret {
        Secret::new(None, Token::of(name), Token::of(name))
    }

    fn side(seat: Seat) -> Handshake {
        Handshake { key: KEYS[0], seat, binding: Token::of("this link") }
    }

    /// What the host concludes, and what the guest does.
    fn meet(host: &Handshake, guest: &Handshake) -> [Admission; 2] {
        let (admission, answer) = host.answer(&guest.request());
        [admission, guest.judge(&answer)]
    }

    #[test]
    fn the_code_admits_until_the_seat_is_taken_and_then_only_the_secret() {
        let (ours, other) = (secret("ours"), secret("other"));
        for (host, guest, expected) in [
            (Seat::Open, Seat::Open, Admitted),
            (Seat::Open, Seat::Claimed(ours), Admitted),
            (Seat::Taken(ours), Seat::Claimed(ours), Admitted),
            (Seat::Taken(ours), Seat::Taken(ours), Admitted),
            (Seat::Taken(ours), Seat::Open, Used),
            (Seat::Taken(ours), Seat::Claimed(other), Used),
        ] {
            assert_eq!(meet(&side(host), &side(guest)), [expected; 2], "{host:?} and {guest:?}");
        }
    }

    #[test]
    fn a_seated_guest_believes_no_host_that_has_only_the_code() {
        let guest = side(Seat::Taken(secret("ours")));
        assert_eq!(meet(&side(Seat::Open), &guest)[1], Unproven);
        assert_eq!(meet(&side(Seat::Taken(secret("other"))), &guest)[1], Unproven);
    }

    #[test]
    fn a_proof_is_good_for_one_code_one_link_and_one_role() {
        for seat in [Seat::Open, Seat::Taken(secret("ours"))] {
            let honest = side(seat);
            let other_code = Handshake { key: KEYS[1], ..side(Seat::Open) };
            let other_link = Handshake { binding: Token::of("another"), ..side(seat) };
            for other in [other_code, other_link] {
                assert_eq!(honest.answer(&other.request()), (Unproven, String::new()));
                assert_eq!(honest.judge(&other.answer(&other.request()).1), Unproven);
            }
            for own_proof in honest.request().split(' ') {
                assert_eq!(honest.judge(&format!("ok {own_proof}")), Unproven);
            }
        }
    }
}
