//! The ways that the arena places a fleet.

use rand::{Rng, seq::IteratorRandom};

use super::theories::depth;
use crate::battle::{Fleet, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// Every legal fleet is equally likely, unless a level owns it and places it in its own way.
    Random,
    /// Every ship lies along an edge.
    Edges,
}

impl Placing {
    pub const ALL: [Self; 2] = [Self::Random, Self::Edges];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        ["random", "edges"][self as usize]
    }

    pub fn fleet(self, rules: Ruleset, rng: &mut impl Rng) -> Fleet {
        if self == Self::Random {
            return Fleet::random(rules, rng);
        }
        let mut fleet = Fleet::empty(rules);
        while let Some(ship) = fleet.next_ship() {
            let along = rules.placements(ship).iter().filter(|it| it.sectors().iter().all(|at| depth(at) == 0));
            let fitting = along.filter(|it| fleet.fit(ship, it.origin(), it.direction()).is_ok());
            if fitting.choose(rng).is_none_or(|&placement| fleet.place(placement).is_err()) {
                fleet = Fleet::empty(rules);
            }
        }
        fleet
    }
}
