//! The logbook: the file that holds the voyage under way, and all that earlier voyages have opened.
//!
//! Each step of a voyage is one change to that file, so a crash leaves it before the step or after it. The battle under
//! way is in it too, as a [`Journal`], so it goes on where it stopped whatever becomes of its recording.

mod error;
mod journal;

pub use error::VoyageError;
pub use journal::Journal;
use serde::{Deserialize, Serialize};

use crate::sentences;
use crate::storage::{DataFile, Folders, Repair};
use crate::voyage::{BattleReport, Choice, Kit, Opened, Rank, Unlocks, Voyage, VoyagePhase};

/// How many seeds of earlier voyages are remembered.
const SEEDS_KEPT: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// The voyage under way, or else the last one.
    latest: Option<LoggedVoyage>,
    unlocks: Unlocks,
    /// How many voyages have ended, leaving practice out.
    sailed: u32,
    /// How many of those were won.
    won: u32,
    /// The seeds of the latest voyages that came to a battle, oldest first.
    seeds: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedVoyage {
    pub voyage: Voyage,
    /// A practice voyage opens nothing. The computer has played some of it, or its seed has been sailed before.
    #[serde(rename = "practice")]
    pub is_practice: bool,
    /// The battle under way, from the moment that the player's fleet is final.
    pub journal: Option<Journal>,
    /// What it opened when it ended.
    pub opened: Opened,
}

impl LoggedVoyage {
    /// Whether no battle of it has begun, so that its rank and its starting weapons may still be changed.
    pub fn is_in_harbour(&self) -> bool {
        self.voyage.battles().is_empty() && self.journal.is_none()
    }

    /// It grows with every step of the voyage.
    fn progress(&self) -> (usize, usize, usize) {
        let moves = self.journal.as_ref().map_or(0, Journal::length);
        (self.voyage.battles().len(), self.voyage.choices().len(), moves)
    }
}

impl Logbook {
    /// Takes one step in the file, and gives the logbook after it. Damaged files are noted in `repairs`.
    pub fn take_step(
        folders: &Folders,
        repairs: &mut Vec<Repair>,
        step: impl FnOnce(&mut Self) -> Result<(), VoyageError>,
    ) -> Result<Self, VoyageError> {
        let mut taken = Ok(());
        let logbook = Self::change(folders, repairs, |logbook| taken = step(logbook))?;
        taken.map(|()| logbook)
    }

    pub fn latest(&self) -> Option<&LoggedVoyage> {
        self.latest.as_ref()
    }

    /// The latest voyage, if it has left its harbour and is not over.
    pub fn at_sea(&self) -> Option<&LoggedVoyage> {
        self.latest().filter(|logged| !logged.is_in_harbour() && !logged.voyage.is_over())
    }

    pub fn unlocks(&self) -> &Unlocks {
        &self.unlocks
    }

    pub fn sailed(&self) -> u32 {
        self.sailed
    }

    pub fn won(&self) -> u32 {
        self.won
    }

    /// Says in one short line where the voyage stands, for the menu.
    pub fn summary(&self) -> String {
        match self.at_sea() {
            Some(logged) => sentences::voyage::next_step(&logged.voyage),
            None => sentences::voyage::invitation(self.unlocks.best_rank()),
        }
    }

    /// Makes sure that there is a voyage to sail. A new one has `seed`, the last one's starting weapons, and its rank
    /// or the rank that it opened.
    pub fn prepare_voyage(&mut self, seed: u64) {
        match &self.latest {
            Some(logged) if !logged.voyage.is_over() => {}
            Some(last) => self.put_in_harbour(seed, last.opened.rank.unwrap_or(last.voyage.rank()), last.voyage.kit()),
            None => self.put_in_harbour(seed, self.unlocks.top_rank(), Kit::default()),
        }
    }

    /// Changes the voyage that is still in its harbour. Its captains depend on the seed alone.
    pub fn fit_out(&mut self, seed: u64, rank: Rank, kit: Kit) -> Result<(), VoyageError> {
        if self.at_sea().is_some() {
            return Err(VoyageError::AtSea);
        }
        if rank > self.unlocks.top_rank() {
            return Err(VoyageError::RankNotOpen(rank));
        }
        if let Kit(Some(captain)) = kit
            && !self.unlocks.kits().contains(&kit)
        {
            return Err(VoyageError::KitNotOpen(captain));
        }
        self.put_in_harbour(seed, rank, kit);
        Ok(())
    }

    /// Takes a reward of the offer that `seen` has, unless another copy of the game has moved the voyage on since.
    pub fn choose(&mut self, seen: &Voyage, choice: Choice) -> Result<(), VoyageError> {
        self.still_at(seen)?.voyage.choose(choice).map_err(|_| VoyageError::MovedOn)
    }

    /// Makes the latest voyage practice, since the computer plays for the player.
    pub fn mark_as_practice(&mut self) {
        if let Some(logged) = &mut self.latest {
            logged.is_practice = true;
        }
    }

    /// Keeps the moves of the battle that is due in `seen`.
    pub fn keep_journal(&mut self, seen: &Voyage, journal: Journal) -> Result<(), VoyageError> {
        self.still_at(seen)?.journal = Some(journal);
        self.remember_seed(seen.seed());
        Ok(())
    }

    /// Takes in the end of the battle that is due in `seen`.
    pub fn end_battle(&mut self, seen: &Voyage, report: BattleReport) -> Result<(), VoyageError> {
        let mut logged = self.still_at(seen)?.clone();
        logged.journal = None;
        logged.voyage.end_battle(report);
        if logged.voyage.is_over() && !logged.is_practice {
            logged.opened = self.unlocks.learn_from(&logged.voyage);
            self.sailed = self.sailed.saturating_add(1);
            self.won = self.won.saturating_add((logged.voyage.phase() == VoyagePhase::Won).into());
        }
        self.latest = Some(logged);
        self.remember_seed(seen.seed());
        Ok(())
    }

    /// The latest voyage, if it stands where it stood when it was `seen`.
    fn still_at(&mut self, seen: &Voyage) -> Result<&mut LoggedVoyage, VoyageError> {
        self.latest.as_mut().filter(|logged| logged.voyage == *seen).ok_or(VoyageError::MovedOn)
    }

    fn put_in_harbour(&mut self, seed: u64, rank: Rank, kit: Kit) {
        self.latest = Some(LoggedVoyage {
            voyage: Voyage::new(seed, rank, kit),
            is_practice: self.seeds.contains(&seed),
            journal: None,
            opened: Opened::default(),
        });
    }

    fn remember_seed(&mut self, seed: u64) {
        if !self.seeds.contains(&seed) {
            self.seeds.push(seed);
        }
        let surplus = self.seeds.len().saturating_sub(SEEDS_KEPT);
        self.seeds.drain(..surplus);
    }

    /// Whether a backup's voyage should take the place of this logbook's. One that has been sailed here never comes
    /// back from an earlier point.
    fn gives_way_to(&self, theirs: &LoggedVoyage) -> bool {
        let seed = theirs.voyage.seed();
        match self.latest() {
            None => true,
            Some(own) if own.voyage.seed() == seed => !own.voyage.is_over() && theirs.progress() > own.progress(),
            Some(_) => {
                let is_unfinished = !theirs.is_in_harbour() && !theirs.voyage.is_over();
                is_unfinished && self.at_sea().is_none() && !self.seeds.contains(&seed)
            }
        }
    }
}

impl DataFile for Logbook {
    const NAME: &'static str = "voyage";
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let Some(LoggedVoyage { voyage, journal, .. }) = &self.latest else { return true };
        voyage.is_sound() && journal.as_ref().is_none_or(|journal| journal.open(voyage).is_some())
    }

    fn merge(&mut self, other: Self) {
        self.unlocks.merge(&other.unlocks);
        self.sailed = self.sailed.max(other.sailed);
        self.won = self.won.max(other.won);
        if let Some(theirs) = other.latest
            && self.gives_way_to(&theirs)
        {
            self.latest = Some(theirs);
        }
        for seed in other.seeds {
            self.remember_seed(seed);
        }
    }
}
