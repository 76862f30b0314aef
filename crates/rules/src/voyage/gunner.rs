//! What a captain does with its turn. It follows up its hits as the normal level does, and searches by its habit.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::battle::{Action, Chart, FiringHabit, Level, Match, Sector, Sectors, Side, Weapon, WeaponKind};
use crate::computer::{Gunner, Knowledge, preferring};

/// All that a captain is told of a match. There is no fleet in it: only what both players can see.
#[derive(Clone, Debug)]
pub struct Sightings {
    pub knowledge: Knowledge,
    pub own_last_shot: Option<Sector>,
    pub players_last_shot: Option<Sector>,
    /// How many actions both sides have begun.
    actions: u32,
    /// The last weapon that the captain aimed.
    last_weapon: Option<Weapon>,
}

impl Sightings {
    /// What the opponent sees of a match.
    pub fn of(state: &Match) -> Self {
        let last_shot = |side| state.shots_by(side).next_back().map(|shot| shot.target);
        let fired =
            state.shots_by(Side::Opponent).filter_map(|shot| Some((shot.action_number, shot.part_of.weapon()?.0)));
        let scans = state.free_actions.iter().filter(|free| free.by == Side::Opponent && free.scan().is_some());
        let aimed = fired.chain(scans.map(|scan| (scan.action_number, scan.weapon)));
        Self {
            knowledge: Knowledge::of(state, Side::Opponent),
            own_last_shot: last_shot(Side::Opponent),
            players_last_shot: last_shot(Side::Player),
            actions: state.action_count(),
            last_weapon: aimed.max_by_key(|&(action, _)| action).map(|(_, weapon)| weapon),
        }
    }
}

/// Chooses a captain's actions. Each depends only on the seed and the match so far, so leaving a battle and coming back
/// changes none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaptainGunner {
    habit: FiringHabit,
    /// The percentage of its searching shots that avoid the sectors beside its earlier ones.
    care: u8,
    seed: u64,
}

impl CaptainGunner {
    pub fn new(habit: FiringHabit, care: u8, seed: u64) -> Self {
        Self { habit, care, seed }
    }

    /// What it does with its turn, unless no sector is left. It presses no keys, so it pays a weapon's full price.
    pub fn act(&self, seen: &Sightings) -> Option<Action> {
        if let Some(guard) = guard_to_raise(&seen.knowledge) {
            return Some(Action::Weapon { weapon: guard, aim: Sector::MIDDLE, by_combo: false });
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(seen.actions.into()));
        let chart = &seen.knowledge.chart;
        if has_a_ship_to_finish(chart) {
            return Gunner::new(Level::NORMAL, rng.random()).aim(chart).map(Action::Shot);
        }
        let places = Places::of(chart);
        let target = self.search(&places, seen, &mut rng)?;
        Some(match next_weapon(seen) {
            Some(weapon) => Action::Weapon { weapon, aim: places.best_aim(weapon, target), by_combo: false },
            None => Action::Shot(target),
        })
    }

    /// The sector where it looks for a ship next.
    fn search(&self, places: &Places, seen: &Sightings, rng: &mut impl Rng) -> Option<Sector> {
        let chart = &seen.knowledge.chart;
        let mut sectors = places.possible();
        if let Some(scan) = chart.scans().last() {
            sectors = preferring(sectors, scan.area);
        }
        if rng.random_range(0..100) < self.care {
            // Every ship is longer than one sector, so the gaps beside its earlier shots can wait.
            // But a captain whose habit is to echo the player's last shot fires at that very sector.
            let echo = seen.players_last_shot.filter(|_| self.habit == FiringHabit::Echo);
            sectors = preferring(sectors, !beside(chart.fired()) | echo.into_iter().collect());
        }
        self.habit.first_among(sectors, seen).iter().choose(rng)
    }
}

fn has_a_ship_to_finish(chart: &Chart) -> bool {
    chart.struck() != chart.wrecks()
}

/// A captain who has a guard raises it while the player is sinking one of its ships.
fn guard_to_raise(knowledge: &Knowledge) -> Option<Weapon> {
    let guard = knowledge.loadout.iter().copied().find(|weapon| weapon.kind() == WeaponKind::Guard)?;
    (knowledge.can_use(guard) && has_a_ship_to_finish(&knowledge.other_side.chart)).then_some(guard)
}

/// A captain searches with its weapons in turn. This is the next one that is of use now, if it can be paid for.
fn next_weapon(seen: &Sightings) -> Option<Weapon> {
    let Knowledge { loadout, chart, .. } = &seen.knowledge;
    let is_of_use = |weapon: &Weapon| match weapon.kind() {
        WeaponKind::Fire => true,
        WeaponKind::Scan => chart.scans().is_empty(),
        WeaponKind::Guard => false,
    };
    let mut in_turn = loadout.after(seen.last_weapon).iter().chain(loadout.iter()).copied();
    in_turn.find(is_of_use).filter(|&weapon| seen.knowledge.can_use(weapon))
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

    /// Of the aims from which `weapon` covers `target`, the one from which it covers most.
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
