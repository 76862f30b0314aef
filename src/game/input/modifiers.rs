//! Ctrl, Alt, Shift and the logo key, followed event by event: a whole shortcut can come and go within one frame.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiInputSet;
use bevy_egui::input::ModifierKeysState;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, tell_egui.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext));
}

#[derive(Default)]
pub struct Modifiers {
    /// Which of Ctrl, Alt and the logo key are down, each with the physical key that the user's layout has it on.
    down: Vec<(KeyCode, LogicalKey)>,
    /// Whether Shift is down. Releasing either Shift key clears it, since with both down Windows reports one release.
    pub is_shifted: bool,
}

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { key_code, logical_key, state, .. }) => {
                if *logical_key == LogicalKey::Shift {
                    self.is_shifted = state.is_pressed();
                }
                self.down.retain(|(code, _)| code != key_code);
                if state.is_pressed()
                    && matches!(
                        logical_key,
                        LogicalKey::Control | LogicalKey::Alt | LogicalKey::Super | LogicalKey::Meta
                    )
                {
                    self.down.push((*key_code, logical_key.clone()));
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => *self = Self::default(),
            _ => {}
        }
    }

    /// Whether a key that goes down now is part of a shortcut.
    pub fn make_a_shortcut(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn has(&self, modifier: LogicalKey) -> bool {
        self.down.iter().any(|(_, each)| *each == modifier)
    }
}

/// bevy_egui gives every key of a frame the modifiers that are down when the frame ends, and so misses a quick Ctrl-V.
/// This gives it those that were down at the frame's last letter.
fn tell_egui(
    mut events: MessageReader<WindowEvent>,
    mut state: ResMut<ModifierKeysState>,
    mut modifiers: Local<Modifiers>,
) {
    let ctrl_and_logo = |modifiers: &Modifiers| {
        (modifiers.has(LogicalKey::Control), modifiers.has(LogicalKey::Super) || modifiers.has(LogicalKey::Meta))
    };
    let mut at_last_letter = None;
    for event in events.read() {
        modifiers.follow(event);
        if let WindowEvent::KeyboardInput(KeyboardInput { logical_key: LogicalKey::Character(_), state, .. }) = event
            && state.is_pressed()
        {
            at_last_letter = Some(ctrl_and_logo(&modifiers));
        }
    }
    (state.ctrl, state.win) = at_last_letter.unwrap_or_else(|| ctrl_and_logo(&modifiers));
}
