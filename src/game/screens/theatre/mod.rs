//! The theatre, where a replay is watched: a match on the boards, or keys alone on deck.

mod controls;
mod decisions;
mod phone;
mod review;
mod summary;

use bevy::prelude::*;
use bevy_egui::egui::{TextWrapMode, Ui};

use super::dialogs::Save;
use crate::Millis;
use crate::game::messages::{Back, Download, PlaybackControl};
use crate::game::page::{AddPage, Page};
use crate::game::playback::Playback;
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::hud::Prompt;
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::Roll;
use crate::game::widgets::{Controls, Sizing, keys};
use crate::game::{Overlay, Profile, Screen, Stage};
use crate::platform::IS_BROWSER;
use crate::sentences::Describe;
use crate::storage::shown;
use crate::text::{date, tr};
use review::ReviewCards;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Theatre, show_match).add_screen(Screen::KeyTheatre, show_keys);
}

fn show_match(
    mut page: Page,
    mut playback: If<ResMut<Playback>>,
    mut roll: Local<Option<Roll>>,
    mut cards: Local<ReviewCards>,
) {
    let ui = &mut page.window();
    let roll = roll.get_or_insert(Roll::REPLAY);
    if !ui.is_phone() {
        controls::show(ui, &mut page, &mut playback, roll);
    }
    let places = Places::in_window(ui.window_shape(), ui.available_rect_before_wrap(), Arrangement::Review);
    let places = places.suited_to(&page.stage);
    // The replay is paused, and the player's fleet has been placed.
    let is_studying = !playback.playing && page.stage.state.ready;
    let hint = match playback.decision_in_review() {
        Some(decision) if is_studying => decisions::comment(decision, &page.stage),
        _ => about_match(&playback),
    };
    page.boards(ui, &places, &Prompt::new(progress(&page.stage, &playback), hint));

    if playback.is_added() {
        *cards = ReviewCards::default();
    }
    if ui.is_phone() {
        phone::show_match(ui, &mut page, &mut playback, &places);
        phone::match_dialogs(&mut page, &mut playback, &mut cards, roll);
        return;
    }
    let has_two_columns = places.card.is_positive();
    let first_column = if has_two_columns { places.card } else { places.side };
    let below = panels::card(ui, "actions", first_column, |ui| actions(ui, &mut page, &mut playback));
    cards.show(ui, &mut page, &playback, below, has_two_columns.then_some(places.side));
}

/// The theatre for a replay that has only presses, which the sailor acts out.
fn show_keys(mut page: Page, mut playback: If<ResMut<Playback>>, profile: Res<Profile>, mut roll: Local<Option<Roll>>) {
    let ui = &mut page.window();
    let track = &playback.timeline.replay().keys;
    let name = playback.source.name();
    let counts = tr!("theatre-counts", presses = track.presses().len(), combos = track.combos().len());
    if panels::top(ui, &Heading::new(tr!("theatre"), name, counts), Some(tr!("back"))) {
        page.send(Back);
    }
    let roll = roll.get_or_insert(Roll::REPLAY);
    if ui.is_phone() {
        return phone::show_keys(ui, &mut page, &mut playback, roll);
    }
    controls::show(ui, &mut page, &mut playback, roll);
    panels::side(ui, |ui| {
        let height = ui.button_height();
        panels::foot(ui, height, |ui| key_file_buttons(ui, &mut page, &playback));
        keys::history(ui, &page.stage, &page.bindings, &profile.combos);
    });
    page.deck(ui);
}

/// The buttons that save a replay of keys in another format, or as a GIF.
fn key_file_buttons(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    panels::side_by_side(ui, |[left, right]| {
        if left.plain(tr!("save-as")).clicked() {
            page.send(Save::new(playback.source.replay.clone(), &playback.source.name()));
        }
        if right.plain(tr!("export")).clicked() {
            page.navigator.open(Overlay::Export);
        }
    });
}

/// The title of the top bar: that ships are being placed, the number of the coming decision, or the result.
fn progress(stage: &Stage, playback: &Playback) -> String {
    let total = playback.before_decisions().count();
    match stage.ending() {
        Some(ending) => ending.what.outcome().describe(),
        None if !stage.state.ready => tr!("theatre-placing"),
        None => tr!("theatre-decision", number = (playback.coming_decision() + 1).min(total), total = total),
    }
}

/// One line with the rules, the result, the date or else the file, and whether the shots were spread out to be seen.
fn about_match(playback: &Playback) -> String {
    let end = playback.timeline.end();
    let file = playback.source.path.as_ref().and_then(|path| path.file_name()).map(|name| shown(name.as_ref()));
    let parts = [
        Some(end.setup.rules.describe()),
        Some(end.outcome().describe()),
        playback.source.replay.date.map(date).or(file),
        playback.slowed.then(|| tr!("theatre-slowed")),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

/// The card of buttons beside the boards. To *take over* is to play on against the computer from this moment.
fn actions(ui: &mut Ui, page: &mut Page, playback: &mut Playback) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    panels::side_by_side(ui, |[left, right]| {
        if page.stage.state.ending.is_some() || page.stage.state.setup.mode.is_hunting() {
            left.disable();
        }
        left.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        if left.primary(tr!("take-over")).clicked() {
            playback.playing = false;
            page.navigator.open(Overlay::TakeOver);
        }
        page.on(right.plain(tr!("back")), Back);
    });
    panels::side_by_side(ui, |[left, right]| {
        if playback.timeline.end().opponent_fleet.is_none() {
            left.disable();
        }
        let fleet = left.toggle(playback.show_their_fleet, tr!("theatre-fleet"));
        if fleet.on_disabled_hover_text(tr!("theatre-fleet-unknown")).clicked() {
            playback.show_their_fleet = !playback.show_their_fleet;
        }
        if right.plain(tr!("export")).clicked() {
            page.navigator.open(Overlay::Export);
        }
    });
    panels::side_by_side(ui, |[left, right]| {
        go_to_costliest(left, page, playback);
        let heat = right.toggle(playback.show_heat, tr!("review-heat"));
        if heat.on_hover_text(tr!("review-heat-about")).clicked() {
            playback.show_heat = !playback.show_heat;
        }
    });
    if IS_BROWSER && ui.plain(tr!("download-recording")).clicked() {
        page.send(Download::Shown(Box::new(playback.source.clone())));
    }
}

/// The button that seeks to the player's worst decision. It is disabled while there is none.
fn go_to_costliest(ui: &mut Ui, page: &mut Page, playback: &Playback) {
    let costliest = playback.review.as_ref().and_then(|review| review.player.costliest());
    match costliest.and_then(|index| playback.before_decisions().nth(index)) {
        Some(stop) => {
            if ui.plain(tr!("review-to-worst")).clicked() {
                stop_at(page, stop);
            }
        }
        None => {
            ui.disable();
            ui.plain(tr!("review-to-worst"));
        }
    }
}

/// Pauses the replay at this time, and closes any dialog that would hide it.
fn stop_at(page: &mut Page, time: Millis) {
    page.send(PlaybackControl::StopAt(time));
    page.navigator.close();
}
