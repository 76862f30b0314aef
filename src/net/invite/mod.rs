//! Invitations, with no I/O: a code of six words, what it proves, and the links that carry it. See `docs/invitations.md`.

mod code;
mod error;
mod keys;
mod party;
mod reading;
mod relay_error;
mod relay_option;
mod relays;
mod seat;
mod site;
mod target;
mod words;

pub use code::Code;
pub use error::InviteError;
pub use keys::CodeKey;
pub use party::Invite;
pub use reading::{CodeError, Destination, PASTE_LIMIT};
pub use relay_error::{RelayError, RelayFault};
pub use relays::{BadRelay, Relays};
pub use seat::{Admission, Handshake, Seat};
pub use site::{BadSite, Site};
pub use target::{Joining, LinkError, Target};
