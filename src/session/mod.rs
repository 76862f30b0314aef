//! Runs a duel in the real world: its sockets, its console, its recording and its clock.

mod clock;
mod console;
mod driver;
mod error;
mod handle;
mod logging;
mod open;
mod plan;
mod recording;
mod results;
mod runner;
mod store;
mod tickets;
mod trace;
mod unattended;
mod update;

pub use console::{ask_yes, is_interactive};
pub use error::SessionError;
pub use handle::Handle;
pub use plan::{Against, Overrides, Plan, Record};
pub use tickets::{count_leftovers, delete, unfinished};
pub use trace::{TRACE_KEPT, TraceLine, TraceStep};
pub use update::Update;

pub use crate::duel::Notice;

use console::{Console, Seat};
use driver::Driver;
use runner::Runner;

use crate::battle::Ending;
use crate::net::Endpoint;
use crate::output::Failure;

/// A match that is ready to be played, in the console or behind a window.
pub struct Session {
    driver: Driver,
    again: Option<Plan>,
    prints_trace: bool,
}

impl Session {
    /// The plan for another match like this one. An online match has its rematch instead.
    pub fn again(&self) -> Option<Plan> {
        self.again.clone()
    }

    /// This side's place on the network, if it has one.
    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.driver.endpoint.as_ref()
    }

    /// Plays in the console alone, until the match is over (`true`) or the player quits.
    pub fn run(self) -> Result<bool, Failure> {
        // An unknown host is better told before the first question than in the middle of it.
        if let Some(endpoint) = self.endpoint() {
            endpoint.look_up()?;
        }
        let console = self.console(Seat::Alone);
        Runner::run(self.driver, Some(console), None)
    }

    /// Lets the computer play with no console and no window, and gives each update to `follow`.
    pub fn run_unattended(mut self, follow: impl FnMut(Update)) -> Result<Ending, SessionError> {
        unattended::run(&mut self.driver, follow)
    }

    /// Plays on a thread of its own until the handle is dropped, calling `wake` when there are updates.
    pub fn spawn(self, console: bool, wake: impl Fn() + Send + 'static) -> Handle {
        let console = console.then(|| self.console(Seat::BesideWindow));
        Handle::spawn(self.driver, console, Box::new(wake))
    }

    fn console(&self, seat: Seat) -> Console {
        let mut console = Console::new(seat, &self.driver.duel, self.endpoint());
        console.prints_trace = self.prints_trace;
        console
    }
}
