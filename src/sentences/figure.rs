//! The words for what is wrong with a figure: the drawing of a ship, read from a file of gnuplot data.

use super::Describe;
use crate::figure::{DoubtfulTitle, Flaw, POINT_LIMIT};
use crate::text::tr;

impl Describe for Flaw {
    fn describe(&self) -> String {
        match self {
            Self::NoPoints => tr!("figure-no-points"),
            Self::NotText => tr!("figure-not-text"),
            Self::TooManyPoints => tr!("figure-too-many-points", limit = POINT_LIMIT),
            Self::NotNumbers { line, text } => tr!("figure-not-numbers", line = line, text = text),
            Self::MixedColumns { line, text, first_point_line } => {
                tr!("figure-mixed-columns", line = line, text = text, first = first_point_line)
            }
            Self::Script { line, text } => tr!("figure-script", line = line, text = text),
            Self::AmbiguousSeparator { line, text } => tr!("figure-ambiguous", line = line, text = text),
        }
    }
}

/// A warning about a line that was skipped as a title, but may be a mistyped point or name other columns as x and y.
impl Describe for DoubtfulTitle {
    fn describe(&self) -> String {
        if self.names_other_columns {
            tr!("figure-other-columns", line = self.line, text = &self.text)
        } else {
            tr!("figure-doubtful-title", line = self.line, text = &self.text)
        }
    }
}
