//! The dojo's panels.
//!
//! A *take* is a stretch of practice that is recorded into a file. In a *trial* the player copies a run of presses for
//! a score, and an *exercise* is the trial of one combo. The *piano roll* has a lane for each key, and a bar for each
//! press.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui};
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
use crate::game::widgets::touchpad::{CAP_GAP, FIGHTING_KEYS, Touchpad};
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, Steady, WindowShape, banners, keys, pictures};
use crate::game::{Clock, Overlay, Profile, Screen, Stage, theme};
use crate::keys::{COMBO_NAME_LIMIT, COMBO_WINDOW, Exercise, Key, KeyClock, exercises};
use crate::sentences;
use crate::text::tr;

/// The piano roll stops this long after the last release, so that it can be read and the loop can sleep.
const ROLL_RUNS_ON: Millis = 400;
const MOVE_LIST_WIDTH: f32 = 210.0;
/// The room round the card in the sky, and the most of the sky's height that it takes.
const CARD_MARGIN: f32 = 12.0;
const CARD_SHARE: f32 = 0.7;
const PHONE_CARD_MARGIN: f32 = 6.0;
const PHONE_CARD_SHARE: f32 = 0.36;
/// The height of a wide window's bottom panel, without its buttons and its piano roll.
const AROUND_BUTTONS: f32 = 32.0;
/// An upright phone leaves the piano roll out if it would leave the deck less height than this.
const LEAST_DECK_HEIGHT: f32 = 270.0;
/// The height of the row of the last presses, which a phone shows at the bottom of the deck.
const PRESSES_HEIGHT: f32 = 20.0;
/// The keys that are drawn on a touch screen for fingers to tap, and the width that those take in a wide window.
const TAPPED_KEYS: [Key; 6] = [Key::J, Key::K, Key::L, Key::Space, Key::Shift, Key::Enter];
const WIDE_CAPS_WIDTH: f32 = 180.0;
/// How far below the top of the deck a trial's keys are shown, and the sum of the margins at their left and right.
const TRIAL_DROP: f32 = 96.0;
const BESIDE_TRIAL: f32 = 40.0;
/// On a phone they are this far below the card in the sky.
const PHONE_TRIAL_DROP: f32 = 20.0;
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
    let (title, hint) = title_and_hint(&practice.lesson, ui.is_touch());
    let mut heading = Heading::new(tr!("dojo"), title, hint);
    heading.is_recording = practice.take.is_some() || practice.visit_recording.is_some();
    if panels::top(ui, &heading, Some(tr!("menu"))) {
        page.navigator.go(Screen::MoreMenu);
    }
    let caps = match ui.window_shape() {
        WindowShape::Wide => state.wide_panels(ui, &mut page, &practice, &profile, clock.now()),
        WindowShape::Upright => state.upright_panel(ui, &mut page, &practice, &profile),
        WindowShape::Sideways => state.sideways_panel(ui, &mut page, &practice, &profile),
    };

    let deck = ui.available_rect_before_wrap();
    let card = card_in_the_sky(ui, deck, &page, &practice.lesson, &profile);
    if ui.is_upright() {
        page.deck_under_card(ui, card.height());
    } else {
        page.deck_with_card(ui, card.width());
    }
    if ui.is_phone() {
        let line = deck.shrink(theme::SPACING).with_min_y(deck.bottom() - theme::SPACING - PRESSES_HEIGHT);
        keys::row(ui.painter(), line, &page.stage, &page.bindings);
    }
    // A finger on the card scrolls it.
    let touchpad = Touchpad::new(deck.with_min_y(card.bottom())).with_caps(&TAPPED_KEYS, caps);
    page.touchpad(ui, touchpad);

    let drop = if ui.is_phone() { card.height() + PHONE_TRIAL_DROP } else { TRIAL_DROP };
    let at = deck.center_top() + egui::vec2(0.0, drop);
    let width = deck.width() - BESIDE_TRIAL;
    match &practice.lesson {
        Lesson::Trial { trial, exercise, .. } => {
            let best = exercise.as_ref().and_then(|exercise| profile.settings.trials.get(&exercise.1.id).copied());
            banners::trial(ui.painter(), at, width, trial, best, &page.bindings);
        }
        Lesson::Learning(keys) => banners::learning(ui.painter(), at, width, keys, &page.bindings),
        Lesson::Free => {}
    }
}

/// Each of these draws the panels for one shape of window, and gives the room for the caps that fingers tap.
impl PanelState {
    fn wide_panels(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        practice: &Practice,
        profile: &Profile,
        now: Instant,
    ) -> Rect {
        let height = Roll::height(Key::ALL.len()) + ui.button_height() + AROUND_BUTTONS;
        panels::bottom(ui, height, |ui| {
            ui.horizontal(|ui| {
                ui.add_space(GUTTER);
                for button in TAKE_BUTTONS {
                    button(ui, page, practice);
                }
                if !ui.is_touch() {
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        key_buttons(ui, page, &mut self.clicked, now)
                    });
                }
            });
            self.piano_roll(ui, &page.stage, &Key::ALL);
        });
        panels::side(ui, |ui| {
            let rows = rows_of_lesson_buttons(&practice.lesson, profile);
            let height = rows * (ui.button_height() + theme::SPACING) - theme::SPACING;
            panels::foot(ui, height, |ui| lessons(ui, page, &practice.lesson, profile, self));
            if let Lesson::Trial { exercise: Some(exercise), .. } = &practice.lesson {
                about(ui, &exercise.1);
            }
            keys::history(ui, &page.stage, &page.bindings, &profile.combos);
        });
        let corner = ui.available_rect_before_wrap().shrink(theme::SPACING).right_bottom();
        Align2::RIGHT_BOTTOM.anchor_size(corner, egui::vec2(WIDE_CAPS_WIDTH, Touchpad::span(2)))
    }

    fn upright_panel(&mut self, ui: &mut Ui, page: &mut Page, practice: &Practice, profile: &Profile) -> Rect {
        let is_free = matches!(practice.lesson, Lesson::Free);
        // There is a row for the caps, and in free practice one for takes.
        let rows = rows_of_lesson_buttons(&practice.lesson, profile) + f32::from(ui.is_touch()) + f32::from(is_free);
        let buttons = rows * (ui.button_height() + CAP_GAP) + 2.0 * f32::from(panels::BOTTOM_PADDING);
        let is_in_use = |key: &Key| page.stage.recent_presses().iter().any(|press| press.key == *key);
        let has_lane = |key: &Key| key.is_direction() || FIGHTING_KEYS.contains(key) || is_in_use(key);
        let mut lanes: Vec<Key> = Key::ALL.into_iter().filter(has_lane).collect();
        if ui.available_height() - buttons - Roll::height(lanes.len()) < LEAST_DECK_HEIGHT {
            lanes.clear();
        }
        let mut caps = Rect::ZERO;
        panels::bottom(ui, buttons + Roll::height(lanes.len()), |ui| {
            caps = room_for_caps(ui, 1);
            if !lanes.is_empty() {
                let size = egui::vec2(ui.available_width(), Roll::height(lanes.len()));
                ui.allocate_ui(size, |ui| self.piano_roll(ui, &page.stage, &lanes));
            }
            ui.vertical_centered_justified(|ui| self.phone_buttons(ui, page, practice, profile));
        });
        caps
    }

    fn sideways_panel(&mut self, ui: &mut Ui, page: &mut Page, practice: &Practice, profile: &Profile) -> Rect {
        let mut caps = Rect::ZERO;
        panels::side(ui, |ui| {
            caps = room_for_caps(ui, 2);
            panels::scrolling(ui, |ui| self.phone_buttons(ui, page, practice, profile));
        });
        caps
    }

    fn phone_buttons(&mut self, ui: &mut Ui, page: &mut Page, practice: &Practice, profile: &Profile) {
        if matches!(practice.lesson, Lesson::Free) {
            panels::side_by_side::<{ TAKE_BUTTONS.len() }>(ui, |cells| {
                for (cell, button) in cells.iter_mut().zip(TAKE_BUTTONS) {
                    button(cell, page, practice);
                }
            });
        }
        lessons(ui, page, &practice.lesson, profile, self);
    }

    fn piano_roll(&mut self, ui: &mut Ui, stage: &Stage, lanes: &[Key]) {
        let stops = stage.recent_presses().iter().map(|press| press.at + stage.held(press) + ROLL_RUNS_ON);
        let roll_time = stage.now.min(stops.max().unwrap_or(0));
        self.roll.get_or_insert(Roll::LIVE).show(ui, lanes, stage, roll_time);
    }
}

/// Keeps room at the top of a phone's panel for this many rows of caps, if the player is using a finger.
fn room_for_caps(ui: &mut Ui, rows: usize) -> Rect {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(CAP_GAP);
    if !ui.is_touch() {
        return Rect::ZERO;
    }
    let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), Touchpad::span(rows)));
    room
}

/// Shows every combo with its keys in free practice, and on a phone what an exercise teaches. It gives the area that
/// the card took in the corner of `deck`.
fn card_in_the_sky(ui: &mut Ui, deck: Rect, page: &Page, lesson: &Lesson, profile: &Profile) -> Rect {
    let sky = deck.shrink(if ui.is_phone() { PHONE_CARD_MARGIN } else { CARD_MARGIN });
    let share = if ui.is_phone() { PHONE_CARD_SHARE } else { CARD_SHARE };
    let mut area = sky.with_max_y(sky.top() + sky.height() * share);
    let under_card = match lesson {
        Lesson::Free => {
            if !ui.is_upright() {
                area.set_width(MOVE_LIST_WIDTH);
            }
            panels::card(ui, "moves", area, |ui| panels::scrolling(ui, |ui| move_list(ui, page, profile)))
        }
        Lesson::Trial { exercise: Some(exercise), .. } if ui.is_phone() => {
            panels::card(ui, "about", area, |ui| panels::scrolling(ui, |ui| about(ui, &exercise.1)))
        }
        _ => return Rect::from_min_size(deck.min, egui::Vec2::ZERO),
    };
    Rect::from_min_max(deck.min, under_card.right_top())
}

fn move_list(ui: &mut Ui, page: &Page, profile: &Profile) {
    for combo in profile.combos.iter() {
        ui.pair(&combo.name, &page.bindings.labels(&combo.keys));
        if profile.combos.is_own(combo) {
            // The note belongs to the line above it, so it sits closer.
            ui.add_space(-6.0);
            ui.note(effect(combo.weapon));
        }
    }
}

/// How many rows [`lessons`] takes.
fn rows_of_lesson_buttons(lesson: &Lesson, profile: &Profile) -> f32 {
    match lesson {
        Lesson::Learning(_) => 4.0,
        _ if next_exercise(lesson, profile).is_some() => 2.0,
        _ => 1.0,
    }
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
        if let Some(weapon) = exercise.combo.weapon {
            let area = ui.allocate_exact_size(egui::Vec2::splat(WEAPON_PICTURE_SIZE), egui::Sense::hover()).0;
            pictures::weapon(ui.painter(), area, weapon, ComboStyle::from(weapon).colour());
        }
        ui.paragraph(sentences::keys::exercise_purpose(exercise), theme::TEXT);
    });
}

fn title_and_hint(lesson: &Lesson, is_touch: bool) -> (String, String) {
    match lesson {
        Lesson::Free if is_touch => (tr!("dojo-free"), tr!("touch-dojo-hint", limit = COMBO_WINDOW)),
        Lesson::Learning(_) if is_touch => (tr!("learn"), tr!("touch-learn-hint")),
        Lesson::Free => (tr!("dojo-free"), tr!("dojo-free-hint", limit = COMBO_WINDOW)),
        Lesson::Trial { name, .. } => (tr!("trial-title", name = name), tr!("trial-hint", limit = COMBO_WINDOW)),
        Lesson::Learning(_) => (tr!("learn"), tr!("learn-hint")),
    }
}

/// The buttons that record a take, play it back and save it.
const TAKE_BUTTONS: [fn(&mut Ui, &mut Page, &Practice); 3] = [record_button, play_back_button, save_button];

fn record_button(ui: &mut Ui, page: &mut Page, practice: &Practice) {
    match practice.take {
        Some(_) => page.on(ui.primary(tr!("take-stop")), DojoRequest::StopTake),
        None => page.on(ui.primary(tr!("take-start")), DojoRequest::StartTake),
    }
}

fn play_back_button(ui: &mut Ui, page: &mut Page, practice: &Practice) {
    if ui.add_enabled_ui(practice.has_keys(), |ui| ui.plain(tr!("take-play"))).inner.clicked() {
        page.send(DojoRequest::StopTake);
        page.send(Watch::new(practice.subject()).then_return());
    }
}

fn save_button(ui: &mut Ui, page: &mut Page, practice: &Practice) {
    if ui.add_enabled_ui(practice.has_keys(), |ui| ui.plain(tr!("save-as"))).inner.clicked() {
        page.send(DojoRequest::StopTake);
        page.send(Save::new(practice.subject(), &tr!("take-file")));
    }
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

/// The buttons that lead from one kind of lesson to another.
fn lessons(ui: &mut Ui, page: &mut Page, lesson: &Lesson, profile: &Profile, state: &mut PanelState) {
    ui.changing(|ui| {
        if let Some(next) = next_exercise(lesson, profile) {
            page.on(ui.primary(tr!("trial-next")), DojoRequest::Exercise(next));
        }
    });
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
                page.send(Watch::new(*model.clone()).then_return());
            }
            page.on(right.plain(tr!("back")), DojoRequest::Free);
        }
        Lesson::Learning(_) => {
            page.on(left.plain(tr!("clear")), DojoRequest::Learn);
            page.on(right.plain(tr!("back")), DojoRequest::Free);
        }
    });
}
