//! The encrypted transport of an invitation: QUIC by iroh, direct or through a relay.
//!
//! A desktop and a browser run the same tasks. What differs between them is in their `Platform`.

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
    let prepare = async {
        let network = Network::new(&invite).await?;
        Ok((network, work::run(CodeKey::stretch, invite.code).await))
    };
    let (network, key) = tokio::select! {
        () = hub.stopped() => return Ok(()),
        prepared = prepare => prepared?,
    };
    match invite.role {
        Role::Host => host::run(key, &network, hub).await,
        Role::Guest => guest::run(key, &network, hub).await,
    }
}
