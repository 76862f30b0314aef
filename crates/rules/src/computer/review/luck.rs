//! How many shots an answer saved, compared with the answer that was to be expected.

use super::shots_left::shots_left;
use crate::battle::{Answer, Chart, Sector};
use crate::computer::ship_odds::ShipOdds;

/// The shots that `answer` saved, or cost if negative. Its mean over all possible answers at `target` is zero,
/// so choosing a good target is never mistaken for luck.
pub fn of_answer(chart: &Chart, ships: &[ShipOdds], target: Sector, answer: Answer) -> f64 {
    let left_after = |answer: Answer| {
        let mut chart = *chart;
        chart.mark(target, answer);
        shots_left(&chart)
    };
    let after_water = left_after(Answer::Water);
    let mut expected = after_water;
    for ship in ships {
        for (hit, chance) in ship.answers_at(chart, target) {
            expected += chance * (left_after(hit) - after_water);
        }
    }
    expected - left_after(answer)
}
