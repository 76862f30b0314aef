//! One side of an invitation.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::relays::Relays;
use crate::protocol::proof::Role;

/// Where this side meets the other, now and after a crash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub role: Role,
    pub code: Code,
    pub relays: Relays,
    /// The one address to use, instead of all.
    pub bind: Option<IpAddr>,
}

impl Invite {
    /// What the guest types.
    pub fn command(&self) -> String {
        self.code.command(self.relays.option().as_deref())
    }
}
