//! What a weapon is worth to the hard level, in the turns that it saves over plain shots.
//!
//! The constants were tuned over simulated matches.

use super::berth::{Grid, add, peak};
use super::quarry::Quarry;
use super::tactics::urgency;
use crate::battle::{Chart, FULL_METER, Sector, Sectors, Turns, Weapon};

/// The turns that the best plain shot of a search costs: it seldom hits.
const SEARCH_SHOT: f64 = 0.85;
/// The misses spared by settling whether a found ship lies on a sector, over the variance of that.
const DOUBT: f64 = 2.0;
/// The turns that a point of meter would save if it were kept, while the meter is empty.
const RESERVE: f64 = 0.9;
/// A weapon that saves fewer turns than this is not worth firing, even from a meter that has no other use.
const LEAST_SAVING: f64 = 0.1;

/// A weapon at one aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub weapon: Weapon,
    pub aim: Sector,
    /// That it hits something.
    pub chance: f64,
    /// The turns that plain shots would take to do as much.
    pub progress: f64,
    /// The chance that the turn ends with it.
    turn_spent: f64,
}

/// A position, made ready for weighing weapons.
pub struct Strikes<'a> {
    chart: &'a Chart,
    targets: Vec<Target>,
    /// The chance of hitting a ship already found.
    chase: Grid,
}

/// One quarry.
struct Target {
    /// The berths that lie on each sector, with their weights.
    berths_on: Vec<Vec<(Sectors, f64)>>,
    count: f64,
    /// The turns that finding it is worth. It is 0 for a ship already found.
    reward: f64,
}

impl<'a> Strikes<'a> {
    pub fn new(chart: &'a Chart, quarries: &[Quarry]) -> Self {
        let (mut targets, mut chase, mut search) = (Vec::new(), [0.0; _], [0.0; _]);
        for quarry in quarries {
            let (presence, mut reward) = (quarry.presence(), 0.0);
            if quarry.is_found {
                add(&mut chase, &presence, 1.0);
            } else {
                reward = urgency(chart.rules().length(quarry.ship)) * quarry.count / peak(&presence);
                add(&mut search, &presence, reward);
            }
            let mut berths_on = vec![Vec::new(); Sector::COUNT];
            for berth in &quarry.berths {
                for index in berth.indices() {
                    berths_on[index].push((berth.sectors, berth.weight));
                }
            }
            targets.push(Target { berths_on, count: quarry.count.max(1.0), reward });
        }
        let best_plain_shot = peak(&search);
        for target in &mut targets {
            target.reward = SEARCH_SHOT * target.reward / best_plain_shot;
        }
        Self { chart, targets, chase: chase.map(|chance| chance.min(1.0)) }
    }

    /// The weapon to fire from this meter, unless a plain shot is better.
    pub fn choice(&self, meter: u8) -> Option<Strike> {
        let costs = self.chart.rules().weapons?;
        let payable = Weapon::ALL.into_iter().filter(|&weapon| costs.of(weapon, false) <= meter);
        let strikes = payable.filter_map(|weapon| self.best_aim(weapon));
        let best = strikes.max_by(|one, other| self.saving(one, meter).total_cmp(&self.saving(other, meter)))?;
        (self.saving(&best, meter) > LEAST_SAVING).then_some(best)
    }

    pub fn best_aim(&self, weapon: Weapon) -> Option<Strike> {
        let strikes = Sector::all().filter_map(|aim| self.at(weapon, aim));
        strikes.max_by(|one, other| one.gain().total_cmp(&other.gain()))
    }

    /// The turns that `strike` saves, less those that its cost would have saved later.
    pub fn saving(&self, strike: &Strike, meter: u8) -> f64 {
        let cost = self.chart.rules().weapons.map_or(0, |costs| costs.of(strike.weapon, false));
        // A full meter gains nothing by waiting, and once every ship is found there is little to wait for.
        let room = f64::from(FULL_METER.saturating_sub(meter)) / f64::from(FULL_METER);
        let is_searching = self.targets.iter().any(|target| target.reward > 0.0);
        strike.gain() - if is_searching { RESERVE * room * f64::from(cost) } else { 0.0 }
    }

    /// It is `None` where the weapon would have no sector to fire at.
    pub fn at(&self, weapon: Weapon, aim: Sector) -> Option<Strike> {
        let open = self.chart.open();
        let (mut fired, mut all_miss, mut progress, mut hits) = (Sectors::NONE, 1.0, 0.0, 0.0);
        // For each target, the chance that the shots so far have missed it.
        let mut missed = vec![1.0; self.targets.len()];
        for sector in weapon.shape(aim).filter(|&sector| open.contains(sector)) {
            let reached = if weapon.stops_at_a_hit() { all_miss } else { 1.0 };
            let (chase, mut this_misses) = (self.chase[sector.index()], 1.0);
            progress += reached * DOUBT * chase * (1.0 - chase);
            hits += reached * chase;
            for (target, missed) in self.targets.iter().zip(&mut missed) {
                let berths = target.berths_on[sector.index()].iter();
                let first_hit: f64 = berths.filter(|(berth, _)| !berth.overlaps(fired)).map(|(_, weight)| weight).sum();
                let if_missed_so_far = if first_hit > 0.0 { (first_hit / *missed).min(1.0) } else { 0.0 };
                let finds = if weapon.stops_at_a_hit() { reached * if_missed_so_far } else { first_hit };
                if target.reward > 0.0 {
                    progress += finds * target.reward;
                    hits += finds;
                }
                this_misses *= 1.0 - if_missed_so_far;
                *missed = (*missed - first_hit / target.count).max(0.0);
            }
            all_miss = f64::min(all_miss * this_misses, 1.0 - chase);
            fired |= sector.into();
        }
        let chance = 1.0 - all_miss;
        let strike = match self.chart.rules().turns {
            Turns::Again => Strike { weapon, aim, chance, progress, turn_spent: all_miss },
            // A hit takes a plain turn too.
            Turns::Alternate | Turns::Salvo => {
                Strike { weapon, aim, chance, progress: progress + hits, turn_spent: 1.0 }
            }
        };
        (!fired.is_empty()).then_some(strike)
    }
}

impl Strike {
    fn gain(&self) -> f64 {
        self.progress - self.turn_spent
    }

    /// From 0 to 1 for an aim as good as `best`.
    pub fn merit_beside(&self, best: &Self) -> f64 {
        // A turn that goes on is worth one more.
        let [this, best] = [self, best].map(|strike| strike.gain() + 1.0);
        if this < best { this / best } else { 1.0 }
    }
}
