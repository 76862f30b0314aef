//! The screen of one puzzle: the boards as they stood, and a card with the question or the graded answer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::weapons;
use crate::battle::{Refusal, Side};
use crate::computer::Comparison;
use crate::game::input::Finger;
use crate::game::messages::Back;
use crate::game::page::Page;
use crate::game::puzzles::{Progress, PuzzleRequest, Study};
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::hud::Prompt;
use crate::game::widgets::{Controls, Icon, KeyboardFocus, Sizing, finger_aim, panels};
use crate::game::{Stage, theme};
use crate::keys::Key;
use crate::puzzles::{Attempt, Objection};
use crate::sentences::{Describe, puzzles as words, weapon_name};
use crate::text::tr;

/// The room under the card on a phone.
const PHONE_MARGIN: f32 = 4.0;

pub fn show(mut page: Page, study: If<Res<Study>>, finger: Res<Finger>) {
    let ui = &mut page.window();
    let places = lay_out(ui, &page.stage);
    let prompt = prompt(&page, &study, places.is_phone());
    page.boards(ui, &places, &prompt);
    if let Some(aim) = finger.aim() {
        finger_aim::show(ui, places.boards.opponent, aim, &page.stage);
    }
    if places.is_phone() {
        page.on(panels::within(ui, "back", places.menu).icon(Icon::Back, tr!("back")), Back);
    }
    panels::card(ui, "puzzle", places.card, |ui| {
        // Each question and each answer has a scroll position and a focus of its own.
        ui.push_id((study.sitting().number(), study.comparison().is_some()), |ui| {
            if !places.is_phone() {
                ui.set_max_height(panels::height_above_buttons(ui));
            }
            match study.progress() {
                Progress::Compared { comparison, shows_old_choice } => {
                    answer(ui, &mut page, &study, comparison, *shows_old_choice);
                }
                Progress::Choosing(_) | Progress::AwaitingComparison => question(ui, &mut page, &study),
            }
        });
        if !places.is_phone() {
            ui.vertical_centered_justified(|ui| page.on(ui.plain(tr!("back")), Back));
        }
    });
}

/// The layout of a battle, with a place for the card. On a phone it takes that of the player's board and deck.
fn lay_out(ui: &Ui, stage: &Stage) -> Places {
    let mut places = Places::new(ui.max_rect(), Arrangement::Firing);
    if places.is_phone() {
        places.card = places.tools.with_max_y(places.whole.bottom() - PHONE_MARGIN);
        places.boards.player = egui::Rect::ZERO;
        places.deck = egui::Rect::ZERO;
        return places;
    }
    places.card = places.side;
    places.suited_to(stage)
}

fn prompt(page: &Page, study: &Study, is_phone: bool) -> Prompt {
    let heading = words::heading(study.sitting().number(), study.sitting().total());
    let name = |sector| page.stage.name(sector);
    match study.progress() {
        Progress::Choosing(Some(objection)) => {
            Prompt { is_alarm: true, ..Prompt::new(heading, describe(objection, &page.stage)) }
        }
        Progress::Choosing(None) | Progress::AwaitingComparison => {
            Prompt::new(heading, how_to_choose(page, study.attempt()))
        }
        // A phone's card is small, so the prompt takes some of what it would say.
        Progress::Compared { comparison, .. } => match &comparison.new_choice {
            Some(now) if is_phone => Prompt::new(words::verdict(comparison), words::now(now, name)),
            _ => Prompt::new(words::verdict(comparison), tr!("puzzle-legend")),
        },
    }
}

/// The objection in words, with any sector called as the player calls it.
fn describe(objection: &Objection, stage: &Stage) -> String {
    match *objection {
        Objection::Refused(Refusal::AlreadyFired(sector)) => tr!("refusal-already-fired", sector = stage.name(sector)),
        Objection::Refused(Refusal::WaterBesideWreck(sector)) => {
            tr!("refusal-marked-water", sector = stage.name(sector))
        }
        _ => objection.describe(),
    }
}

fn how_to_choose(page: &Page, attempt: &Attempt) -> String {
    if let Some(chosen) = attempt.salvo() {
        let left = attempt.position().salvo_size(Side::Player).saturating_sub(chosen.len());
        return tr!("prompt-salvo-hint", left = left.max(1));
    }
    let bindings = &page.bindings;
    let act = bindings.label(Key::J);
    match attempt.view().armed {
        Some(armed) if bindings.is_touch() => tr!("touch-armed", weapon = weapon_name(armed.weapon)),
        Some(armed) => {
            tr!("prompt-armed", weapon = weapon_name(armed.weapon), act = act, undo = bindings.label(Key::K))
        }
        None if bindings.is_touch() => tr!("touch-fire"),
        None => tr!("prompt-fire-hint", moves = bindings.labels(&[Key::W, Key::A, Key::S, Key::D]), act = act),
    }
}

fn question(ui: &mut Ui, page: &mut Page, study: &Study) {
    let position = study.attempt().position();
    panels::scrolling_above_buttons(ui, |ui| {
        if !ui.is_phone() {
            ui.note(words::origin(position));
        }
        let task = if study.sitting().current().was_missed() { tr!("puzzle-task-again") } else { tr!("puzzle-task") };
        ui.paragraph(task, theme::TEXT);
        if position.is_guarded(Side::Opponent) {
            ui.paragraph(tr!("prompt-facing-guard"), theme::ALARM);
        }
        weapons::show(ui, page, study.attempt());
    });
    ui.vertical_centered_justified(|ui| page.on(ui.plain(tr!("puzzle-give-up")), PuzzleRequest::GiveUp));
}

fn answer(ui: &mut Ui, page: &mut Page, study: &Study, comparison: &Comparison, shows_old_choice: bool) {
    let name = |sector| page.stage.name(sector);
    panels::scrolling_above_buttons(ui, |ui| {
        if !ui.is_phone()
            && let Some(now) = &comparison.new_choice
        {
            ui.paragraph(words::now(now, name), if comparison.is_solved() { theme::GOOD } else { theme::ALARM });
        }
        ui.paragraph(words::then(&comparison.old_choice, name), theme::TEXT);
        if !comparison.is_solved() {
            ui.note(tr!("puzzle-returns"));
        }
        if ui.is_phone() && comparison.new_choice.is_some() {
            ui.note(tr!("puzzle-legend"));
        }
    });
    // After giving up, the board shows the old choice already.
    if comparison.new_choice.is_none() {
        ui.vertical_centered_justified(|ui| next_button(ui, page, study));
        return;
    }
    panels::side_by_side(ui, |[left, right]| {
        page.on(left.toggle(shows_old_choice, tr!("puzzle-show-then")), PuzzleRequest::SwapChoice);
        next_button(right, page, study);
    });
}

fn next_button(ui: &mut Ui, page: &mut Page, study: &Study) {
    let onward = if study.sitting().is_on_last() { tr!("puzzle-finish") } else { tr!("puzzle-next") };
    page.on(ui.primary(onward).default_focus(), PuzzleRequest::Next);
}
