//! Measures the voyage: a level of the computer sails it many times, as the player.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::{
    Battle, BattleReport, Choosing, Kit, Outfit, PORTS, Rank, Reward, Sightings, Voyage, VoyagePhase, best_choice,
};
use crate::Timed;
use crate::battle::{BySide, Event, Fleet, Level, Match, Side, Turn};
use crate::computer::{Gunner, Knowledge};

/// A series of voyages. Each one depends only on the seed and its number. The player knows no captain's habits, and
/// hides its own fleet at random.
#[derive(Clone, Debug)]
pub struct VoyageArena {
    pub level: Level,
    pub seed: u64,
    pub rank: Rank,
    pub kit: Kit,
    pub choosing: Choosing,
    /// The rewards that the player has before the first battle, taken in this order.
    pub held: Vec<Reward>,
}

/// How many of some voyages or battles the player won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    pub played: u64,
    pub won: u64,
}

/// The totals of some voyages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VoyageTally {
    pub voyages: WinCount,
    /// The battles at each port.
    pub ports: [WinCount; PORTS],
    /// The battles against each captain, by its id.
    pub captains: BTreeMap<&'static str, WinCount>,
    /// The turns that the player had, in all battles together.
    pub turns: u64,
    /// How often each reward was offered, by its id.
    pub offered: BTreeMap<&'static str, u64>,
    /// How often each was taken.
    pub taken: BTreeMap<&'static str, u64>,
}

impl VoyageArena {
    /// At the first rank, with the usual weapons, and choosing well.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, rank: Rank::FIRST, kit: Kit::default(), choosing: Choosing::Well, held: Vec::new() }
    }

    /// What the player starts each voyage with, or else the first held reward that it has no use for.
    pub fn starting_outfit(&self) -> Result<Outfit, Reward> {
        let mut outfit = Outfit::new(self.kit);
        for &reward in &self.held {
            outfit = best_choice(&[reward], &outfit).and_then(|choice| outfit.with(choice)).ok_or(reward)?;
        }
        Ok(outfit)
    }

    /// Sails the voyage of this number to its end.
    pub fn sail(&self, number: u64, tally: &mut VoyageTally) {
        let Ok(mut outfit) = self.starting_outfit() else { return };
        // The seed is scrambled first, so that the series of nearby seeds share no voyages.
        let series: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let seed = series.wrapping_add(number);
        let mut voyage = Voyage::new(seed, self.rank, self.kit);
        // Choosing has random numbers of its own, so that every way of choosing meets the same fleets.
        let mut battle_rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let mut choosing_rng = Xoshiro256PlusPlus::seed_from_u64(battle_rng.random());

        while let Some(battle) = voyage.next_battle_with(&outfit) {
            let report = BattleReport::of(&fight(&battle, self.level, &mut battle_rng));
            tally.add_battle(&voyage, report);
            voyage.end_battle_with(report, &outfit);
            if let Some(choice) = self.choosing.choose(voyage.offer(), &outfit, &mut choosing_rng) {
                tally.add_choice(voyage.offer(), choice.reward);
                outfit = voyage.choose_with(choice, &outfit).expect("the computer chooses what is on offer");
            }
        }
        tally.voyages.add(voyage.phase() == VoyagePhase::Won);
    }
}

/// Plays a battle until a fleet is sunk, with `level` as the player.
pub fn fight(battle: &Battle, level: Level, rng: &mut impl Rng) -> Match {
    let fleets = BySide { player: Fleet::random(Battle::RULES, rng), opponent: battle.fleet.clone() };
    let mut player = Gunner::new(level, rng.random());

    let mut state = Match::default();
    let began = Event::Began(battle.setup(String::new()));
    for what in std::iter::once(began).chain(battle.equipment()).chain([Event::Ready]) {
        state.apply(&Timed { at: 0, what });
    }
    loop {
        let next = match state.turn() {
            Turn::Act(Side::Player) => player.act(&Knowledge::of(&state, Side::Player)).map(|it| it.by(Side::Player)),
            Turn::Act(Side::Opponent) => battle.gunner.act(&Sightings::of(&state)).map(|it| it.by(Side::Opponent)),
            _ => state.next_step(&fleets),
        };
        let Some(what) = next else { return state };
        state.apply(&Timed { at: 0, what });
    }
}

impl WinCount {
    /// The share that was won, from 0 to 1.
    pub fn share(self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }

    /// The standard error of [`Self::share`].
    pub fn std_error(self) -> f64 {
        (self.share() * (1.0 - self.share()) / self.played.max(1) as f64).sqrt()
    }

    fn add(&mut self, is_won: bool) {
        self.merge(Self { played: 1, won: is_won.into() });
    }

    fn merge(&mut self, other: Self) {
        self.played += other.played;
        self.won += other.won;
    }
}

impl VoyageTally {
    /// The turns that the player had in a battle, on average.
    pub fn mean_turns(&self) -> f64 {
        let battles: u64 = self.ports.iter().map(|port| port.played).sum();
        self.turns as f64 / battles.max(1) as f64
    }

    pub fn merge(&mut self, other: &Self) {
        self.voyages.merge(other.voyages);
        self.turns += other.turns;
        for (port, theirs) in self.ports.iter_mut().zip(other.ports) {
            port.merge(theirs);
        }
        for (&id, &battles) in &other.captains {
            self.captains.entry(id).or_default().merge(battles);
        }
        for (counts, theirs) in [(&mut self.offered, &other.offered), (&mut self.taken, &other.taken)] {
            for (&id, count) in theirs {
                *counts.entry(id).or_default() += count;
            }
        }
    }

    /// `voyage` has not taken the report in yet.
    fn add_battle(&mut self, voyage: &Voyage, report: BattleReport) {
        self.ports[voyage.port()].add(report.is_won);
        self.captains.entry(voyage.captain().id()).or_default().add(report.is_won);
        self.turns += u64::from(report.turns);
    }

    fn add_choice(&mut self, offer: &[Reward], taken: Reward) {
        for reward in offer {
            *self.offered.entry(reward.id()).or_default() += 1;
        }
        *self.taken.entry(taken.id()).or_default() += 1;
    }
}
