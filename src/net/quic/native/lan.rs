//! Finding the host of an invitation on the local network, which needs no relay.

use std::error::Error;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread;

use iroh::Endpoint;
use mdns_sd::ServiceEvent;
use tokio::sync::mpsc;

use crate::log::OrLog;
use crate::net::invite::CodeKey;
use crate::net::native::mdns::Daemon;

const SERVICE: &str = "_bnv2-invite._udp.local.";
/// Anyone on the network can answer, so only so many answers are taken.
const MOST_ANSWERS: usize = 8;
/// The most addresses that are taken from one answer.
const MOST_ADDRESSES: usize = 8;

/// Announces the host by mDNS until the returned daemon is dropped. Its name is derived from `key`, the key made from
/// the invitation's six words. `bind` is the one local address to use, instead of all.
pub fn announce(key: CodeKey, endpoint: &Endpoint, bind: Option<IpAddr>) -> Result<Daemon, Box<dyn Error>> {
    // The IPv4 and IPv6 sockets have different ports, and only one can be announced. It is the one that matches `ip`.
    let ip = bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    let socket = endpoint.bound_sockets().into_iter().find(|socket| socket.is_ipv4() == ip.is_ipv4());
    let daemon = Daemon::start(Some(ip))?;
    daemon.announce(SERVICE, &key.lan_name(), socket.ok_or("no socket")?.port(), &[])?;
    Ok(daemon)
}

/// A search for the host by mDNS, which goes on until this is dropped.
pub struct Search {
    _daemon: Option<Daemon>,
    found: mpsc::Receiver<Vec<SocketAddr>>,
}

impl Search {
    /// Where there is no mDNS, nothing is found.
    pub fn start(key: CodeKey, bind: Option<IpAddr>) -> Self {
        let (sender, found) = mpsc::channel(MOST_ANSWERS);
        let daemon = browse(format!("{}.{SERVICE}", key.lan_name()), bind, sender);
        Self { _daemon: daemon.or_log("search the local network"), found }
    }

    /// The addresses in the next answer, or `None` once the search has ended.
    pub async fn next(&mut self) -> Option<Vec<SocketAddr>> {
        self.found.recv().await
    }
}

fn browse(name: String, bind: Option<IpAddr>, found: mpsc::Sender<Vec<SocketAddr>>) -> Result<Daemon, Box<dyn Error>> {
    let daemon = Daemon::start(bind)?;
    let answers = daemon.browse(SERVICE)?.into_iter().filter_map(move |event| match event {
        ServiceEvent::ServiceResolved(host) if host.fullname == name => Some(host),
        _ => None,
    });
    thread::Builder::new().name("browse".into()).spawn(move || {
        // Answers past the limit are still read, because the daemon blocks when its channel is full.
        for (count, host) in answers.enumerate() {
            if count < MOST_ANSWERS {
                let addresses =
                    host.addresses.iter().take(MOST_ADDRESSES).map(|ip| SocketAddr::new(ip.to_ip_addr(), host.port));
                let _ = found.try_send(addresses.collect());
            }
        }
    })?;
    Ok(daemon)
}
