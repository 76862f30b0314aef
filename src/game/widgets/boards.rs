//! The lettering of the boards: titles, axes, the last answer, which ship each hit was, and the heat map.

use bevy_egui::egui::{Align2, Painter, Rect, pos2, vec2};

use super::Fit;
use crate::Timed;
use crate::battle::{Answer, Sector, Shot, Side};
use crate::game::board::{cell_size, middle_of};
use crate::game::{Stage, theme};
use crate::sentences::Describe;
use crate::sentences::battle::shot_report;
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

/// Whose water it is, and at the other end of the line, what the last turn at it came to.
fn title(painter: &Painter, board: Rect, owner: Side, stage: &Stage) {
    let name = if owner == Side::Player { tr!("board-own") } else { tr!("board-theirs") }.to_uppercase();
    let line = board.translate(vec2(0.0, -7.0));
    let name =
        painter.shadowed(line.left_top(), Align2::LEFT_BOTTOM, &name, theme::bold(12.0), theme::TEXT, board.width());
    let turn: Vec<(&Shot, Timed<Answer>)> = stage.last_turn(owner.other()).collect();
    if turn.is_empty() || stage.ending().is_some() {
        return;
    }
    let has_hit = turn.iter().any(|(_, answer)| answer.what.is_hit());
    let ink = match owner {
        _ if !has_hit => theme::TEXT,
        Side::Player => theme::ALARM,
        Side::Opponent => theme::ACCENT,
    };
    let room = board.width() - name.width() - 10.0;
    painter.shadowed(line.right_top(), Align2::RIGHT_BOTTOM, &summary(&turn, stage), theme::bold(13.0), ink, room);
}

/// The answer to a turn's one shot, or else its totals.
fn summary(turn: &[(&Shot, Timed<Answer>)], stage: &Stage) -> String {
    if let [(shot, _)] = turn {
        return format!("{} · {}", stage.name(shot.target), shot_report(shot).unwrap_or_default());
    }
    let hits = turn.iter().filter(|(_, answer)| answer.what.is_hit()).count();
    let sunk = turn.iter().filter(|(shot, _)| shot.sank).count();
    let mut parts = vec![tr!("turn-shots", count = turn.len()), tr!("turn-hits", count = hits)];
    if sunk > 0 {
        parts.push(tr!("turn-sunk", count = sunk));
    }
    parts.join(" · ")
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
    ship.describe().to_uppercase().chars().take(3).collect()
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
