//! What the rival remembers of the player's finished matches.

use super::grid::{Grid, ZEROS, peak};
use crate::battle::{Fleet, Match, Mode, Sector, Sectors, Side};

/// How many of the player's first shots make an opening.
const OPENING_SHOTS: usize = 15;

/// The player's latest finished matches, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits(Vec<Lesson>);

/// What one match showed of the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub fleet: Fleet,
    /// Where the player fired first.
    pub opening: Sectors,
}

/// For each sector, the share of the remembered matches in which it had a ship, or an opening shot.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap(Grid);

impl Lesson {
    /// Only a match against the computer teaches anything, and only one that ended after the fleet was placed.
    pub fn of(state: &Match) -> Option<Self> {
        let is_solo = matches!(state.setup.mode, Mode::Solo(_));
        let was_placed = state.ready && state.fleet.is_complete();
        if !is_solo || !was_placed || state.ending.is_none() {
            return None;
        }
        let opening = state.shots_by(Side::Player).take(OPENING_SHOTS).map(|shot| shot.target).collect();
        Some(Self { fleet: state.fleet.clone(), opening })
    }
}

impl Habits {
    /// How many matches it remembers.
    pub const KEPT: usize = 40;

    pub fn learn(&mut self, lesson: Lesson) {
        if self.0.len() == Self::KEPT {
            self.0.remove(0);
        }
        self.0.push(lesson);
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.0
    }

    pub fn matches(&self) -> usize {
        self.0.len()
    }

    /// Where the player puts ships.
    pub fn ships(&self) -> HeatMap {
        self.heat_map(|lesson| lesson.fleet.sectors())
    }

    /// Where the player fires first.
    pub fn openings(&self) -> HeatMap {
        self.heat_map(|lesson| lesson.opening)
    }

    fn heat_map(&self, sectors: impl Fn(&Lesson) -> Sectors) -> HeatMap {
        let mut matches = ZEROS;
        for sector in self.0.iter().flat_map(|lesson| sectors(lesson).iter()) {
            matches[sector.index()] += 1.0;
        }
        HeatMap(matches.map(|count| count / self.0.len().max(1) as f64))
    }
}

/// Oldest first.
impl FromIterator<Lesson> for Habits {
    fn from_iter<I: IntoIterator<Item = Lesson>>(lessons: I) -> Self {
        let mut habits = Self::default();
        for lesson in lessons {
            habits.learn(lesson);
        }
        habits
    }
}

impl HeatMap {
    /// From 0 to 1.
    pub fn at(&self, sector: Sector) -> f64 {
        self.0[sector.index()]
    }

    /// The greatest share. It is never quite zero, so it is safe to divide by.
    pub fn peak(&self) -> f64 {
        peak(&self.0)
    }
}
