//! Ship figures: gnuplot data files, read as strokes.

mod error;
mod header;
mod line;
mod number;
mod punctuation;
mod reader;
mod row;
mod script;

pub use error::{DoubtfulTitle, Flaw};

pub use crate::drawing::{Figure, POINT_LIMIT};

impl Figure {
    /// The figure that the text of a data file draws.
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let (figure, _) = Self::examine(text)?;
        Ok(figure)
    }

    /// As [`Self::parse`], with the line that was skipped as a title if it looks like a mistyped point.
    pub fn examine(text: &str) -> Result<(Self, Option<DoubtfulTitle>), Flaw> {
        reader::read(text)
    }
}
