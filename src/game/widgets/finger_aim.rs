//! Shows where a finger aims, since the finger itself hides that sector.

use bevy_egui::egui::{Align2, Context, Id, LayerId, Order, Painter, Rect, StrokeKind, Vec2, vec2};

use crate::battle::Sector;
use crate::game::board::{cell_size, middle_of};
use crate::game::input::FingerAim;
use crate::game::{Stage, theme};
use crate::text::tr;

/// How far above the finger the middle of its label is.
const LABEL_RISE: f32 = 64.0;
const LABEL_PADDING: Vec2 = vec2(12.0, 6.0);
const BAND_OPACITY: f32 = 0.16;

/// Lights the row and the column of the sector on `board`, and names it above the finger.
pub fn show(context: &Context, board: Rect, aim: FingerAim, stage: &Stage) {
    let painter = context.layer_painter(LayerId::new(Order::Foreground, Id::new("finger")));
    let label = match aim.sector {
        Some(sector) => {
            light_row_and_column(&painter, board, sector);
            painter.layout_no_wrap(stage.name(sector), theme::loud(24.0), theme::ACCENT)
        }
        None => painter.layout_no_wrap(tr!("touch-cancel"), theme::bold(14.0), theme::TEXT),
    };
    let size = label.size() + 2.0 * LABEL_PADDING;
    let within_window = context.viewport_rect().shrink2(size / 2.0);
    let plate = Rect::from_center_size(within_window.clamp(aim.at - vec2(0.0, LABEL_RISE)), size);
    painter.rect(plate, theme::CARD_ROUNDING, theme::BACKGROUND, (2.0, theme::ACCENT), StrokeKind::Inside);
    painter.galley(Align2::CENTER_CENTER.anchor_size(plate.center(), label.size()).min, label, theme::TEXT);
}

fn light_row_and_column(painter: &Painter, board: Rect, sector: Sector) {
    let cell = Rect::from_center_size(middle_of(board, sector), Vec2::splat(cell_size(board)));
    let row = Rect::from_x_y_ranges(board.x_range(), cell.y_range());
    let column = Rect::from_x_y_ranges(cell.x_range(), board.y_range());
    for band in [row, column] {
        painter.rect_filled(band, 0, theme::ACCENT.gamma_multiply(BAND_OPACITY));
    }
}
