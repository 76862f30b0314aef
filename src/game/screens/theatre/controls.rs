//! The theatre's bottom panel: its buttons, the timeline and the piano roll.
//!
//! The piano roll shows the key presses as bars along a line of time, with one *lane* for each key.

use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};

use crate::game::messages::{PlaybackControl, Stride};
use crate::game::page::Page;
use crate::game::playback::{Loop, Playback};
use crate::game::widgets::roll::{GUTTER, Roll};
use crate::game::widgets::{Controls, Icon, Sizing, panels, timeline};
use crate::game::{Stage, theme};
use crate::keys::Key;
use crate::text::{clock, tr};

/// The height of the panel besides its buttons, its timeline and its piano roll.
const PADDING_AND_GAPS: f32 = 28.0;
/// The room for the speed, between its two buttons, and on each side of the three.
const SPEED_WIDTH: f32 = 42.0;
const BESIDE_SPEED: f32 = 12.0;
/// With buttons for fingers, a panel that is narrower than this has no room for the zoom. A pinch zooms too.
const WIDTH_FOR_LARGE_ZOOM: f32 = 1100.0;

pub fn show(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    // A match has lanes only for the keys that were used, which leaves more height for the boards.
    let lanes = if playback.is_match() { lanes_in_use(&page.stage) } else { Key::ALL.to_vec() };
    let height = PADDING_AND_GAPS + ui.button_height() + timeline::height(ui, playback) + Roll::height(lanes.len());
    panels::bottom(ui, height, |ui| fill(ui, page, playback, roll, &lanes));
}

/// The keys that are pressed anywhere in the replay.
pub fn lanes_in_use(stage: &Stage) -> Vec<Key> {
    Key::ALL.into_iter().filter(|&key| stage.keys.presses().iter().any(|press| press.key == key)).collect()
}

fn fill(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll, lanes: &[Key]) {
    ui.spacing_mut().item_spacing = [6.0, 4.0].into();
    let has_room_for_zoom = !ui.has_large_controls() || ui.available_width() >= WIDTH_FOR_LARGE_ZOOM;
    ui.horizontal(|ui| {
        ui.add_space(GUTTER);
        steps(ui, page, playback);
        ui.add_space(BESIDE_SPEED);
        speed_and_time(ui, page, playback);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !lanes.is_empty() && has_room_for_zoom {
                zoom(ui, roll);
            }
            loop_button(ui, page, playback);
            skip_waiting_button(ui, playback);
        });
    });
    if let Some(time) = timeline::show(ui, playback) {
        page.send(PlaybackControl::StopAt(time));
    }
    if !lanes.is_empty() {
        piano_roll(ui, page, roll, lanes);
    }
}

/// Fills the rest of `ui` with the piano roll, which seeks when it is dragged.
pub fn piano_roll(ui: &mut Ui, page: &mut Page, roll: &mut Roll, lanes: &[Key]) {
    if let Some(time) = roll.show(ui, lanes, &page.stage, page.stage.now) {
        page.send(PlaybackControl::StopAt(time));
    }
}

/// The buttons that restart, play or pause, and step by one shot or one press.
fn steps(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    page.on(ui.icon(Icon::Restart, tr!("transport-restart")), PlaybackControl::Restart);
    if playback.is_match() {
        step_back(ui, page, Stride::Shot);
    }
    step_back(ui, page, Stride::Press);
    play_or_pause(ui, page, playback);
    step_on(ui, page, Stride::Press);
    if playback.is_match() {
        step_on(ui, page, Stride::Shot);
    }
}

pub fn step_back(ui: &mut Ui, page: &mut Page, stride: Stride) {
    let button = match stride {
        Stride::Shot => ui.icon(Icon::ShotBack, tr!("transport-shot-back")),
        Stride::Press => ui.icon(Icon::PressBack, tr!("transport-press-back")),
    };
    page.on(button, PlaybackControl::StepBack(stride));
}

pub fn step_on(ui: &mut Ui, page: &mut Page, stride: Stride) {
    let button = match stride {
        Stride::Shot => ui.icon(Icon::ShotOn, tr!("transport-shot-on")),
        Stride::Press => ui.icon(Icon::PressOn, tr!("transport-press-on")),
    };
    page.on(button, PlaybackControl::StepOn(stride));
}

pub fn play_or_pause(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    let button = if playback.playing {
        ui.icon(Icon::Pause, tr!("transport-pause"))
    } else {
        ui.icon(Icon::Play, tr!("transport-play"))
    };
    page.on(button, PlaybackControl::PlayOrPause);
}

/// The speed between its two buttons, and then how far the replay has got.
pub fn speed_and_time(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    page.on(ui.icon(Icon::Less, tr!("transport-slower")), PlaybackControl::Slower);
    let speed = RichText::new(format!("{}×", playback.speed)).color(theme::TEXT);
    ui.add_sized([SPEED_WIDTH, ui.button_height()], Label::new(speed));
    page.on(ui.icon(Icon::More, tr!("transport-faster")), PlaybackControl::Faster);
    ui.add_space(BESIDE_SPEED);
    let time = format!("{} / {}", clock(playback.now()), clock(playback.length()));
    ui.label(RichText::new(time).color(theme::QUIET));
}

/// The piano roll's zoom.
pub fn zoom(ui: &mut Ui, roll: &mut Roll) {
    for (icon, name, factor) in [(Icon::More, tr!("roll-zoom-in"), 2.0), (Icon::Less, tr!("roll-zoom-out"), 0.5)] {
        if ui.icon(icon, name).clicked() {
            roll.zoom(factor);
        }
    }
    ui.label(RichText::new(tr!("roll-zoom")).size(13.0).color(theme::QUIET));
    ui.add_space(8.0);
}

/// The button that marks a stretch to repeat.
pub fn loop_button(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    let words = match playback.repeat {
        Loop::Off => tr!("loop-start"),
        Loop::From(_) => tr!("loop-end"),
        Loop::Between(..) => tr!("loop-clear"),
    };
    page.on(ui.toggle(playback.repeat != Loop::Off, words), PlaybackControl::MarkLoop);
}

pub fn skip_waiting_button(ui: &mut Ui, playback: &mut Playback) {
    if ui.toggle(playback.skip_waiting, tr!("skip-waiting")).clicked() {
        playback.skip_waiting = !playback.skip_waiting;
    }
}
