//! The lettering of the boards: titles, axes, the last answer, which ship each hit was, and the heat map.

use bevy_egui::egui::{Align2, Painter, Rect, pos2, vec2};

use super::{Fit, Sizing, scans};
use crate::Timed;
use crate::battle::{Answer, BySide, Sector, Ship, Shot, Side};
use crate::game::board::{cell_size, middle_of};
use crate::game::{Stage, theme};
use crate::sentences::battle::shot_report;
use crate::sentences::review::in_percent;
use crate::sentences::{Describe, weapon_name};
use crate::text::tr;

/// A sector that is drawn smaller than this has no room under its marker for a ship's name.
const LEAST_SIZE_FOR_NAMES: f32 = 32.0;
/// How far under the middle of its sector a ship's name is, and how high its letters are, as shares of the sector.
const NAME_DROP: f32 = 0.375;
const NAME_SIZE: f32 = 0.2;
/// How far outside a board the labels of its rows and columns are, and the room that each has.
const AXIS_DISTANCE: f32 = 13.0;
const AXIS_WIDTH: f32 = 30.0;
/// How far above a board its title is.
const TITLE_RISE: f32 = 7.0;
/// The same two distances on a phone.
const PHONE_AXIS_DISTANCE: f32 = 7.5;
const PHONE_TITLE_RISE: f32 = 1.0;
/// A sector's chance of a hit is written in bold if it is at least this share of the best chance.
const GOOD_CHANCE: f64 = 0.6;

pub fn label(painter: &Painter, boards: BySide<Rect>, stage: &Stage) {
    for owner in Side::BOTH {
        let board = boards[owner];
        if !board.is_positive() {
            continue;
        }
        // A phone has room for these only around the board in play, which is larger than the other.
        let has_details = !painter.ctx().is_phone() || board.width() > boards[owner.other()].width();
        let title = title(painter, board, &name_of_board(owner, stage), has_details);
        scans::show(painter, board, owner.other(), stage);
        if has_details {
            last_turn(painter, title, board, owner, stage);
            axes(painter, board, stage);
        }
    }
    let theirs = boards.opponent;
    if cell_size(theirs) >= LEAST_SIZE_FOR_NAMES {
        ship_names(painter, theirs, stage);
    }
    chances(painter, theirs, stage);
}

fn axes(painter: &Painter, board: Rect, stage: &Stage) {
    let ink = theme::TEXT.gamma_multiply(0.8);
    let (distance, size) = if painter.ctx().is_phone() { (PHONE_AXIS_DISTANCE, 10.0) } else { (AXIS_DISTANCE, 12.0) };
    let write =
        |at, label: &str| painter.shadowed(at, Align2::CENTER_CENTER, label, theme::bold(size), ink, AXIS_WIDTH);
    // The sectors of the diagonal are one of each row, and one of each column.
    for sector in (0..Sector::SIDE).filter_map(|index| Sector::new(index, index)) {
        let middle = middle_of(board, sector);
        write(pos2(middle.x, board.bottom() + distance), &stage.column(sector));
        write(pos2(board.left() - distance, middle.y), &stage.row(sector));
    }
}

/// Whose fleet a board holds or, in a hunt, who is firing at it.
pub fn name_of_board(owner: Side, stage: &Stage) -> String {
    match (owner, stage.state.setup.mode.is_hunting()) {
        (Side::Player, false) => tr!("board-own"),
        (Side::Opponent, false) => tr!("board-theirs"),
        (Side::Player, true) => tr!("hunt-board-of-ghost"),
        (Side::Opponent, true) => tr!("hunt-board-of-player"),
    }
}

/// Writes its name above a board, and gives the area that this took.
fn title(painter: &Painter, board: Rect, name: &str, is_large: bool) -> Rect {
    let rise = if painter.ctx().is_phone() { PHONE_TITLE_RISE } else { TITLE_RISE };
    let at = board.left_top() - vec2(0.0, rise);
    let font = theme::bold(if is_large { 12.0 } else { 10.0 });
    painter.shadowed(at, Align2::LEFT_BOTTOM, &name.to_uppercase(), font, theme::TEXT, board.width())
}

/// Writes the result of the latest turn that was fired at a board, at the other end of the line from its `title`.
fn last_turn(painter: &Painter, title: Rect, board: Rect, owner: Side, stage: &Stage) {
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
    let room = board.width() - title.width() - 10.0;
    let at = pos2(board.right(), title.bottom());
    painter.shadowed(at, Align2::RIGHT_BOTTOM, &summary(&turn, stage), theme::bold(13.0), ink, room);
}

/// The answer to a turn's one plain shot, or else its totals.
fn summary(turn: &[(&Shot, Timed<Answer>)], stage: &Stage) -> String {
    if let [(shot, _)] = turn
        && shot.part_of.weapon().is_none()
    {
        return format!("{} · {}", stage.name(shot.target), shot_report(shot).unwrap_or_default());
    }
    let hits = turn.iter().filter(|(_, answer)| answer.what.is_hit()).count();
    let sunk = turn.iter().filter(|(shot, _)| shot.sank).count();
    // A weapon is named only if it fired the whole turn, or it would get the credit for other shots.
    let weapons: Vec<_> = turn.iter().map(|(shot, _)| shot.part_of.weapon().map(|(weapon, _)| weapon)).collect();
    let fired = match weapons.as_slice() {
        [Some(first), others @ ..] if others.iter().all(|&other| other == Some(*first)) => weapon_name(*first),
        _ => tr!("turn-shots", count = turn.len()),
    };
    let mut parts = vec![fired, tr!("turn-hits", count = hits)];
    if sunk > 0 {
        parts.push(tr!("turn-sunk", count = sunk));
    }
    parts.join(" · ")
}

/// Under each hit on a ship that is still hidden, the first letters of its name.
fn ship_names(painter: &Painter, board: Rect, stage: &Stage) {
    let chart = stage.chart(Side::Player);
    let size = cell_size(board);
    let font = theme::bold((size * NAME_SIZE).round().max(9.0));
    for sector in (chart.struck() - chart.wrecks()).iter() {
        if let Some(ship) = chart.answer(sector).and_then(|answer| answer.ship()) {
            let at = middle_of(board, sector) + vec2(0.0, size * NAME_DROP);
            painter.shadowed(at, Align2::CENTER_CENTER, &initials(ship), font.clone(), theme::TEXT, size);
        }
    }
}

pub(super) fn initials(ship: Ship) -> String {
    ship.describe().to_uppercase().chars().take(3).collect()
}

/// Writes on each open sector its chance of a hit, in percent, for the shot under review.
fn chances(painter: &Painter, board: Rect, stage: &Stage) {
    let Some(graded) = &stage.graded else { return };
    for sector in stage.chart(Side::Player).open().iter() {
        let chance = graded.chances.at(sector);
        if chance <= 0.0 {
            continue;
        }
        let (font, ink) = if chance >= GOOD_CHANCE * graded.best_chance || graded.better.contains(sector) {
            (theme::bold(12.0), theme::TEXT)
        } else {
            (theme::regular(11.0), theme::QUIET)
        };
        painter.text(middle_of(board, sector), Align2::CENTER_CENTER, in_percent(chance), font, ink);
    }
}
