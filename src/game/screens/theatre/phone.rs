//! The theatre on a phone. The timeline and the steps are on the screen, and the rest is in dialogs.

use bevy_egui::egui::{Ui, Vec2, vec2};

use super::review::ReviewCards;
use super::{controls, key_file_buttons};
use crate::game::messages::{Back, PlaybackControl, Stride};
use crate::game::page::Page;
use crate::game::playback::Playback;
use crate::game::widgets::arrange::Places;
use crate::game::widgets::roll::Roll;
use crate::game::widgets::sizing::FINGER_TARGET;
use crate::game::widgets::{Controls, Icon, Sizing, keys, panels, timeline};
use crate::game::{Overlay, theme};
use crate::text::tr;

const GAP: f32 = 4.0;
const DIALOG_WIDTH: f32 = 440.0;
/// The most height that the review takes in a tall window.
const TALLEST_REVIEW: f32 = 520.0;
/// The room round the list of presses, in the corner of the deck.
const AROUND_PRESSES: f32 = 8.0;

pub fn show_match(ui: &mut Ui, page: &mut Page, playback: &mut Playback, places: &Places) {
    page.on(panels::within(ui, "back", places.menu).icon(Icon::Back, tr!("back")), Back);
    ui.painter().add(panels::card_frame().paint(places.tools));
    if let Some(time) = timeline::show(&mut panels::within(ui, "timeline", places.tools.shrink(2.0)), playback) {
        page.send(PlaybackControl::StopAt(time));
    }
    let ui = &mut panels::within(ui, "steps", places.card);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    panels::side_by_side(ui, |[restart, back, play, on]| {
        page.on(restart.icon(Icon::Restart, tr!("transport-restart")), PlaybackControl::Restart);
        controls::step_back(back, page, Stride::Shot);
        controls::play_or_pause(play, page, playback);
        controls::step_on(on, page, Stride::Shot);
    });
    panels::side_by_side(ui, |[left, right]| {
        if left.plain(tr!("theatre-review")).clicked() {
            page.navigator.open(Overlay::Review);
        }
        if right.plain(tr!("more")).clicked() {
            page.navigator.open(Overlay::More);
        }
    });
}

/// Shows whichever of a match's two dialogs is open.
pub fn match_dialogs(page: &mut Page, playback: &mut Playback, cards: &mut ReviewCards, roll: &mut Roll) {
    let context = page.context();
    match page.navigator.overlay() {
        Overlay::Review => panels::dialog_unscrolled(&context, "review", &tr!("theatre-review"), DIALOG_WIDTH, |ui| {
            let height = panels::height_above_buttons(ui).min(TALLEST_REVIEW);
            ui.allocate_ui(vec2(ui.available_width(), height), |ui| cards.show_in_dialog(ui, page, playback));
            page.on(panels::close_button(ui), Back);
        }),
        Overlay::More => more_dialog(page, |ui, page| {
            super::actions(ui, page, playback);
            ui.note(tr!("review-heat-about"));
            ui.caption(&tr!("theatre-step-presses"));
            panels::side_by_side(ui, |[left, right]| {
                controls::step_back(left, page, Stride::Press);
                controls::step_on(right, page, Stride::Press);
            });
            pace_and_roll(ui, page, playback, roll);
        }),
        _ => {}
    }
}

/// The controls, the deck and the dialog for a replay that has only presses.
pub fn show_keys(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    let lanes = controls::lanes_in_use(&page.stage);
    // On its side a phone has the height for the deck or for the piano roll, which is in the dialog too.
    let roll_height = if ui.is_upright() { Roll::height(lanes.len()) } else { 0.0 };
    let height = 2.0 * (FINGER_TARGET + GAP + f32::from(panels::BOTTOM_PADDING)) + roll_height;
    panels::bottom(ui, height, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        panels::side_by_side(ui, |[restart, back, play, on, more]| {
            page.on(restart.icon(Icon::Restart, tr!("transport-restart")), PlaybackControl::Restart);
            controls::step_back(back, page, Stride::Press);
            controls::play_or_pause(play, page, playback);
            controls::step_on(on, page, Stride::Press);
            if more.plain(tr!("more")).clicked() {
                page.navigator.open(Overlay::More);
            }
        });
        if let Some(time) = timeline::show(ui, playback) {
            page.send(PlaybackControl::StopAt(time));
        }
        if roll_height > 0.0 {
            controls::piano_roll(ui, page, roll, &lanes);
        }
    });
    page.deck(ui);
    keys::column(ui.painter(), page.layout.deck.shrink(AROUND_PRESSES), &page.stage, &page.bindings);
    if page.navigator.overlay() == Overlay::More {
        more_dialog(page, |ui, page| {
            key_file_buttons(ui, page, playback);
            pace_and_roll(ui, page, playback, roll);
        });
    }
}

fn more_dialog(page: &mut Page, content: impl FnOnce(&mut Ui, &mut Page)) {
    if panels::closable_dialog(&page.context(), "more", &tr!("theatre"), DIALOG_WIDTH, |ui| content(ui, page)) {
        page.send(Back);
    }
}

/// The speed, the loop, and the piano roll with its zoom.
fn pace_and_roll(ui: &mut Ui, page: &mut Page, playback: &mut Playback, roll: &mut Roll) {
    ui.caption(&tr!("theatre-speed"));
    ui.horizontal(|ui| controls::speed_and_time(ui, page, playback));
    panels::side_by_side(ui, |[left, right]| {
        controls::loop_button(left, page, playback);
        controls::skip_waiting_button(right, playback);
    });
    let lanes = controls::lanes_in_use(&page.stage);
    if lanes.is_empty() {
        return;
    }
    ui.caption(&tr!("theatre-keys"));
    ui.allocate_ui(vec2(ui.available_width(), Roll::height(lanes.len())), |ui| {
        controls::piano_roll(ui, page, roll, &lanes);
    });
    ui.add_space(theme::SPACING);
    ui.horizontal(|ui| controls::zoom(ui, roll));
}
