//! What the console says about the connection. It says each thing once, when it changes.

use super::printer::Printer;
use crate::duel::{Link, Stall, Status};
use crate::output::Failure;
use crate::protocol::Route;
use crate::sentences::Describe;
use crate::text::tr;

/// What has been said so far.
#[derive(Default)]
pub struct ConnectionReport {
    has_connected: bool,
    route: Option<Route>,
    /// The wait for a late classic peer that was last warned of.
    stall: Option<Stall>,
}

impl ConnectionReport {
    /// Says that a classic peer is there, or that its answer is late.
    pub fn follow_classic(&mut self, status: &Status, printer: &mut Printer) -> Result<(), Failure> {
        if !self.has_connected && matches!(status.link, Link::Up { .. }) {
            self.has_connected = true;
            printer.say(&tr!("console-connected"));
        }
        let last_stall = std::mem::replace(&mut self.stall, status.stall);
        match status.stall {
            Some(stall) if last_stall != Some(stall) => printer.warn(&stall.describe()),
            _ => Ok(()),
        }
    }

    /// Says which route an online link takes, once its round trip has been measured.
    pub fn follow_online(&mut self, status: &Status, printer: &mut Printer) {
        if let Link::Up { round_trip: Some(time) } = status.link
            && let Some(route) = status.route
            && self.route != Some(route)
        {
            self.route = Some(route);
            printer.say(&tr!("console-route", route = route.describe(), time = time));
        }
    }
}
