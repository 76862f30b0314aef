//! The shots so far and the chat, in words.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Color32, Sense, TextFormat, Ui, text::LayoutJob, vec2};

use super::Fit;
use crate::battle::{Answer, FreeAction, Match, Sector, Shot, Side};
use crate::game::combo_style::ComboStyle;
use crate::game::{Stage, theme};
use crate::sentences::battle::shot_report;
use crate::sentences::weapons::free_action_report;
use crate::text::tr;

const LINE_HEIGHT: f32 = 22.0;
/// How far along a line are its marker, who fired, the sector and the answer.
const MARKER_X: f32 = 5.0;
const SHOOTER_X: f32 = 16.0;
const SECTOR_X: f32 = 57.0;
const ANSWER_X: f32 = 86.0;
/// A classic peer may fire at a sector more than once, but the log has no more shots than the two boards have sectors.
const MOST_LINES: usize = 2 * Sector::COUNT;
/// This many of the newest lines are bright.
const BRIGHT_LINES: usize = 2;

pub fn who(side: Side) -> String {
    match side {
        Side::Player => tr!("log-you"),
        Side::Opponent => tr!("log-them"),
    }
}

/// What one line of the log tells of.
#[derive(Clone, Copy)]
enum Entry<'a> {
    Shot(&'a Shot, Answer),
    Free(&'a FreeAction),
}

/// The parts of a line, from left to right.
struct Line {
    marker: Color32,
    by: Side,
    sector: String,
    /// The colour of the weapon, in which the sector is written.
    colour: Color32,
    report: String,
}

impl Entry<'_> {
    fn action(self) -> u32 {
        match self {
            Self::Shot(shot, _) => shot.action_number,
            Self::Free(free) => free.action_number,
        }
    }

    fn line(self, stage: &Stage) -> Line {
        match self {
            Self::Shot(shot, answer) => Line {
                marker: theme::marker(shot.by, answer),
                by: shot.by,
                sector: stage.name(shot.target),
                colour: ComboStyle::of_shot(shot).map_or(theme::TEXT, ComboStyle::colour),
                report: shot_report(shot).unwrap_or_default(),
            },
            Self::Free(free) => {
                let colour = ComboStyle::from(free.weapon).colour();
                let sector = if free.area.is_empty() { String::new() } else { stage.name(free.aim) };
                Line { marker: colour, by: free.by, sector, colour, report: free_action_report(free) }
            }
        }
    }
}

/// The shots that have landed and the scans and guards among them, newest first, up to `limit` of them.
pub fn shots(ui: &mut Ui, stage: &Stage, limit: usize) {
    let shots = stage.landed().rev().take(MOST_LINES).map(|(shot, answer)| Entry::Shot(shot, answer.what));
    let mut entries: Vec<Entry> = shots.chain(stage.free_actions().map(|free| Entry::Free(free.what))).collect();
    entries.sort_by_key(|entry| Reverse(entry.action()));
    entries.truncate(limit);
    if entries.is_empty() {
        return;
    }
    let size = vec2(ui.available_width(), LINE_HEIGHT * entries.len() as f32);
    let area = ui.allocate_exact_size(size, Sense::hover()).0;
    for (row, entry) in entries.into_iter().enumerate() {
        let at = |across: f32| area.left_top() + vec2(across, LINE_HEIGHT * (row as f32 + 0.4));
        if ui.clip_rect().expand(LINE_HEIGHT / 2.0).contains(at(0.0)) {
            let painter = ui.painter();
            let ink = if row < BRIGHT_LINES { theme::TEXT } else { theme::QUIET };
            let Line { marker, by, sector, colour, report } = entry.line(stage);
            painter.circle_filled(at(MARKER_X), 4.0, marker);
            painter.text(at(SHOOTER_X), Align2::LEFT_CENTER, who(by), theme::regular(13.0), theme::QUIET);
            painter.text(at(SECTOR_X), Align2::LEFT_CENTER, sector, theme::bold(13.0), colour);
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
        line.append(&format!("{name}: "), 0.0, TextFormat::simple(theme::bold(13.0), ink));
        line.append(&remark.what.text, 0.0, TextFormat::simple(theme::regular(13.0), theme::TEXT));
        ui.label(line);
    }
}

/// What to call the player.
pub fn player(state: &Match) -> String {
    if state.setup.player.is_empty() { who(Side::Player) } else { state.setup.player.clone() }
}
