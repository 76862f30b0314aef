//! How many shots an answer saved, beside the answer that was to be expected.

use super::quarry::Quarry;
use crate::battle::{Answer, Chart, Sector};

/// The shots that `answer` saved, or cost if negative. Over the answers that `target` could have
/// had it averages zero, so choosing well is never taken for luck.
pub fn of_answer(chart: &Chart, quarries: &[Quarry], target: Sector, answer: Answer) -> f64 {
    let left_after = |answer: Answer| {
        let mut chart = *chart;
        chart.mark(target, answer);
        shots_left(&chart)
    };
    let after_water = left_after(Answer::Water);
    let mut gain = 0.0;
    for quarry in quarries {
        for (hit, chance) in quarry.hits_at(chart, target) {
            gain += chance * (left_after(hit) - after_water);
        }
    }
    after_water + gain - left_after(answer)
}

/// About how many more shots good play needs: the hits, the misses around ships already found, and
/// the search for the last of the others.
fn shots_left(chart: &Chart) -> f64 {
    let rules = chart.rules();
    let (mut shots, mut sweeps) = (0.0, Vec::new());
    let mut unnamed_hits = chart.struck() - chart.wrecks();
    for ship in chart.afloat() {
        unnamed_hits = unnamed_hits - chart.hits(ship);
        let (length, hits) = (f64::from(rules.length(ship)), chart.hits(ship).len() as f64);
        let berths = chart.candidates(ship).count().max(1) as f64;
        let berths_on_a_sector = length * length.min(rules.directions().len() as f64);
        shots += length - hits + berths.min(berths_on_a_sector).log2() / 2.0;
        if hits == 0.0 {
            sweeps.push(berths / berths_on_a_sector);
        }
    }
    shots - unnamed_hits.len() as f64 + longest_wait(&mut sweeps)
}

/// The mean of the longest of some waits, each anywhere from nothing to the length of its sweep.
fn longest_wait(sweeps: &mut [f64]) -> f64 {
    sweeps.sort_by(f64::total_cmp);
    // The chance that all are over by `t` is the product of `t / sweep` over the sweeps longer than `t`.
    let (mut from, mut area) = (0.0_f64, 0.0);
    for (done, &to) in sweeps.iter().enumerate() {
        let longer = &sweeps[done..];
        let power = longer.len() as i32 + 1;
        area += (to.powi(power) - from.powi(power)) / f64::from(power) / longer.iter().product::<f64>();
        from = to;
    }
    from - area
}
