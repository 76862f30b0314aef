//! What a weapon is worth to the hard level, in the turns that it saves over plain shots.
//!
//! A ship is *found* once it has been hit. The *search* is for the ships not yet found, and the *chase* sinks those
//! that are. The constants were tuned over simulated matches.

use super::grid::{Grid, ZEROS, add_scaled, peak};
use super::ship_odds::ShipOdds;
use super::tactics::urgency;
use crate::battle::{Chart, FULL_METER, Loadout, Sector, Sectors, Turns, Weapon, WeaponKind};

/// The turns that the best plain shot of a search costs. It is near 1, because it usually misses, which ends the turn.
const SEARCH_SHOT: f64 = 0.85;
/// Learning whether a ship already found lies on a sector spares later misses. If the chance that it does
/// is `p`, the misses spared are `p × (1 − p)` times this.
const MISSES_SPARED: f64 = 2.0;
/// The turns that one point of meter would save later if it were not spent now. This is its worth in an empty meter,
/// and it falls to 0 in a full one.
const POINT_KEPT: f64 = 0.9;
/// A weapon that saves fewer turns than this is not worth firing, even from a meter that has no other use.
const LEAST_SAVING: f64 = 0.1;
/// A scan that finds a ship leaves it to be pinned down by shots. This is the turns that takes, for each sector scanned.
const PINNING_DOWN: f64 = 0.1;
/// A scan does this share of what shots at all its sectors would do for the search, since it does not say which ship
/// it found, or where.
const SCAN_SHARE: f64 = 0.8;

/// What some shots can be expected to do, if they are fired as one action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effect {
    /// The chance that they hit something.
    pub chance: f64,
    /// The turns that good plain shots would take to do as much.
    progress: f64,
    /// The chance that the turn ends with them.
    ends_turn: f64,
}

impl Effect {
    /// The turns gained over good plain shots. It is −1 for shots that cannot hit.
    pub fn gain(&self) -> f64 {
        self.progress - self.ends_turn
    }

    /// The turns gained over passing the turn.
    pub fn work(&self) -> f64 {
        self.gain() + 1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimedWeapon {
    pub weapon: Weapon,
    pub aim: Sector,
    pub effect: Effect,
}

/// A position, made ready for working out the effect of many actions.
pub struct Forecast<'a> {
    chart: &'a Chart,
    targets: Vec<Target>,
    /// For each sector, the chance of hitting a ship already found.
    chase: Grid,
    /// Whether the other side has a guard up.
    faces_a_guard: bool,
}

/// A ship afloat.
struct Target {
    /// For each sector, the candidates that lie on it, with their weights.
    candidates_on: Vec<Vec<(Sectors, f64)>>,
    /// How many ships it stands for, and at least 1.
    count: f64,
    /// The turns that finding it is worth. It is 0 for a ship already found.
    reward: f64,
}

impl Target {
    fn new(odds: &ShipOdds, reward: f64) -> Self {
        let mut candidates_on = vec![Vec::new(); Sector::COUNT];
        for candidate in &odds.candidates {
            for index in candidate.indices() {
                candidates_on[index].push((candidate.sectors, candidate.weight));
            }
        }
        Self { candidates_on, count: odds.count.max(1.0), reward }
    }

    /// The chance that it lies on one or more of these sectors.
    fn chance_in(&self, area: Sectors) -> f64 {
        let mut earlier = Sectors::NONE;
        let mut chance = 0.0;
        for sector in area.iter() {
            chance += self.first_hit_at(sector, earlier);
            earlier |= sector.into();
        }
        chance
    }

    /// The chance that it lies on `sector`, and on none of `earlier`.
    fn first_hit_at(&self, sector: Sector, earlier: Sectors) -> f64 {
        let candidates = self.candidates_on[sector.index()].iter();
        candidates.filter(|(sectors, _)| !sectors.overlaps(earlier)).map(|(_, weight)| weight).sum()
    }
}

impl<'a> Forecast<'a> {
    pub fn new(chart: &'a Chart, ships: &[ShipOdds]) -> Self {
        let mut targets = Vec::new();
        let mut chase = ZEROS;
        let mut search = ZEROS;
        for odds in ships {
            let presence = odds.presence();
            if odds.is_found {
                add_scaled(&mut chase, &presence, 1.0);
                targets.push(Target::new(odds, 0.0));
            } else {
                let reward = urgency(chart.rules().length(odds.ship)) * odds.count / peak(&presence);
                add_scaled(&mut search, &presence, reward);
                targets.push(Target::new(odds, reward));
            }
        }
        // The rewards become turns by being scaled until the best plain shot earns just what it costs.
        let best_plain_shot = peak(&search);
        for target in &mut targets {
            target.reward = SEARCH_SHOT * target.reward / best_plain_shot;
        }
        Self { chart, targets, chase: chase.map(|chance| chance.min(1.0)), faces_a_guard: false }
    }

    /// The same position, where the other side has a guard up or has none.
    pub fn facing_a_guard(self, faces_a_guard: bool) -> Self {
        Self { faces_a_guard, ..self }
    }

    /// The weapon to fire at its full price, unless a plain shot is better.
    pub fn best_weapon(&self, loadout: &Loadout, meter: u8) -> Option<AimedWeapon> {
        self.best_of_kind(WeaponKind::Fire, loadout, meter)
    }

    /// The scan to make at its full price, unless none is worth that.
    pub fn best_scan(&self, loadout: &Loadout, meter: u8) -> Option<AimedWeapon> {
        // The shots that follow up a hit or a count search as well, so a scan is better kept for when they are done.
        let has_a_lead = !self.chart.scans().is_empty() || self.targets.iter().any(|target| target.reward == 0.0);
        if has_a_lead && meter < FULL_METER {
            return None;
        }
        self.best_of_kind(WeaponKind::Scan, loadout, meter)
    }

    /// What [`Self::saving`] gives for a weapon at its full price.
    pub fn saving_of(&self, aimed: &AimedWeapon, meter: u8) -> f64 {
        self.saving(&aimed.effect, aimed.weapon.cost(), meter)
    }

    fn best_of_kind(&self, kind: WeaponKind, loadout: &Loadout, meter: u8) -> Option<AimedWeapon> {
        let of_kind = loadout.iter().filter(|weapon| weapon.kind() == kind);
        let payable = of_kind.flat_map(|weapon| weapon.sizes()).filter(|weapon| weapon.cost() <= meter);
        let aimed = payable.filter_map(|weapon| self.best_aim(weapon));
        let best = aimed.max_by(|one, other| self.saving_of(one, meter).total_cmp(&self.saving_of(other, meter)))?;
        (self.saving_of(&best, meter) > LEAST_SAVING).then_some(best)
    }

    pub fn best_aim(&self, weapon: Weapon) -> Option<AimedWeapon> {
        let aimed = Sector::all().filter_map(|aim| self.aimed(weapon, aim));
        aimed.max_by(|one, other| one.effect.gain().total_cmp(&other.effect.gain()))
    }

    /// The turns that an action saves now, less those that its price would have saved later.
    pub fn saving(&self, effect: &Effect, price: u8, meter: u8) -> f64 {
        effect.gain() - self.worth_of_points(price, meter)
    }

    /// The turns that these points of the meter would save later, if they were kept.
    pub fn worth_of_points(&self, points: u8, meter: u8) -> f64 {
        // Once every ship is found, there is little to keep the meter for.
        let is_searching = self.targets.iter().any(|target| target.reward > 0.0);
        if !is_searching {
            return 0.0;
        }
        // The fuller the meter is, the less it gains by waiting.
        let room = f64::from(FULL_METER.saturating_sub(meter)) / f64::from(FULL_METER);
        POINT_KEPT * room * f64::from(points)
    }

    /// It is `None` for a guard, and where the weapon would cover no open sector.
    pub fn aimed(&self, weapon: Weapon, aim: Sector) -> Option<AimedWeapon> {
        let effect = match weapon.kind() {
            WeaponKind::Fire if self.faces_a_guard => self.blocked_effect(weapon, aim)?,
            WeaponKind::Fire => self.effect(weapon.shape(aim), weapon.stops_at_a_hit())?,
            WeaponKind::Scan => self.scan_effect(self.chart.reach(weapon, aim))?,
            WeaponKind::Guard => return None,
        };
        Some(AimedWeapon { weapon, aim, effect })
    }

    /// Against a guard a weapon stops at its first hit, and the turn ends whether it hits or not.
    fn blocked_effect(&self, weapon: Weapon, aim: Sector) -> Option<Effect> {
        let effect = self.effect(weapon.shape(aim), true)?;
        Some(Effect { ends_turn: 1.0, ..effect })
    }

    /// The effect of a scan of these sectors. Its `chance` is that of finding a hidden ship among them.
    fn scan_effect(&self, area: Sectors) -> Option<Effect> {
        // Where an earlier scan has counted, another tells little.
        let fresh = self.chart.scans().iter().fold(area, |fresh, scan| fresh - scan.area);
        let mut progress = 0.0;
        let mut finds_none = 1.0;
        for target in self.targets.iter().filter(|target| target.reward > 0.0) {
            let finds = target.chance_in(fresh);
            progress += SCAN_SHARE * finds * target.reward;
            finds_none *= (1.0 - finds).max(0.0);
        }
        let chance = 1.0 - finds_none;
        progress -= PINNING_DOWN * chance * area.len() as f64;
        (!area.is_empty()).then_some(Effect { chance, progress, ends_turn: 0.0 })
    }

    /// The effect of a plain shot or a salvo. It is `None` where none of its sectors is open.
    pub fn plain_shots(&self, sectors: Sectors) -> Option<Effect> {
        self.effect(sectors.iter(), false)
    }

    /// Follows the shots in order, and adds up what each is expected to do.
    fn effect(&self, sectors: impl Iterator<Item = Sector>, stops_at_a_hit: bool) -> Option<Effect> {
        let open = self.chart.open();
        let mut fired = Sectors::NONE;
        let mut progress = 0.0;
        let mut expected_hits = 0.0;
        // The chance that the shots so far have all missed, and the same for each target by itself.
        let mut all_missed = 1.0;
        let mut targets_missed = vec![1.0; self.targets.len()];

        for sector in sectors.filter(|&sector| open.contains(sector)) {
            let gets_this_far = if stops_at_a_hit { all_missed } else { 1.0 };
            let chase = self.chase[sector.index()];
            progress += gets_this_far * MISSES_SPARED * chase * (1.0 - chase);
            expected_hits += gets_this_far * chase;

            let mut this_misses = 1.0;
            for (target, missed) in self.targets.iter().zip(&mut targets_missed) {
                let first_hit = target.first_hit_at(sector, fired);
                let hit_if_missed_so_far = if first_hit > 0.0 { (first_hit / *missed).min(1.0) } else { 0.0 };
                if target.reward > 0.0 {
                    let finds = if stops_at_a_hit { gets_this_far * hit_if_missed_so_far } else { first_hit };
                    progress += finds * target.reward;
                    expected_hits += finds;
                }
                this_misses *= 1.0 - hit_if_missed_so_far;
                *missed = (*missed - first_hit / target.count).max(0.0);
            }
            all_missed = f64::min(all_missed * this_misses, 1.0 - chase);
            fired |= sector.into();
        }
        if fired.is_empty() {
            return None;
        }
        let chance = 1.0 - all_missed;
        Some(match self.chart.rules().turns {
            Turns::Again => Effect { chance, progress, ends_turn: all_missed },
            // A hit does not keep the turn under these rules, so each hit saves the turn that it would have taken.
            Turns::Alternate | Turns::Salvo => Effect { chance, progress: progress + expected_hits, ends_turn: 1.0 },
        })
    }
}
