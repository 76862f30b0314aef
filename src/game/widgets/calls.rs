//! The big lettering that announces, or *calls*, the start of a match, each sinking, a run of hits, and a block.

use bevy_egui::egui::{Color32, LayerId, Order, Painter, Pos2, Rect, vec2};

use super::Sizing;
use super::banners::Shout;
use crate::Millis;
use crate::battle::{BySide, Sector, Shot, Side, Turn};
use crate::game::stage::{AFTERMATH, SHOUT};
use crate::game::{Stage, theme};
use crate::sentences::Describe;
use crate::text::tr;

/// A single hit is no run.
const SHORTEST_RUN: usize = 2;
/// How far above a board a run of hits is called, and the room that it has.
const RUN_RISE: f32 = 46.0;
const RUN_WIDTH: f32 = 260.0;
/// A phone has its prompt there, so the run is called this far inside the board.
const PHONE_RUN_DROP: f32 = 18.0;
/// What is called over a phone's small board spreads to the left of it, to at least this width.
const NARROWEST_CALL: f32 = 280.0;
/// The room on each side of a call, into which it springs.
const CALL_MARGIN: f32 = 14.0;
/// The width of a board, divided by the font size that announces a sinking.
const BOARD_TO_SINKING_FONT: f32 = 13.0;

pub fn show(painter: &Painter, boards: BySide<Rect>, stage: &Stage) {
    if stage.paused || stage.ending().is_some() {
        return;
    }
    // On a phone, a call over the small board reaches the caps of the touchpad, and must lie over them.
    let painter = &painter.clone().with_layer_id(LayerId::new(Order::Middle, "calls".into()));
    start(painter, boards.opponent, stage);
    for shooter in Side::BOTH {
        let mut board = boards[shooter.other()];
        let mut run_drop = -RUN_RISE;
        if painter.ctx().is_phone() {
            board.min.x = board.left().min(board.right() - NARROWEST_CALL);
            run_drop = PHONE_RUN_DROP;
        }
        sinking(painter, board, shooter, stage);
        last_hit(painter, board.center_top() + vec2(0.0, run_drop), shooter, stage);
    }
}

fn colour_of_hit_by(shooter: Side) -> Color32 {
    if shooter == Side::Player { theme::ACCENT } else { theme::ALARM }
}

/// Whether something that began `at` this time, and lasts for `length`, is going on now.
fn is_fresh(stage: &Stage, at: Millis, length: Millis) -> bool {
    (at..at + length).contains(&stage.now)
}

fn start(painter: &Painter, board: Rect, stage: &Stage) {
    let Some(at) = stage.view.ready_at else { return };
    let can_begin = stage.state.turn() != Turn::NotYet && !stage.is_opponent_absent;
    if can_begin && stage.state.shots.is_empty() && is_fresh(stage, at, SHOUT) {
        let shout = Shout { text: tr!("call-start"), size: 84.0, colour: theme::ACCENT, start: at };
        shout.paint(painter, board.center(), board.width() - 2.0 * CALL_MARGIN, stage);
    }
}

/// Announces the ship that `shooter` has just sunk, across the half of the board that the shot did not land in.
fn sinking(painter: &Painter, board: Rect, shooter: Side, stage: &Stage) {
    let Some((shot, answer)) = stage.landed().rfind(|(shot, _)| shot.by == shooter && shot.sank) else { return };
    if !is_fresh(stage, answer.at, AFTERMATH) {
        return;
    }
    let text = match answer.what.ship() {
        Some(ship) => tr!("call-sunk", ship = ship.describe()),
        None => tr!("call-sunk-unnamed"),
    };
    let colour = colour_of_hit_by(shooter);
    let is_in_upper_half = shot.target.y() >= Sector::SIDE / 2;
    let drop = if is_in_upper_half { 0.25 } else { -0.25 } * board.height();
    let shout = Shout { text, size: (board.width() / BOARD_TO_SINKING_FONT).round(), colour, start: answer.at };
    shout.paint(painter, board.center() + vec2(0.0, drop), board.width() - 2.0 * CALL_MARGIN, stage);
}

/// Announces that a guard has blocked the latest hit of `shooter`, or that this hit makes a run.
fn last_hit(painter: &Painter, at: Pos2, shooter: Side, stage: &Stage) {
    let last_hit = stage.landed().rfind(|(shot, answer)| shot.by == shooter && answer.what.is_hit());
    let Some((shot, answer)) = last_hit else { return };
    if !is_fresh(stage, answer.at, AFTERMATH) {
        return;
    }
    let landed: Vec<&Shot> = stage.landed().map(|(shot, _)| shot).filter(|shot| shot.by == shooter).collect();
    let hits = hits_in_a_row(&landed);
    if shot.was_blocked() || hits >= SHORTEST_RUN {
        let text = if shot.was_blocked() { tr!("call-blocked") } else { tr!("call-run", hits = hits) };
        let shout = Shout { text, size: 24.0, colour: colour_of_hit_by(shooter), start: answer.at };
        shout.paint(painter, at, RUN_WIDTH, stage);
    }
}

/// The hits of one side's latest actions, back to the last action that hit nothing.
fn hits_in_a_row(shots: &[&Shot]) -> usize {
    let mut run = 0;
    for action in shots.chunk_by(|one, next| one.action_number == next.action_number).rev() {
        let hits = action.iter().filter(|shot| shot.answer.is_some_and(|answer| answer.what.is_hit())).count();
        if hits == 0 {
            break;
        }
        run += hits;
    }
    run
}
