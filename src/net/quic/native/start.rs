//! The work of the transport's one thread, which runs iroh, and the session's way to give it orders.

use std::sync::Arc;

use crossbeam_channel::Sender;
use tokio::runtime;

use crate::net::quic::{self, Hub};
use crate::net::{Invite, NetError, News, Order, Seat};

/// The session's remote control for the transport. It hands orders straight to the tasks that carry them out, and
/// dropping it tells those tasks to finish.
pub struct Remote(Arc<Hub>);

impl Remote {
    /// It never waits.
    pub fn order(&self, order: Order) {
        self.0.order(order);
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Gives the remote, and the closure to run on the transport's thread. The slow steps are left to that closure:
/// deriving a key from the invitation's words, and reaching the relay. `seat` says whether a resumed match already has
/// its two players.
pub fn prepare(invite: Invite, seat: Seat, news: Sender<News>) -> (Remote, impl FnOnce() -> Result<(), NetError>) {
    let hub = Arc::new(Hub::new(news, seat));
    (Remote(hub.clone()), move || serve(invite, &hub))
}

fn serve(invite: Invite, hub: &Arc<Hub>) -> Result<(), NetError> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(NetError::NoThread)?;
    let outcome = runtime.block_on(quic::serve(invite, hub));
    // Dropping the runtime would wait for any lookup of a name that is still under way.
    runtime.shutdown_background();
    outcome.map_err(NetError::Invite)
}
