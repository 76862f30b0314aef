//! The dojo's panels.
//!
//! A *take* is a stretch of practice that is recorded into a file. In a *trial* the player copies a run of presses for
//! a score, and an *exercise* is the trial of one combo. The *piano roll* has a lane for each key, and a bar for each
//! press.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use web_time::Instant;

use super::dialogs::Save;
use crate::Millis;
use crate::battle::Weapon;
use crate::game::Watch;
use crate::game::combo_style::ComboStyle;
use crate::game::dojo::{DojoRequest, Lesson, Practice};
use crate::game::messages::KeyEdge;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::{GUTTER, Roll};
use crate::game::widgets::tie::{after, effect};
use crate::game::widgets::{BUTTON_HEIGHT, Controls, KeyboardFocus, banners, keys, pictures};
use crate::game::{Clock, Overlay, Profile, Screen, theme};
use crate::keys::{COMBO_NAME_LIMIT, COMBO_WINDOW, Exercise, Key, KeyClock, exercises};
use crate::sentences;
use crate::text::tr;

/// The piano roll stops this long after the last release, so that it can be read and the loop can sleep.
const ROLL_RUNS_ON: Millis = 400;
const MOVE_LIST_WIDTH: f32 = 210.0;
/// The height of the bottom panel without its piano roll.
const ABOVE_ROLL: f32 = 64.0;
/// How far below the top of the deck a trial's keys are shown, and the sum of the margins at their left and right.
const TRIAL_DROP: f32 = 96.0;
const BESIDE_TRIAL: f32 = 40.0;
const WEAPON_PICTURE_SIZE: f32 = 45.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Dojo, show);
}

#[derive(Default)]
struct PanelState {
    roll: Option<Roll>,
    /// The name for the combo being taught.
    name: String,
    /// The weapon that it is to arm.
    weapon: Option<Weapon>,
    /// The on-screen key that the mouse is holding down.
    clicked: Option<Key>,
}

fn show(
    mut page: Page,
    practice: Res<Practice>,
    profile: Res<Profile>,
    clock: Res<Clock>,
    mut state: Local<PanelState>,
) {
    let ui = &mut page.window();
    let (title, hint) = title_and_hint(&practice.lesson);
    let mut heading = Heading::new(tr!("dojo"), title, hint);
    heading.is_recording = practice.take.is_some() || practice.whole.is_some();
    if panels::top(ui, &heading, Some(tr!("menu"))) {
        page.navigator.go(Screen::Menu);
    }
    panels::bottom(ui, Roll::height(Key::ALL.len()) + ABOVE_ROLL, |ui| {
        ui.horizontal(|ui| {
            ui.add_space(GUTTER);
            takes(ui, &mut page, &practice);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                key_buttons(ui, &mut page, &mut state.clicked, clock.now())
            });
        });
        let stage = &page.stage;
        let stops = stage.recent_presses().iter().map(|press| press.at + stage.held(press) + ROLL_RUNS_ON);
        let roll_time = stage.now.min(stops.max().unwrap_or(0));
        state.roll.get_or_insert(Roll::LIVE).show(ui, &Key::ALL, stage, roll_time);
    });
    panels::side(ui, |ui| {
        let next = next_exercise(&practice.lesson, &profile);
        let rows_of_buttons = match practice.lesson {
            Lesson::Learning(_) => 4.0,
            _ if next.is_some() => 2.0,
            _ => 1.0,
        };
        let height = rows_of_buttons * (BUTTON_HEIGHT + theme::SPACING) - theme::SPACING;
        panels::foot(ui, height, |ui| {
            if let Some(next) = next {
                page.on(ui.primary(tr!("trial-next")), DojoRequest::Exercise(next));
            }
            lessons(ui, &mut page, &practice.lesson, &mut state);
        });
        if let Lesson::Trial { exercise: Some(exercise), .. } = &practice.lesson {
            about(ui, &exercise.1);
        }
        keys::history(ui, &page.stage, &page.bindings, &profile.combos);
    });
    page.deck_with_card(ui, if matches!(practice.lesson, Lesson::Free) { MOVE_LIST_WIDTH } else { 0.0 });
    let at = page.layout.deck.center_top() + egui::vec2(0.0, TRIAL_DROP);
    let width = page.layout.deck.width() - BESIDE_TRIAL;
    match &practice.lesson {
        Lesson::Trial { trial, exercise, .. } => {
            let best = exercise.as_ref().and_then(|exercise| profile.settings.trials.get(&exercise.1.id).copied());
            banners::trial(ui.painter(), at, width, trial, best, &page.bindings);
        }
        Lesson::Learning(keys) => banners::learning(ui.painter(), at, keys, &page.bindings),
        Lesson::Free => move_list(ui, &page, &profile),
    }
}

/// Every combo with its keys, on a card in the corner of the sky.
fn move_list(ui: &mut Ui, page: &Page, profile: &Profile) {
    let sky = page.layout.deck.shrink(12.0);
    let area = egui::Rect::from_min_size(sky.min, egui::vec2(MOVE_LIST_WIDTH, sky.height() * 0.7));
    panels::card(ui, "moves", area, |ui| {
        panels::scrolling(ui, |ui| {
            for combo in profile.combos.iter() {
                ui.pair(&combo.name, &page.bindings.labels(&combo.keys));
                if profile.combos.is_own(combo) {
                    // The note belongs to the line above it, so it sits closer.
                    ui.add_space(-6.0);
                    ui.note(effect(combo.weapon));
                }
            }
        });
    });
}

/// The exercise after this one, once this one has been passed.
fn next_exercise(lesson: &Lesson, profile: &Profile) -> Option<usize> {
    let Lesson::Trial { exercise: Some(exercise), .. } = lesson else { return None };
    let (index, Exercise { id, .. }) = &**exercise;
    (profile.settings.trials.contains_key(id) && index + 1 < exercises(&profile.combos).len()).then_some(index + 1)
}

/// What an exercise teaches, with the shape of its weapon.
fn about(ui: &mut Ui, exercise: &Exercise) {
    ui.horizontal_top(|ui| {
        if let Some(weapon) = exercise.weapon {
            let area = ui.allocate_exact_size(egui::Vec2::splat(WEAPON_PICTURE_SIZE), egui::Sense::hover()).0;
            pictures::weapon(ui.painter(), area, weapon, ComboStyle::from(weapon).colour());
        }
        ui.paragraph(sentences::keys::exercise_purpose(exercise), theme::TEXT);
    });
}

fn title_and_hint(lesson: &Lesson) -> (String, String) {
    match lesson {
        Lesson::Free => (tr!("dojo-free"), tr!("dojo-free-hint", limit = COMBO_WINDOW)),
        Lesson::Trial { name, .. } => (tr!("trial-title", name = name), tr!("trial-hint", limit = COMBO_WINDOW)),
        Lesson::Learning(_) => (tr!("learn"), tr!("learn-hint")),
    }
}

/// The buttons that record a take, play it back and save it.
fn takes(ui: &mut Ui, page: &mut Page, practice: &Practice) {
    match practice.take {
        Some(_) => page.on(ui.primary(tr!("take-stop")), DojoRequest::StopTake),
        None => page.on(ui.primary(tr!("take-start")), DojoRequest::StartTake),
    }
    ui.add_enabled_ui(practice.has_keys(), |ui| {
        if ui.plain(tr!("take-play")).clicked() {
            page.send(DojoRequest::StopTake);
            page.send(Watch::new(practice.subject()).briefly());
        }
        if ui.plain(tr!("save-as")).clicked() {
            page.send(DojoRequest::StopTake);
            page.send(Save::new(practice.subject(), &tr!("take-file")));
        }
    });
}

/// A button like a keycap for each of the ten keys, for a player who has only a mouse. They are added right to left.
fn key_buttons(ui: &mut Ui, page: &mut Page, clicked: &mut Option<Key>, now: Instant) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let edge = |key: Key, down: bool| KeyEdge { key, down, at: now, clock: KeyClock::Frame, is_arrow: false };
    for key in Key::ALL.into_iter().rev() {
        let label = page.bindings.label(key);
        let cap = keys::button(ui, key, &label, page.stage.is_down(key), egui::Sense::CLICK | egui::Sense::DRAG);
        let is_held = cap.is_pointer_button_down_on();
        // A quick click can begin and end in one frame, and then both of these happen.
        if (is_held || cap.clicked()) && *clicked != Some(key) {
            *clicked = Some(key);
            page.send(edge(key, true));
        }
        if !is_held && *clicked == Some(key) {
            *clicked = None;
            page.send(edge(key, false));
        }
    }
}

/// The buttons at the foot of the side panel, which lead from one kind of lesson to another.
fn lessons(ui: &mut Ui, page: &mut Page, lesson: &Lesson, state: &mut PanelState) {
    let PanelState { name, weapon, .. } = state;
    if let Lesson::Learning(keys) = lesson {
        let wants_name = !ui.ctx().egui_wants_keyboard_input() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let field = ui.field(name, &tr!("learn-name"), COMBO_NAME_LIMIT);
        let entered = field.submitted();
        if wants_name {
            field.request_focus();
        }
        // The button says what the combo will do in a battle, and a click moves on to the next weapon, or to none.
        if ui.plain(effect(*weapon)).on_hover_text(tr!("combo-tie-hint")).clicked() {
            *weapon = after(*weapon);
        }
        let add = ui.add_enabled_ui(keys.len() > 1, |ui| ui.primary(tr!("learn-add"))).inner;
        if add.clicked() || entered {
            page.send(DojoRequest::Name(name.clone(), *weapon));
        }
    } else {
        name.clear();
        *weapon = None;
    }
    panels::side_by_side(ui, |[left, right]| match lesson {
        Lesson::Free => {
            if left.plain(tr!("trials")).clicked() {
                page.navigator.open(Overlay::Trials);
            }
            page.on(right.plain(tr!("learn")), DojoRequest::Learn);
        }
        Lesson::Trial { model, .. } => {
            if left.plain(tr!("watch")).clicked() {
                page.send(Watch::new(*model.clone()).briefly());
            }
            page.on(right.plain(tr!("back")), DojoRequest::Free);
        }
        Lesson::Learning(_) => {
            page.on(left.plain(tr!("clear")), DojoRequest::Learn);
            page.on(right.plain(tr!("back")), DojoRequest::Free);
        }
    });
}
