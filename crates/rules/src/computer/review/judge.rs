//! Judges one decision by what its side knew at the time. Whether it hit plays no part.
//!
//! The *work* of an action is how many turns sooner it is expected to sink the fleet than doing nothing would.
//! Its *merit* runs from 0 for a useless choice to 1 for one as good as any, and decides its grade.

use super::decision::{Better, Decision, FreeDecision, GradedShot, WeaponAdvice};
use super::grade::Grade;
use super::luck;
use crate::Timed;
use crate::battle::{Answer, Chart, FULL_METER, FreeAction, Loadout, Scan, Sector, Sectors, Shot, Turns};
use crate::computer::chances::Chances;
use crate::computer::guarding::likeliest_follow_up;
use crate::computer::odds;
use crate::computer::ship_odds::ShipOdds;
use crate::computer::tactics::ShotWorth;
use crate::computer::weapons::{AimedWeapon, Forecast};

/// Chances closer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;
/// The turns that another choice must save before it counts as clearly better.
const CLEARLY_BETTER: f64 = 0.5;
/// The most merit of a choice when another was clearly better. Its grade is then no higher than good.
const MERIT_IF_OUTDONE: f64 = 0.9;
/// The most merit of a plain shot that leaves a good weapon unfired on a full meter. The point
/// that the meter then loses is worth about half a turn.
const MERIT_IF_METER_OVERFLOWS: f64 = 0.5;
/// The merit of a guard against a side that has no hit to follow up, and only a search to go on with.
const MERIT_OF_AN_EARLY_GUARD: f64 = 0.5;

/// A shot with its answer.
pub type Answered<'a> = (&'a Shot, Timed<Answer>);

/// What one side knew at some point of a match.
pub struct Judge {
    chart: Chart,
    loadout: Loadout,
    ships: Vec<ShipOdds>,
    chances: Chances,
}

/// What the judge makes of a decision.
struct Assessment {
    chance: f64,
    /// The merit of each shot.
    merits: Vec<f64>,
    turns_lost: f64,
    better: Better,
}

impl Judge {
    pub fn new(chart: Chart, loadout: Loadout) -> Self {
        let ships = odds::thorough(&chart);
        Self { chart, loadout, chances: Chances::from_odds(&chart, &ships), ships }
    }

    /// Takes in an answer, and gives its luck: how many shots it saved, compared with the answer to be expected.
    pub fn learn(&mut self, target: Sector, answer: Answer) -> f64 {
        // Only a forged file repeats a sector. That teaches nothing, so it needs no new odds.
        if self.chart.fired().contains(target) {
            return 0.0;
        }
        let luck = luck::of_answer(&self.chart, &self.ships, target, answer);
        self.chart.mark(target, answer);
        *self = Self::new(self.chart, self.loadout.clone());
        luck
    }

    pub fn learn_scan(&mut self, scan: Scan) {
        self.chart.add_scan(scan);
        *self = Self::new(self.chart, self.loadout.clone());
    }

    /// Compares a scan with the best aim for it.
    pub fn scan(&self, action: FreeAction) -> FreeDecision {
        let forecast = Forecast::new(&self.chart, &self.ships);
        let gain = |aimed: Option<AimedWeapon>| aimed.map_or(0.0, |aimed| aimed.effect.gain());
        let best = forecast.best_aim(action.weapon);
        let made = forecast.aimed(action.weapon, action.aim);
        // The forecast has no measure for a scan once every ship is found, so it gets the benefit of the doubt.
        let merit = if gain(best) > 0.0 { (gain(made) / gain(best)).clamp(0.0, 1.0) } else { MERIT_IF_OUTDONE };
        let grade = Grade::of(merit);
        let is_outdone = grade != Grade::Best && gain(best) > 0.0;
        FreeDecision { action, merit, grade, better_aim: best.filter(|_| is_outdone).map(|best| best.aim) }
    }

    /// A guard is as good as the hit that it stands ready for is likely.
    pub fn guard(action: FreeAction, their_chart: &Chart) -> FreeDecision {
        let merit = (MERIT_OF_AN_EARLY_GUARD + likeliest_follow_up(their_chart)).min(1.0);
        FreeDecision { action, merit, grade: Grade::of(merit), better_aim: None }
    }

    /// `shots` are those of one action, so they were all chosen before any was answered.
    pub fn decision(&self, shots: &[Answered]) -> Decision {
        let (first, _) = shots[0];
        let chosen: Sectors = first.part_of.sectors(&self.chart).into_iter().collect();
        let assessment = if self.chart.fired().contains(first.target) {
            self.assess_repeated_shot(shots)
        } else {
            let forecast = Forecast::new(&self.chart, &self.ships).facing_a_guard(first.faced_a_guard);
            let as_weapon = self.assess_weapon(&forecast, first, shots.len());
            as_weapon.unwrap_or_else(|| self.assess_plain_shots(&forecast, shots, chosen))
        };
        let merit = mean(&assessment.merits);
        let grade = Grade::of(merit);
        let better = (grade != Grade::Best).then_some(assessment.better);

        let mut advice = better.and_then(Better::advice);
        let mut graded = Vec::new();
        for (&(shot, answer), merit) in shots.iter().zip(assessment.merits) {
            let best = self.likeliest(shot.target, chosen);
            graded.push(GradedShot {
                target: shot.target,
                answer: answer.what,
                sank: shot.sank,
                fired_at: shot.fired_at,
                answered_at: answer.at,
                weapon: shot.part_of.weapon(),
                chance: self.chances.at(shot.target),
                best,
                best_chance: self.chances.at(best),
                merit,
                grade: Grade::of(merit),
                advice: advice.take(),
                chances: self.chances.clone(),
                chosen,
                better: better.map_or(Sectors::NONE, |better| self.sectors_of(better)),
            });
        }
        Decision {
            action: first.part_of.clone(),
            shots: graded,
            chance: assessment.chance,
            merit,
            grade,
            turns_lost: if better.is_some() { assessment.turns_lost } else { 0.0 },
            better,
        }
    }

    fn assess_repeated_shot(&self, shots: &[Answered]) -> Assessment {
        let (first, _) = shots[0];
        let better = self.better_shot(first.target, Sectors::NONE);
        Assessment { chance: 0.0, merits: vec![0.0; shots.len()], turns_lost: 1.0, better }
    }

    /// Compares a weapon with its own best aim, with the other weapons, and with keeping the meter.
    /// It is `None` if `first` is no shot of a weapon.
    fn assess_weapon(&self, forecast: &Forecast, first: &Shot, shot_count: usize) -> Option<Assessment> {
        let (weapon, aim) = first.part_of.weapon()?;
        let fired = forecast.aimed(weapon, aim)?;
        let saving = |aimed: &AimedWeapon| {
            let price = if aimed.weapon == weapon { first.part_of.cost() } else { aimed.weapon.cost() };
            forecast.saving(&aimed.effect, price, first.meter_before)
        };

        let mut better = Better::KeepMeter(self.likeliest(first.target, Sectors::NONE));
        let mut best_saving = 0.0;
        let alternatives = [forecast.best_aim(weapon), forecast.best_weapon(&self.loadout, first.meter_before)];
        for other in alternatives.into_iter().flatten() {
            if saving(&other) > best_saving {
                best_saving = saving(&other);
                better = Better::Weapon(advice(other));
            }
        }
        let turns_lost = (best_saving - saving(&fired)).max(0.0);
        let work = fired.effect.work().max(0.0);
        let mut merit = work / (work + turns_lost).max(f64::MIN_POSITIVE);
        if turns_lost >= CLEARLY_BETTER {
            merit = merit.min(MERIT_IF_OUTDONE);
        }
        Some(Assessment { chance: fired.effect.chance, merits: vec![merit; shot_count], turns_lost, better })
    }

    /// Assesses a plain shot or a salvo. The best one does a whole turn's work, so one of merit 0.7 loses 0.3 turns.
    fn assess_plain_shots(&self, forecast: &Forecast, shots: &[Answered], chosen: Sectors) -> Assessment {
        let (first, _) = shots[0];
        let work_at = |sector: Sector| forecast.plain_shots(sector.into()).map_or(0.0, |effect| effect.work());
        let most_work = Sector::all().map(work_at).fold(f64::MIN_POSITIVE, f64::max);

        let mut merits = Vec::new();
        let mut weakest = first.target;
        let mut least_merit = f64::MAX;
        for (shot, _) in shots {
            let mut merit = self.merit_of_shot(shot.target, chosen, work_at(shot.target) / most_work);
            if shot.faced_a_guard {
                merit = merit.max(ShotWorth::of_search(&self.chart, &self.ships).at(shot.target));
            }
            if merit < least_merit {
                weakest = shot.target;
                least_merit = merit;
            }
            merits.push(merit);
        }
        let mut better = self.better_shot(weakest, chosen);
        if let Some(weapon) = self.weapon_left_unfired(forecast, first) {
            let is_full = first.meter_before == FULL_METER;
            better = if is_full { Better::SpendFullMeter(weapon) } else { Better::Weapon(weapon) };
            merits[0] = merits[0].min(if is_full { MERIT_IF_METER_OVERFLOWS } else { MERIT_IF_OUTDONE });
        }
        // The forecast is an estimate, so a single shot takes the exact chance that the heat map shows.
        let chance = if chosen.len() == 1 {
            self.chances.at(first.target)
        } else {
            forecast.plain_shots(chosen).map_or(0.0, |effect| effect.chance)
        };
        Assessment { chance, turns_lost: 1.0 - mean(&merits), merits, better }
    }

    /// There is more than one sound way to play, so a shot gets the highest of three measures.
    /// `share_of_work` is its work divided by that of the best plain shot.
    fn merit_of_shot(&self, target: Sector, chosen: Sectors, share_of_work: f64) -> f64 {
        if self.chances.at(target) == 0.0 && !self.salvo_had_no_choice(chosen) {
            return 0.0;
        }
        let best_chance = self.chances.at(self.likeliest(target, chosen));
        let for_hitting = if best_chance > 0.0 { self.chances.at(target) / best_chance } else { 1.0 };
        let for_searching = ShotWorth::of(&self.chart, &self.ships, chosen - target.into()).at(target);
        // A shot that passes over a likely hit to search elsewhere loses little: it can still take that hit later.
        let for_progress = share_of_work.min(MERIT_IF_OUTDONE);
        for_hitting.max(for_searching).max(for_progress)
    }

    /// Whether the sectors chosen include every one where a ship can be. The rest of such a salvo has to go somewhere.
    fn salvo_had_no_choice(&self, chosen: Sectors) -> bool {
        (!chosen).iter().all(|sector| self.chances.at(sector) == 0.0)
    }

    /// A weapon that would have been clearly better than this plain shot.
    fn weapon_left_unfired(&self, forecast: &Forecast, shot: &Shot) -> Option<WeaponAdvice> {
        let rules = self.chart.rules();
        let best = forecast.best_weapon(&self.loadout, shot.meter_before)?;
        // Where a hit keeps the turn, a likelier plain shot can go first and the weapon can follow it.
        if rules.turns == Turns::Again && best.effect.chance <= self.chances.at(shot.target) + SAME_CHANCE {
            return None;
        }
        let price = best.weapon.cost();
        (forecast.saving(&best.effect, price, shot.meter_before) >= CLEARLY_BETTER).then(|| advice(best))
    }

    fn better_shot(&self, target: Sector, chosen: Sectors) -> Better {
        let sector = self.likeliest(target, chosen);
        Better::Shot { sector, chance: self.chances.at(sector), replaces: target }
    }

    /// The likeliest sector outside `chosen`, or `target` if none of those is likelier.
    fn likeliest(&self, target: Sector, chosen: Sectors) -> Sector {
        let mut best = target;
        for sector in (!chosen).iter() {
            if self.chances.at(sector) > self.chances.at(best) + SAME_CHANCE {
                best = sector;
            }
        }
        best
    }

    fn sectors_of(&self, better: Better) -> Sectors {
        match better {
            Better::Shot { sector, .. } | Better::KeepMeter(sector) => sector.into(),
            Better::Weapon(advice) | Better::SpendFullMeter(advice) => {
                advice.weapon.shape(advice.aim).collect::<Sectors>() & self.chart.open()
            }
        }
    }
}

fn advice(aimed: AimedWeapon) -> WeaponAdvice {
    WeaponAdvice { weapon: aimed.weapon, aim: aimed.aim, chance: aimed.effect.chance }
}

fn mean(merits: &[f64]) -> f64 {
    merits.iter().sum::<f64>() / merits.len() as f64
}
