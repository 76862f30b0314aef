//! One place where a ship may lie, in a form that is quick to count with.

use std::ops::Range;

use super::grid::{Grid, ZEROS};
use crate::battle::{Direction, Placement, Sector, Sectors};

/// One place where a ship may lie, with a weight for how likely that is.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub sectors: Sectors,
    /// Where no other ship can then be: its own sectors, and those around them if ships lie apart.
    pub blocked: Sectors,
    pub weight: f64,
    pub origin: Sector,
    pub direction: Direction,
    length: u8,
    /// The blocked sectors make a rectangle. These are its outermost columns and rows.
    left: u8,
    right: u8,
    bottom: u8,
    top: u8,
}

impl Candidate {
    /// Its weight starts at 1. `apart` says whether the rules keep ships from touching.
    pub fn new(placement: Placement, apart: bool) -> Self {
        let sectors = placement.sectors();
        let origin = placement.origin();
        let length = sectors.len() as u8;
        let (step_x, step_y) = placement.direction().step();
        let end_x = origin.x() + step_x as u8 * (length - 1);
        let end_y = origin.y() + step_y as u8 * (length - 1);
        let margin = u8::from(apart);
        Self {
            sectors,
            blocked: if apart { sectors | sectors.around() } else { sectors },
            weight: 1.0,
            origin,
            direction: placement.direction(),
            length,
            left: origin.x().saturating_sub(margin),
            right: (end_x + margin).min(Sector::SIDE - 1),
            bottom: origin.y().saturating_sub(margin),
            top: (end_y + margin).min(Sector::SIDE - 1),
        }
    }

    /// The sector furthest from its origin.
    pub fn end(&self) -> Sector {
        let (step_x, step_y) = self.direction.step();
        let steps = self.length as i8 - 1;
        self.origin.offset(step_x * steps, step_y * steps).unwrap_or(self.origin)
    }

    /// The indices of its sectors, from its origin on.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        let stride = match self.direction {
            Direction::Horizontal => 1,
            Direction::Vertical => Sector::SIDE.into(),
        };
        let first = self.origin.index();
        (0..usize::from(self.length)).map(move |step| first + step * stride)
    }

    /// Adds `weight` to each of its sectors in `grid`.
    pub fn add_to(&self, grid: &mut Grid, weight: f64) {
        for index in self.indices() {
            grid[index] += weight;
        }
    }

    fn blocked_columns(&self) -> Range<u8> {
        self.left..self.right + 1
    }

    fn blocked_rows(&self) -> Range<u8> {
        self.bottom..self.top + 1
    }
}

/// A share of the total weight below this is what rounding leaves of zero.
const ROUNDING_ERROR: f64 = 1e-12;

/// Many candidates laid over one board, to find quickly how many of them keep clear of another ship.
///
/// A *joint* is the link between two neighbouring sectors of one ship.
///
/// The other ship blocks a rectangle, and the candidates that enter it must be counted, each once. Adding up
/// the sectors would count a candidate with three sectors inside three times. But those three have two joints
/// between them, and a straight ship always has one joint fewer than sectors. So the sectors less the joints
/// give the answer, in one pass over the rectangle, however many candidates were laid.
pub struct Occupancy {
    total: f64,
    /// The weight that lies on each sector.
    sectors: Grid,
    /// The weight that lies on both a sector and the one to its left.
    joints_leftwards: Grid,
    /// The weight that lies on both a sector and the one below it.
    joints_downwards: Grid,
}

impl Occupancy {
    pub const EMPTY: Self = Self { total: 0.0, sectors: ZEROS, joints_leftwards: ZEROS, joints_downwards: ZEROS };

    pub fn add(&mut self, candidate: &Candidate, weight: f64) {
        let joints = match candidate.direction {
            Direction::Horizontal => &mut self.joints_leftwards,
            Direction::Vertical => &mut self.joints_downwards,
        };
        self.total += weight;
        self.sectors[candidate.origin.index()] += weight;
        for index in candidate.indices().skip(1) {
            self.sectors[index] += weight;
            joints[index] += weight;
        }
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The weight of the candidates that keep out of the sectors that `other` blocks.
    pub fn clear_of(&self, other: &Candidate) -> f64 {
        let mut clear = self.total;
        for y in other.blocked_rows() {
            for x in other.blocked_columns() {
                let index = usize::from(y * Sector::SIDE + x);
                let counted_on_the_left = if x > other.left { self.joints_leftwards[index] } else { 0.0 };
                let counted_below = if y > other.bottom { self.joints_downwards[index] } else { 0.0 };
                clear -= self.sectors[index] - (counted_on_the_left + counted_below);
            }
        }
        if clear > self.total * ROUNDING_ERROR { clear } else { 0.0 }
    }
}
