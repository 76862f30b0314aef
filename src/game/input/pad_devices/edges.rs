//! Turns how far each control of a pad is pushed into presses and releases.

use bevy::prelude::*;
use web_time::Instant;

use crate::keys::KeyClock;

/// A control of a gamepad went down or came up. Either is called an *edge*.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PadEdge {
    /// Tells apart the pads that are plugged in at once.
    pub pad: usize,
    pub control: Control,
    pub down: bool,
    pub at: Instant,
    /// Where the time in `at` came from.
    pub clock: KeyClock,
}

/// One thing on a pad that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button(GamepadButton),
    /// The left stick pushed in one of four directions, which is named by the D-pad button that it stands for.
    Stick(GamepadButton),
}

impl Control {
    pub fn button(self) -> GamepadButton {
        let (Self::Button(button) | Self::Stick(button)) = self;
        button
    }

    /// How far it must be pushed to be down. The threshold is lower once it is down, so that a control that trembles
    /// near it does not press and release over and over.
    fn threshold(self, is_down: bool) -> f32 {
        match (self, is_down) {
            (Self::Button(_), false) => 0.75,
            (Self::Button(_), true) => 0.65,
            (Self::Stick(_), false) => 0.5,
            (Self::Stick(_), true) => 0.35,
        }
    }
}

/// What is down on one pad.
pub struct PadState {
    pad: usize,
    clock: KeyClock,
    down: Vec<Control>,
}

impl PadState {
    pub fn new(pad: usize, clock: KeyClock) -> Self {
        Self { pad, clock, down: Vec::new() }
    }

    /// Notes that `control` is pushed by `share`, where 1 is all the way. Returns the press or release, if that makes
    /// one.
    pub fn push(&mut self, control: Control, share: f32, at: Instant) -> Option<PadEdge> {
        let was_down = self.down.contains(&control);
        let down = share > control.threshold(was_down);
        if down == was_down {
            return None;
        }
        if down {
            self.down.push(control);
        } else {
            self.down.retain(|&other| other != control);
        }
        Some(PadEdge { pad: self.pad, control, down, at, clock: self.clock })
    }

    /// Lets go of everything, for a pad that has been unplugged.
    pub fn release_all(&mut self, at: Instant) -> Vec<PadEdge> {
        let down = self.down.clone();
        down.into_iter().filter_map(|control| self.push(control, 0.0, at)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_presses_once_and_unplugging_lets_go() {
        let mut pad = PadState::new(1, KeyClock::Frame);
        let right = Control::Stick(GamepadButton::DPadRight);
        let now = Instant::now();
        let edges = [0.1, 0.45, 0.55, 0.45, 0.55, 0.3, 1.0].map(|share| pad.push(right, share, now).map(|it| it.down));
        assert_eq!(edges, [None, None, Some(true), None, None, Some(false), Some(true)]);
        let released: Vec<_> = pad.release_all(now).iter().map(|edge| (edge.control, edge.down)).collect();
        assert_eq!(released, [(right, false)]);
    }
}
