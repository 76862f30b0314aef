//! The theatre, where a replay is watched: a match on the boards, or keys alone on deck.

mod controls;
mod review;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::dialogs::Save;
use crate::battle::Side;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::playback::{Playback, coming_shot};
use crate::game::widgets::arrange::{Focus, Places};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::Roll;
use crate::game::widgets::{Controls, keys};
use crate::game::{Overlay, Profile, Screen, Stage};
use crate::storage::shown;
use crate::text::{date, tr};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Theatre, show_match).add_screen(Screen::KeyTheatre, show_keys);
}

fn show_match(
    mut page: Page,
    mut playback: If<ResMut<Playback>>,
    mut roll: Local<Option<Roll>>,
    mut followed: Local<Option<usize>>,
) {
    let ui = &mut page.window();
    controls::show(ui, &mut page, &mut playback, roll.get_or_insert(Roll::REPLAY));
    let places = Places::new(ui.available_rect_before_wrap(), Focus::Review);
    let hint =
        page.stage.graded.as_ref().map_or_else(|| about_match(&playback), |graded| review::advice(graded, &page.stage));
    page.boards(ui, &places, &(progress(&page.stage, &playback), hint).into());
    let is_split = places.card.is_positive();
    let below = panels::card(ui, "actions", if is_split { places.card } else { places.side }, |ui| {
        actions(ui, &mut page, &mut playback);
        review::summary(ui, &mut page, &mut playback);
    });
    if let Some(review) = playback.review.as_ref().filter(|review| !review.player.shots.is_empty()) {
        let area = if is_split { places.side } else { below };
        panels::card(ui, "shots", area, |ui| review::list(ui, &mut page, &playback, &review.player, &mut followed));
    }
}

fn show_keys(mut page: Page, mut playback: If<ResMut<Playback>>, profile: Res<Profile>, mut roll: Local<Option<Roll>>) {
    let ui = &mut page.window();
    let (track, name) = (&playback.timeline.replay().keys, playback.source.name());
    let counts = tr!("theatre-counts", presses = track.presses().len(), combos = track.combos().len());
    if panels::top(ui, &Heading::new(tr!("theatre"), (name.clone(), counts)), Some(tr!("back"))) {
        page.send(Back);
    }
    controls::show(ui, &mut page, &mut playback, roll.get_or_insert(Roll::REPLAY));
    panels::side(ui, |ui| {
        panels::foot(ui, 32.0, |ui| {
            panels::split::<2>(ui, |ui, index| match index {
                0 if ui.plain(tr!("save-as")).clicked() => page.send(Save::new(playback.source.replay.clone(), &name)),
                1 if ui.plain(tr!("export")).clicked() => page.navigator.open(Overlay::Export),
                _ => {}
            });
        });
        keys::history(ui, &page.stage, &page.bindings, &profile.combos);
    });
    page.deck(ui);
}

fn progress(stage: &Stage, playback: &Playback) -> String {
    let total = playback.timeline.end().shots_by(Side::Player).count();
    match stage.ending() {
        Some(ending) => ending.what.outcome().to_string(),
        None if !stage.state.ready => tr!("theatre-placing"),
        None => tr!("theatre-shot", shot = (coming_shot(&stage.state) + 1).min(total), total = total),
    }
}

fn about_match(playback: &Playback) -> String {
    let end = playback.timeline.end();
    let file = playback.source.path.as_ref().and_then(|path| path.file_name()).map(|name| shown(name.as_ref()));
    let parts = [
        Some(end.setup.rules.to_string()),
        Some(end.outcome().to_string()),
        playback.source.replay.date.map(date).or(file),
        playback.slowed.then(|| tr!("theatre-slowed")),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

fn actions(ui: &mut Ui, page: &mut Page, playback: &mut Playback) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    panels::split::<2>(ui, |ui, index| match index {
        0 => {
            if page.stage.state.ending.is_some() {
                ui.disable();
            }
            if ui.primary(tr!("take-over")).clicked() {
                playback.playing = false;
                page.navigator.open(Overlay::TakeOver);
            }
        }
        _ => page.on(ui.plain(tr!("back")), Back),
    });
    panels::split::<2>(ui, |ui, index| match index {
        0 => {
            if playback.timeline.end().opponent_fleet.is_none() {
                ui.disable();
            }
            let button = ui.toggle(playback.show_enemy, tr!("theatre-fleet"));
            playback.show_enemy ^= button.on_disabled_hover_text(tr!("theatre-fleet-unknown")).clicked();
        }
        _ if ui.plain(tr!("export")).clicked() => page.navigator.open(Overlay::Export),
        _ => {}
    });
}
