//! Announcing a waiting host by mDNS, and finding those that others announce.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use mdns_sd::{ResolvedService, ScopedIp, ServiceEvent};

use super::mdns::Daemon;
use crate::battle::{NAME_LIMIT, Ruleset};
use crate::net::DiscoveryError;
use crate::protocol::online::VERSION;
use crate::text::tidy;

const SERVICE: &str = "_bnv2._tcp.local.";
/// Anyone on the network can announce, so only so many matches are kept.
const MOST_FOUND: usize = 64;

/// Announces a match until it is dropped.
pub struct Announcer {
    _daemon: Daemon,
}

impl Announcer {
    /// `name` is the host player's. `locked` says that the match has a password, and `plain` that it is not encrypted.
    pub fn start(
        name: &str,
        rules: Ruleset,
        locked: bool,
        plain: bool,
        bind: Option<IpAddr>,
        port: u16,
    ) -> Result<Self, DiscoveryError> {
        // A made-up name cannot clash with another host's, and gives nothing of this computer away.
        let id = format!("bnv2-{:016x}", getrandom::u64().map_err(|error| DiscoveryError(error.to_string()))?);
        let digit = |flag| if flag { "1" } else { "0" };
        let version = VERSION.to_string();
        let rules = rules.id();
        let text = [
            ("version", version.as_str()),
            ("name", name),
            ("rules", &rules),
            ("locked", digit(locked)),
            ("encrypted", digit(!plain)),
        ];
        let daemon = Daemon::start(bind)?;
        daemon.announce(SERVICE, &id, port, &text)?;
        Ok(Self { _daemon: daemon })
    }
}

/// A match that waits for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The host's name, which may be empty.
    pub name: String,
    /// `HOST:PORT`.
    pub address: String,
    pub rules: Ruleset,
    /// Whether it has a password.
    pub locked: bool,
    /// Whether it is not encrypted, and so has to be joined with `--plain`.
    pub plain: bool,
}

impl Found {
    /// There is none if the announcement has no address, or rules that are unknown here.
    fn of(service: &ResolvedService) -> Option<Self> {
        let address = |ip: &ScopedIp| match (ip, SocketAddr::new(ip.to_ip_addr(), service.port)) {
            (ScopedIp::V6(ip), SocketAddr::V6(mut address)) if address.ip().is_unicast_link_local() => {
                address.set_scope_id(ip.scope_id().index);
                address.into()
            }
            (_, address) => address,
        };
        let best =
            service.addresses.iter().map(address).min_by_key(|address| (address.ip().is_loopback(), *address))?;
        let text = |key| service.get_property_val_str(key).unwrap_or_default();
        let rules = Ruleset::named(text("rules"))?;
        Some(Self {
            name: tidy(text("name"), NAME_LIMIT),
            address: best.to_string(),
            rules,
            locked: text("locked") == "1",
            plain: text("encrypted") != "1",
        })
    }
}

/// Looks for matches until it is dropped.
pub struct NearbyMatches {
    _daemon: Daemon,
    /// The matches, by the name of their announcement.
    found: Arc<Mutex<BTreeMap<String, Found>>>,
}

impl NearbyMatches {
    /// `wake` is called whenever the matches change.
    pub fn start(wake: impl Fn() + Send + 'static) -> Result<Self, DiscoveryError> {
        let daemon = Daemon::start(None)?;
        let events = daemon.browse(SERVICE)?;
        let browser = Self { _daemon: daemon, found: Arc::default() };
        let found = browser.found.clone();
        thread::Builder::new().name("browse".into()).spawn(move || {
            for event in events {
                let changed = note(&mut found.lock().unwrap_or_else(PoisonError::into_inner), event);
                if changed {
                    wake();
                }
            }
        })?;
        Ok(browser)
    }

    pub fn matches(&self) -> Vec<Found> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

/// Takes an event in, and says whether it changed anything.
fn note(found: &mut BTreeMap<String, Found>, event: ServiceEvent) -> bool {
    match event {
        ServiceEvent::ServiceResolved(service) if found.len() < MOST_FOUND || found.contains_key(&service.fullname) => {
            let Some(new) = Found::of(&service) else { return false };
            let old = found.insert(service.fullname, new.clone());
            old != Some(new)
        }
        ServiceEvent::ServiceRemoved(_, name) => found.remove(&name).is_some(),
        _ => false,
    }
}
