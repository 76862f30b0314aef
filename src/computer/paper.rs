//! The odds for the paper fleet, whose ten ships are too many to count and whose hits name none.
//!
//! Fleets are the leaves of a tree: first a ship for each hit, then the others from the longest.
//! A walk follows every branch while its draws last. Past that it follows some, evenly spaced, and
//! each of those stands for the ones skipped. So the count is exact when few fleets fit, and an
//! unbiased estimate otherwise.

use rand::{Rng, RngExt};

use super::quarry::Quarry;
use crate::battle::{Chart, Direction, Sector, Sectors};

/// The lengths of ship in the fleet.
const LENGTHS: usize = 4;

/// The ships afloat, weighed over at most `draws` fleets.
pub fn quarries(chart: &Chart, draws: usize, rng: &mut impl Rng) -> Vec<Quarry> {
    let hits = chart.struck() - chart.wrecks();
    let mut start = Partial { free: chart.open() | hits, bare_hits: hits, unplaced: [0; _] };
    let mut classes: Vec<Class> = Vec::new();
    for ship in chart.afloat() {
        let length = chart.rules().length(ship);
        if classes.last().is_none_or(|class| class.length != length) {
            classes.push(Class::new(Quarry::alone(chart, ship), length, hits));
        }
        start.unplaced[classes.len() - 1] += 1;
    }
    let mut walk = Walk { classes, rng };
    let fleets = walk.count(start, 1.0, draws);

    let mut quarries = Vec::new();
    for Class { mut quarry, .. } in walk.classes {
        // Where no fleet was found to fit, each length is taken alone.
        quarry.count = if fleets > 0.0 { quarry.total() / fleets } else { 1.0 };
        quarry.normalise();
        for is_found in [true, false] {
            let part = quarry.only(|berth| berth.sectors.overlaps(hits) == is_found);
            let count = part.total();
            if count > 0.0 {
                quarries.push(Quarry { is_found, count, ..part });
            }
        }
    }
    quarries
}

/// The ships afloat of one length. The weight of a berth is the number of fleets that use it.
struct Class {
    quarry: Quarry,
    length: u8,
    /// The berths that lie on a hit.
    on_hits: Vec<usize>,
    /// The others, by direction and origin.
    origins: [Sectors; 2],
    by_origin: [[usize; Sector::COUNT]; 2],
}

impl Class {
    fn new(mut quarry: Quarry, length: u8, hits: Sectors) -> Self {
        quarry.weigh(0.0);
        let (mut on_hits, mut origins, mut by_origin) = (Vec::new(), [Sectors::NONE; _], [[0; _]; _]);
        for (index, berth) in quarry.berths.iter().enumerate() {
            if berth.sectors.overlaps(hits) {
                on_hits.push(index);
            } else {
                origins[berth.direction as usize] |= berth.origin.into();
                by_origin[berth.direction as usize][berth.origin.index()] = index;
            }
        }
        Self { quarry, length, on_hits, origins, by_origin }
    }

    /// The origins from which one of these ships would lie wholly on `free` sectors, and on no hit.
    fn origins_in(&self, free: Sectors, direction: Direction) -> Sectors {
        let mut origins = free;
        for _ in 1..self.length {
            origins = free & origins.before(direction);
        }
        origins & self.origins[direction as usize]
    }
}

/// Part of a fleet: a node of the tree.
#[derive(Clone, Copy)]
struct Partial {
    free: Sectors,
    /// The hits that no ship lies on yet.
    bare_hits: Sectors,
    /// For each class.
    unplaced: [u8; LENGTHS],
}

struct Walk<'a, R> {
    /// Longest first.
    classes: Vec<Class>,
    rng: &'a mut R,
}

impl<R: Rng> Walk<'_, R> {
    /// The fleets that complete `partial`, each counted `weight` times.
    fn count(&mut self, partial: Partial, weight: f64, draws: usize) -> f64 {
        match (partial.bare_hits.iter().next(), partial.unplaced.iter().position(|&ships| ships > 0)) {
            (Some(hit), _) => self.cover(hit, partial, weight, draws),
            (None, Some(class)) => self.hide(class, partial, weight, draws),
            (None, None) => weight,
        }
    }

    /// Branches on the ship that took `hit`.
    fn cover(&mut self, hit: Sector, partial: Partial, weight: f64, draws: usize) -> f64 {
        let mut branches = Vec::new();
        for (index, class) in self.classes.iter().enumerate().filter(|&(index, _)| partial.unplaced[index] > 0) {
            for &berth in &class.on_hits {
                let sectors = class.quarry.berths[berth].sectors;
                if sectors.contains(hit) && partial.free.covers(sectors) {
                    branches.push((index, berth));
                }
            }
        }
        let (followed, mut fleets) = (Followed::new(branches.len(), draws, self.rng), 0.0);
        for (class, berth) in followed.branches().map(|branch| branches[branch]) {
            // It could be any of the ships of that length.
            let twins = f64::from(partial.unplaced[class]);
            fleets += self.place(class, berth, partial, weight * twins * followed.spacing, followed.draws_each);
        }
        fleets
    }

    /// Branches on where a ship of this class lies.
    fn hide(&mut self, class: usize, partial: Partial, weight: f64, draws: usize) -> f64 {
        let is_last = partial.unplaced.iter().sum::<u8>() == 1;
        let origins = [Direction::Horizontal, Direction::Vertical]
            .map(|direction| self.classes[class].origins_in(partial.free, direction));
        let (level, upright) = (origins[0].len(), origins[1].len());
        if is_last {
            // Every branch is a leaf, so all of them cost little more than one.
            let Class { quarry, by_origin, .. } = &mut self.classes[class];
            for (origins, berths) in origins.iter().zip(by_origin) {
                for origin in origins.iter() {
                    quarry.berths[berths[origin.index()]].weight += weight;
                }
            }
            return weight * (level + upright) as f64;
        }
        let (followed, mut fleets) = (Followed::new(level + upright, draws, self.rng), 0.0);
        for branch in followed.branches() {
            let (direction, rank) = if branch < level { (0, branch) } else { (1, branch - level) };
            if let Some(origin) = origins[direction].iter().nth(rank) {
                let berth = self.classes[class].by_origin[direction][origin.index()];
                fleets += self.place(class, berth, partial, weight * followed.spacing, followed.draws_each);
            }
        }
        fleets
    }

    fn place(&mut self, class: usize, berth: usize, mut partial: Partial, weight: f64, draws: usize) -> f64 {
        let placed = &self.classes[class].quarry.berths[berth];
        partial.free = partial.free - placed.claim;
        partial.bare_hits = partial.bare_hits - placed.sectors;
        partial.unplaced[class] -= 1;
        let fleets = self.count(partial, weight, draws);
        self.classes[class].quarry.berths[berth].weight += fleets;
        fleets
    }
}

/// The branches of a node that a walk follows.
#[derive(Clone, Copy)]
struct Followed {
    all: usize,
    count: usize,
    /// Below `all`. It decides where the evenly spaced branches start.
    shift: usize,
    /// How many branches each one stands for.
    spacing: f64,
    draws_each: usize,
}

impl Followed {
    fn new(all: usize, draws: usize, rng: &mut impl Rng) -> Self {
        let count = all.min(draws);
        let shift = if count < all { rng.random_range(0..all) } else { 0 };
        Self { all, count, shift, spacing: all as f64 / count.max(1) as f64, draws_each: draws / count.max(1) }
    }

    fn branches(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |step| (step * self.all + self.shift) / self.count)
    }
}
