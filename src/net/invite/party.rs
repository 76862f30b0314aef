//! One side of an invitation.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::relays::Relays;
use super::site::Site;
use crate::protocol::proof::Role;

/// All that a host or a guest needs to meet the other. It is stored, so that they can meet again after a crash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub role: Role,
    pub code: Code,
    pub relays: Relays,
    /// The site of a link that named no relay. It is asked which relays its page uses, and they replace `relays`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
    /// The only local address to use. With `None`, all are used.
    pub bind: Option<IpAddr>,
}

impl Invite {
    /// The command that the guest types to join.
    pub fn command(&self) -> String {
        self.code.command(self.relays.option().as_deref())
    }
}
