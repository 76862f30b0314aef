//! How the counts of scans bear on the odds.
//!
//! A scan ties the ships together: between them they must have exactly its count of sectors in its area. The part
//! that one place of one ship has in that is its *share*. Fleets are counted where they are few, and drawn at random
//! otherwise. Belief propagation will not do here, since it lets two ships make up a count with the same sector.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use rand::{Rng, RngExt};

use super::candidate::Candidate;
use super::ship_odds::ShipOdds;
use crate::battle::{SCAN_LIMIT, Scan, Sectors};

/// The bits that [`Shares`] has for each scan. They hold any number of sectors that a fleet can have.
const BITS_PER_SCAN: usize = 5;
const GREATEST_COUNT: u8 = (1 << BITS_PER_SCAN) - 1;
const _: () = assert!(BITS_PER_SCAN * SCAN_LIMIT <= u64::BITS as usize);
/// Drawing gives up after this many tries for each fleet that is wanted. A try fails if two ships collide.
const TRIES_PER_FLEET: usize = 20;

/// A number for each scan, side by side in one integer, so that one addition adds them all.
type Shares = u64;

fn packed(numbers: impl Iterator<Item = u8>) -> Shares {
    numbers.fold(0, |shares, number| shares << BITS_PER_SCAN | Shares::from(number.min(GREATEST_COUNT)))
}

/// What is left of `missing` after `shares`, unless one of those is more than its scan misses.
fn left_after(missing: Shares, shares: Shares) -> Option<Shares> {
    let lowest_bits = packed(std::iter::repeat_n(1, SCAN_LIMIT));
    let left = missing.checked_sub(shares)?;
    let borrows = missing ^ shares ^ left;
    (borrows & lowest_bits == 0).then_some(left)
}

/// Puts each ship's candidates in rising order of their shares, with no weight, and gives those shares.
fn sort_by_shares(ships: &mut [ShipOdds], scans: &[Scan]) -> Vec<Vec<Shares>> {
    let shares_of = |candidate: &Candidate| packed(scans.iter().map(|scan| scan.share_of(candidate.sectors)));
    let mut shares = Vec::new();
    for ship in ships {
        ship.set_weights(0.0);
        ship.candidates.sort_by_cached_key(shares_of);
        shares.push(ship.candidates.iter().map(shares_of).collect());
    }
    shares
}

/// Gives each candidate the number of fleets that use it and fit the scans.
pub fn count_fleets(ships: &mut [ShipOdds], scans: &[Scan]) {
    let shares = sort_by_shares(ships, scans);
    let counts = packed(scans.iter().map(|scan| scan.count));
    count_the_rest(ships, &shares, Sectors::NONE, counts);
}

/// Counts the ways for `ships` to lie clear of `blocked` and of each other, with shares that add up to `missing`.
/// `shares` has those of each ship's candidates, which are in rising order of them.
fn count_the_rest(ships: &mut [ShipOdds], shares: &[Vec<Shares>], blocked: Sectors, missing: Shares) -> f64 {
    let Some((ship, later_ships)) = ships.split_first_mut() else { return 1.0 };
    let own_shares = &shares[0];
    // No ship may have more than is missing, and the last must have all of it.
    let least = if later_ships.is_empty() { missing } else { 0 };
    let first = own_shares.partition_point(|&share| share < least);
    let end = own_shares.partition_point(|&share| share <= missing);

    let mut fleets = 0.0;
    for (candidate, share) in ship.candidates[first..end].iter_mut().zip(&own_shares[first..end]) {
        if candidate.sectors.overlaps(blocked) {
            continue;
        }
        let ways = if later_ships.is_empty() {
            1.0
        } else {
            count_the_rest(later_ships, &shares[1..], blocked | candidate.blocked, missing - share)
        };
        candidate.weight += ways;
        fleets += ways;
    }
    fleets
}

/// Weighs the candidates by about `wanted` fleets, drawn evenly from all those that fit the scans.
pub fn draw_fleets(ships: &mut [ShipOdds], scans: &[Scan], wanted: usize, rng: &mut impl Rng) {
    let groups: Vec<Vec<Group>> = sort_by_shares(ships, scans).iter().map(|shares| Group::all_of(shares)).collect();
    let mut splits = Splits::new(&groups);
    let Some(first_fork) = splits.fork_for(0, packed(scans.iter().map(|scan| scan.count))) else { return };

    let mut fleet = Vec::new();
    let mut drawn = 0;
    for _ in 0..wanted * TRIES_PER_FLEET {
        if splits.try_to_draw(first_fork, ships, &mut fleet, rng) {
            add_weights(ships, &fleet);
            drawn += 1;
        }
        if drawn == wanted {
            break;
        }
    }
}

/// Each ship of `fleet` could as well lie in any other place of its group that the rest leave clear. Sharing its weight
/// among those places gives far smoother odds than the drawn places alone would.
fn add_weights(ships: &mut [ShipOdds], fleet: &[DrawnShip]) {
    for (index, (ship, drawn)) in ships.iter_mut().zip(fleet).enumerate() {
        let others = fleet[..index].iter().chain(&fleet[index + 1..]);
        let blocked = others.fold(Sectors::NONE, |blocked, other| blocked | other.blocked);
        let group = &mut ship.candidates[drawn.group.clone()];
        let is_clear = |candidate: &Candidate| !candidate.sectors.overlaps(blocked);
        let weight = 1.0 / group.iter().filter(|candidate| is_clear(candidate)).count() as f64;
        for candidate in group.iter_mut().filter(|candidate| is_clear(candidate)) {
            candidate.weight += weight;
        }
    }
}

/// The candidates of one ship that have the same shares.
struct Group {
    shares: Shares,
    candidates: Range<usize>,
}

impl Group {
    /// `shares` are those of one ship's candidates, in rising order.
    fn all_of(shares: &[Shares]) -> Vec<Self> {
        let mut groups = Vec::new();
        let mut start = 0;
        for same in shares.chunk_by(|one, next| one == next) {
            groups.push(Self { shares: same[0], candidates: start..start + same.len() });
            start += same.len();
        }
        groups
    }
}

struct DrawnShip {
    /// The candidates of the group that it was drawn from.
    group: Range<usize>,
    blocked: Sectors,
}

/// Every way to split the counts among the ships, as if ships could overlap. A way is a path through one fork for each
/// ship, where it takes one of that ship's groups.
struct Splits<'a> {
    /// By ship.
    groups: &'a [Vec<Group>],
    forks: Vec<Vec<Branch>>,
    /// The index of the fork for a ship and the shares that are still missing. It is `None` if they cannot be made up.
    known: HashMap<(usize, Shares), Option<usize>>,
    /// All that the last two ships can make up together. With many scans, this cuts nearly every dead end short.
    sums_of_the_last_two: HashSet<Shares>,
}

struct Branch {
    group: Range<usize>,
    /// The index of the next ship's fork.
    next: usize,
    /// The ways to place this ship and the later ones, by this branch and those before it in its fork.
    ways_so_far: f64,
}

impl<'a> Splits<'a> {
    /// The index of the fork that follows the last ship. It has no branches.
    const END: usize = 0;

    fn new(groups: &'a [Vec<Group>]) -> Self {
        let mut sums_of_the_last_two = HashSet::new();
        if let [.., next_to_last, last] = groups {
            for one in next_to_last {
                sums_of_the_last_two.extend(last.iter().map(|other| one.shares + other.shares));
            }
        }
        Self { groups, forks: vec![Vec::new()], known: HashMap::new(), sums_of_the_last_two }
    }

    /// The fork from which the ship of this index and the later ones make up `missing`, if they can.
    fn fork_for(&mut self, ship: usize, missing: Shares) -> Option<usize> {
        match self.groups.len() - ship {
            0 => return (missing == 0).then_some(Self::END),
            2 if !self.sums_of_the_last_two.contains(&missing) => return None,
            _ => {}
        }
        if let Some(&fork) = self.known.get(&(ship, missing)) {
            return fork;
        }
        let mut branches = Vec::new();
        let mut ways_so_far = 0.0;
        for group in &self.groups[ship] {
            let Some(left) = left_after(missing, group.shares) else { continue };
            let Some(next) = self.fork_for(ship + 1, left) else { continue };
            ways_so_far += group.candidates.len() as f64 * self.ways_from(next);
            branches.push(Branch { group: group.candidates.clone(), next, ways_so_far });
        }
        let mut fork = None;
        if !branches.is_empty() {
            fork = Some(self.forks.len());
            self.forks.push(branches);
        }
        self.known.insert((ship, missing), fork);
        fork
    }

    fn ways_from(&self, fork: usize) -> f64 {
        self.forks[fork].last().map_or(1.0, |branch| branch.ways_so_far)
    }

    /// Fills `fleet` with places that make up the counts, and says whether they keep clear of each other.
    fn try_to_draw(&self, mut fork: usize, ships: &[ShipOdds], fleet: &mut Vec<DrawnShip>, rng: &mut impl Rng) -> bool {
        fleet.clear();
        let mut blocked = Sectors::NONE;
        for ship in ships {
            let branches = &self.forks[fork];
            let way = rng.random::<f64>() * self.ways_from(fork);
            let branch = &branches[branches.partition_point(|branch| branch.ways_so_far < way)];
            let candidate = &ship.candidates[rng.random_range(branch.group.clone())];
            if candidate.sectors.overlaps(blocked) {
                return false;
            }
            blocked |= candidate.blocked;
            fleet.push(DrawnShip { group: branch.group.clone(), blocked: candidate.blocked });
            fork = branch.next;
        }
        true
    }
}
