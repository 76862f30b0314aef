//! The computer at the controls of one side.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Fleet, Level, Match, Ruleset, Side};
use bnv2_rules::computer::{Gunner, Habits, Knowledge};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::live::LiveMatch;

/// The pause before each move in a window. It is long enough to see the last shot land.
const PAUSE: Millis = 900;

pub struct AutoPlayer {
    /// Chooses its actions.
    gunner: Gunner,
    rng: Xoshiro256PlusPlus,
    /// When the pause before its next move ends.
    due: Option<Millis>,
}

impl AutoPlayer {
    pub fn new(level: Level, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { gunner: Gunner::new(level, rng.random()), rng, due: None }
    }

    /// The same player, but aiming by what has been learned of its opponent's habits in earlier matches.
    pub fn knowing(self, habits: &Habits) -> Self {
        Self { gunner: self.gunner.knowing(habits), ..self }
    }

    /// Starts the pause when there is something to do, and forgets it when there is not.
    pub fn schedule(&mut self, has_work: bool, live: &LiveMatch) {
        let pause = if live.is_played_in_window() { PAUSE } else { 0 };
        if has_work && !live.is_paused() {
            self.due.get_or_insert(live.now() + pause);
        } else {
            self.due = None;
        }
    }

    pub fn due(&self) -> Option<Millis> {
        self.due
    }

    /// Whether it moves now. If so its pause is used up, and the next move gets a new one.
    pub fn takes_turn(&mut self, now: Millis) -> bool {
        self.due.take_if(|due| *due <= now).is_some()
    }

    pub fn fleet(&mut self, rules: Ruleset) -> Fleet {
        Fleet::random(rules, &mut self.rng)
    }

    pub fn act(&mut self, state: &Match, side: Side) -> Option<Action> {
        self.gunner.act(&Knowledge::of(state, side))
    }
}
