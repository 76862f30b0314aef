//! What the computer does with its turn, at each level.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::habits::Habits;
use super::odds;
use super::quarry::Quarry;
use super::tactics::Worth;
use super::theories::Theories;
use super::weapons::Strikes;
use crate::battle::{Action, Chart, Level, Match, Sector, Sectors, Side, Turns, Weapon};

/// The computer's aim. It keeps nothing of the match, so it can take over any position.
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
    pub fn knowing(self, habits: &Habits) -> Self {
        let fleets = habits.lessons().iter().map(|lesson| &lesson.fleet);
        Self { theories: (self.level == Level::Rival).then(|| Theories::from_fleets(fleets)), ..self }
    }

    pub fn without_weapons(self) -> Self {
        Self { has_weapons: false, ..self }
    }

    /// What `side` does with its turn, from its own chart and meter alone, unless no sector is left.
    pub fn act(&mut self, state: &Match, side: Side) -> Option<Action> {
        let chart = state.chart(side);
        let quarries = self.quarries(chart);
        if chart.rules().turns == Turns::Salvo {
            let mut salvo = Vec::new();
            for _ in 0..state.salvo_size(side) {
                salvo.push(self.pick(chart, &quarries, salvo.iter().copied().collect())?);
            }
            return (!salvo.is_empty()).then_some(Action::Salvo(salvo));
        }
        match self.weapon(chart, &quarries, state.meter(side)) {
            // It presses no keys, so it pays the full price.
            Some((kind, aim)) => Some(Action::Weapon { kind, aim, by_combo: false }),
            None => self.pick(chart, &quarries, Sectors::NONE).map(Action::Shot),
        }
    }

    /// A sector for a plain shot, unless none is open.
    pub fn aim(&mut self, chart: &Chart) -> Option<Sector> {
        let quarries = self.quarries(chart);
        self.pick(chart, &quarries, Sectors::NONE)
    }

    /// There are none for the levels that work out no odds.
    fn quarries(&mut self, chart: &Chart) -> Vec<Quarry> {
        if self.level < Level::Hard {
            return Vec::new();
        }
        let mut quarries = odds::quick(chart, &mut self.rng);
        if let Some(theories) = &self.theories {
            theories.reweigh(chart, &mut quarries);
        }
        quarries
    }

    fn pick(&mut self, chart: &Chart, quarries: &[Quarry], chosen: Sectors) -> Option<Sector> {
        let open = chart.open() - chosen;
        let wanted = open
            & match self.level {
                Level::Easy => open,
                Level::Normal => beside_hits(chart),
                Level::Hard | Level::Rival => Worth::of(chart, quarries, chosen).favourites(),
            };
        if wanted.is_empty() { open } else { wanted }.iter().choose(&mut self.rng)
    }

    fn weapon(&mut self, chart: &Chart, quarries: &[Quarry], meter: u8) -> Option<(Weapon, Sector)> {
        let costs = chart.rules().weapons.filter(|_| self.has_weapons)?;
        let can_pay = |weapon| costs.of(weapon, false) <= meter;
        if !Weapon::ALL.into_iter().any(can_pay) {
            return None;
        }
        let (open, whim) = (chart.open(), Weapon::ALL[self.rng.random_range(0..Weapon::ALL.len())]);
        match self.level {
            Level::Hard | Level::Rival => Strikes::new(chart, quarries).choice(meter).map(|it| (it.weapon, it.aim)),
            _ if !can_pay(whim) => None,
            Level::Normal if beside_hits(chart).overlaps(open) => None,
            Level::Normal => Some((whim, widest_aims(whim, open).iter().choose(&mut self.rng)?)),
            Level::Easy => Some((whim, open.iter().choose(&mut self.rng)?)),
        }
    }
}

/// The sectors next to a hit, in the directions that ships may lie.
fn beside_hits(chart: &Chart) -> Sectors {
    let mut beside = Sectors::NONE;
    for hit in chart.struck().iter() {
        for (dx, dy) in chart.rules().directions().iter().map(|direction| direction.step()) {
            beside |= [hit.offset(dx, dy), hit.offset(-dx, -dy)].into_iter().flatten().collect();
        }
    }
    beside
}

/// The open sectors from which `weapon` covers the most open sectors.
fn widest_aims(weapon: Weapon, open: Sectors) -> Sectors {
    let width = |aim| weapon.shape(aim).filter(|&sector| open.contains(sector)).count();
    let widest = open.iter().map(width).max();
    open.iter().filter(|&aim| Some(width(aim)) == widest).collect()
}
