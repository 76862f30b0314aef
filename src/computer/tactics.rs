//! What the hard level makes of the odds.

use super::{Chances, odds::Quarry};
use crate::battle::{Chart, Sector, Sectors};

/// The sectors most worth a shot.
pub fn favourites(chart: &Chart, quarries: &[Quarry]) -> Sectors {
    let chances = Chances::from_quarries(chart, quarries);
    let best = Sector::all().map(|sector| chances.at(sector)).fold(0.0, f64::max);
    Sector::all().filter(|&sector| chances.at(sector) >= best * 0.999).collect()
}
