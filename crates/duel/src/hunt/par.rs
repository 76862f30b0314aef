//! Par, and the ghost of the level `hard`.

use bnv2_rules::battle::{Fleet, Level, Side};
use bnv2_rules::computer::{Gunner, Knowledge};
use bnv2_rules::keys::KeyTrack;
use serde::{Deserialize, Serialize};

use super::simulation::Simulation;
use super::{Challenge, Ghost};

/// How many times `hard` hunts a fleet, with the seeds from 0 up. It is odd, so that one of them is the median.
const SEEDS: u64 = 15;

/// A challenge that is ready to be played: it has a par, and a ghost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    challenge: Challenge,
    /// Whether the challenge came with its ghost. Otherwise the ghost is that of `hard`.
    has_friends_ghost: bool,
    par: u8,
}

impl Hunt {
    /// Works out par. That is some hundreds of the computer's moves, which is too long for a frame to wait.
    ///
    /// A challenge with no ghost gets the hunt of `hard` that set the par, so to beat that ghost is to beat par.
    pub fn prepare(mut challenge: Challenge) -> Self {
        let mut hunts: Vec<Ghost> = (0..SEEDS).map(|seed| hunt_by_hard(&challenge.fleet, seed)).collect();
        hunts.sort_by_key(Ghost::turn_count);
        let median = hunts.swap_remove(hunts.len() / 2);
        // Each turn fires at one sector at least, so a hunt has no more than 100.
        let par = median.turn_count() as u8;
        let has_friends_ghost = challenge.ghost.is_some();
        challenge.ghost.get_or_insert(median);
        Self { challenge, has_friends_ghost, par }
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn has_friends_ghost(&self) -> bool {
        self.has_friends_ghost
    }

    pub fn par(&self) -> u8 {
        self.par
    }
}

fn hunt_by_hard(fleet: &Fleet, seed: u64) -> Ghost {
    let mut gunner = Gunner::new(Level::HARD, seed);
    let mut simulation = Simulation::new(fleet);
    while !simulation.is_over() {
        let Some(action) = gunner.act(&Knowledge::of(simulation.state(), Side::Player)) else { break };
        simulation.act(action).expect("the computer chooses only among legal actions");
    }
    Ghost::of(simulation.state(), &KeyTrack::default())
}
