//! The trace of a classic battle, for debugging a peer: every connection, read and write.

use bevy_egui::egui::{self, RichText, ScrollArea, Ui};

use crate::game::network::Live;
use crate::game::theme;
use crate::game::widgets::{Controls, Sizing, panels};
use crate::session::{Against, TraceStep};
use crate::text::tr;

const SIZE: egui::Vec2 = egui::vec2(640.0, 170.0);
/// Where it opens, from the bottom left corner of the window.
const FROM_CORNER: egui::Vec2 = egui::vec2(12.0, -SIZE.y - 40.0);
const LINE_HEIGHT: f32 = 14.0;

/// Shows the button that toggles the trace, and while it is on, the trace in a window that can be dragged aside.
pub fn show(ui: &mut Ui, live: &Live) {
    if !matches!(live.plan.against, Against::Classic { .. }) {
        return;
    }
    let id = egui::Id::new("trace");
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(live.plan.peer.trace);
    if ui.toggle(is_open, tr!("trace-panel")).clicked() {
        is_open = !is_open;
    }
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if !is_open {
        return;
    }
    // A phone has no room beside the boards, so there the trace lies under its button.
    if ui.is_phone() {
        ui.allocate_ui(egui::vec2(ui.available_width(), SIZE.y), |ui| lines(ui, live));
        return;
    }
    let corner = ui.ctx().viewport_rect().left_bottom() + FROM_CORNER;
    let frame = panels::card_frame().fill(theme::BACKGROUND).stroke((1.0, theme::GRID));
    let shown = egui::Area::new(id.with("area")).default_pos(corner).fade_in(false).show(ui.ctx(), |ui| {
        frame.inner_margin(panels::CARD_PADDING).show(ui, |ui| {
            ui.set_min_size(SIZE);
            ui.set_max_size(SIZE);
            lines(ui, live);
        });
    });
    panels::repaint_if_moved(&shown.response);
}

fn lines(ui: &mut Ui, live: &Live) {
    if live.trace.is_empty() {
        return ui.note(tr!("trace-panel-empty"));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    ScrollArea::both().auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        LINE_HEIGHT,
        live.trace.len(),
        |ui, rows| {
            for line in live.trace.range(rows) {
                let colour = match line.step {
                    TraceStep::Read(_) => theme::ACCENT,
                    TraceStep::Wrote(_) => theme::TEXT,
                    _ => theme::QUIET,
                };
                ui.add(egui::Label::new(RichText::new(line.to_string()).monospace().size(12.0).color(colour)).extend());
            }
        },
    );
}
