//! Runs a duel in the real world: its sockets, its console, its recording and its clock.

mod clock;
mod console;
mod error;
mod handle;
mod open;
mod plan;
mod runner;
mod scribe;
mod tickets;
mod update;

pub use console::{ask_yes, is_interactive};
pub use error::SessionError;
pub use handle::Handle;
pub use plan::{Against, DEFAULT_PORT, Plan, Record};
pub use tickets::unfinished;
pub use update::Update;

pub use crate::duel::Notice;

use console::{Console, Seat};
use runner::Runner;

use crate::cli::output::Failure;

/// A match that is ready to be played, in the console or behind a window.
pub struct Session {
    runner: Runner,
    again: Option<Plan>,
}

impl Session {
    /// The plan for another match like this one. An online match has its rematch instead.
    pub fn again(&self) -> Option<Plan> {
        self.again.clone()
    }

    /// Plays in the console alone, until the match is over (`true`) or the player quits.
    pub fn run(mut self) -> Result<bool, Failure> {
        // An unknown host is better told before the first question than in the middle of it.
        self.runner.resolve_now()?;
        let console = Console::new(Seat::Alone, self.runner.is_automatic());
        self.runner.run(Some(console), None)
    }

    /// Plays on a thread of its own until the handle is dropped, calling `wake` when there are updates.
    pub fn spawn(self, console: bool, wake: impl Fn() + Send + 'static) -> Handle {
        let console = console.then(|| Console::new(Seat::BesideWindow, self.runner.is_automatic()));
        Handle::spawn(self.runner, console, Box::new(wake))
    }
}
