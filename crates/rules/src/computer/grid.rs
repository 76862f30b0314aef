//! A number for each sector of a board.

use crate::battle::Sector;

/// The numbers are in the order of [`Sector::index`].
pub type Grid = [f64; Sector::COUNT];

pub const ZEROS: Grid = [0.0; Sector::COUNT];

/// Adds `scale` times `term` to `sum`, sector by sector.
pub fn add_scaled(sum: &mut Grid, term: &Grid, scale: f64) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += scale * term;
    }
}

/// The greatest number in a grid. It is never quite zero, so it is safe to divide by.
pub fn peak(grid: &Grid) -> f64 {
    grid.iter().copied().fold(f64::MIN_POSITIVE, f64::max)
}
