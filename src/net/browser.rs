//! The transport of a browser: the tasks of an invitation, run on the page's own thread.
//!
//! A page's storage commits a write some time after it was made. So orders wait here until all that was written before
//! them is committed, and a reload can never lose a move that the other side has seen.

use std::sync::Arc;

use crossbeam_channel::{Receiver, bounded};
use tokio::sync::{Notify, mpsc};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use super::quic::{self, Hub};
use super::transport::NEWS_QUEUE;
use super::{DiscoveryError, Endpoint, InviteError, NetError, News, Order, Seat, Site, Transport};
use crate::battle::Setup;
use crate::storage::{self, Health};

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;

    #[wasm_bindgen(js_name = hasOwnRelay)]
    fn has_own_relay() -> bool;

    #[wasm_bindgen(js_name = nextLeaving)]
    async fn next_leaving();
}

/// The site that this page was loaded from.
pub fn page_site() -> Option<Site> {
    let site: Site = page_address().parse().ok()?;
    Some(site.with_own_relay(has_own_relay()))
}

pub struct NetworkTransport {
    endpoint: Endpoint,
    orders: mpsc::UnboundedSender<Order>,
    news: Receiver<News>,
    hub: Arc<Hub>,
}

impl NetworkTransport {
    /// Starts the transport, without waiting on the network. `seat` says whether the invitation's code still admits a
    /// guest, or only the secret of a match that has begun.
    pub fn open(endpoint: Endpoint, seat: Seat) -> Result<Self, NetError> {
        let Endpoint::Invite(invite) = endpoint.clone() else { return Err(NetError::OnlyInvitations) };
        let is_page_secure = page_site().is_some_and(|site| site.is_https());
        let relays = invite.site.as_ref().map_or_else(|| invite.relays.clone(), Site::possible_relay);
        if is_page_secure && relays.lacks_https() {
            return Err(NetError::Invite(InviteError::RelayLacksHttps(relays)));
        }

        let (reporter, news) = bounded(NEWS_QUEUE);
        let hub = Arc::new(Hub::new(reporter, seat));
        let (orders, waiting_orders) = mpsc::unbounded_channel();
        spawn_local(pass_orders_on(waiting_orders, hub.clone()));
        spawn_local(hang_up_on_leaving(hub.clone()));
        let serving_hub = hub.clone();
        spawn_local(async move {
            if let Err(error) = quic::serve(invite, &serving_hub).await {
                serving_hub.report(News::Failed(NetError::Invite(error))).await;
            }
        });
        Ok(Self { endpoint, orders, news, hub })
    }

    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    /// What is notified whenever there is news.
    pub fn news_signal(&self) -> Arc<Notify> {
        self.hub.news_signal()
    }
}

impl Transport for NetworkTransport {
    fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    fn order(&mut self, order: Order) {
        // The task that takes the orders lasts as long as this sender.
        _ = self.orders.send(order);
    }

    fn next_news(&mut self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// A page cannot announce anything on the local network.
    fn announce(&mut self, _: &Setup, _: bool) -> Result<(), DiscoveryError> {
        Ok(())
    }

    fn stop_announcing(&mut self) {}
}

/// Gives each order to the hub once what was stored before it is committed, and stops the hub after the last.
///
/// A tab that another has displaced stops at once, since the match may now be played there.
async fn pass_orders_on(mut orders: mpsc::UnboundedReceiver<Order>, hub: Arc<Hub>) {
    let mut batch = Vec::new();
    while orders.recv_many(&mut batch, usize::MAX).await > 0 {
        if storage::committed().await == Health::Displaced {
            break;
        }
        for order in batch.drain(..) {
            hub.order(order);
        }
    }
    hub.stop();
}

/// Closes the links when the page is reloaded or left. The other side then dials again at once, and not only after a
/// long silence.
async fn hang_up_on_leaving(hub: Arc<Hub>) {
    loop {
        tokio::select! {
            () = hub.stopped() => return,
            () = next_leaving() => hub.close_links(),
        }
    }
}
