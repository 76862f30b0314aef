//! The library's list of files. It is read in the background, and kept in the order that the player chose.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::Task;

use crate::game::Watch;
use crate::game::background::Background;
use crate::game::{Profile, Screen};
use crate::keys::ComboBook;
use crate::replay;
use crate::replay_files::library::{self, Entry};
use crate::storage::shown;
use crate::text::tr;

pub const SAMPLE_MATCH: &[u8] = include_bytes!("../../../../assets/samples/match.replay");
pub const SAMPLE_ARCADE: &[u8] = include_bytes!("../../../../assets/samples/arcade.replay");
pub const SAMPLE_COMBO: &[u8] = include_bytes!("../../../../assets/samples/combos.replay");

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_systems(OnEnter(Screen::Library), scan)
        .add_systems(OnExit(Screen::Library), forget_entries);
}

#[derive(Resource, Default)]
pub struct Listing {
    /// The files, once they have been read. They are held only while the library is open.
    pub entries: Option<Vec<Entry>>,
    scan: Option<Task<()>>,
    pub sorting: Sorting,
}

#[derive(Clone, Copy, Default)]
pub struct Sorting {
    pub column: Column,
    pub is_backwards: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Name,
    Opponent,
    Result,
    Combos,
}

impl Column {
    pub const ALL: [Self; 5] = [Self::Date, Self::Name, Self::Opponent, Self::Result, Self::Combos];

    pub fn title(self) -> String {
        match self {
            Self::Date => tr!("column-date"),
            Self::Name => tr!("column-name"),
            Self::Opponent => tr!("opponent"),
            Self::Result => tr!("result"),
            Self::Combos => tr!("combos"),
        }
    }
}

impl Sorting {
    /// Entries that are alike in the column stay in the order of their dates.
    fn sort(self, entries: &mut [Entry]) {
        entries.sort_by_key(|entry| Reverse(entry.date));
        match self.column {
            Column::Date => {}
            Column::Name => entries.sort_by_cached_key(|entry| name(entry).to_lowercase()),
            Column::Opponent => {
                entries.sort_by_cached_key(|entry| none_last(entry.battle().map(|battle| battle.opponent_title())));
            }
            Column::Result => entries.sort_by_key(|entry| none_last(entry.battle().map(|battle| battle.outcome))),
            Column::Combos => {
                entries.sort_by_key(|entry| Reverse(entry.summary.as_ref().ok().map(|summary| summary.combos)));
            }
        }
        if self.is_backwards {
            entries.reverse();
        }
    }
}

/// A key to sort by, which puts the entries that lack the value after the rest.
fn none_last<T>(value: Option<T>) -> (bool, Option<T>) {
    (value.is_none(), value)
}

impl Listing {
    /// Notes that a file was renamed to `to`, or deleted if that is `None`.
    pub fn moved(&mut self, from: &Path, to: Option<PathBuf>) {
        let Some(entries) = &mut self.entries else { return };
        let Some(index) = entries.iter().position(|entry| entry.path == from) else { return };
        match to {
            Some(to) => entries[index].path = to,
            None => _ = entries.remove(index),
        }
    }

    /// Sorts by a column, or turns the order round if it is sorted by that one already.
    pub fn sort_by(&mut self, column: Column) {
        let Some(entries) = &mut self.entries else { return };
        let is_backwards = self.sorting.column == column && !self.sorting.is_backwards;
        self.sorting = Sorting { column, is_backwards };
        self.sorting.sort(entries);
    }
}

pub fn name(entry: &Entry) -> String {
    shown(entry.path.file_stem().unwrap_or_default().as_ref())
}

/// Whether the game chose this name, which then begins with the date and the time.
pub fn is_automatic(name: &str) -> bool {
    const PATTERN: &str = "0000-00-00-000000-";
    let fits = |(wanted, found): (char, char)| if wanted == '0' { found.is_ascii_digit() } else { found == wanted };
    name.chars().count() > PATTERN.len() && PATTERN.chars().zip(name.chars()).all(fits)
}

/// The message that plays one of the built-in sample replays in the theatre.
pub fn sample(bytes: &[u8], combos: &ComboBook) -> Watch {
    Watch::new(replay::decode(bytes, combos).expect("the built-in samples open").replay)
}

fn forget_entries(mut listing: ResMut<Listing>) {
    listing.entries = None;
    listing.scan = None;
}

fn scan(mut listing: ResMut<Listing>, profile: Res<Profile>, background: Res<Background>) {
    let folder = profile.folders.recordings();
    let combos = profile.combos.clone();
    let sorting = listing.sorting;
    let read = async move {
        let mut entries = library::scan_with_pauses(&folder, &combos).await;
        sorting.sort(&mut entries);
        entries
    };
    listing.scan = Some(background.run_async(read, |listing: &mut Listing, entries| listing.entries = Some(entries)));
}
