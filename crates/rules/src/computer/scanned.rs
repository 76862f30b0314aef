//! How the counts of scans bear on the odds.
//!
//! A scan ties the ships together: between them they must have exactly its count of sectors in its area. The part
//! that one place of one ship has in that is its *share*.

use super::ship_odds::ShipOdds;
use crate::battle::{SCAN_LIMIT, Scan, Sectors};

/// The most sectors that one ship can have in an area, which is the length of the longest.
const GREATEST_SHARE: usize = 5;
/// The bits that [`Shares`] has for each scan. They hold any number of sectors that a fleet can have.
const BITS_PER_SCAN: usize = 5;
const GREATEST_COUNT: u8 = (1 << BITS_PER_SCAN) - 1;
const _: () = assert!(BITS_PER_SCAN * SCAN_LIMIT <= u64::BITS as usize);

/// A number for each scan, side by side in one integer, so that one addition adds them all.
type Shares = u64;

fn packed(numbers: impl Iterator<Item = u8>) -> Shares {
    numbers.fold(0, |shares, number| shares << BITS_PER_SCAN | Shares::from(number.min(GREATEST_COUNT)))
}

/// Gives each candidate the number of fleets that use it and fit the scans.
pub fn count_fleets(ships: &mut [ShipOdds], scans: &[Scan]) {
    let mut shares: Vec<Vec<Shares>> = Vec::new();
    for ship in ships.iter_mut() {
        let shares_of = |sectors: Sectors| packed(scans.iter().map(|scan| scan.share_of(sectors)));
        ship.set_weights(0.0);
        ship.candidates.sort_by_cached_key(|candidate| shares_of(candidate.sectors));
        shares.push(ship.candidates.iter().map(|candidate| shares_of(candidate.sectors)).collect());
    }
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

/// A chance for each share that a ship may have of one scan.
type ByShare = [f64; GREATEST_SHARE + 1];

/// The part of the scans in the belief propagation of [`super::odds`]. Each scan tells each ship how likely the other
/// ships are to make up its count, for each share that this ship may have.
pub struct ScanMessages<'a> {
    scans: &'a [Scan],
    /// By scan, and then by ship.
    messages: Vec<Vec<ByShare>>,
}

impl<'a> ScanMessages<'a> {
    pub fn new(scans: &'a [Scan], ships: usize) -> Self {
        Self { scans, messages: vec![vec![[1.0; _]; ships]; scans.len()] }
    }

    /// Sets each candidate's weight to what the scans together make of it. `room` gives the chance that the other
    /// ships leave a candidate clear, by the index of its ship and its own.
    pub fn weigh(&mut self, ships: &mut [ShipOdds], room: impl Fn(usize, usize) -> f64) {
        if self.scans.is_empty() {
            return;
        }
        for scan in 0..self.scans.len() {
            let shares: Vec<ByShare> =
                (0..ships.len()).map(|ship| self.likely_shares(scan, ship, &ships[ship], &room)).collect();
            for ship in 0..ships.len() {
                self.messages[scan][ship] = chances_of_the_count(self.scans[scan].count, &shares, ship);
            }
        }
        for (ship, odds) in ships.iter_mut().enumerate() {
            for candidate in &mut odds.candidates {
                candidate.weight = self.product(ship, candidate.sectors, None);
            }
        }
    }

    /// How likely a ship is to have each share of a scan, going by everything but that scan.
    fn likely_shares(&self, scan: usize, ship: usize, odds: &ShipOdds, room: impl Fn(usize, usize) -> f64) -> ByShare {
        let mut chances: ByShare = [0.0; _];
        for (index, candidate) in odds.candidates.iter().enumerate() {
            let share = usize::from(self.scans[scan].share_of(candidate.sectors));
            chances[share] += room(ship, index) * self.product(ship, candidate.sectors, Some(scan));
        }
        let total = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        chances.map(|chance| chance / total)
    }

    /// What all the scans but the `ignored` one say of a ship that lies on `sectors`.
    fn product(&self, ship: usize, sectors: Sectors, ignored: Option<usize>) -> f64 {
        let mut product = 1.0;
        for (index, (scan, messages)) in self.scans.iter().zip(&self.messages).enumerate() {
            if ignored != Some(index) {
                product *= messages[ship][usize::from(scan.share_of(sectors))];
            }
        }
        product
    }
}

/// For each share of the ship with this index, the chance that the shares of the others bring the sum to `count`.
fn chances_of_the_count(count: u8, shares: &[ByShare], ship: usize) -> ByShare {
    let count = usize::from(count);
    // The chance of each sum from 0 to `count`, over the other ships so far.
    let mut sums = vec![0.0; count + 1];
    sums[0] = 1.0;
    for (_, other) in shares.iter().enumerate().filter(|&(index, _)| index != ship) {
        for sum in (0..=count).rev() {
            sums[sum] = (0..=sum.min(GREATEST_SHARE)).map(|share| other[share] * sums[sum - share]).sum();
        }
    }
    std::array::from_fn(|share| count.checked_sub(share).map_or(0.0, |rest| sums[rest]))
}
