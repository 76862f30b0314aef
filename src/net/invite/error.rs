//! Why an invitation leads to no match.

use std::fmt;

use super::relay_error::RelayError;
use super::relays::Relays;
use crate::platform::IS_BROWSER;
use crate::storage::FileError;
use crate::text::tr;

#[derive(Debug)]
pub enum InviteError {
    /// The relay was reached, and neither there nor on the local network does a host have this code.
    NoHost,
    /// The code has already admitted its guest.
    Used,
    /// No relay was reached, and no host on the local network has this code.
    NoRelay(RelayError),
    /// A page on `https` was to use these relays, which are on `http`.
    RelayLacksHttps(Relays),
    /// The system gave no UDP socket, for this reason.
    NoSocket(String),
    /// The file that `SSL_CERT_FILE` names cannot be read.
    Certificates(FileError),
}

impl fmt::Display for InviteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoHost => tr!("invite-no-host"),
            Self::Used if IS_BROWSER => tr!("invite-used-page"),
            Self::Used => tr!("invite-used"),
            Self::NoRelay(error) => tr!("invite-no-relay", cause = error.to_string()),
            Self::RelayLacksHttps(relays) => tr!("relay-lacks-https", relay = relays.name()),
            Self::NoSocket(cause) => tr!("invite-no-socket", cause = cause),
            Self::Certificates(error) => tr!("invite-certificates", cause = error.to_string()),
        })
    }
}

impl std::error::Error for InviteError {}
