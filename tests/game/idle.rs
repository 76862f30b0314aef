//! How often the loop asks for frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};
use bnv2::game::Screen;

use crate::rig::Rig;

/// How long the event loop would wait before the next frame, with no input.
fn wait_for_next_frame(rig: &Rig) -> Duration {
    if !rig.get::<Messages<RequestRedraw>>().is_empty() {
        return Duration::ZERO;
    }
    match rig.get::<WinitSettings>().unfocused_mode {
        UpdateMode::Reactive { wait, .. } => wait,
        UpdateMode::Continuous => Duration::ZERO,
    }
}

#[test]
fn an_animation_in_a_covered_window_goes_on_at_ten_frames_a_second() {
    let mut rig = Rig::new(Screen::Menu);
    rig.app.add_systems(Update, |mut redraws: MessageWriter<RequestRedraw>| {
        redraws.write(RequestRedraw);
    });
    rig.send(WindowOccluded { window: rig.window, occluded: true });
    assert_eq!(wait_for_next_frame(&rig), Duration::from_millis(100));
    rig.send(WindowOccluded { window: rig.window, occluded: false });
    assert_eq!(wait_for_next_frame(&rig), Duration::ZERO);
}
