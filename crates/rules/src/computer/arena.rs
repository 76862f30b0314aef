//! Measures a level: against fleets that never fire back, or in whole matches against another level.

use std::time::Duration;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::gunner::Gunner;
use super::habits::{Habits, Lesson};
use super::hiding::hide;
use super::knowledge::Knowledge;
use super::placing::Placing;
use super::tally::Tally;
use crate::Timed;
use crate::battle::{BySide, Event, Fleet, Level, Loadout, Match, Mode, Ruleset, Sectors, Setup, Side, Turn};

/// How many fleets a rival learns from before each game. They are placed in the same way as the one that it fires at.
const LESSONS: usize = 20;

/// A series of games. Each one depends only on the seed and its number, not on the thread that plays it.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub level: Level,
    pub rules: Ruleset,
    pub games: u64,
    pub seed: u64,
    /// How the fleets that `level` fires at are placed.
    pub placing: Placing,
    /// Who fires back, if anyone. The two take turns at starting.
    pub against: Option<Level>,
    /// Whether that opponent is denied its weapons.
    pub handicap: bool,
}

impl Arena {
    /// Against random fleets that never fire back.
    pub fn new(level: Level, rules: Ruleset, games: u64, seed: u64) -> Self {
        Self { level, rules, games, seed, placing: Placing::Random, against: None, handicap: false }
    }

    /// Plays every game, one after another.
    pub fn run(&self) -> Tally {
        let mut tally = Tally::default();
        for game in 0..self.games {
            self.play(game, &mut tally);
        }
        tally
    }

    /// Plays the game of this number to its end, with the level being measured as the player.
    pub fn play(&self, game: u64, tally: &mut Tally) -> Match {
        self.play_timed(game, tally, || Duration::ZERO)
    }

    /// As [`Self::play`], and times the player's moves by `clock`, which gives the time since any fixed moment.
    pub fn play_timed(&self, game: u64, tally: &mut Tally, clock: impl Fn() -> Duration) -> Match {
        let usual = self.setup().new_loadout().unwrap_or_default();
        let opponent = if self.handicap { Loadout::default() } else { usual.clone() };
        let loadouts = BySide { player: usual, opponent };

        // The seed is scrambled first, so that the series of nearby seeds share no games.
        let series: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(series.wrapping_add(game));
        let mut player = self.attacker(self.level, self.against, self.placing, &mut rng);
        let mut opponent = self.against.map(|level| self.attacker(level, Some(self.level), Placing::Random, &mut rng));

        let starter = if game.is_multiple_of(2) { Side::Player } else { Side::Opponent };
        let mut state = self.ready_match(loadouts, starter);
        while let Turn::Act(due) = state.turn() {
            // With no opponent, the player takes every turn.
            let (side, attacker) = match &mut opponent {
                Some(opponent) if due == Side::Opponent => (due, opponent),
                _ => (Side::Player, &mut player),
            };
            let started = clock();
            let Some(action) = attacker.gunner.act(&Knowledge::of(&state, side)) else { break };
            if side == Side::Player {
                tally.add_move(&action, clock().saturating_sub(started));
            }
            carry_out(action.by(side), &attacker.target, &mut state);
        }
        tally.add_game(&state, starter);
        state
    }

    fn setup(&self) -> Setup {
        Setup { mode: Mode::Solo(self.level), rules: self.rules, ..Setup::default() }
    }

    /// A match in which `starter` is about to fire the first shot.
    fn ready_match(&self, loadouts: BySide<Loadout>, starter: Side) -> Match {
        let opening = [
            Event::Began(self.setup()),
            Event::Equipped(Side::Player, loadouts.player),
            Event::Equipped(Side::Opponent, loadouts.opponent),
            Event::Ready,
            Event::Tossed(starter),
        ];
        let mut state = Match::default();
        for what in opening {
            state.apply(&Timed { at: 0, what });
        }
        state
    }

    /// A gunner of this level, and a fleet for it to fire at. `owner` is the level that places that fleet, if any.
    fn attacker(&self, level: Level, owner: Option<Level>, placing: Placing, rng: &mut impl Rng) -> Attacker {
        let place = |rng: &mut _| match (owner, placing) {
            (Some(owner), Placing::Random) => hide(owner, &Habits::default(), self.rules, rng),
            _ => placing.fleet(self.rules, rng),
        };
        let target = place(rng);
        let gunner = Gunner::new(level, rng.random());
        let mut habits = Habits::default();
        if level.learns_habits() {
            for _ in 0..LESSONS {
                habits.learn(Lesson { fleet: place(rng), opening: Sectors::NONE });
            }
        }
        Attacker { gunner: gunner.knowing(&habits), target }
    }
}

/// One side, and the fleet that it fires at.
struct Attacker {
    gunner: Gunner,
    target: Fleet,
}

/// Applies the event that begins an action, and then each of its shots and answers.
fn carry_out(first: Event, target: &Fleet, state: &mut Match) {
    let mut next = Some(first);
    while let Some(what) = next {
        state.apply(&Timed { at: 0, what });
        next = state.next_step_against(target);
    }
}
