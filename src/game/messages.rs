//! The messages that pass between plugins.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Instant;

use bevy::prelude::*;

use super::Watch;
use crate::Millis;
use crate::duel::Intent;
use crate::keys::{Key, KeyClock};
use crate::session::Against;
use crate::storage::by_name;

pub fn plugin(app: &mut App) {
    app.add_message::<KeyEdge>()
        .add_message::<Back>()
        .add_message::<StartMatch>()
        .add_message::<PlayerIntent>()
        .add_message::<Alert>()
        .add_message::<Open>()
        .add_message::<Watch>()
        .add_message::<PlaybackControl>();
}

/// One of the ten keys went down or came up.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeyEdge {
    pub key: Key,
    pub down: bool,
    pub at: Instant,
    pub clock: KeyClock,
    /// An arrow key moves as its letter does, but never makes a combo.
    pub is_arrow: bool,
}

/// The player wants to go back one step.
#[derive(Message)]
pub struct Back;

/// Leaves the current match, if there is one, and starts this one.
#[derive(Message)]
pub struct StartMatch(pub Against);

/// Something that the player asks of the live match.
#[derive(Message)]
pub struct PlayerIntent(pub Intent);

/// Opens a file in the theatre.
#[derive(Message)]
pub struct Open(pub PathBuf);

/// Something to tell the player.
#[derive(Message, Clone, Debug)]
pub enum Alert {
    Info(String),
    Warning(String),
    /// What the player asked for could not be done.
    Problem(String),
}

impl Alert {
    /// It calls a file by its name, and not by its path.
    pub fn warning(error: &impl Display) -> Self {
        Self::Warning(by_name(error))
    }

    /// It calls a file by its name, and not by its path.
    pub fn problem(error: &impl Display) -> Self {
        Self::Problem(by_name(error))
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

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Shot,
    Press,
}
