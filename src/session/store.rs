//! What a session needs of the place where its matches are kept.

use super::Update;
use crate::battle::Event;
use crate::duel::Ticket;
use crate::keys::KeyEvent;
use crate::net::Endpoint;
use crate::{Millis, Timed};

/// Keeps each match's recording, ticket and result. Its times count from the start of the current match.
///
/// No method can fail, because no failure to store stops a match. The store tells the player through
/// [`take_updates`](Self::take_updates), and tries again later.
pub trait Store {
    /// Adds an event to the recording. [`Event::Began`] starts a new recording.
    fn record_event(&mut self, event: &Timed<Event>);

    fn record_key(&mut self, event: &Timed<KeyEvent>);

    /// Replaces the ticket of the current match.
    fn keep_ticket(&mut self, ticket: Ticket);

    /// Notes that the opponent is connected through `endpoint`, which is where a resumed match will look for it.
    fn keep_endpoint(&mut self, endpoint: &Endpoint);

    /// Removes the ticket, so that the match cannot be resumed.
    fn forget_ticket(&mut self);

    /// Puts all that it has been given where it outlives the program. The session sends nothing before this returns.
    fn flush(&mut self);

    /// Does the slower work that no peer should wait for, such as counting a result or trying a write again.
    fn catch_up(&mut self, now: Millis);

    /// When [`catch_up`](Self::catch_up) next has something to do.
    fn deadline(&self) -> Option<Millis>;

    /// Finishes the current recording.
    fn close_recording(&mut self, now: Millis);

    /// Finishes all its work, and says whether the match can be resumed.
    fn leave(&mut self, now: Millis, exit: Exit) -> bool;

    /// What the player has yet to be told.
    fn take_updates(&mut self) -> Vec<Update>;
}

/// Why a session ends. It decides whether a recording with no shots is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The player leaves.
    Chosen,
    /// The transport failed, typically before the match could start, as when the host's name is unknown.
    NetworkFailed,
    /// The opponent is gone, or the program has failed.
    Forced,
}
