//! The ways that a fleet is placed in the arena, which measures a level by playing many games.

use rand::{Rng, seq::IteratorRandom};

use super::theories::distance_to_edge;
use crate::battle::{Fleet, Placement, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// Every legal fleet is equally likely. But if the fleet belongs to a level, the arena lets that level place it.
    Random,
    /// Every ship lies along an edge.
    Edges,
}

impl Placing {
    pub const ALL: [Self; 2] = [Self::Random, Self::Edges];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Edges => "edges",
        }
    }

    pub fn fleet(self, rules: Ruleset, rng: &mut impl Rng) -> Fleet {
        match self {
            Self::Random => Fleet::random(rules, rng),
            Self::Edges => along_the_edges(rules, rng),
        }
    }
}

fn along_the_edges(rules: Ruleset, rng: &mut impl Rng) -> Fleet {
    let mut fleet = Fleet::empty(rules);
    while let Some(ship) = fleet.next_ship() {
        let on_an_edge = rules.placements(ship).iter().copied().filter(is_along_an_edge);
        let fitting = on_an_edge.filter(|it| fleet.fit(ship, it.origin(), it.direction()).is_ok());
        let is_placed = fitting.choose(rng).is_some_and(|placement| fleet.place(placement).is_ok());
        if !is_placed {
            // The earlier ships left no room for this one.
            fleet = Fleet::empty(rules);
        }
    }
    fleet
}

fn is_along_an_edge(placement: &Placement) -> bool {
    placement.sectors().iter().all(|sector| distance_to_edge(sector) == 0)
}
