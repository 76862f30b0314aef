//! The library's list, read away from the frame and kept in the order that the player chose.

use std::cmp::Reverse;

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
        .add_systems(OnExit(Screen::Library), |mut listing: ResMut<Listing>| {
            (listing.entries, listing.scan) = (None, None)
        });
}

#[derive(Resource, Default)]
pub struct Listing {
    /// The files, once they have been read. They are held only while the library is open.
    pub entries: Option<Vec<Entry>>,
    scan: Option<Task<()>>,
    /// The column that the list is sorted by, and whether backwards.
    pub order: (Column, bool),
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

    fn sort(self, entries: &mut [Entry], backwards: bool) {
        let battle = |entry: &Entry| entry.battle().cloned();
        entries.sort_by_key(|entry| Reverse(entry.date));
        match self {
            Self::Date => {}
            Self::Name => entries.sort_by_cached_key(|entry| name(entry).to_lowercase()),
            Self::Opponent => entries.sort_by_cached_key(|entry| battle(entry).map(|it| it.opponent_title()).ok_or(())),
            Self::Result => entries.sort_by_cached_key(|entry| battle(entry).map(|it| it.outcome).ok_or(())),
            Self::Combos => entries.sort_by_key(|entry| Reverse(entry.summary.as_ref().ok().map(|it| it.combos))),
        }
        if backwards {
            entries.reverse();
        }
    }
}

impl Listing {
    /// Puts a file under its new path, or takes it off the list.
    pub fn moved(&mut self, from: &std::path::Path, to: Option<std::path::PathBuf>) {
        let Some(entries) = &mut self.entries else { return };
        match (entries.iter().position(|entry| entry.path == from), to) {
            (Some(index), Some(to)) => entries[index].path = to,
            (Some(index), None) => _ = entries.remove(index),
            (None, _) => {}
        }
    }

    /// Sorts by a column, or turns the order round if it is sorted by that one already.
    pub fn sort_by(&mut self, column: Column) {
        let Some(entries) = &mut self.entries else { return };
        self.order = (column, self.order == (column, false));
        column.sort(entries, self.order.1);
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

pub fn sample(bytes: &[u8], combos: &ComboBook) -> Watch {
    Watch::new(replay::decode(bytes, combos).expect("the built-in samples open").replay)
}

fn scan(mut listing: ResMut<Listing>, profile: Res<Profile>, background: Res<Background>) {
    let (folder, combos, (column, backwards)) = (profile.folders.recordings(), profile.combos.clone(), listing.order);
    let read = move || {
        let mut entries = library::scan(&folder, &combos);
        column.sort(&mut entries, backwards);
        entries
    };
    listing.scan = Some(background.run(read, |listing: &mut Listing, entries| listing.entries = Some(entries)));
}
