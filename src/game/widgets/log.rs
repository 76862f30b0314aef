//! The shots so far and the chat, in words.

use bevy_egui::egui::{Align2, Sense, TextFormat, Ui, text::LayoutJob, vec2};

use super::Fit;
use crate::battle::{Match, Sector, Side};
use crate::game::combo_style::ComboStyle;
use crate::game::{Stage, theme};
use crate::sentences::battle::shot_report;
use crate::text::tr;

const LINE_HEIGHT: f32 = 22.0;
/// How far along a line are its marker, who fired, the sector and the answer.
const MARKER_X: f32 = 5.0;
const SHOOTER_X: f32 = 16.0;
const SECTOR_X: f32 = 57.0;
const ANSWER_X: f32 = 86.0;
/// This many of the newest lines are bright.
const BRIGHT_LINES: usize = 2;

pub fn who(side: Side) -> String {
    match side {
        Side::Player => tr!("log-you"),
        Side::Opponent => tr!("log-them"),
    }
}

/// The shots that have landed, newest first, up to `limit` of them. Those of a weapon have its colour.
pub fn shots(ui: &mut Ui, stage: &Stage, limit: usize) {
    let count = stage.landed().count().min(limit).min(2 * Sector::COUNT);
    if count == 0 {
        return;
    }
    let area = ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT * count as f32), Sense::hover()).0;
    for (row, (shot, answer)) in stage.landed().rev().take(count).enumerate() {
        let at = |across: f32| area.left_top() + vec2(across, LINE_HEIGHT * (row as f32 + 0.4));
        if ui.clip_rect().expand(LINE_HEIGHT / 2.0).contains(at(0.0)) {
            let painter = ui.painter();
            let ink = if row < BRIGHT_LINES { theme::TEXT } else { theme::QUIET };
            painter.circle_filled(at(MARKER_X), 4.0, theme::marker(shot.by, answer.what));
            painter.text(at(SHOOTER_X), Align2::LEFT_CENTER, who(shot.by), theme::regular(13.0), theme::QUIET);
            let colour = ComboStyle::of_shot(shot).map_or(theme::TEXT, ComboStyle::colour);
            painter.text(at(SECTOR_X), Align2::LEFT_CENTER, stage.name(shot.target), theme::bold(13.0), colour);
            let report = shot_report(shot).unwrap_or_default();
            painter.fitted(
                at(ANSWER_X),
                Align2::LEFT_CENTER,
                &report,
                theme::regular(13.0),
                ink,
                area.width() - ANSWER_X - 2.0,
            );
        }
    }
}

/// The chat, oldest first.
pub fn chat(ui: &mut Ui, state: &Match) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for remark in &state.chat {
        let mut line = LayoutJob::default();
        let ink = if remark.what.by == Side::Player { theme::QUIET } else { theme::ACCENT };
        let name = match remark.what.by {
            Side::Opponent if !state.opponent.is_empty() => state.opponent.clone(),
            by => who(by),
        };
        line.append(&name, 0.0, TextFormat::simple(theme::bold(13.0), ink));
        line.append(&remark.what.text, 6.0, TextFormat::simple(theme::regular(13.0), theme::TEXT));
        ui.label(line);
    }
}

/// What to call the player.
pub fn player(state: &Match) -> String {
    if state.setup.player.is_empty() { who(Side::Player) } else { state.setup.player.clone() }
}
