//! What scans have told: each one's area is outlined, with the number of ship sectors that are left to find in it.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Vec2, vec2};

use crate::battle::{Sectors, Side};
use crate::game::board::{cell_size, middle_of};
use crate::game::combo_style::ComboStyle;
use crate::game::{Stage, theme};

/// The outline lies this far inside its sectors, as a share of one, so that two areas side by side can be told apart.
const INSET: f32 = 0.05;
/// The radius of the disc that holds the number, as a share of a sector, and the least that it shrinks to.
const BADGE_SHARE: f32 = 0.24;
const SMALLEST_BADGE: f32 = 6.0;

/// Paints the scans that `scanner` has made of `board`, and that still have something to tell.
pub fn show(painter: &Painter, board: Rect, scanner: Side, stage: &Stage) {
    if stage.ending().is_some() {
        return;
    }
    let colour = ComboStyle::Scan.colour();
    let chart = stage.chart(scanner);
    for scan in chart.scans() {
        let area = scan.area & chart.open();
        outline(painter, board, area, colour);
        badge(painter, board, area, scan.count, colour);
    }
}

fn outline(painter: &Painter, board: Rect, area: Sectors, colour: Color32) {
    let size = cell_size(board);
    for sector in area.iter() {
        let square = Rect::from_center_size(middle_of(board, sector), Vec2::splat(size));
        painter.rect_filled(square, 0, colour.gamma_multiply(0.1));
        for (right, up) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            if sector.offset(right, up).is_none_or(|neighbour| !area.contains(neighbour)) {
                let outwards = vec2(right.into(), -f32::from(up));
                let middle = square.center() + outwards * size * (0.5 - INSET);
                let half = outwards.rot90() * size / 2.0;
                painter.line_segment([middle - half, middle + half], (1.5, colour));
            }
        }
    }
}

/// Writes `count` in the top left corner of the area.
fn badge(painter: &Painter, board: Rect, area: Sectors, count: u8, colour: Color32) {
    let Some(corner) = area.iter().min_by_key(|sector| (u8::MAX - sector.y(), sector.x())) else { return };
    let radius = (cell_size(board) * BADGE_SHARE).max(SMALLEST_BADGE);
    let at = middle_of(board, corner) - Vec2::splat(cell_size(board) / 2.0 - radius);
    painter.circle_filled(at, radius, colour);
    painter.text(at, Align2::CENTER_CENTER, count, theme::bold((1.5 * radius).round()), theme::BACKGROUND);
}
