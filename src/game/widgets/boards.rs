//! The lettering of the boards: titles, axes, the last answer, which ship each hit was, and the heat map.

use bevy_egui::egui::{Align2, Painter, Rect, pos2, vec2};

use super::Fit;
use crate::battle::{Sector, Side};
use crate::game::board::{cell_size, middle_of};
use crate::game::stage::AFTERMATH;
use crate::game::{Stage, theme};
use crate::text::tr;

/// A smaller sector has no room under its marker for a ship's name.
const NAMED_FROM: f32 = 32.0;

pub fn label(painter: &Painter, boards: [Rect; 2], stage: &Stage) {
    for (owner, board) in Side::BOTH.into_iter().zip(boards).filter(|(_, board)| board.is_positive()) {
        title(painter, board, owner, stage);
        for diagonal in (0..Sector::SIDE).filter_map(|i| Sector::new(i, i)) {
            let middle = middle_of(board, diagonal);
            let labels = [
                (pos2(middle.x, board.bottom() + 13.0), stage.column(diagonal)),
                (pos2(board.left() - 13.0, middle.y), stage.row(diagonal)),
            ];
            for (at, label) in labels {
                painter.shadowed(
                    at,
                    Align2::CENTER_CENTER,
                    &label,
                    theme::bold(12.0),
                    theme::TEXT.gamma_multiply(0.8),
                    30.0,
                );
            }
        }
    }
    let theirs = boards[Side::Opponent as usize];
    if cell_size(theirs) >= NAMED_FROM {
        ship_names(painter, theirs, stage);
    }
    chances(painter, theirs, stage);
}

/// Whose water it is, and at the other end of the line, what the last shot at it found.
fn title(painter: &Painter, board: Rect, owner: Side, stage: &Stage) {
    let name = if owner == Side::Player { tr!("board-own") } else { tr!("board-theirs") }.to_uppercase();
    let line = board.translate(vec2(0.0, -7.0));
    let name =
        painter.shadowed(line.left_top(), Align2::LEFT_BOTTOM, &name, theme::bold(12.0), theme::TEXT, board.width());
    let received = || stage.landed().rev().filter(|(shot, _)| shot.by != owner);
    let Some((last, answer)) = received().next().filter(|_| stage.ending().is_none()) else { return };
    // Of a weapon's or a salvo's shots, the one that did the most.
    let action = received().take_while(|(shot, _)| shot.action == last.action);
    let (shot, found) =
        action.min_by_key(|(shot, answer)| (!shot.sank, !answer.what.is_hit())).unwrap_or((last, answer));
    let report = format!("{} · {}", stage.name(shot.target), shot.report().unwrap_or_default());
    let is_news = found.what.is_hit() && (stage.paused || stage.now < answer.at + 2 * AFTERMATH);
    let ink = if is_news { theme::ACCENT } else { theme::TEXT };
    painter.shadowed(
        line.right_top(),
        Align2::RIGHT_BOTTOM,
        &report,
        theme::bold(13.0),
        ink,
        board.width() - name.width() - 10.0,
    );
}

/// Under each hit on a ship that is still hidden, the first letters of its name.
fn ship_names(painter: &Painter, board: Rect, stage: &Stage) {
    let (chart, size) = (stage.chart(Side::Player), cell_size(board));
    for sector in (chart.struck() - chart.wrecks()).iter() {
        if let Some(ship) = chart.answer(sector).and_then(|answer| answer.ship()) {
            let at = middle_of(board, sector) + vec2(0.0, size * 0.375);
            painter.shadowed(
                at,
                Align2::CENTER_CENTER,
                &initials(ship),
                theme::bold((size * 0.2).round().max(9.0)),
                theme::TEXT,
                size,
            );
        }
    }
}

pub(super) fn initials(ship: crate::battle::Ship) -> String {
    ship.to_string().to_uppercase().chars().take(3).collect()
}

/// The heat map's numbers, in percent.
fn chances(painter: &Painter, board: Rect, stage: &Stage) {
    let Some(graded) = &stage.graded else { return };
    for sector in stage.chart(Side::Player).open().iter().filter(|&sector| graded.chances.at(sector) >= 0.005) {
        let chance = graded.chances.at(sector);
        let (font, ink) = if chance >= 0.6 * graded.best_chance {
            (theme::bold(12.0), theme::TEXT)
        } else {
            (theme::regular(11.0), theme::QUIET)
        };
        painter.text(middle_of(board, sector), Align2::CENTER_CENTER, format!("{:.0}", chance * 100.0), font, ink);
    }
}
