//! What outlasts a voyage: the ranks and the starting weapons that have been opened, and the habits found out.

use serde::{Deserialize, Serialize};

use super::{Kit, Rank, Voyage, VoyagePhase};
use crate::battle::Captain;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unlocks {
    /// The hardest rank at which a voyage has been won.
    best_rank: Option<Rank>,
    /// The captains whose starting weapons may be chosen.
    kits: Vec<Captain>,
    /// The captains who have ended a voyage. The player is told their habits outright.
    studied: Vec<Captain>,
}

/// What one voyage has opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub rank: Option<Rank>,
    /// The captain whose starting weapons may now be chosen.
    pub kit: Option<Captain>,
}

impl Unlocks {
    pub fn best_rank(&self) -> Option<Rank> {
        self.best_rank
    }

    /// The hardest rank that may be chosen.
    pub fn top_rank(&self) -> Rank {
        self.best_rank.map_or(Rank::FIRST, |won| won.next().unwrap_or(won))
    }

    /// The starting weapons that may be chosen, the usual ones first.
    pub fn kits(&self) -> Vec<Kit> {
        Kit::all().filter(|kit| kit.0.is_none_or(|captain| self.kits.contains(&captain))).collect()
    }

    pub fn has_studied(&self, captain: Captain) -> bool {
        self.studied.contains(&captain)
    }

    /// Takes in a voyage that is over. A win opens the next rank, and the starting weapons of the last captain on its
    /// route whose weapons are not open yet.
    pub fn learn_from(&mut self, voyage: &Voyage) -> Opened {
        if voyage.phase() != VoyagePhase::Won {
            add(&mut self.studied, voyage.captain());
            return Opened::default();
        }
        let top_before = self.top_rank();
        self.best_rank = self.best_rank.max(Some(voyage.rank()));
        let kit = voyage.route().iter().copied().rfind(|captain| !self.kits.contains(captain));
        self.kits.extend(kit);
        let rank = (self.top_rank() > top_before).then(|| self.top_rank());
        Opened { rank, kit }
    }

    /// Takes in all that `other` has opened.
    pub fn merge(&mut self, other: &Self) {
        self.best_rank = self.best_rank.max(other.best_rank);
        for &captain in &other.kits {
            add(&mut self.kits, captain);
        }
        for &captain in &other.studied {
            add(&mut self.studied, captain);
        }
    }
}

fn add(captains: &mut Vec<Captain>, captain: Captain) {
    if !captains.contains(&captain) {
        captains.push(captain);
    }
}
