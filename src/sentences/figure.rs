//! The words for what is wrong with a figure's text.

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
            Self::MixedColumns { line, text, first } => {
                tr!("figure-mixed-columns", line = line, text = text, first = first)
            }
            Self::Script { line, text } => tr!("figure-script", line = line, text = text),
            Self::Ambiguous { line, text } => tr!("figure-ambiguous", line = line, text = text),
        }
    }
}

impl Describe for DoubtfulTitle {
    fn describe(&self) -> String {
        if self.names_other_columns {
            tr!("figure-other-columns", line = self.line, text = &self.text)
        } else {
            tr!("figure-doubtful-title", line = self.line, text = &self.text)
        }
    }
}
