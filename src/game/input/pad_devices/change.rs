//! What a gamepad's thread tells the game.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use crossbeam_channel::Sender;

use crate::game::idle::Waker;

/// A stick at rest trembles within this, which must not keep the loop awake.
const DEAD_ZONE: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Plugged(String),
    Unplugged,
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

#[derive(Clone)]
pub struct Reporter {
    sender: Sender<(usize, Change)>,
    waker: Waker,
    /// The sticks, by pad, that were last said to be pushed.
    pushed: HashSet<(usize, GamepadAxis)>,
}

impl Reporter {
    pub fn new(sender: Sender<(usize, Change)>, waker: Waker) -> Self {
        Self { sender, waker, pushed: default() }
    }

    /// Passes on a change of the pad with this number.
    pub fn report(&mut self, pad: usize, mut change: Change) {
        if let Change::Axis(axis, value) = &mut change {
            if value.abs() >= DEAD_ZONE {
                self.pushed.insert((pad, *axis));
            } else if self.pushed.remove(&(pad, *axis)) {
                *value = 0.0;
            } else {
                return;
            }
        }
        if self.sender.send((pad, change)).is_ok() {
            self.waker.wake();
        }
    }
}
