//! The input capture plugin. Raw keys and clicks become messages here, and nowhere else.

mod bindings;
mod clock;
mod keyboard;
mod pointer;
#[cfg(target_os = "linux")]
mod x11;

use std::time::Instant;

use bevy::prelude::*;

pub use bindings::{Bindings, Rebinding};

use crate::keys::{Key, KeyClock};

pub fn plugin(app: &mut App) {
    app.add_message::<KeyEdge>().add_message::<Back>().add_plugins((
        bindings::plugin,
        clock::plugin,
        keyboard::plugin,
        pointer::plugin,
    ));
}

/// One of the ten keys went down or came up.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeyEdge {
    pub key: Key,
    pub down: bool,
    pub at: Instant,
    pub clock: KeyClock,
}

/// The player wants to go back one step.
#[derive(Message)]
pub struct Back;
