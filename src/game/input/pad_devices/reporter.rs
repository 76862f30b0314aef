//! Passes presses and releases from whatever reads a gamepad to the window, and wakes its loop.

use crossbeam_channel::Sender;

use super::edges::PadEdge;
use crate::game::idle::Waker;

#[derive(Clone)]
pub struct Reporter {
    sender: Sender<PadEdge>,
    waker: Waker,
}

impl Reporter {
    pub fn new(sender: Sender<PadEdge>, waker: Waker) -> Self {
        Self { sender, waker }
    }

    pub fn report(&self, edges: impl IntoIterator<Item = PadEdge>) {
        for edge in edges {
            // The queue fills only while no frames are drawn, and a page must never wait for one.
            if self.sender.try_send(edge).is_ok() {
                self.waker.wake();
            }
        }
    }
}
