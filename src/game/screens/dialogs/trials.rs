//! The choice of a combo or a file to copy in the dojo, where the user's combos can also be tied to weapons or deleted.
//!
//! In a *trial* the player copies a run of presses, and gets a score. An *exercise* is the trial of one combo. A combo
//! that is *tied* to a weapon arms it in a battle.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Pick, Picked};
use crate::Millis;
use crate::game::Watch;
use crate::game::dojo::DojoRequest;
use crate::game::messages::Alert;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::tie::{after, effect};
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, panels};
use crate::game::{Background, Overlay, Profile, Step, theme};
use crate::keys::{Combo, Exercise, TrialRank, exercises};
use crate::replay_files::ReplayError;
use crate::sentences;
use crate::text::tr;

/// The room beside a row for the buttons of a combo of the user's.
const TIE_BUTTON: f32 = 160.0;
const DELETE_BUTTON: f32 = 72.0;
/// The widths of a row's columns: the exercise's title, its keys, and the player's best score.
const TITLE_COLUMN: f32 = 220.0;
const KEYS_COLUMN: f32 = 150.0;
const BEST_COLUMN: f32 = 70.0;
const WIDTH: f32 = 520.0;
const WIDTH_WITH_OWN_COMBOS: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, try_file.before(Step::Act))
        .add_dialog(Overlay::Trials, show)
        .add_dialog(Overlay::DeleteCombo, show_delete);
}

/// The name of the combo that the player is asked about.
#[derive(Resource)]
struct ComboToDelete(String);

fn show(mut page: Page, profile: Res<Profile>) {
    let width = if profile.combos.own().is_empty() { WIDTH } else { WIDTH_WITH_OWN_COMBOS };
    panels::dialog_unscrolled(&page.context(), "trials", &tr!("trials-title"), width, |ui| {
        panels::scrolling_above_buttons(ui, |ui| {
            ui.note(tr!("trials-about"));
            for (index, exercise) in exercises(&profile.combos).iter().enumerate() {
                // On a phone the buttons of a combo of the user's go on a line of their own.
                if ui.is_phone() {
                    row(ui, &mut page, index, exercise, &profile);
                } else {
                    ui.horizontal_top(|ui| row(ui, &mut page, index, exercise, &profile));
                }
            }
        });
        ui.add_space(panels::ABOVE_LAST_BUTTONS);
        panels::side_by_side(ui, |[left, right]| {
            page.on(left.plain(tr!("library-open")), Pick::Trial);
            if right.plain(tr!("back")).clicked() {
                page.navigator.close();
            }
        });
    });
}

fn row(ui: &mut Ui, page: &mut Page, index: usize, exercise: &Exercise, profile: &Profile) {
    let own = profile.combos.own().iter().find(|combo| combo.name == exercise.id);
    let title = sentences::keys::exercise_title(exercise);
    let best = profile.settings.trials.get(&exercise.id).map(|&score| format!("{} · {score}", TrialRank::of(score)));
    let keys = page.bindings.combo_label(&exercise.combo);
    let mut width = ui.available_width();
    if own.is_some() && ui.layout().is_horizontal() {
        width -= TIE_BUTTON + DELETE_BUTTON + theme::SPACING;
    }
    // The columns line up whether or not a row has a button.
    let share = |points: f32| points / width.max(TITLE_COLUMN + KEYS_COLUMN + BEST_COLUMN);
    let cells = [
        (&*title, theme::TEXT, share(TITLE_COLUMN)),
        (&keys, theme::ACCENT, share(KEYS_COLUMN)),
        (best.as_deref().unwrap_or_default(), theme::GOOD, share(BEST_COLUMN)),
    ];
    let row = ui.allocate_ui(egui::vec2(width, 0.0), |ui| ui.row(true, &cells)).inner;
    page.on(row.default_focus(), DojoRequest::Exercise(index));

    if let Some(combo) = own {
        ui.horizontal_top(|ui| own_combo_buttons(ui, page, combo));
    }
}

fn own_combo_buttons(ui: &mut Ui, page: &mut Page, combo: &Combo) {
    // The button says what the combo does in a battle, and a click ties it to the next weapon, or to none.
    let tie =
        ui.allocate_ui(egui::vec2(TIE_BUTTON, 0.0), |ui| ui.row(true, &[(&effect(combo.weapon), theme::TEXT, 1.0)]));
    page.on(tie.inner.on_hover_text(tr!("combo-tie-hint")), DojoRequest::Tie(combo.name.clone(), after(combo.weapon)));
    if ui.row(true, &[(&tr!("delete"), theme::TEXT, 1.0)]).clicked() {
        page.commands.insert_resource(ComboToDelete(combo.name.clone()));
        page.navigator.open(Overlay::DeleteCombo);
    }
}

fn show_delete(mut page: Page, combo: Res<ComboToDelete>) {
    panels::dialog(&page.context(), "delete combo", &tr!("delete"), panels::QUESTION_WIDTH, |ui| {
        ui.paragraph(tr!("delete-combo-question", name = combo.0.as_str()), theme::TEXT);
        if let Some(yes) = panels::confirm(ui, tr!("delete-combo-yes"), tr!("delete-combo-no")) {
            if yes {
                page.send(DojoRequest::Forget(combo.0.clone()));
            }
            page.navigator.open(Overlay::Trials);
        }
    });
}

/// Opens a file that was picked for a trial.
fn try_file(mut picks: MessageReader<Picked>, profile: Res<Profile>, background: Res<Background>) {
    for picked in picks.read().filter(|picked| picked.purpose == Pick::Trial) {
        let path = picked.path.clone();
        let combos = profile.combos.clone();
        background.queue(move || Watch::open(&path, &combos), begin_trial);
    }
}

fn begin_trial(world: &mut World, opened: Result<Watch, ReplayError>) {
    match opened {
        Ok(watch) => match watch.replay.keys.presses().first() {
            Some(first) => {
                let model = watch.replay.stretch(first.at, Millis::MAX);
                world.write_message(DojoRequest::Trial(watch.name(), model.into()));
            }
            None => _ = world.write_message(Alert::Problem(tr!("trials-no-keys", name = watch.name()))),
        },
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    }
}
