//! What goes into a duel, and what comes out.

use bnv2_rules::battle::{Event, Refusal};
use bnv2_rules::keys::{Key, KeyClock, KeyEvent};
use bnv2_rules::{Millis, Timed};

use super::{Fault, Intent, Notice, Ticket};
use crate::protocol::{Conn, Traffic};

/// Something that happens to a duel.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(Intent),
    /// A press or a release. It happened `at` a time that may be a little before it is handled, and `clock` says where
    /// that time was taken from.
    Key {
        key: Key,
        down: bool,
        at: Millis,
        clock: KeyClock,
    },
    /// The same for an arrow key, which moves as `key` does but never makes a combo.
    Arrow {
        key: Key,
        down: bool,
        at: Millis,
        clock: KeyClock,
    },
    /// The same for a swipe or a tap on the deck, which makes combos as `key` does but neither aims nor fires.
    Gesture {
        key: Key,
        down: bool,
        at: Millis,
        clock: KeyClock,
    },
    /// Something has happened on the network.
    Traffic(Traffic),
    /// A deadline has come.
    Tick,
    /// The player is going away, and will not resume the match if it is `for_good`.
    Leave {
        for_good: bool,
    },
}

/// Something for the caller to store, show or send.
///
/// Events and tickets must be stored before anything that is polled along with them is sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// To be recorded and shown.
    Event(Timed<Event>),
    /// To be recorded and shown.
    Key(Timed<KeyEvent>),
    /// Why an intent was not carried out.
    Refused(Refusal),
    /// A warning to show to the player.
    Notice(Notice),
    /// The player asks for the pause menu.
    OpenPauseMenu,
    /// The match cannot go on.
    Failed(Fault),
    /// Store this ticket, in place of any earlier one.
    Keep(Box<Ticket>),
    /// Open a connection to the peer, and report on it under this name.
    Dial(Conn),
    Send(Conn, Vec<u8>),
    Close(Conn),
    /// Whoever dialled this connection gave a wrong password. Slow down further connections from that address.
    SlowDownCaller(Conn),
    /// Close every connection and stop listening. None will be wanted again.
    HangUp,
}
