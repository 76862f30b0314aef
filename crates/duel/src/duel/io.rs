//! What goes into a duel, and what comes out.

use bnv2_rules::battle::{Event, Refusal};
use bnv2_rules::keys::{Key, KeyClock, KeyEvent};
use bnv2_rules::{Millis, Timed};

use super::{Fault, Intent, Notice, Ticket};
use crate::protocol::{Conn, Traffic};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(Intent),
    /// A press or a release, which may have happened a little before it is handled.
    Key {
        key: Key,
        down: bool,
        at: Millis,
        clock: KeyClock,
    },
    /// The same, of a key that never makes a combo.
    Arrow {
        key: Key,
        down: bool,
        at: Millis,
        clock: KeyClock,
    },
    Traffic(Traffic),
    /// A deadline has come.
    Tick,
    /// The player is going away, and will not resume the match if it is `for_good`.
    Leave {
        for_good: bool,
    },
}

/// Events and tickets must be stored before anything that is polled along with them is sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Event(Timed<Event>),
    Key(Timed<KeyEvent>),
    Refused(Refusal),
    Notice(Notice),
    /// The player asks for the pause menu.
    Pause,
    /// The match cannot go on.
    Failed(Fault),
    /// What resuming needs from now on.
    Keep(Box<Ticket>),
    Dial(Conn),
    Send(Conn, Vec<u8>),
    Close(Conn),
    /// It gave a wrong password, so further calls from its address are to be slowed.
    Distrust(Conn),
    /// No connection will be wanted again.
    HangUp,
}
