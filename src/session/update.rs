//! What a session tells the player.

use std::path::PathBuf;

use super::{SessionError, TraceLine};
use crate::Timed;
use crate::battle::{Event, Refusal};
use crate::duel::{Notice, Status};
use crate::keys::KeyEvent;

/// One thing for the window or the console to show.
#[derive(Debug)]
pub enum Update {
    Event(Timed<Event>),
    Key(Timed<KeyEvent>),
    /// Sent only when it changes.
    Status(Status),
    /// Why the player's last intent was not carried out.
    Refused(Refusal),
    /// A warning. The match goes on.
    Notice(Notice),
    /// The file being written: none when recording is off or has failed.
    Recording(Option<PathBuf>),
    /// What happens on the connections with a classic peer.
    Trace(TraceLine),
    /// The ENTER key asks for the pause menu.
    OpenPauseMenu,
    /// The match cannot go on.
    Failed(SessionError),
}
