//! The screen that leads to the puzzles and sums a sitting up. `position` is the screen of one puzzle.

mod position;
mod weapons;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::Side;
use crate::career;
use crate::game::messages::Back;
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::puzzles::{OpenBook, PuzzleRequest, Study, TryMistakes};
use crate::game::widgets::{Controls, KeyboardFocus, Steady, panels};
use crate::game::{Profile, Screen, theme};
use crate::hunt::calendar::today;
use crate::puzzles::PuzzleBook;
use crate::sentences::puzzles as words;
use crate::session::Against;
use crate::settings::Settings;
use crate::text::tr;

/// About the height of all that the panel holds.
const CONTENT_HEIGHT: f32 = 340.0;
const MAIN_BUTTON_HEIGHT: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, show).add_screen(Screen::Puzzle, position::show);
}

/// The button of a result's card that poses that match's puzzles. There is none if the choices were not all the player's
/// own, or if the player made none.
pub fn offer(ui: &mut Ui, page: &mut Page, live: &Live) {
    let is_practice = live.plan.auto.is_some() || live.recording.as_deref().is_some_and(career::is_practice);
    let has_fired = live.state.answers(Side::Player).next().is_some();
    if has_fired && !is_practice && ui.plain(tr!("puzzles-of-match")).clicked() {
        page.send(TryMistakes(live.replay().events));
    }
}

fn show(mut page: Page, book: Res<OpenBook>, study: Option<Res<Study>>, profile: Res<Profile>) {
    let ui = &mut page.window();
    let sitting = study.as_ref().map(|study| study.sitting()).filter(|sitting| sitting.answered() > 0);
    panels::left(ui, |ui| {
        ui.add_space(panels::spare_height(ui, CONTENT_HEIGHT) / 2.0);
        ui.heading(tr!("puzzles"));
        match sitting {
            Some(sitting) => ui.paragraph(words::score(sitting.solved(), sitting.answered()), theme::ACCENT),
            None => ui.note(tr!("puzzles-about")),
        }
        ui.changing(|ui| match &*book {
            OpenBook::Searching => ui.paragraph(tr!("puzzles-searching"), theme::TEXT),
            OpenBook::Read(book) => what_is_due(ui, &mut page, book, sitting.is_some(), &profile.settings),
            OpenBook::Unavailable(why) => ui.paragraph(why, theme::ALARM),
        });
        page.on(ui.plain(tr!("back")), Back);
    });
    page.deck(ui);
}

/// Says how the book stands, and offers its puzzles, or else a match to get some from.
fn what_is_due(ui: &mut Ui, page: &mut Page, book: &PuzzleBook, is_after_sitting: bool, settings: &Settings) {
    let today = today();
    for sentence in book.standing(today) {
        ui.paragraph(sentence, theme::TEXT);
    }
    ui.add_space(panels::ABOVE_LAST_BUTTONS);
    if book.due(today).is_empty() {
        if ui.hero(&tr!("puzzles-play"), MAIN_BUTTON_HEIGHT).default_focus().clicked() {
            page.start_with_random_fleet(Against::Computer { level: settings.level, rules: settings.rules });
        }
        return;
    }
    let start = if is_after_sitting { tr!("puzzles-more") } else { tr!("puzzles-start") };
    page.on(ui.hero(&start, MAIN_BUTTON_HEIGHT).default_focus(), PuzzleRequest::Start);
}
