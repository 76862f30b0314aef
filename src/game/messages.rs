//! The messages that pass between plugins.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use web_time::Instant;

use super::Watch;
use crate::Millis;
use crate::duel::Intent;
use crate::keys::{Key, KeyClock};
use crate::net::Target;
use crate::session::Against;
use crate::storage::without_folders;

pub fn plugin(app: &mut App) {
    app.add_message::<KeyEdge>()
        .add_message::<Gesture>()
        .add_message::<Back>()
        .add_message::<StartMatch>()
        .add_message::<FollowLink>()
        .add_message::<PlayerIntent>()
        .add_message::<Alert>()
        .add_message::<Open>()
        .add_message::<Download>()
        .add_message::<Watch>()
        .add_message::<PlaybackControl>();
}

/// One of the game's ten keys went down or came up.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeyEdge {
    pub key: Key,
    pub down: bool,
    pub at: Instant,
    /// Where the time in `at` came from: the system, or the frame that saw the key.
    pub clock: KeyClock,
    /// Whether an arrow key stood in for W, A, S or D. It moves the cursor as they do, but never makes a combo.
    pub is_arrow: bool,
}

/// The same from a swipe or a tap on the deck in a battle. It makes combos, and neither moves the aim nor fires.
#[derive(Message)]
pub struct Gesture(pub KeyEdge);

/// The player wants to go back one step.
#[derive(Message)]
pub struct Back;

/// Leaves the current match, if there is one, and starts one against this opponent.
#[derive(Message)]
pub struct StartMatch(pub Against);

/// The player has opened or pasted a link to a hunt. An invitation becomes a [`StartMatch`] instead.
#[derive(Message)]
pub struct FollowLink(pub Target);

/// Something that the player asks of the live match.
#[derive(Message)]
pub struct PlayerIntent(pub Intent);

/// Opens a file in the theatre.
#[derive(Message)]
pub struct Open(pub PathBuf);

/// In a browser, saves a replay to the player's disk. On a desktop its file is there already.
#[derive(Message)]
pub enum Download {
    File(PathBuf),
    /// A replay that is on screen, and may have no file.
    Shown(Box<Watch>),
}

impl Download {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Shown(watch) => watch.path.as_deref(),
        }
    }
}

/// Something to tell the player.
#[derive(Message, Clone, Debug)]
pub enum Alert {
    Info(String),
    Warning(String),
    /// What the player asked for could not be done.
    Problem(String),
}

impl Alert {
    /// A warning with the error's message, in which any file is called by its name and not by its path.
    pub fn warning(error: &impl Display) -> Self {
        Self::Warning(without_folders(error))
    }

    /// The same for a problem.
    pub fn problem(error: &impl Display) -> Self {
        Self::Problem(without_folders(error))
    }
}

/// A control of the theatre.
#[derive(Message, Clone, Copy, Debug)]
pub enum PlaybackControl {
    PlayOrPause,
    Restart,
    Seek(Millis),
    /// Seeks and pauses.
    StopAt(Millis),
    StepBack(Stride),
    StepOn(Stride),
    Faster,
    Slower,
    /// Marks the start of a stretch to repeat, then its end, then clears it.
    MarkLoop,
}

/// How far one step through a replay goes: to the player's next shot, or to the next key press.
#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Shot,
    Press,
}
