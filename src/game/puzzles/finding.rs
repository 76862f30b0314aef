//! Searches the library, or one match, for puzzles.

use std::convert::Infallible;

use bevy::prelude::*;

use super::Study;
use crate::Timed;
use crate::battle::Event;
use crate::game::background::Background;
use crate::game::messages::Alert;
use crate::game::network::Live;
use crate::game::{Clock, Overlay, Profile, Screen, Step};
use crate::puzzles::{self, PuzzleBook, Sitting};
use crate::storage::without_folders;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_message::<TryMistakes>()
        .init_resource::<OpenBook>()
        .add_systems(OnEnter(Screen::Puzzles), search_library)
        .add_systems(Update, search_match.in_set(Step::Act));
}

/// Poses the puzzles of the finished match that has these events.
#[derive(Message)]
pub struct TryMistakes(pub Vec<Timed<Event>>);

/// The player's book, as it was when [`Screen::Puzzles`] was last entered.
#[derive(Resource, Default)]
pub enum OpenBook {
    #[default]
    Searching,
    Read(PuzzleBook),
    /// It could not be read or written, for this reason.
    Unavailable(String),
}

fn search_library(mut open: ResMut<OpenBook>, profile: Res<Profile>, background: Res<Background>) {
    *open = OpenBook::Searching;
    let folders = profile.folders.clone();
    let courier = background.courier();
    let search = async move {
        let mut repairs = Vec::new();
        let book = puzzles::search_library(&folders, &mut repairs).await;
        for repair in &repairs {
            courier.send(Alert::warning(repair));
        }
        book
    };
    background.queue_async(search, |world, book| {
        world.insert_resource(match book {
            Ok(book) => OpenBook::Read(book),
            Err(error) => OpenBook::Unavailable(without_folders(&error)),
        });
    });
}

/// The puzzles of a match are posed even if the book cannot keep them.
fn search_match(
    mut requests: ResMut<Messages<TryMistakes>>,
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    background: Res<Background>,
) {
    let Some(TryMistakes(events)) = requests.drain().last() else { return };
    let asked_on = **screen;
    let folders = profile.folders.clone();
    let courier = background.courier();
    let search = async move {
        let findings = puzzles::search_match(&events).await;
        let mut repairs = Vec::new();
        let failure = findings.keep(&folders, &mut repairs).err();
        for warning in repairs.iter().map(Alert::warning).chain(failure.iter().map(Alert::warning)) {
            courier.send(warning);
        }
        Ok::<_, Infallible>(Sitting::of(findings.entries))
    };
    background.queue_async(search, move |world, Ok(sitting)| begin_sitting(world, sitting, asked_on));
}

fn begin_sitting(world: &mut World, sitting: Option<Sitting>, asked_on: Screen) {
    let has_left = **world.resource::<State<Screen>>() != asked_on;
    let has_rematch_begun = world.get_resource::<Live>().is_some_and(|live| live.state.ending.is_none());
    if has_left || has_rematch_begun {
        return;
    }
    let Some(sitting) = sitting else {
        world.write_message(Alert::Info(tr!("puzzles-none-in-match")));
        if asked_on == Screen::Blank {
            world.resource_mut::<NextState<Screen>>().set(Screen::Puzzles);
        }
        return;
    };
    let study = Study::new(sitting, world.resource::<Clock>());
    world.insert_resource(study);
    world.resource_mut::<NextState<Screen>>().set(Screen::Puzzle);
    world.resource_mut::<NextState<Overlay>>().set(Overlay::None);
}
