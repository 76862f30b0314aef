//! The theatre's bottom panel: its buttons, the timeline and the piano roll.
//!
//! The piano roll shows the key presses as bars along a line of time, with one *lane* for each key.

use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};

use crate::game::messages::{PlaybackControl, Stride};
use crate::game::page::Page;
use crate::game::playback::{Loop, Playback};
use crate::game::theme;
use crate::game::widgets::roll::{GUTTER, Roll};
use crate::game::widgets::{BUTTON_HEIGHT, Controls, Icon, panels, timeline};
use crate::keys::Key;
use crate::text::{clock, tr};

/// The height of the panel without its timeline and its piano roll.
const BUTTON_ROW_HEIGHT: f32 = 60.0;
/// The room for the speed, between its two buttons, and on each side of the three.
const SPEED_WIDTH: f32 = 42.0;
const BESIDE_SPEED: f32 = 12.0;

pub fn show(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    // A match has lanes only for the keys that were used, which leaves more height for the boards.
    let mut lanes = Key::ALL.to_vec();
    if playback.is_match() {
        lanes.retain(|&key| page.stage.keys.presses().iter().any(|press| press.key == key));
    }
    let height = BUTTON_ROW_HEIGHT + timeline::height(playback) + Roll::height(lanes.len());
    panels::bottom(ui, height, |ui| fill(ui, page, playback, roll, &lanes));
}

fn fill(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll, lanes: &[Key]) {
    ui.spacing_mut().item_spacing = [6.0, 4.0].into();
    ui.horizontal(|ui| {
        ui.add_space(GUTTER);
        steps(ui, page, playback);
        ui.add_space(BESIDE_SPEED);
        page.on(ui.icon(Icon::Less, tr!("transport-slower")), PlaybackControl::Slower);
        let speed = RichText::new(format!("{}×", playback.speed)).color(theme::TEXT);
        ui.add_sized([SPEED_WIDTH, BUTTON_HEIGHT], Label::new(speed));
        page.on(ui.icon(Icon::More, tr!("transport-faster")), PlaybackControl::Faster);
        ui.add_space(BESIDE_SPEED);
        let time = format!("{} / {}", clock(playback.now()), clock(playback.length()));
        ui.label(RichText::new(time).color(theme::QUIET));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !lanes.is_empty() {
                zoom(ui, roll);
            }
            options(ui, page, playback);
        });
    });
    let sought = timeline::show(ui, playback);
    let dragged = if lanes.is_empty() { None } else { roll.show(ui, lanes, &page.stage, page.stage.now) };
    if let Some(time) = dragged.or(sought) {
        page.send(PlaybackControl::StopAt(time));
    }
}

/// The buttons that restart, play or pause, and step by one shot or one press.
fn steps(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    page.on(ui.icon(Icon::Restart, tr!("transport-restart")), PlaybackControl::Restart);
    if playback.is_match() {
        page.on(ui.icon(Icon::ShotBack, tr!("transport-shot-back")), PlaybackControl::StepBack(Stride::Shot));
    }
    page.on(ui.icon(Icon::PressBack, tr!("transport-press-back")), PlaybackControl::StepBack(Stride::Press));
    let play_or_pause = if playback.playing {
        ui.icon(Icon::Pause, tr!("transport-pause"))
    } else {
        ui.icon(Icon::Play, tr!("transport-play"))
    };
    page.on(play_or_pause, PlaybackControl::PlayOrPause);
    page.on(ui.icon(Icon::PressOn, tr!("transport-press-on")), PlaybackControl::StepOn(Stride::Press));
    if playback.is_match() {
        page.on(ui.icon(Icon::ShotOn, tr!("transport-shot-on")), PlaybackControl::StepOn(Stride::Shot));
    }
}

/// The piano roll's zoom, in a row that runs from right to left.
fn zoom(ui: &mut Ui, roll: &mut Roll) {
    for (icon, name, factor) in [(Icon::More, tr!("roll-zoom-in"), 2.0), (Icon::Less, tr!("roll-zoom-out"), 0.5)] {
        if ui.icon(icon, name).clicked() {
            roll.zoom(factor);
        }
    }
    ui.label(RichText::new(tr!("roll-zoom")).size(13.0).color(theme::QUIET));
    ui.add_space(8.0);
}

/// The buttons that mark a stretch to repeat, and that skip the waits in a replay.
fn options(ui: &mut Ui, page: &mut Page, playback: &mut Playback) {
    let words = match playback.repeat {
        Loop::Off => tr!("loop-start"),
        Loop::From(_) => tr!("loop-end"),
        Loop::Between(..) => tr!("loop-clear"),
    };
    page.on(ui.toggle(playback.repeat != Loop::Off, words), PlaybackControl::MarkLoop);
    if ui.toggle(playback.skip_waiting, tr!("skip-waiting")).clicked() {
        playback.skip_waiting = !playback.skip_waiting;
    }
}
