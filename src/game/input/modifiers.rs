//! Ctrl, Alt, Shift and the logo key, followed event by event: a whole shortcut can come and go within one frame.

use bevy::input::keyboard::{Key as Printed, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiInputSet;
use bevy_egui::input::ModifierKeysState;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, tell_egui.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext));
}

#[derive(Default)]
pub struct Modifiers {
    /// Those that make a shortcut, each with the physical key that the user's layout has it on.
    down: Vec<(KeyCode, Printed)>,
    /// Any release ends it, since with both Shift keys down Windows tells of only one.
    pub is_shifted: bool,
}

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { key_code, logical_key, state, .. }) => {
                if *logical_key == Printed::Shift {
                    self.is_shifted = state.is_pressed();
                }
                self.down.retain(|(code, _)| code != key_code);
                if state.is_pressed()
                    && matches!(logical_key, Printed::Control | Printed::Alt | Printed::Super | Printed::Meta)
                {
                    self.down.push((*key_code, logical_key.clone()));
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => *self = Self::default(),
            _ => {}
        }
    }

    /// Whether a key that goes down now is part of a shortcut.
    pub fn any(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn has(&self, modifier: Printed) -> bool {
        self.down.iter().any(|(_, each)| *each == modifier)
    }
}

/// bevy_egui gives every key of a frame the modifiers of its end. Those of its last letter are right.
fn tell_egui(
    mut events: MessageReader<WindowEvent>,
    mut state: ResMut<ModifierKeysState>,
    mut modifiers: Local<Modifiers>,
) {
    let now = |modifiers: &Modifiers| {
        (modifiers.has(Printed::Control), modifiers.has(Printed::Super) || modifiers.has(Printed::Meta))
    };
    let mut at_last_letter = None;
    for event in events.read() {
        modifiers.follow(event);
        if let WindowEvent::KeyboardInput(KeyboardInput { logical_key: Printed::Character(_), state, .. }) = event
            && state.is_pressed()
        {
            at_last_letter = Some(now(&modifiers));
        }
    }
    (state.ctrl, state.win) = at_last_letter.unwrap_or_else(|| now(&modifiers));
}
