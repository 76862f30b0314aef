//! A quick estimate of how far a side is from sinking the whole fleet.

use crate::battle::Chart;

/// About how many more shots good play needs: the hits, the misses around each ship once it is
/// found, and the search for the last hidden one.
pub fn shots_left(chart: &Chart) -> f64 {
    let rules = chart.rules();
    let mut shots = 0.0;
    // For each hidden ship, the shots that would be sure to find it.
    let mut search_lengths = Vec::new();
    // The hits on paper ships afloat, whose answers name no ship. The loop takes out the hits on named ships.
    let mut unnamed_hits = chart.struck() - chart.wrecks();
    for ship in chart.afloat() {
        let hits = chart.hits(ship);
        unnamed_hits = unnamed_hits - hits;
        let length = f64::from(rules.length(ship));
        let places = chart.candidates(ship).count().max(1) as f64;
        // A ship of one sector lies the same either way.
        let directions = length.min(rules.directions().len() as f64);
        // How many of the ship's places can cover any one sector.
        let places_on_a_sector = length * directions;
        // Each shot around a hit halves the places left, and half of those shots miss.
        let misses = places.min(places_on_a_sector).log2() / 2.0;
        shots += length - hits.len() as f64 + misses;
        if hits.is_empty() {
            search_lengths.push(places / places_on_a_sector);
        }
    }
    shots - unnamed_hits.len() as f64 + mean_of_longest(&mut search_lengths)
}

/// How long it takes on average until all of some searches are over, if they run at once and each is equally likely to
/// end at any point up to its length.
fn mean_of_longest(search_lengths: &mut [f64]) -> f64 {
    search_lengths.sort_by(f64::total_cmp);
    // The chance that all are over by shot `t` is the product of `t / length` over those longer
    // than `t`. The mean is the greatest length, less the area under that curve.
    let mut from = 0.0_f64;
    let mut area = 0.0;
    for (index, &to) in search_lengths.iter().enumerate() {
        let still_running = &search_lengths[index..];
        let power = still_running.len() as i32 + 1;
        area += (to.powi(power) - from.powi(power)) / f64::from(power) / still_running.iter().product::<f64>();
        from = to;
    }
    from - area
}
