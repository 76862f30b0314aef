//! The odds for the paper fleet, whose ten ships are too many to count and whose hits name none.
//!
//! Fleets are the leaves of a tree: first a ship for each hit, then the others from the longest.
//! The walk may visit only so many leaves, its *draws*, and shares them among each node's branches. If it has enough,
//! it follows every branch. Past that it follows some, evenly spaced, and each of those stands for
//! the ones skipped. So the count is exact when few fleets fit, and an unbiased estimate otherwise.

use rand::{Rng, RngExt};

use super::ship_odds::ShipOdds;
use crate::battle::{Chart, Direction, Sector, Sectors};

/// How many lengths of ship the fleet has.
const LENGTHS: usize = 4;

/// The odds of the ships afloat, from at most `draws` fleets.
pub fn odds(chart: &Chart, draws: usize, rng: &mut impl Rng) -> Vec<ShipOdds> {
    let hits = chart.struck() - chart.wrecks();
    let mut root = PartialFleet { free: chart.open() | hits, unexplained_hits: hits, unplaced: [0; LENGTHS] };
    let mut groups: Vec<Group> = Vec::new();
    for ship in chart.afloat() {
        let length = chart.rules().length(ship);
        if groups.last().is_none_or(|group| group.length != length) {
            groups.push(Group::new(ShipOdds::alone(chart, ship), length, hits));
        }
        root.unplaced[groups.len() - 1] += 1;
    }
    let mut walk = Walk { groups, rng };
    let fleets = walk.count(root, 1.0, draws);

    let mut ships = Vec::new();
    for Group { mut odds, .. } in walk.groups {
        // Where no fleet was found to fit, each length is taken alone.
        odds.count = if fleets > 0.0 { odds.total_weight() / fleets } else { 1.0 };
        odds.normalise();
        // The ships of one length are split into those that lie on a hit and those still hidden.
        for is_found in [true, false] {
            let part = odds.keeping(|candidate| candidate.sectors.overlaps(hits) == is_found);
            let count = part.total_weight();
            if count > 0.0 {
                ships.push(ShipOdds { is_found, count, ..part });
            }
        }
    }
    ships
}

/// The ships afloat of one length. The weight of a candidate is the number of fleets that use it.
struct Group {
    odds: ShipOdds,
    length: u8,
    /// The indices of the candidates that lie on a hit.
    on_hits: Vec<usize>,
    /// The origins of the other candidates, for each direction.
    hidden_origins: [Sectors; 2],
    /// The indices of those, by direction and then by origin.
    hidden_indices: [[usize; Sector::COUNT]; 2],
}

impl Group {
    fn new(mut odds: ShipOdds, length: u8, hits: Sectors) -> Self {
        odds.set_weights(0.0);
        let mut on_hits = Vec::new();
        let mut hidden_origins = [Sectors::NONE; _];
        let mut hidden_indices = [[0; _]; _];
        for (index, candidate) in odds.candidates.iter().enumerate() {
            if candidate.sectors.overlaps(hits) {
                on_hits.push(index);
            } else {
                hidden_origins[candidate.direction as usize] |= candidate.origin.into();
                hidden_indices[candidate.direction as usize][candidate.origin.index()] = index;
            }
        }
        Self { odds, length, on_hits, hidden_origins, hidden_indices }
    }

    /// The origins from which one of these ships would lie wholly on `free` sectors, and on no hit.
    fn origins_in(&self, free: Sectors, direction: Direction) -> Sectors {
        let mut origins = free;
        for _ in 1..self.length {
            origins = free & origins.before(direction);
        }
        origins & self.hidden_origins[direction as usize]
    }

    /// The index of the candidate that lies this way from one of [`Self::origins_in`].
    fn candidate_at(&self, origin: Sector, direction: Direction) -> usize {
        self.hidden_indices[direction as usize][origin.index()]
    }
}

/// A node of the tree.
#[derive(Clone, Copy)]
struct PartialFleet {
    /// Where the next ship may lie.
    free: Sectors,
    /// The hits that no ship lies on yet.
    unexplained_hits: Sectors,
    /// How many ships of each group are still to be placed.
    unplaced: [u8; LENGTHS],
}

/// One more ship for a partial fleet, by the index of its group and of its candidate there.
#[derive(Clone, Copy)]
struct Branch {
    group: usize,
    candidate: usize,
}

/// A walk down the tree of fleets, which adds up the weights of the candidates on its way.
struct Walk<'a, R> {
    /// Longest first.
    groups: Vec<Group>,
    rng: &'a mut R,
}

impl<R: Rng> Walk<'_, R> {
    /// The fleets that complete `partial`, each counted `weight` times.
    fn count(&mut self, partial: PartialFleet, weight: f64, draws: usize) -> f64 {
        if let Some(hit) = partial.unexplained_hits.iter().next() {
            return self.explain_hit(hit, partial, weight, draws);
        }
        let Some(group) = partial.unplaced.iter().position(|&ships| ships > 0) else { return weight };
        if partial.unplaced.iter().sum::<u8>() == 1 {
            return self.place_last_ship(group, partial, weight);
        }
        self.place_hidden_ship(group, partial, weight, draws)
    }

    /// Branches on the ship that took `hit`.
    fn explain_hit(&mut self, hit: Sector, partial: PartialFleet, weight: f64, draws: usize) -> f64 {
        let mut branches = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            if partial.unplaced[index] == 0 {
                continue;
            }
            for &candidate in &group.on_hits {
                let sectors = group.odds.candidates[candidate].sectors;
                if sectors.contains(hit) && partial.free.covers(sectors) {
                    branches.push(Branch { group: index, candidate });
                }
            }
        }
        let sample = Sample::new(branches.len(), draws, self.rng);
        let mut fleets = 0.0;
        for index in sample.indices() {
            let branch = branches[index];
            // It could be any of the ships of that length.
            let alike = f64::from(partial.unplaced[branch.group]);
            fleets += self.follow(branch, partial, weight * alike * sample.spacing, sample.draws_each);
        }
        fleets
    }

    /// Branches on where a ship of this group lies. The horizontal places are numbered first.
    fn place_hidden_ship(&mut self, group: usize, partial: PartialFleet, weight: f64, draws: usize) -> f64 {
        let horizontal = self.groups[group].origins_in(partial.free, Direction::Horizontal);
        let vertical = self.groups[group].origins_in(partial.free, Direction::Vertical);
        let sample = Sample::new(horizontal.len() + vertical.len(), draws, self.rng);
        let mut fleets = 0.0;
        for index in sample.indices() {
            let (origin, direction) = if index < horizontal.len() {
                (horizontal.iter().nth(index), Direction::Horizontal)
            } else {
                (vertical.iter().nth(index - horizontal.len()), Direction::Vertical)
            };
            if let Some(origin) = origin {
                let branch = Branch { group, candidate: self.groups[group].candidate_at(origin, direction) };
                fleets += self.follow(branch, partial, weight * sample.spacing, sample.draws_each);
            }
        }
        fleets
    }

    /// Every place for the last ship completes a fleet, so counting all costs little more than drawing one.
    fn place_last_ship(&mut self, group: usize, partial: PartialFleet, weight: f64) -> f64 {
        let group = &mut self.groups[group];
        let mut places = 0;
        for direction in [Direction::Horizontal, Direction::Vertical] {
            for origin in group.origins_in(partial.free, direction).iter() {
                let candidate = group.candidate_at(origin, direction);
                group.odds.candidates[candidate].weight += weight;
                places += 1;
            }
        }
        weight * f64::from(places)
    }

    /// Puts the ship of `branch` down, and counts the fleets that complete the result.
    fn follow(&mut self, branch: Branch, mut partial: PartialFleet, weight: f64, draws: usize) -> f64 {
        let placed = &self.groups[branch.group].odds.candidates[branch.candidate];
        partial.free = partial.free - placed.blocked;
        partial.unexplained_hits = partial.unexplained_hits - placed.sectors;
        partial.unplaced[branch.group] -= 1;
        let fleets = self.count(partial, weight, draws);
        self.groups[branch.group].odds.candidates[branch.candidate].weight += fleets;
        fleets
    }
}

/// The evenly spaced branches of a node that the walk follows.
#[derive(Clone, Copy)]
struct Sample {
    branches: usize,
    followed: usize,
    /// A random number below `branches`, which decides where the spacing starts.
    shift: usize,
    /// How many branches each followed one stands for.
    spacing: f64,
    /// How many draws each followed branch has for the nodes below it.
    draws_each: usize,
}

impl Sample {
    fn new(branches: usize, draws: usize, rng: &mut impl Rng) -> Self {
        let followed = branches.min(draws);
        Self {
            branches,
            followed,
            shift: if followed < branches { rng.random_range(0..branches) } else { 0 },
            spacing: branches as f64 / followed.max(1) as f64,
            draws_each: draws / followed.max(1),
        }
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..self.followed).map(move |step| (step * self.branches + self.shift) / self.followed)
    }
}
