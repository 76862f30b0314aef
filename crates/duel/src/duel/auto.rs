//! The computer at the controls of one side.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Fleet, Level, Match, Ruleset, Side};
use bnv2_rules::computer::{Gunner, Habits, Knowledge};
use bnv2_rules::voyage::{CaptainGunner, Sightings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::live::LiveMatch;

/// The pause before each move in a window. It is long enough to see the last shot land.
const PAUSE: Millis = 900;
/// A captain's pause is shorter, since a voyage has five battles to get through.
const CAPTAINS_PAUSE: Millis = 500;

/// What chooses the actions.
enum Chooser {
    Level(Box<Gunner>),
    /// A captain only ever plays as the opponent.
    Captain(CaptainGunner),
}

pub struct AutoPlayer {
    chooser: Chooser,
    rng: Xoshiro256PlusPlus,
    /// When the pause before its next move ends.
    due: Option<Millis>,
}

impl AutoPlayer {
    pub fn new(level: Level, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { chooser: Chooser::Level(Box::new(Gunner::new(level, rng.random()))), rng, due: None }
    }

    pub fn captain(gunner: CaptainGunner) -> Self {
        // A captain's fleet comes with its battle, so these random numbers are never drawn.
        Self { chooser: Chooser::Captain(gunner), rng: Xoshiro256PlusPlus::seed_from_u64(0), due: None }
    }

    /// The same player, but aiming by what has been learned of its opponent's habits in earlier matches.
    pub fn knowing(self, habits: &Habits) -> Self {
        let Chooser::Level(gunner) = self.chooser else { return self };
        Self { chooser: Chooser::Level(Box::new(gunner.knowing(habits))), ..self }
    }

    /// Starts the pause when there is something to do, and forgets it when there is not.
    pub fn schedule(&mut self, has_work: bool, live: &LiveMatch) {
        let pause = match self.chooser {
            _ if !live.is_played_in_window() => 0,
            Chooser::Level(_) => PAUSE,
            Chooser::Captain(_) => CAPTAINS_PAUSE,
        };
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
        match &mut self.chooser {
            Chooser::Level(gunner) => gunner.act(&Knowledge::of(state, side)),
            Chooser::Captain(gunner) => gunner.act(&Sightings::of(state)),
        }
    }
}
