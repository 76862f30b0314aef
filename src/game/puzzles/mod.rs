//! The puzzles in the window: going through a sitting, and putting the one in hand on the stage.
//!
//! `finding` gets the puzzles from a match or from the library, and `keys` turns the ten keys into intents.

mod finding;
mod keys;
mod study;

use bevy::prelude::*;

pub use finding::{OpenBook, TryMistakes};
pub use study::{Progress, Study};

use super::background::Background;
use super::messages::{Alert, PlayerIntent};
use super::navigation::Navigator;
use super::{Clock, Profile, Screen, Stage, Step};
use crate::Millis;
use crate::battle::Action;
use crate::duel::Intent;
use crate::hunt::calendar::today;
use crate::puzzles::{PuzzleBook, Sitting};
use crate::storage::DataFile;

/// All the events of a puzzle happen at 0, and by this time nothing moves because of them.
const LONG_AFTER: Millis = 60_000;

pub fn plugin(app: &mut App) {
    app.add_message::<PuzzleRequest>()
        .insert_resource(ScreenBeforePuzzles(Screen::Menu))
        .add_plugins((finding::plugin, keys::plugin))
        .add_systems(Update, (take_intents, carry_out_requests).chain().in_set(Step::Act))
        .add_systems(Update, present.in_set(Step::Drive).run_if(in_state(Screen::Puzzle)))
        .add_systems(Update, follow_screen.run_if(state_changed::<Screen>));
}

/// Where "Back" leads from the puzzles: to a page of the menu, or to the result of a match.
#[derive(Resource)]
pub struct ScreenBeforePuzzles(pub Screen);

/// What a button of the puzzles' screens asks for.
#[derive(Message, Clone, Copy)]
pub enum PuzzleRequest {
    /// Begins a sitting of the puzzles that are due.
    Start,
    GiveUp,
    /// Puts the old choice on the board in place of the new one, or the other way round.
    SwapChoice,
    Next,
}

fn take_intents(
    mut intents: MessageReader<PlayerIntent>,
    study: Option<ResMut<Study>>,
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    background: Res<Background>,
    clock: Res<Clock>,
) {
    let Some(mut study) = study.filter(|_| **screen == Screen::Puzzle) else { return intents.clear() };
    for PlayerIntent(intent) in intents.read() {
        if matches!(intent, Intent::Fire(_)) && !study.has_been_seen(&clock) {
            continue;
        }
        if let Some(choice) = study.take(intent.clone()) {
            hand_in(Some(choice), &mut study, &profile, &background);
        }
    }
}

fn carry_out_requests(
    mut requests: MessageReader<PuzzleRequest>,
    mut commands: Commands,
    mut navigator: Navigator,
    mut study: Option<ResMut<Study>>,
    book: Res<OpenBook>,
    profile: Res<Profile>,
    background: Res<Background>,
    clock: Res<Clock>,
) {
    for request in requests.read() {
        match (request, &mut study) {
            (PuzzleRequest::Start, _) => {
                if let OpenBook::Read(book) = &*book
                    && let Some(sitting) = Sitting::from_book(book, today())
                {
                    commands.insert_resource(Study::new(sitting, &clock));
                    navigator.go(Screen::Puzzle);
                }
            }
            (PuzzleRequest::GiveUp | PuzzleRequest::Next, Some(study)) if !study.has_been_seen(&clock) => {}
            (PuzzleRequest::GiveUp, Some(study)) if study.is_choosing() => hand_in(None, study, &profile, &background),
            (PuzzleRequest::SwapChoice, Some(study)) => study.swap_choice(),
            (PuzzleRequest::Next, Some(study)) if study.comparison().is_some() => {
                let has_next = study.advance(&clock);
                if !has_next {
                    navigator.go(Screen::Puzzles);
                }
            }
            _ => {}
        }
    }
}

/// Grades an answer and notes it in the book, away from the frame. With no choice, the player has given up.
fn hand_in(choice: Option<Action>, study: &mut Study, profile: &Profile, background: &Background) {
    study.await_comparison();
    let entry = study.sitting().current().clone();
    let folders = profile.folders.clone();
    let compare = move || {
        let comparison = entry.puzzle.compare(choice.as_ref());
        let mut repairs = Vec::new();
        let note = |book: &mut PuzzleBook| book.note_answer(&entry, comparison.is_solved(), today());
        let failure = PuzzleBook::change(&folders, &mut repairs, note).err();
        let warnings: Vec<Alert> =
            repairs.iter().map(Alert::warning).chain(failure.iter().map(Alert::warning)).collect();
        (comparison, warnings)
    };
    background.queue_infallible(compare, |world, (comparison, warnings)| {
        world.write_message_batch(warnings);
        let now = world.resource::<Clock>().now();
        if let Some(mut study) = world.get_resource_mut::<Study>() {
            study.receive(comparison, now);
        }
    });
}

/// Puts the puzzle in hand on the stage, where time stands still. The heat map is there only once it is answered.
fn present(study: If<Res<Study>>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if !study.is_changed() && !screen.is_changed() {
        return;
    }
    stage.clear();
    stage.paused = true;
    stage.state = study.attempt().position().clone();
    match study.shown_decision() {
        Some(decision) => stage.graded = decision.shots.first().cloned(),
        None => stage.view = *study.attempt().view(),
    }
    stage.set_time(LONG_AFTER);
}

/// A sitting outlasts its last puzzle, for the screen that sums it up, and is forgotten on any other.
fn follow_screen(mut commands: Commands, screen: Res<State<Screen>>) {
    if !screen.is_of_puzzles() && **screen != Screen::Blank {
        commands.remove_resource::<Study>();
        commands.insert_resource(ScreenBeforePuzzles(**screen));
    }
}
