//! Keeps the ids of controls steady while the screen round them changes.
//!
//! The focus and a press know a control only by its id, and egui counts ids out in the order of drawing. So a line that
//! appears by itself, as when a file has been read, would hand each control under it the id of its neighbour.

use bevy_egui::egui::{AsIdSalt, Ui, UiBuilder};

pub trait Steady {
    /// Draws a part of a column that may come, go or grow with no act of the player's. The controls under it keep their
    /// ids, and it takes no room while it is empty.
    fn changing<T>(&mut self, content: impl FnOnce(&mut Ui) -> T) -> T;

    /// Begins a child whose ids follow from its `name`, whatever was drawn before it. The name must be its alone.
    fn named_child(&self, name: impl AsIdSalt) -> UiBuilder;
}

impl Steady for Ui {
    fn changing<T>(&mut self, content: impl FnOnce(&mut Ui) -> T) -> T {
        let mut part = self.new_child(UiBuilder::new());
        let result = content(&mut part);
        if part.min_rect().height() > 0.0 {
            self.advance_cursor_after_rect(part.min_rect());
        } else {
            // Moving the cursor would have used up one id.
            self.skip_ahead_auto_ids(1);
        }
        result
    }

    fn named_child(&self, name: impl AsIdSalt) -> UiBuilder {
        UiBuilder::new().id(self.id().with(name))
    }
}
