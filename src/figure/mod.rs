//! Ship figures: gnuplot data files, read as strokes.

mod error;
mod reader;
mod row;
mod script;

use std::path::Path;

pub use error::{DoubtfulTitle, FigureError, FigureWarning, Flaw};

pub use crate::drawing::{Figure, POINT_LIMIT};
use crate::storage;

/// The most bytes in a figure's file.
pub const FILE_LIMIT: u64 = 16 << 20;

impl Figure {
    /// The figure in a file, and the line that was skipped as a title if it looks like a mistyped point.
    pub fn open(path: &Path) -> Result<(Self, Option<FigureWarning>), FigureError> {
        let bytes = storage::read(path, FILE_LIMIT).map_err(FigureError::File)?;
        let (figure, title) = Self::examine(&bytes).map_err(|flaw| FigureError::Flawed(path.to_owned(), flaw))?;
        Ok((figure, title.map(|title| FigureWarning(path.to_owned(), title))))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        Self::examine(bytes).map(|(figure, _)| figure)
    }

    /// As [`Self::open`], for the bytes of a file.
    pub fn examine(bytes: &[u8]) -> Result<(Self, Option<DoubtfulTitle>), Flaw> {
        reader::read(&storage::decode(bytes))
    }
}
