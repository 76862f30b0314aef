//! The encrypted transport of an invitation: QUIC by iroh, direct or through a relay.
//!
//! A desktop and a browser run the same tasks. What differs between them is in their `Platform`. The `Hub` passes
//! orders and news between the session and those tasks. On a desktop they have a thread of their own: `prepare` gives
//! that thread its work, and gives the session a `Remote` to reach the hub with.

#[cfg(target_family = "wasm")]
mod browser;
mod guest;
mod host;
mod hub;
mod link;
#[cfg(not(target_family = "wasm"))]
mod native;
mod socket;
mod watch;

use std::sync::Arc;

#[cfg(target_family = "wasm")]
use browser::Platform;
pub use hub::Hub;
#[cfg(not(target_family = "wasm"))]
use native::Platform;
#[cfg(not(target_family = "wasm"))]
pub use native::{Remote, prepare};
use socket::Network;

use super::invite::{CodeKey, Invite, InviteError};
use crate::protocol::proof::Role;
use crate::work;

/// Plays this side's part in an invitation, until the hub is stopped.
pub async fn serve(invite: Invite, hub: &Arc<Hub>) -> Result<(), InviteError> {
    let set_up = async {
        let network = Network::new(&invite).await?;
        // Deriving a key from the six words is slow on purpose, so that they cannot be guessed in bulk.
        let key = work::run(CodeKey::stretch, invite.code).await;
        Ok((network, key))
    };
    let (network, key) = tokio::select! {
        () = hub.stopped() => return Ok(()),
        ready = set_up => ready?,
    };
    match invite.role {
        Role::Host => host::run(key, &network, hub).await,
        Role::Guest => guest::run(key, &network, hub).await,
    }
}
