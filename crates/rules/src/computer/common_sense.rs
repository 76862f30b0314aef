//! How the normal level plays: by what a sensible person sees on the board, without working out any odds.

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::battle::{Chart, FULL_METER, Sector, Sectors, Weapon};

/// The chance that a shot in search of a new ship goes next to an earlier miss, as people work through one area at a
/// time.
/// Not spreading its shots is what keeps this level well below `hard`.
const BESIDE_A_MISS: f64 = 0.5;
/// That chance while a ship of one sector is hidden, when every sector may have to be tried anyway.
const BESIDE_A_MISS_FOR_ONE_SECTOR: f64 = 0.95;
/// It lets its meter build up to this before it fires a weapon in a search.
const METER_FOR_A_SEARCH: u8 = 8;

/// The open sectors, sorted by the reason that there is to fire at them.
pub struct CommonSense<'a> {
    chart: &'a Chart,
    /// Where some ship afloat fits.
    possible: Sectors,
    /// Where a ship that has not been hit fits.
    hiding_places: Sectors,
    /// Next to a hit, where the ship that took it may go on. Only the most promising are kept.
    follow_ups: Sectors,
}

/// How promising a sector next to a hit is, given one place where a ship may lie on hits. The first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    /// How many of those hits touch the sector. It is 2 for a gap between two hits.
    hits_beside: usize,
    /// How many hits the ship would lie on, if it ran through this sector.
    hits_in_line: usize,
}

impl<'a> CommonSense<'a> {
    /// `chosen` are the sectors that are in the salvo already.
    pub fn of(chart: &'a Chart, chosen: Sectors) -> Self {
        let open = chart.open() - chosen;
        let mut sense =
            Self { chart, possible: Sectors::NONE, hiding_places: Sectors::NONE, follow_ups: Sectors::NONE };
        let mut best_promise = Promise::default();
        for placement in chart.afloat().flat_map(|ship| chart.candidates(ship)) {
            let hits = placement.sectors() & chart.struck();
            let untried = placement.sectors() & open;
            sense.possible |= untried;
            if hits.is_empty() {
                sense.hiding_places |= untried;
            }
            for sector in (untried & hits.around()).iter() {
                let beside = Sectors::from(sector).around() & hits;
                let promise = Promise { hits_beside: beside.len(), hits_in_line: hits.len() };
                if promise > best_promise {
                    best_promise = promise;
                    sense.follow_ups = Sectors::NONE;
                }
                if promise == best_promise {
                    sense.follow_ups |= sector.into();
                }
            }
        }
        sense
    }

    /// The sectors to pick from. It finishes a ship before it looks for the next, and looks where a scan counted one.
    pub fn favourites(&self, rng: &mut impl Rng) -> Sectors {
        if !self.follow_ups.is_empty() {
            return self.follow_ups;
        }
        let mut favourites = preferring(self.possible, self.hiding_places);
        if let Some(scan) = self.chart.scans().first() {
            favourites = preferring(favourites, scan.area);
        }
        // Few people put one ship against another, so the water around a wreck is left for last.
        favourites = preferring(favourites, !self.chart.wrecks().around());
        let rules = self.chart.rules();
        let seeks_one_sector = self.chart.afloat().any(|ship| rules.length(ship) == 1);
        let chance = if seeks_one_sector { BESIDE_A_MISS_FOR_ONE_SECTOR } else { BESIDE_A_MISS };
        if rng.random_bool(chance) {
            favourites = preferring(favourites, self.beside_misses());
        }
        favourites
    }

    /// The sectors next to a miss, in the directions that ships may lie.
    fn beside_misses(&self) -> Sectors {
        let mut beside = Sectors::NONE;
        for miss in (self.chart.fired() - self.chart.struck()).iter() {
            for direction in self.chart.rules().directions() {
                let (dx, dy) = direction.step();
                beside |= [miss.offset(dx, dy), miss.offset(-dx, -dy)].into_iter().flatten().collect();
            }
        }
        beside
    }

    /// Whether to fire a weapon now. It keeps its weapons for searching, unless the meter is full.
    pub fn wants_a_weapon(&self, meter: u8) -> bool {
        let is_searching = self.follow_ups.is_empty();
        let enough = if is_searching { METER_FOR_A_SEARCH } else { FULL_METER };
        meter >= enough
    }

    /// Whether to scan now. It does when it has no hit and no earlier count to follow up.
    pub fn wants_a_scan(&self) -> bool {
        self.follow_ups.is_empty() && self.chart.scans().is_empty()
    }

    /// One of its favourites, from which `weapon` covers the most sectors where a ship fits.
    pub fn aim(&self, weapon: Weapon, rng: &mut impl Rng) -> Option<Sector> {
        let favourites = self.favourites(rng);
        let covered = |aim: Sector| weapon.shape(aim).filter(|&sector| self.possible.contains(sector)).count();
        let most = favourites.iter().map(covered).max()?;
        favourites.iter().filter(|&aim| covered(aim) == most).choose(rng)
    }
}

/// Those of `sectors` that are `preferred`, or all of them if none is.
pub fn preferring(sectors: Sectors, preferred: Sectors) -> Sectors {
    if sectors.overlaps(preferred) { sectors & preferred } else { sectors }
}
