//! The places where a ship may lie, and how much of them another ship would be in the way of.

use crate::battle::{Direction, Placement, Sector, Sectors};

/// A number for each sector, by [`Sector::index`].
pub type Grid = [f64; Sector::COUNT];

/// One place where a ship may lie, with a weight for how likely that is.
#[derive(Clone, Copy, Debug)]
pub struct Berth {
    pub sectors: Sectors,
    /// Where no other ship can then be: its sectors, and those around them if ships lie apart.
    pub claim: Sectors,
    pub weight: f64,
    pub origin: Sector,
    pub direction: Direction,
    length: u8,
    /// The claim is a rectangle. These are its lowest and its highest `x` and `y`.
    columns: [u8; 2],
    rows: [u8; 2],
}

impl Berth {
    pub fn new(placement: Placement, apart: bool) -> Self {
        let (sectors, origin, direction) = (placement.sectors(), placement.origin(), placement.direction());
        let (length, margin, (dx, dy)) = (sectors.len() as u8, u8::from(apart), direction.step());
        let span = |from: u8, step: i8| {
            let to = from + step as u8 * (length - 1);
            [from.saturating_sub(margin), (to + margin).min(Sector::SIDE - 1)]
        };
        let claim = if apart { sectors | sectors.around() } else { sectors };
        let (columns, rows) = (span(origin.x(), dx), span(origin.y(), dy));
        Self { sectors, claim, weight: 1.0, origin, direction, length, columns, rows }
    }

    /// The sector furthest from its origin.
    pub fn end(&self) -> Sector {
        let ((dx, dy), steps) = (self.direction.step(), self.length as i8 - 1);
        self.origin.offset(dx * steps, dy * steps).unwrap_or(self.origin)
    }

    /// Its sectors, by index.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        let stride = match self.direction {
            Direction::Horizontal => 1,
            Direction::Vertical => Sector::SIDE.into(),
        };
        let first = self.origin.index();
        (0..usize::from(self.length)).map(move |step| first + step * stride)
    }
}

/// The weight that these berths put on each sector.
pub fn spread<'a>(berths: impl Iterator<Item = (&'a Berth, f64)>) -> Grid {
    let mut grid = [0.0; _];
    for (berth, weight) in berths {
        for index in berth.indices() {
            grid[index] += weight;
        }
    }
    grid
}

pub fn add(sum: &mut Grid, term: &Grid, scale: f64) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += scale * term;
    }
}

/// The greatest number in a grid, kept above zero so that it can divide.
pub fn peak(grid: &Grid) -> f64 {
    grid.iter().copied().fold(f64::MIN_POSITIVE, f64::max)
}

/// Weighted berths laid on one board.
///
/// A straight ship that enters a claim has a run of sectors in it, and a run has one more sector
/// than it has joints between sectors. So sectors less joints counts each such ship exactly once,
/// and the weight in a berth's way takes one pass over its claim, however many berths were laid.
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
            cover.sectors[berth.origin.index()] += weight;
            for index in berth.indices().skip(1) {
                cover.sectors[index] += weight;
                cover.joints[berth.direction as usize][index] += weight;
            }
        }
        cover
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The weight of the berths that keep out of the claim of `berth`.
    pub fn clear_of(&self, berth: &Berth) -> f64 {
        let ([left, right], [bottom, top], [across, upwards]) = (berth.columns, berth.rows, &self.joints);
        let mut clear = self.total;
        for y in bottom..top + 1 {
            for x in left..right + 1 {
                let index = usize::from(y * Sector::SIDE + x);
                let from_the_left = if x > left { across[index] } else { 0.0 };
                let from_below = if y > bottom { upwards[index] } else { 0.0 };
                clear -= self.sectors[index] - (from_the_left + from_below);
            }
        }
        // Where nothing is clear, rounding leaves a crumb of either sign.
        if clear > self.total * 1e-12 { clear } else { 0.0 }
    }
}
