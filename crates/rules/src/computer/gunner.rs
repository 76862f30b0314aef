//! What the computer does with its turn, at each level.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::common_sense::{CommonSense, preferring};
use super::guarding::{guard_worth, likeliest_follow_up};
use super::habits::Habits;
use super::knowledge::Knowledge;
use super::odds;
use super::ship_odds::ShipOdds;
use super::tactics::ShotWorth;
use super::theories::Theories;
use super::weapons::Forecast;
use crate::battle::{Action, Chart, HidingHabit, Level, Sector, Sectors, Strategy, Turns, Weapon, WeaponKind};

/// A guard blocks a shot with this chance of a hit too often for the shot to be worth firing yet.
const LIKELY_HIT: f64 = 0.5;

/// Chooses the computer's actions. It keeps nothing of the match, so it can take over any position.
#[derive(Clone, Debug)]
pub struct Gunner {
    level: Level,
    rng: Xoshiro256PlusPlus,
    /// What the rival expects of the fleet that it fires at.
    theories: Option<Theories>,
    /// The habit of the captain whose fleet it fires at, if it knows that.
    expected_habit: Option<HidingHabit>,
}

impl Gunner {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Xoshiro256PlusPlus::seed_from_u64(seed), theories: None, expected_habit: None }
    }

    /// Tells it of the opponent's earlier matches. Only a level that learns habits takes any notice.
    pub fn knowing(mut self, habits: &Habits) -> Self {
        if self.level.learns_habits() {
            let fleets = habits.lessons().iter().map(|lesson| &lesson.fleet);
            self.theories = Some(Theories::from_fleets(fleets));
        }
        self
    }

    /// Tells it how a captain hides. Only a level that works out the odds takes any notice.
    pub fn expecting(self, habit: HidingHabit) -> Self {
        Self { expected_habit: Some(habit), ..self }
    }

    /// What it does with its turn, unless no sector is left.
    pub fn act(&mut self, knowledge: &Knowledge) -> Option<Action> {
        let chart = &knowledge.chart;
        let ships = self.odds(chart);
        if chart.rules().turns == Turns::Salvo {
            return self.salvo(chart, &ships, knowledge.salvo_size);
        }
        if let Some((weapon, aim)) = self.weapon(knowledge, &ships) {
            // It presses no keys, so it pays the full price.
            return Some(Action::Weapon { weapon, aim, by_combo: false });
        }
        if knowledge.other_side.is_guarded
            && let Some(target) = self.shot_past_a_guard(chart, &ships)
        {
            return Some(Action::Shot(target));
        }
        self.pick_sector(chart, &ships, Sectors::NONE).map(Action::Shot)
    }

    /// A sector for a plain shot, unless none is open.
    pub fn aim(&mut self, chart: &Chart) -> Option<Sector> {
        let ships = self.odds(chart);
        self.pick_sector(chart, &ships, Sectors::NONE)
    }

    /// Where each ship afloat may lie. The list is empty for a strategy that works out no odds.
    fn odds(&mut self, chart: &Chart) -> Vec<ShipOdds> {
        if self.level.strategy() != Strategy::Odds {
            return Vec::new();
        }
        let mut ships = odds::quick(chart, &mut self.rng);
        if let Some(theories) = &self.theories {
            theories.reweigh(chart, &mut ships);
        }
        if let Some(habit) = self.expected_habit {
            habit.reweigh(&mut ships);
        }
        ships
    }

    /// A shot in search of another ship, if the odds say that one at a found ship would be blocked.
    fn shot_past_a_guard(&mut self, chart: &Chart, ships: &[ShipOdds]) -> Option<Sector> {
        if ships.iter().all(|odds| odds.is_found) || likeliest_follow_up(chart) < LIKELY_HIT {
            return None;
        }
        (ShotWorth::of_search(chart, ships).favourites() & chart.open()).iter().choose(&mut self.rng)
    }

    fn salvo(&mut self, chart: &Chart, ships: &[ShipOdds], size: usize) -> Option<Action> {
        if size == 0 {
            return None;
        }
        let mut salvo = Vec::new();
        for _ in 0..size {
            let chosen = salvo.iter().copied().collect();
            salvo.push(self.pick_sector(chart, ships, chosen)?);
        }
        Some(Action::Salvo(salvo))
    }

    /// `chosen` are the sectors that are in the salvo already.
    fn pick_sector(&mut self, chart: &Chart, ships: &[ShipOdds], chosen: Sectors) -> Option<Sector> {
        let open = chart.open() - chosen;
        let favourites = match self.level.strategy() {
            Strategy::Random => open,
            Strategy::CommonSense => CommonSense::of(chart, chosen).favourites(&mut self.rng),
            Strategy::Odds => ShotWorth::of(chart, ships, chosen).favourites(),
        };
        preferring(open, favourites).iter().choose(&mut self.rng)
    }

    /// The weapon to use and its aim, unless a plain shot is to be fired.
    fn weapon(&mut self, knowledge: &Knowledge, ships: &[ShipOdds]) -> Option<(Weapon, Sector)> {
        let loadout = &knowledge.loadout;
        if !loadout.iter().any(|&weapon| knowledge.can_use(weapon)) {
            return None;
        }
        // `Random` and `CommonSense` pick one weapon at random, and save up if it costs too much. `Odds` ignores the
        // pick, but still makes it: using one random number fewer would change the match that each seed gives.
        let drawn = loadout[self.rng.random_range(0..loadout.len())];
        match self.level.strategy() {
            Strategy::Random => self.use_by_chance(drawn, knowledge),
            Strategy::CommonSense => self.use_plainly(drawn, knowledge),
            Strategy::Odds => weapon_by_the_odds(knowledge, ships),
        }
    }

    fn use_by_chance(&mut self, drawn: Weapon, knowledge: &Knowledge) -> Option<(Weapon, Sector)> {
        if !knowledge.can_use(drawn) {
            return None;
        }
        let weapon = match drawn.larger() {
            Some(larger) if knowledge.can_use(larger) && self.rng.random() => larger,
            _ => drawn,
        };
        Some((weapon, knowledge.chart.open().iter().choose(&mut self.rng)?))
    }

    /// It guards a ship that is being sunk, scans when it has nothing to follow up, and takes the largest shape that it
    /// can pay for.
    fn use_plainly(&mut self, drawn: Weapon, knowledge: &Knowledge) -> Option<(Weapon, Sector)> {
        let picked = prized_weapon(knowledge).filter(|_| drawn.fires()).unwrap_or(drawn);
        let weapon = picked.sizes().filter(|&size| knowledge.can_use(size)).last()?;
        let sense = CommonSense::of(&knowledge.chart, Sectors::NONE);
        let is_wanted = match weapon.kind() {
            WeaponKind::Fire => sense.wants_a_weapon(knowledge.meter) && !knowledge.other_side.is_guarded,
            WeaponKind::Scan => sense.wants_a_scan(),
            WeaponKind::Guard => likeliest_follow_up(&knowledge.other_side.chart) >= LIKELY_HIT,
        };
        if !is_wanted {
            return None;
        }
        Some((weapon, sense.aim(weapon, &mut self.rng)?))
    }
}

/// The newest weapon that fires and that a usual match would not have, such as a voyage's reward. Anyone who has won
/// one fires that rather than the others.
fn prized_weapon(knowledge: &Knowledge) -> Option<Weapon> {
    let standard = knowledge.chart.rules().standard_loadout();
    let is_usual = |weapon: &Weapon| Weapon::usual().contains(weapon) || standard.contains(weapon);
    knowledge.loadout.iter().copied().rfind(|weapon| weapon.fires() && !is_usual(weapon))
}

/// Whichever weapon saves most turns for its price, unless none saves any.
fn weapon_by_the_odds(knowledge: &Knowledge, ships: &[ShipOdds]) -> Option<(Weapon, Sector)> {
    let &Knowledge { ref chart, ref loadout, meter, ref other_side, .. } = knowledge;
    let forecast = Forecast::new(chart, ships).facing_a_guard(other_side.is_guarded);
    let mut best = None;
    let mut best_saving = 0.0;
    for aimed in [forecast.best_weapon(loadout, meter), forecast.best_scan(loadout, meter)].into_iter().flatten() {
        let saving = forecast.saving_of(&aimed, meter);
        if saving > best_saving {
            best = Some((aimed.weapon, aimed.aim));
            best_saving = saving;
        }
    }
    let guard = loadout.iter().find(|&&weapon| weapon.kind() == WeaponKind::Guard && knowledge.can_use(weapon));
    if let Some(&guard) = guard
        && guard_worth(other_side) - forecast.worth_of_points(guard.cost(), meter) > best_saving
    {
        // A guard is not aimed.
        return Some((guard, Sector::MIDDLE));
    }
    best
}
