//! What a captain does with its turn. It follows up its hits as the normal level does, and searches by its habit.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::battle::{Action, Chart, FiringHabit, Level, Match, Sector, Sectors, Side, Weapon, WeaponKind};
use crate::computer::{Gunner, Knowledge, preferring};

/// All that a captain is told of a match. There is no fleet in it: only what both players can see.
#[derive(Clone, Debug)]
pub struct Sightings {
    pub knowledge: Knowledge,
    pub own_last_shot: Option<Sector>,
    pub players_last_shot: Option<Sector>,
    /// Whether the captain has a guard up.
    pub is_guarded: bool,
}

impl Sightings {
    /// What the opponent sees of a match.
    pub fn of(state: &Match) -> Self {
        let last_shot = |side| state.shots_by(side).next_back().map(|shot| shot.target);
        Self {
            knowledge: Knowledge::of(state, Side::Opponent),
            own_last_shot: last_shot(Side::Opponent),
            players_last_shot: last_shot(Side::Player),
            is_guarded: state.is_guarded(Side::Opponent),
        }
    }
}

/// Chooses a captain's actions.
#[derive(Clone, Debug)]
pub struct CaptainGunner {
    habit: FiringHabit,
    /// Chooses the shots at a ship that has been hit.
    chaser: Gunner,
    rng: Xoshiro256PlusPlus,
    /// It uses its weapons in turn, and saves up for the next one.
    weapons_used: usize,
}

impl CaptainGunner {
    pub fn new(habit: FiringHabit, seed: u64) -> Self {
        let chaser = Gunner::new(Level::NORMAL, !seed);
        Self { habit, chaser, rng: Xoshiro256PlusPlus::seed_from_u64(seed), weapons_used: 0 }
    }

    /// What it does with its turn, unless no sector is left.
    pub fn act(&mut self, seen: &Sightings) -> Option<Action> {
        let chart = &seen.knowledge.chart;
        let is_chasing = chart.struck() != chart.wrecks();
        if is_chasing {
            return self.chaser.aim(chart).map(Action::Shot);
        }
        let places = Places::of(chart);
        let target = self.search(&places, seen)?;
        let Some(weapon) = self.next_weapon(seen) else { return Some(Action::Shot(target)) };
        self.weapons_used += 1;
        // It presses no keys, so it pays the full price.
        Some(Action::Weapon { kind: weapon, aim: places.best_aim(weapon, target), by_combo: false })
    }

    /// The sector where it looks for a ship next.
    fn search(&mut self, places: &Places, seen: &Sightings) -> Option<Sector> {
        let chart = &seen.knowledge.chart;
        let mut sectors = places.possible();
        if let Some(scan) = chart.scans().last() {
            sectors = preferring(sectors, scan.area);
        }
        // Every ship is longer than one sector, so the gaps beside its earlier shots can wait. An echo must be exact.
        let echo = seen.players_last_shot.filter(|_| self.habit == FiringHabit::Echo);
        let spaced = !beside(chart.fired()) | echo.into_iter().collect();
        sectors = self.habit.first_among(preferring(sectors, spaced), seen);
        sectors.iter().choose(&mut self.rng)
    }

    /// The weapon whose turn it is, if it can be paid for and is of use now.
    fn next_weapon(&self, seen: &Sightings) -> Option<Weapon> {
        let Knowledge { loadout, meter, chart, .. } = &seen.knowledge;
        let is_of_use = |weapon: &Weapon| match weapon.kind() {
            WeaponKind::Fire => true,
            WeaponKind::Scan => chart.scans().is_empty(),
            WeaponKind::Guard => !seen.is_guarded,
        };
        let mut in_turn = loadout.iter().copied().cycle().skip(self.weapons_used).take(loadout.len());
        in_turn.find(is_of_use).filter(|weapon| weapon.cost() <= *meter)
    }
}

/// For each sector, the number of ways in which a ship afloat could lie on it.
struct Places([u16; Sector::COUNT]);

impl Places {
    fn of(chart: &Chart) -> Self {
        let mut ways = [0; Sector::COUNT];
        for placement in chart.afloat().flat_map(|ship| chart.candidates(ship)) {
            for sector in (placement.sectors() & chart.open()).iter() {
                ways[sector.index()] += 1;
            }
        }
        Self(ways)
    }

    fn possible(&self) -> Sectors {
        Sector::all().filter(|sector| self.0[sector.index()] > 0).collect()
    }

    /// Of the aims from which `weapon` covers `target`, the one from which it covers most. A guard has no aim to choose.
    fn best_aim(&self, weapon: Weapon, target: Sector) -> Sector {
        let aims = weapon.offsets().iter().filter_map(|&(right, up)| target.offset(-right, -up));
        let covered = |aim: &Sector| weapon.shape(*aim).map(|sector| self.0[sector.index()]).sum::<u16>();
        aims.max_by_key(covered).unwrap_or(target)
    }
}

/// The sectors that share a side with one of these.
fn beside(sectors: Sectors) -> Sectors {
    let neighbours = |sector: Sector| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, up)| sector.offset(right, up));
    sectors.iter().flat_map(neighbours).flatten().collect()
}
