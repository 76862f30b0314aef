//! Polls a session with the real time: on a thread of a desktop, or as a task of a browser's page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::sync::Arc;

#[cfg(target_family = "wasm")]
pub(super) use browser::Polling;
#[cfg(not(target_family = "wasm"))]
pub(super) use native::Polling;

use super::clock::Clock;
use super::disk::DiskStore;
use super::{Plan, Session};
use crate::net::{Endpoint, NetworkTransport, Site, Transport};

/// A session on the disk and the network, ready to be played in the console or behind a window.
pub struct Runner {
    session: Session<DiskStore, NetworkTransport>,
    clock: Arc<Clock>,
    /// The plan for another match like this one.
    again: Option<Plan>,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no console"))]
    console: ConsoleOptions,
}

/// What a plan asks of the console.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no console"))]
pub(super) struct ConsoleOptions {
    /// Whether it prints every read and write on the connections with a classic peer.
    pub prints_trace: bool,
    /// The site that it prints a link for.
    pub site: Option<Site>,
}

impl ConsoleOptions {
    pub fn of(plan: &Plan) -> Self {
        Self { prints_trace: plan.peer.trace, site: plan.site.clone() }
    }
}

impl Runner {
    pub(super) fn new(
        session: Session<DiskStore, NetworkTransport>,
        again: Option<Plan>,
        console: ConsoleOptions,
    ) -> Self {
        let clock = Arc::new(Clock::starting_at(session.duel().now()));
        Self { session, clock, again, console }
    }

    /// The plan for another match like this one. An online match has its rematch instead.
    pub fn again(&self) -> Option<Plan> {
        self.again.clone()
    }

    /// This side's place on the network, if it has one.
    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.session.transport().map(Transport::endpoint)
    }
}
