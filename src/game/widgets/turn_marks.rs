//! The turns of a hunt as a row of squares, each coloured by what it did.

use bevy_egui::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::Controls;
use crate::game::theme;
use crate::hunt::{Move, TurnMark};
use crate::text::tr;

/// The distance from one square to the next, where there is room, and the least that it shrinks to before a row wraps.
const WIDEST_PITCH: f32 = 20.0;
const NARROWEST_PITCH: f32 = 11.0;
const GAP: f32 = 2.0;
const ROUNDING: u8 = 2;

/// Shows the turns that `moves` make, under the name of their hunter.
pub fn named(ui: &mut Ui, name: &str, moves: &[Move], par: u8) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        ui.note(name);
        squares(ui, moves, par);
    });
}

/// Empty squares follow the turns, up to par.
fn squares(ui: &mut Ui, moves: &[Move], par: u8) {
    let marks: Vec<TurnMark> = moves.chunk_by(|one, next| one.turn == next.turn).map(TurnMark::of).collect();
    let par = usize::from(par).max(1);
    // The size depends on par alone, so that two rows line up. There is room for half as many turns again.
    let pitch = (ui.available_width() / (1.5 * par as f32)).floor().clamp(NARROWEST_PITCH, WIDEST_PITCH);
    let in_a_row = ((ui.available_width() / pitch) as usize).max(1);
    let count = marks.len().max(par);
    let size = vec2(ui.available_width(), pitch * count.div_ceil(in_a_row) as f32);
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    for index in 0..count {
        let corner = area.min + vec2((index % in_a_row) as f32, (index / in_a_row) as f32) * pitch;
        let square = Rect::from_min_size(corner, Vec2::splat(pitch - GAP));
        match marks.get(index) {
            Some(&mark) => paint_mark(ui, square, mark),
            None => _ = ui.painter().rect_stroke(square, ROUNDING, Stroke::new(1.0, theme::GRID), StrokeKind::Inside),
        }
    }
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, tr!("hunt-turns", turns = marks.len())));
}

fn paint_mark(ui: &Ui, square: Rect, mark: TurnMark) {
    ui.painter().rect_filled(square, ROUNDING, colour(mark));
    // A sinking is told from a hit by more than its colour.
    if mark == TurnMark::Sinking {
        ui.painter().circle_filled(square.center(), square.width() / 4.0, theme::BACKGROUND);
    }
}

fn colour(mark: TurnMark) -> Color32 {
    match mark {
        TurnMark::Water => theme::GRID,
        TurnMark::Hit => theme::ACCENT,
        TurnMark::Sinking => theme::ALARM,
    }
}
