//! The computer's odds and levels, the review, the record, the rival, and the commands that show them.

mod career;
mod commands;
mod decisions;
mod home;
mod levels;
mod normal;
mod odds;
mod result;
mod review;
mod rival;
mod rulesets;
mod secrecy;

use bnv2::Timed;
use bnv2::battle::{Action, Costs, FleetKind, Mode, Turn, Turns};
use bnv2::battle::{
    Answer, Chart, Direction, Event, Fleet, Level, Match, Placement, Ruleset, Sector, Setup, Ship, Side,
};
use bnv2::computer::{Gunner, Knowledge};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn at(x: u8, y: u8) -> Sector {
    Sector::new(x, y).unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A fleet that lies level from these origins, largest ship first.
fn level_fleet(rules: Ruleset, origins: &[(u8, u8)]) -> Fleet {
    let place = |(&ship, &(x, y))| Placement::new(rules, ship, at(x, y), Direction::Horizontal).unwrap();
    Fleet::of(rules, rules.ships().iter().zip(origins).map(place)).unwrap()
}

fn chart(rules: Ruleset, shots: &[(Sector, Answer)]) -> Chart {
    let mut chart = Chart::blank(rules);
    shots.iter().for_each(|&(target, answer)| chart.mark(target, answer));
    chart
}

/// The shots with which a level sinks `fleet`.
fn play(fleet: &Fleet, level: Level, seed: u64) -> Vec<(Sector, Answer)> {
    let (mut chart, mut gunner, mut shots) = (Chart::blank(fleet.rules()), Gunner::new(level, seed), Vec::new());
    while !chart.all_sunk() {
        let target = gunner.aim(&chart).unwrap();
        assert!(!chart.fired().contains(target), "{level:?} fired twice at {target}");
        let answer = fleet.answer_after(chart.fired(), target);
        chart.mark(target, answer);
        shots.push((target, answer));
    }
    shots
}

/// A match in which the player fires these shots.
fn events(rules: Ruleset, shots: &[(Sector, Answer)]) -> Vec<Timed<Event>> {
    let shot = |&(target, answer)| [Event::Fired(Side::Player, target), Event::Answered(Side::Player, answer)];
    let began = Event::Began(Setup { rules, ..Setup::default() });
    std::iter::once(began).chain(shots.iter().flat_map(shot)).map(|what| Timed { at: 0, what }).collect()
}

/// A solo match that a test plays by hand, a second to each action. The player starts.
struct Table {
    fleets: [Fleet; 2],
    events: Vec<Timed<Event>>,
    state: Match,
}

impl Table {
    fn new(level: Level, player: Fleet, opponent: Fleet) -> Self {
        let setup = Setup { mode: Mode::Solo(level), rules: player.rules(), ..Setup::default() };
        let placed: Vec<Event> = player.placements().map(Event::Placed).collect();
        let mut table = Self { fleets: [player, opponent], events: Vec::new(), state: Match::default() };
        for what in [Event::Began(setup)].into_iter().chain(placed).chain([Event::Ready]) {
            table.apply(what);
        }
        table
    }

    fn apply(&mut self, what: Event) {
        let event = Timed { at: 1000 * u64::from(self.state.actions()), what };
        self.state.apply(&event);
        self.events.push(event);
    }

    /// Whoever's turn it is takes this action, which the referee must allow.
    fn act(&mut self, action: Action) {
        let side = self.state.turn().side().unwrap();
        self.state.check(side, &action).unwrap();
        self.apply(action.by(side));
        loop {
            let (fleet, fired) = (&self.fleets[side.other() as usize], self.state.chart(side).fired());
            match self.state.turn() {
                Turn::Fire(_, target) => self.apply(Event::Fired(side, target)),
                Turn::Answer(_, target) => self.apply(Event::Answered(side, fleet.answer_after(fired, target))),
                _ => break,
            }
        }
        if let Some(ending) = self.state.sinking() {
            self.apply(Event::Ended(ending));
        }
    }

    fn fire(&mut self, targets: &[(u8, u8)]) {
        for &(x, y) in targets {
            self.act(Action::Shot(at(x, y)));
        }
    }

    fn play_out(&mut self, mut gunners: [Gunner; 2]) {
        while let Turn::Act(side) = self.state.turn() {
            self.act(gunners[side as usize].act(&Knowledge::of(&self.state, side)).unwrap());
        }
    }
}

/// Any shots with any answers: most repeat a sector, and most fit no fleet.
fn forged_shots() -> impl Strategy<Value = (Ruleset, Vec<(Sector, Answer)>)> {
    let unnamed = [true, false].map(|sunk| Answer::Unnamed { sunk });
    let hits: Vec<Answer> = Ship::ALL.into_iter().map(Answer::Hit).chain(unnamed).collect();
    let hit = prop::option::weighted(0.1, prop::sample::select(hits));
    let shot = (0..10_u8, 0..10_u8, hit).prop_map(|(x, y, hit)| (at(x, y), hit.unwrap_or(Answer::Water)));
    (prop::sample::select(rulesets()), prop::collection::vec(shot, 0..150))
}

/// Every mix of parts that makes a ruleset.
fn rulesets() -> Vec<Ruleset> {
    let mut rulesets = Vec::new();
    for fleet in FleetKind::ALL {
        for turns in Turns::ALL {
            for apart in [false, true] {
                for weapons in [None, Some(Costs::CURRENT)] {
                    rulesets.extend(Ruleset { fleet, turns, apart, weapons, clock: None }.checked());
                }
            }
        }
    }
    rulesets
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
