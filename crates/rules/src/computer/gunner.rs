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
use crate::battle::{Action, Chart, Level, Sector, Sectors, Turns, Weapon};

/// Chooses the computer's actions. It keeps nothing of the match, so it can take over any position.
#[derive(Clone, Debug)]
pub struct Gunner {
    level: Level,
    rng: Xoshiro256PlusPlus,
    has_weapons: bool,
    /// What the rival expects of the fleet that it fires at.
    theories: Option<Theories>,
}

impl Gunner {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Xoshiro256PlusPlus::seed_from_u64(seed), has_weapons: true, theories: None }
    }

    /// Tells it of the opponent's earlier matches. Only the rival takes any notice.
    pub fn knowing(mut self, habits: &Habits) -> Self {
        if self.level == Level::Rival {
            let fleets = habits.lessons().iter().map(|lesson| &lesson.fleet);
            self.theories = Some(Theories::from_fleets(fleets));
        }
        self
    }

    pub fn without_weapons(self) -> Self {
        Self { has_weapons: false, ..self }
    }

    /// What it does with its turn, unless no sector is left.
    pub fn act(&mut self, knowledge: &Knowledge) -> Option<Action> {
        let chart = &knowledge.chart;
        let ships = self.odds(chart);
        if chart.rules().turns == Turns::Salvo {
            return self.salvo(chart, &ships, knowledge.salvo_size);
        }
        if let Some((kind, aim)) = self.weapon(chart, &ships, knowledge.meter) {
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

    /// The list is empty for the levels that work out no odds.
    fn odds(&mut self, chart: &Chart) -> Vec<ShipOdds> {
        if self.level < Level::Hard {
            return Vec::new();
        }
        let mut ships = odds::quick(chart, &mut self.rng);
        if let Some(theories) = &self.theories {
            theories.reweigh(chart, &mut ships);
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
        let favourites = match self.level {
            Level::Easy => open,
            Level::Normal => CommonSense::of(chart, chosen).favourites(&mut self.rng),
            Level::Hard | Level::Rival => ShotWorth::of(chart, ships, chosen).favourites(),
        };
        preferring(open, favourites).iter().choose(&mut self.rng)
    }

    /// The weapon to fire and its aim, unless a plain shot is to be fired.
    fn weapon(&mut self, chart: &Chart, ships: &[ShipOdds], meter: u8) -> Option<(Weapon, Sector)> {
        let costs = chart.rules().weapons?;
        let can_pay = |weapon: Weapon| costs.of(weapon, false) <= meter;
        if !self.has_weapons || !Weapon::ALL.into_iter().any(can_pay) {
            return None;
        }
        // The two lower levels think of one weapon at random, and save up if it is too dear. The others
        // draw one as well and ignore it: without that draw, their seeds would give other matches.
        let drawn = Weapon::ALL[self.rng.random_range(0..Weapon::ALL.len())];
        match self.level {
            Level::Easy | Level::Normal if !can_pay(drawn) => None,
            Level::Easy => {
                let aim = chart.open().iter().choose(&mut self.rng)?;
                Some((drawn, aim))
            }
            Level::Normal => {
                let sense = CommonSense::of(chart, Sectors::NONE);
                if !sense.wants_a_weapon(meter) {
                    return None;
                }
                let aim = sense.aim(drawn, &mut self.rng)?;
                Some((drawn, aim))
            }
            Level::Hard | Level::Rival => {
                let best = Forecast::new(chart, ships).best_weapon(meter)?;
                Some((best.weapon, best.aim))
            }
        }
    }
}
