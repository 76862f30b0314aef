//! Makes room for the two boards, and letters them: titles, axes, each fleet's state, and news.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::Fit;
use crate::battle::{Chart, Sector, Ship, Side};
use crate::game::board::{AFTERMATH, cell_size, middle_of};
use crate::game::{Stage, theme};
use crate::text::tr;

/// The room around a board for its title and its numbers.
const TITLE: f32 = 34.0;
const AXIS: f32 = 28.0;
const CARDS_IN_A_ROW: usize = 3;

/// The largest boards that fit in `area`, with `below` left free under their axes.
pub fn arrange(area: Rect, below: f32) -> [Rect; 2] {
    let side = (area.width() * 0.437).min(area.height() - TITLE - AXIS - below);
    let side = (side / 10.0).floor().max(1.0) * 10.0;
    let top = area.top() + TITLE + (area.height() - TITLE - AXIS - below - side) / 2.0;
    let gap = ((area.width() - 2.0 * side) / 2.3).min(120.0);
    let middle = area.center().x + 8.0;
    [middle - gap / 2.0 - side, middle + gap / 2.0]
        .map(|left| Rect::from_min_size(pos2(left, top).round(), vec2(side, side)))
}

/// The height that [`fleets`] needs.
pub fn fleets_height(stage: &Stage) -> f32 {
    if stage.state.setup.rules.ships().len() > CARDS_IN_A_ROW { 72.0 } else { 40.0 }
}

pub fn label(painter: &Painter, boards: [Rect; 2], stage: &Stage) {
    for (board, title) in boards.into_iter().zip([tr!("console-fleet"), tr!("console-shots")]) {
        painter.text(
            board.left_top() - vec2(0.0, 9.0),
            Align2::LEFT_BOTTOM,
            title.to_uppercase(),
            theme::bold(12.0),
            theme::QUIET,
        );
        for diagonal in (0..Sector::SIDE).filter_map(|i| Sector::new(i, i)) {
            let middle = middle_of(board, diagonal);
            for at in [pos2(middle.x, board.bottom() + 13.0), pos2(board.left() - 12.0, middle.y)] {
                painter.text(at, Align2::CENTER_CENTER, diagonal.x(), theme::regular(12.0), theme::QUIET);
            }
        }
    }
    chances(painter, boards[Side::Opponent as usize], stage);
    news(painter, boards, stage);
}

/// A card for each ship, under its board, with a pip for each hit that it can take.
pub fn fleets(painter: &Painter, boards: [Rect; 2], stage: &Stage) {
    let ships = stage.state.setup.rules.ships();
    let rows = ships.len().div_ceil(CARDS_IN_A_ROW) as f32;
    for (owner, board) in Side::BOTH.into_iter().zip(boards) {
        let damage = stage.chart(owner.other());
        let step = vec2(board.width() + 6.0, fleets_height(stage) + 6.0) / vec2(CARDS_IN_A_ROW as f32, rows);
        for (i, &ship) in ships.iter().enumerate() {
            let place = vec2((i % CARDS_IN_A_ROW) as f32, (i / CARDS_IN_A_ROW) as f32) * step;
            let area = Rect::from_min_size(board.left_bottom() + vec2(0.0, AXIS + 2.0) + place, step - vec2(6.0, 6.0));
            painter.rect_filled(area, theme::ROUNDING, theme::PANEL);
            if owner == Side::Player
                && !stage.state.ready
                && stage.is_set()
                && stage.state.fleet.next_ship() == Some(ship)
            {
                painter.rect_stroke(area, theme::ROUNDING, (1.5, theme::ACCENT), StrokeKind::Inside);
            }
            card(painter, area.shrink2(vec2(10.0, 0.0)), ship, &damage);
        }
    }
}

fn card(painter: &Painter, area: Rect, ship: Ship, damage: &Chart) {
    const PIP: f32 = 12.0;
    let rules = damage.rules();
    let (length, longest) = (rules.length(ship), f32::from(rules.length(Ship::Carrier)));
    let is_narrow = area.width() < 84.0 + PIP * longest;
    let (name_at, first_pip) = match is_narrow {
        true => (area.left_center() - vec2(0.0, 6.0), area.left_center() + vec2(4.0, 9.0)),
        false => (area.left_center(), area.right_center() - vec2(PIP * f32::from(length) - 8.0, 0.0)),
    };
    let (size, ink) =
        (if is_narrow { 12.0 } else { 13.0 }, if damage.is_sunk(ship) { theme::QUIET } else { theme::TEXT });
    let name = painter.fitted(name_at, Align2::LEFT_CENTER, &ship.to_string(), theme::regular(size), ink, area.width());
    if damage.is_sunk(ship) {
        painter.hline(name.x_range(), name.center().y, Stroke::new(1.0, ink));
    }
    for pip in 0..length {
        let fill = if usize::from(pip) < damage.hits(ship).len() { theme::RED } else { theme::GRID };
        painter.circle_filled(first_pip + vec2(PIP * f32::from(pip), 0.0), if is_narrow { 3.5 } else { 4.5 }, fill);
    }
}

/// The heat map's numbers, in percent.
fn chances(painter: &Painter, board: Rect, stage: &Stage) {
    let Some(graded) = &stage.graded else { return };
    for sector in Sector::all().filter(|&sector| graded.chances.at(sector) >= 0.005) {
        let chance = graded.chances.at(sector);
        let (font, ink) = if chance >= 0.6 * graded.best_chance {
            (theme::bold(12.0), theme::TEXT)
        } else {
            (theme::regular(11.0), theme::QUIET)
        };
        painter.text(middle_of(board, sector), Align2::CENTER_CENTER, format!("{:.0}", chance * 100.0), font, ink);
    }
}

/// Names the ship that each side's last shot hit. On the shots board the name stays until the next shot.
fn news(painter: &Painter, boards: [Rect; 2], stage: &Stage) {
    for shooter in Side::BOTH {
        let Some((shot, answer)) = stage.landed().rfind(|(shot, _)| shot.by == shooter) else { continue };
        let stays = shooter == Side::Player && stage.state.ending.is_none() && stage.graded.is_none();
        let is_fresh = !stage.paused && stage.now < answer.at + AFTERMATH;
        if let Some(report) = shot.report().filter(|_| answer.what.ship().is_some() && (stays || is_fresh)) {
            let board = boards[shooter.other() as usize];
            // The sectors that a player tries next lie beside a hit, so the tag keeps clear of them.
            let away = if shot.target.y() > 7 { 1.0 } else { -1.0 } * (cell_size(board) / 2.0 + 13.0);
            tag(
                painter,
                middle_of(board, shot.target) + vec2(0.0, away),
                board,
                report,
                if is_fresh { 0.92 } else { 0.7 },
            );
        }
    }
}

fn tag(painter: &Painter, middle: Pos2, within: Rect, text: String, opacity: f32) {
    let galley = painter.layout_no_wrap(text, theme::bold(12.0), theme::TEXT);
    let size = galley.size() + vec2(20.0, 7.0);
    let area = Rect::from_center_size(within.shrink2((size / 2.0).min(within.size() / 2.0)).clamp(middle), size);
    painter.rect_filled(area, 11, theme::BACKGROUND.gamma_multiply(opacity));
    painter.galley(area.center() - galley.size() / 2.0, galley, Color32::PLACEHOLDER);
}
