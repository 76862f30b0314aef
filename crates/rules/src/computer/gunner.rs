//! What the computer does with its turn, at each level.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::common_sense::{CommonSense, preferring};
use super::habits::Habits;
use super::knowledge::Knowledge;
use super::odds;
use super::ship_odds::ShipOdds;
use super::tactics::ShotWorth;
use super::theories::Theories;
use super::weapons::Forecast;
use crate::battle::{Action, Chart, HidingHabit, Level, Sector, Sectors, Strategy, Turns, Weapon};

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
        if let Some((kind, aim)) = self.weapon(knowledge, &ships) {
            // It presses no keys, so it pays the full price.
            return Some(Action::Weapon { kind, aim, by_combo: false });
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

    /// The weapon to fire and its aim, unless a plain shot is to be fired.
    fn weapon(&mut self, knowledge: &Knowledge, ships: &[ShipOdds]) -> Option<(Weapon, Sector)> {
        let &Knowledge { ref chart, ref loadout, meter, .. } = knowledge;
        let can_pay = |weapon: &Weapon| weapon.cost() <= meter;
        if !loadout.iter().any(can_pay) {
            return None;
        }
        // `Random` and `CommonSense` pick one weapon at random, and save up if it costs too much. `Odds` ignores the
        // pick, but still makes it: using one random number fewer would change the match that each seed gives.
        let drawn = loadout[self.rng.random_range(0..loadout.len())];
        match self.level.strategy() {
            Strategy::Random | Strategy::CommonSense if !can_pay(&drawn) => None,
            Strategy::Random => {
                let aim = chart.open().iter().choose(&mut self.rng)?;
                Some((drawn, aim))
            }
            Strategy::CommonSense => {
                let sense = CommonSense::of(chart, Sectors::NONE);
                if !sense.wants_a_weapon(meter) {
                    return None;
                }
                let aim = sense.aim(drawn, &mut self.rng)?;
                Some((drawn, aim))
            }
            Strategy::Odds => {
                let best = Forecast::new(chart, ships).best_weapon(loadout, meter)?;
                Some((best.weapon, best.aim))
            }
        }
    }
}
