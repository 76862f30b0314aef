//! The record: how the player has done under each preset against each opponent, read from the recordings.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use crate::battle::{Level, Match, Mode, Outcome, Preset};
use crate::computer::Review;
use crate::keys::ComboBook;
use crate::replay;
use crate::replay::library::{BattleSummary, Entry};
use crate::text::tr;

/// The matches that a trend covers.
const TREND: usize = 20;
/// A match that ended sooner than this says nothing of the player's judgement.
const LEAST_SHOTS: usize = 5;

/// The finished matches of one preset against one kind of opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub preset: Preset,
    /// There is none for matches against people.
    pub level: Option<Level>,
    pub played: usize,
    pub won: usize,
    /// The wins since the last match that was not won.
    pub streak: usize,
    pub longest_streak: usize,
    pub best: Option<BestMatch>,
    /// The recordings that the trend is taken from, oldest first.
    pub recent: Vec<PathBuf>,
}

/// The match in which the player sank a fleet in the fewest turns, and then with the fewest shots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMatch {
    pub path: PathBuf,
    /// In seconds since 1970.
    pub date: i64,
    pub turns: usize,
    pub shots: usize,
}

/// In the order of the menu, with people last. `entries` come newest first, as the library lists them.
pub fn standings(entries: &[Entry]) -> Vec<Standing> {
    let mut standings = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate().rev() {
        let Some(battle) = entry.summary.as_ref().ok().and_then(|summary| summary.battle.as_ref()) else { continue };
        let Some(preset) = battle.rules.preset() else { continue };
        if battle.outcome == Outcome::Unfinished || has_a_copy(entry, &entries[index + 1..]) {
            continue;
        }
        let level = match battle.mode {
            Mode::Solo(level) => Some(level),
            Mode::Classic | Mode::Online => None,
        };
        let place = (preset, level.is_none(), level);
        standings.entry(place).or_insert_with(|| Standing::blank(preset, level)).add(entry, battle);
    }
    standings.into_values().collect()
}

/// Whether the same match is among the `older` entries too, under another name.
fn has_a_copy(entry: &Entry, older: &[Entry]) -> bool {
    let mut same_second = older.iter().take_while(|other| other.date == entry.date);
    same_second.any(|other| other.summary.as_ref().ok() == entry.summary.as_ref().ok())
}

impl Standing {
    fn blank(preset: Preset, level: Option<Level>) -> Self {
        Self { preset, level, played: 0, won: 0, streak: 0, longest_streak: 0, best: None, recent: Vec::new() }
    }

    fn add(&mut self, entry: &Entry, battle: &BattleSummary) {
        let is_won = battle.outcome == Outcome::Won;
        self.played += 1;
        self.won += usize::from(is_won);
        self.streak = if is_won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);

        // An opponent who resigns early would otherwise set a best that no play could beat.
        let has_sunk_the_fleet = battle.hits >= battle.rules.fleet_size();
        let BattleSummary { turns, shots, .. } = *battle;
        let is_shortest = self.best.as_ref().is_none_or(|best| (turns, shots) < (best.turns, best.shots));
        if is_won && has_sunk_the_fleet && is_shortest {
            self.best = Some(BestMatch { path: entry.path.clone(), date: entry.date, turns, shots });
        }
        if shots >= LEAST_SHOTS {
            if self.recent.len() == TREND {
                self.recent.remove(0);
            }
            self.recent.push(entry.path.clone());
        }
    }

    pub fn opponent(&self) -> String {
        self.level.map_or_else(|| tr!("record-people"), |level| level.to_string())
    }

    /// The accuracy of each recent match, oldest first. It reviews them all, which may take seconds.
    pub fn trend(&self) -> Vec<f64> {
        let (book, mut trend) = (ComboBook::built_in(), Vec::new());
        for path in &self.recent {
            if let Ok(opened) = replay::open(path, &book) {
                trend.push(Review::of(&Match::after(&opened.replay.events)).accuracy);
            }
        }
        trend
    }
}

impl fmt::Display for BestMatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&tr!("record-best-match", turns = self.turns, shots = self.shots))
    }
}
