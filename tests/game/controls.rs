//! The buttons and the cards that the last frame drew, for tests that look at more than text.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, accesskit};
use bevy_egui::{EguiContext, EguiFullOutput};

/// Only cards and dialogs have a panel's colour and corners this round.
const CARD_COLOUR: egui::Color32 = egui::Color32::from_rgb(0x12, 0x22, 0x2F);
const CARD_ROUNDING: u8 = 10;
/// Anything that can be dragged, and is no wider than this, is a scroll bar.
const SCROLL_BAR_WIDTH: f32 = 12.0;

/// Something on the topmost screen or dialog that a click works.
#[derive(Clone, Debug)]
pub struct Control {
    /// What the focus and a press know it by.
    pub id: egui::Id,
    /// What a screen reader calls it.
    pub name: String,
    pub area: egui::Rect,
    /// The part of that which is in view.
    pub shown: egui::Rect,
}

#[derive(Resource, Default)]
pub struct Drawn {
    pub controls: Vec<Control>,
    pub scroll_bars: Vec<egui::Rect>,
    pub cards: Vec<egui::Rect>,
    pub is_dialog: bool,
}

impl Drawn {
    /// The bar that scrolls this control, if one does.
    pub fn scroll_bar_of(&self, control: &Control) -> Option<egui::Rect> {
        let to_the_right = self.scroll_bars.iter().filter(|bar| bar.left() >= control.area.right() - 1.0);
        to_the_right.min_by(|one, other| one.left().total_cmp(&other.left())).copied()
    }

    fn read_cards(&mut self, shape: &Shape, window: egui::Rect) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.read_cards(shape, window);
                }
            }
            // A dialog's backdrop hides all that came before it.
            Shape::Rect(backdrop) if backdrop.rect.contains_rect(window.shrink(1.0)) => self.cards.clear(),
            Shape::Rect(card) if card.fill == CARD_COLOUR && card.corner_radius.nw == CARD_ROUNDING => {
                self.cards.push(card.rect);
            }
            _ => {}
        }
    }
}

pub fn read_what_was_drawn(egui: Single<(&EguiFullOutput, &mut EguiContext)>, mut drawn: ResMut<Drawn>) {
    let (EguiFullOutput(Some(output)), mut context) = egui.into_inner() else { return };
    let context = context.get_mut();
    let window = context.viewport_rect();
    let dialog = context.memory(|memory| memory.top_modal_layer());
    *drawn = Drawn { is_dialog: dialog.is_some(), ..default() };
    for clipped in &output.shapes {
        drawn.read_cards(&clipped.shape, window);
    }

    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let names: HashMap<accesskit::NodeId, &str> = nodes.filter_map(|(id, node)| Some((*id, node.label()?))).collect();
    let layer = dialog.unwrap_or_else(egui::LayerId::background);
    let widgets: Vec<egui::WidgetRect> =
        context.viewport(|viewport| viewport.prev_pass.widgets.get_layer(layer).copied().collect());
    for widget in widgets {
        if widget.sense.senses_drag() && widget.rect.width() <= SCROLL_BAR_WIDTH {
            drawn.scroll_bars.push(widget.rect);
        } else if widget.sense.is_focusable() && widget.sense.interactive() {
            let name = names.get(&widget.id.accesskit_id()).copied().unwrap_or_default().to_owned();
            let shown = widget.interact_rect.intersect(window);
            drawn.controls.push(Control { id: widget.id, name, area: widget.rect, shown });
        }
    }
}
