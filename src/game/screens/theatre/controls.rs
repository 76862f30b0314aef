//! The theatre's bottom panel: its buttons, the timeline and the piano roll.

use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};

use crate::game::messages::{PlaybackControl, Stride};
use crate::game::page::Page;
use crate::game::playback::Playback;
use crate::game::theme;
use crate::game::widgets::roll::{GUTTER, Roll};
use crate::game::widgets::{Controls, Icon, timeline};
use crate::text::{clock, tr};

pub fn show(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    ui.spacing_mut().item_spacing = [6.0, 4.0].into();
    ui.horizontal(|ui| {
        ui.add_space(GUTTER);
        steps(ui, page, playback);
        ui.add_space(12.0);
        page.on(ui.icon(Icon::Less, tr!("transport-slower")), PlaybackControl::Slower);
        ui.add_sized([42.0, 32.0], Label::new(RichText::new(format!("{}×", playback.speed)).color(theme::TEXT)));
        page.on(ui.icon(Icon::More, tr!("transport-faster")), PlaybackControl::Faster);
        ui.add_space(12.0);
        ui.label(
            RichText::new(format!("{} / {}", clock(playback.now()), clock(playback.length()))).color(theme::QUIET),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| options(ui, page, playback, roll));
    });
    let sought = timeline::show(ui, playback);
    if let Some(time) = roll.show(ui, &page.stage, page.stage.now).or(sought) {
        page.send(PlaybackControl::StopAt(time));
    }
}

fn steps(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    let has_shots = !playback.timeline.replay().events.is_empty();
    let play =
        if playback.playing { (Icon::Pause, tr!("transport-pause")) } else { (Icon::Play, tr!("transport-play")) };
    let buttons = [
        Some(((Icon::Restart, tr!("transport-restart")), PlaybackControl::Restart)),
        has_shots.then(|| ((Icon::ShotBack, tr!("transport-shot-back")), PlaybackControl::StepBack(Stride::Shot))),
        Some(((Icon::PressBack, tr!("transport-press-back")), PlaybackControl::StepBack(Stride::Press))),
        Some((play, PlaybackControl::PlayOrPause)),
        Some(((Icon::PressOn, tr!("transport-press-on")), PlaybackControl::StepOn(Stride::Press))),
        has_shots.then(|| ((Icon::ShotOn, tr!("transport-shot-on")), PlaybackControl::StepOn(Stride::Shot))),
    ];
    for ((icon, name), order) in buttons.into_iter().flatten() {
        page.on(ui.icon(icon, name), order);
    }
}

/// From right to left.
fn options(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    for (icon, name, factor) in [(Icon::More, tr!("roll-zoom-in"), 2.0), (Icon::Less, tr!("roll-zoom-out"), 0.5)] {
        if ui.icon(icon, name).clicked() {
            roll.zoom(factor);
        }
    }
    ui.label(RichText::new(tr!("roll-zoom")).size(13.0).color(theme::QUIET));
    ui.add_space(8.0);
    let words = match playback.repeat {
        None => tr!("loop-start"),
        Some((_, None)) => tr!("loop-end"),
        Some(_) => tr!("loop-clear"),
    };
    page.on(ui.toggle(playback.repeat.is_some(), words), PlaybackControl::MarkLoop);
    playback.skip_waiting ^= ui.toggle(playback.skip_waiting, tr!("skip-waiting")).clicked();
}
