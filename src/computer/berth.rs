//! The places where a ship may lie, and how much of them another ship would be in the way of.

use crate::battle::{Direction, Placement, Sector, Sectors};

/// A number for each sector, by [`Sector::index`].
pub type Grid = [f64; Sector::COUNT];

/// One place where a ship may lie, with a weight for how likely that is.
#[derive(Clone, Copy, Debug)]
pub struct Berth {
    pub sectors: Sectors,
    pub weight: f64,
    direction: Direction,
    first: usize,
    stride: usize,
    length: usize,
}

impl Berth {
    pub fn new(placement: Placement) -> Self {
        let (sectors, direction, first) = (placement.sectors(), placement.direction(), placement.origin().index());
        let stride = match direction {
            Direction::Horizontal => 1,
            Direction::Vertical => Sector::SIDE.into(),
        };
        Self { sectors, weight: 1.0, direction, first, stride, length: sectors.len() }
    }

    /// Its sectors, by index.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.length).map(|step| self.first + step * self.stride)
    }
}

/// The weight that these berths put on each sector.
pub fn spread<'a>(berths: impl Iterator<Item = (&'a Berth, f64)>) -> Grid {
    let mut grid = [0.0; _];
    berths.for_each(|(berth, weight)| berth.indices().for_each(|index| grid[index] += weight));
    grid
}

/// The greatest number in a grid, kept above zero so that it can divide.
pub fn peak(grid: &Grid) -> f64 {
    grid.iter().copied().fold(f64::MIN_POSITIVE, f64::max)
}

/// Weighted berths laid on one board.
///
/// Two straight ships that overlap share a run of sectors, and a run has one more sector than it
/// has joints between sectors. So sectors less joints counts each overlap exactly once, and the
/// weight in a berth's way takes one pass along that berth, however many berths were laid.
pub struct Cover {
    total: f64,
    sectors: Grid,
    /// For each direction, the weight that lies on both a sector and the one before it.
    joints: [Grid; 2],
}

impl Cover {
    pub fn of<'a>(berths: impl Iterator<Item = (&'a Berth, f64)>) -> Self {
        let mut cover = Self { total: 0.0, sectors: [0.0; _], joints: [[0.0; _]; _] };
        for (berth, weight) in berths {
            cover.total += weight;
            cover.sectors[berth.first] += weight;
            for step in 1..berth.length {
                let index = berth.first + step * berth.stride;
                cover.sectors[index] += weight;
                cover.joints[berth.direction as usize][index] += weight;
            }
        }
        cover
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The weight of the berths that do not overlap `berth`.
    pub fn clear_of(&self, berth: &Berth) -> f64 {
        let mut clear = self.total - self.sectors[berth.first];
        for step in 1..berth.length {
            let index = berth.first + step * berth.stride;
            clear -= self.sectors[index] - self.joints[berth.direction as usize][index];
        }
        // Where nothing is clear, rounding leaves a crumb of either sign.
        if clear > self.total * 1e-12 { clear } else { 0.0 }
    }
}
