//! The transport's two threads: one runs iroh, and one waits for orders.

use std::sync::Arc;
use std::thread;

use crossbeam_channel::Receiver;
use tokio::runtime;

use super::hub::Hub;
use super::socket::Network;
use super::{guest, host};
use crate::net::error::NetError;
use crate::net::invite::{CodeKey, Invite, Seat};
use crate::net::transport::{Order, Transport};
use crate::protocol::proof::Role;

/// Returns at once. The code is stretched, and the relay reached, in the background.
pub fn start(invite: Invite, seat: Seat) -> Result<Transport, NetError> {
    Transport::spawn(move |orders, news| serve(invite, orders, &Arc::new(Hub::new(news.clone(), seat))))
}

fn serve(invite: Invite, orders: Receiver<Order>, hub: &Arc<Hub>) -> Result<(), NetError> {
    let ordered = hub.clone();
    let take_orders = move || {
        for order in orders {
            ordered.take(order);
        }
        ordered.stop();
    };
    thread::Builder::new().name("orders".into()).spawn(take_orders).map_err(NetError::NoThread)?;
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(NetError::NoThread)?;
    let Invite { role, code, relays, bind } = invite;
    let network = Network::new(relays, bind).map_err(NetError::Invite)?;
    let key = CodeKey::stretch(code);
    let outcome = match role {
        Role::Host => runtime.block_on(host::run(key, &network, hub)),
        Role::Guest => runtime.block_on(guest::run(key, &network, hub)),
    };
    // Dropping it would wait for any lookup of a name that is still under way.
    runtime.shutdown_background();
    outcome.map_err(NetError::Invite)
}
