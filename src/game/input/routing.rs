//! Where a key or a button goes now: to the game, to the theatre, or to a widget.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key as LogicalKey;
use bevy::prelude::*;
use bevy_egui::EguiContext;

use crate::game::{Overlay, Screen, Stage};

#[derive(SystemParam)]
pub struct Routing<'w, 's> {
    pub screen: Res<'w, State<Screen>>,
    overlay: Res<'w, State<Overlay>>,
    pub stage: Res<'w, Stage>,
    egui: Single<'w, 's, &'static mut EguiContext>,
}

impl Routing<'_, '_> {
    /// Takes a key for the screen's own use, and says whether it could.
    ///
    /// A dialog or a text field keeps every key. A button that was reached with Tab keeps only the keys that work
    /// it, and any other key takes the focus away from it.
    pub fn take_key(&mut self, key: &LogicalKey) -> bool {
        use LogicalKey::*;
        let works_buttons = matches!(key, Space | Enter | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Shift);
        let is_kept = if works_buttons { self.is_on_a_widget() } else { self.egui.get_mut().text_edit_focused() };
        if self.is_covered() || is_kept {
            return false;
        }
        self.egui.get_mut().memory_mut(|memory| memory.stop_text_input());
        true
    }

    /// Whether a dialog is open.
    pub fn is_covered(&self) -> bool {
        **self.overlay != Overlay::None
    }

    /// Whether a widget has the focus.
    pub fn is_on_a_widget(&mut self) -> bool {
        self.egui.get_mut().egui_wants_keyboard_input()
    }

    pub fn is_in_battle(&self) -> bool {
        self.screen.is_played_on(&self.stage)
    }

    /// Whether the game's ten keys are played here, as they are in the dojo and in a battle that has not ended.
    pub fn plays_keys(&self) -> bool {
        **self.screen == Screen::Dojo || self.is_in_battle()
    }

    /// Whether the ten keys should work the buttons on screen, since they are neither played nor typed.
    pub fn is_in_a_menu(&mut self) -> bool {
        // The file picker searches for whatever is typed.
        let is_typing = self.egui.get_mut().text_edit_focused() || **self.overlay == Overlay::Picker;
        let is_playing = self.plays_keys() || (**self.screen == Screen::Battle && self.stage.is_just_over());
        !is_typing && (self.is_covered() || !is_playing)
    }

    /// Whether "back" should only take the focus off a widget, and so give the keys back to the screen.
    pub fn back_leaves_a_widget(&mut self) -> bool {
        (self.plays_keys() || self.screen.is_theatre()) && !self.is_covered() && self.is_on_a_widget()
    }
}
