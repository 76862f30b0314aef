//! The focus: which widget the keyboard and the gamepad act on.

use bevy_egui::egui::{self, Context, Id, LayerId, Rect, Response, Stroke, StrokeKind, Ui};

use crate::game::theme;

const RING_WIDTH: f32 = 2.0;

pub trait KeyboardFocus {
    /// Takes the focus whenever nothing else has it, so that Enter always does something.
    fn default_focus(self) -> Self;
    /// Whether Enter was just pressed in this text field.
    fn submitted(&self) -> bool;
}

impl KeyboardFocus for Response {
    fn default_focus(self) -> Self {
        let is_free = self.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(self.layer_id));
        // In the middle of a Tab or a click, the focus is on its way to somewhere else.
        let is_settled = self.ctx.input(|input| input.events.is_empty() && !input.pointer.any_down());
        if is_free && is_settled && self.enabled() {
            self.request_focus();
            self.ctx.request_repaint();
        }
        self
    }

    fn submitted(&self) -> bool {
        self.lost_focus() && self.ctx.input(|input| input.key_pressed(egui::Key::Enter))
    }
}

/// Draws a ring round a widget that has the focus, and scrolls to one that has just got it.
pub(super) fn ringed(response: Response, ui: &Ui) -> Response {
    if response.has_focus() {
        let ring = Stroke::new(RING_WIDTH, theme::TEXT);
        ui.painter().rect_stroke(response.rect, theme::ROUNDING, ring, StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Keeps the arrows from moving the focus to the screen behind a dialog, where it would be lost.
///
/// egui gives the focus to the nearest widget in the arrow's direction, covered or not. It takes each widget's
/// rectangle from the table that `check_for_id_clash` fills. So each covered widget is entered there again with an
/// endless rectangle, which lies in no direction, while the warning about such clashes is turned off.
pub(super) fn keep_off_the_screen_behind(context: &Context) {
    let covered: Vec<Id> = context.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(LayerId::background());
        widgets.filter(|widget| widget.sense.is_focusable()).map(|widget| widget.id).collect()
    });
    let warns = context.options_mut(|options| std::mem::replace(&mut options.warn_on_id_clash, false));
    for id in covered {
        context.check_for_id_clash(id, Rect::EVERYTHING, "covered widget");
    }
    context.options_mut(|options| options.warn_on_id_clash = warns);
}
