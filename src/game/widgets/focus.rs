//! The focus: which widget the keyboard and the gamepad act on.

use bevy_egui::egui::{self, Context, Id, LayerId, Rect, Response, Stroke, StrokeKind, Ui};

use super::Sizing;
use crate::game::theme;

const RING_WIDTH: f32 = 2.0;
/// The id under which egui keeps which widget last took the focus because nothing else had it.
const FOCUSED_BY_DEFAULT: &str = "focused by default";

pub trait KeyboardFocus {
    /// Takes the focus whenever nothing else has it, so that Enter always does something. A finger has no use for
    /// that, and a text field would bring a phone's keyboard up unasked.
    fn default_focus(self) -> Self;
    /// Whether Enter was just pressed in this text field.
    fn submitted(&self) -> bool;
}

impl KeyboardFocus for Response {
    fn default_focus(self) -> Self {
        let is_free = self.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(self.layer_id));
        // In the middle of a Tab or a click, the focus is on its way to somewhere else.
        let is_settled = self.ctx.input(|input| input.events.is_empty() && !input.pointer.any_down());
        if is_free && is_settled && self.enabled() && !self.ctx.is_touch() {
            self.request_focus();
            self.ctx.data_mut(|data| data.insert_temp(Id::new(FOCUSED_BY_DEFAULT), Some(self.id)));
            self.ctx.request_repaint();
        }
        self
    }

    fn submitted(&self) -> bool {
        self.lost_focus() && self.ctx.input(|input| input.key_pressed(egui::Key::Enter))
    }
}

/// Draws a ring round a widget that has the focus, and scrolls to one that the player has just moved it to.
pub(super) fn ringed(response: Response, ui: &Ui) -> Response {
    if response.has_focus() {
        let ring = Stroke::new(RING_WIDTH, theme::TEXT);
        ui.painter().rect_stroke(response.rect, theme::ROUNDING, ring, StrokeKind::Inside);
    }
    if response.gained_focus() {
        let focused_by_default = ui.data_mut(|data| data.remove_temp::<Option<Id>>(Id::new(FOCUSED_BY_DEFAULT)));
        if focused_by_default.flatten() != Some(response.id) {
            response.scroll_to_me(None);
        }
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
