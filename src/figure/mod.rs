//! Ship figures: gnuplot data files, read as strokes.

use std::sync::Arc;

use crate::battle::Ship;

/// What `plot "FILE" with lines` would draw. It has at least one point, and every point is finite.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Figure {
    strokes: Vec<Vec<[f64; 2]>>,
}

impl Figure {
    pub fn new(mut strokes: Vec<Vec<[f64; 2]>>) -> Option<Self> {
        strokes.retain(|stroke| !stroke.is_empty());
        let finite = strokes.iter().flatten().flatten().all(|value| value.is_finite());
        (finite && !strokes.is_empty()).then_some(Self { strokes })
    }

    pub fn open(_path: &std::path::Path) -> Result<Self, crate::storage::FileError> {
        todo!()
    }

    /// The lines, as read and before any scaling.
    pub fn strokes(&self) -> &[Vec<[f64; 2]>] {
        &self.strokes
    }
}

/// A figure for each kind of ship in a match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures([Option<Arc<Figure>>; Ship::ALL.len()]);

impl Figures {
    pub fn set(&mut self, ship: Ship, figure: Arc<Figure>) {
        self.0[ship as usize] = Some(figure);
    }
}
