//! Why a file is not a figure.

use std::fmt;
use std::path::PathBuf;

use super::POINT_LIMIT;
use crate::storage::{FileError, shown};
use crate::text::tr;

#[derive(Debug)]
pub enum FigureError {
    File(FileError),
    Flawed(PathBuf, Flaw),
}

impl fmt::Display for FigureError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Flawed(path, flaw) => write!(f, "{}: {flaw}", shown(path)),
        }
    }
}

impl std::error::Error for FigureError {}

/// What is wrong with the text of a figure. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoPoints,
    TooManyPoints,
    NotNumbers {
        line: usize,
        text: String,
    },
    /// It has one number where the line `first` has two, or the other way round.
    MixedColumns {
        line: usize,
        text: String,
        first: usize,
    },
    /// A comma or a point in it could mean two things.
    Ambiguous {
        line: usize,
        text: String,
    },
    /// The file is a gnuplot script with no data of its own to read, as this command shows.
    Script {
        line: usize,
        text: String,
    },
}

impl Flaw {
    /// Its name in `check figure`, the same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoPoints => "no-points",
            Self::TooManyPoints => "too-large",
            Self::NotNumbers { .. } => "not-numbers",
            Self::MixedColumns { .. } => "mixed-columns",
            Self::Ambiguous { .. } => "ambiguous",
            Self::Script { .. } => "script",
        }
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::NoPoints | Self::TooManyPoints => None,
            Self::NotNumbers { line, .. }
            | Self::MixedColumns { line, .. }
            | Self::Ambiguous { line, .. }
            | Self::Script { line, .. } => Some(line),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoPoints => tr!("figure-no-points"),
            Self::TooManyPoints => tr!("figure-too-many-points", limit = POINT_LIMIT),
            Self::NotNumbers { line, text } => tr!("figure-not-numbers", line = line, text = text),
            Self::MixedColumns { line, text, first } => {
                tr!("figure-mixed-columns", line = line, text = text, first = first)
            }
            Self::Script { line, text } => tr!("figure-script", line = line, text = text),
            Self::Ambiguous { line, text } => tr!("figure-ambiguous", line = line, text = text),
        })
    }
}

impl std::error::Error for Flaw {}

/// The last line to be skipped as a title, where it may be a mistyped point, or disagrees with what is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoubtfulTitle {
    pub line: usize,
    pub text: String,
    /// Whether its x and its y are not the first two columns.
    pub names_other_columns: bool,
}

impl fmt::Display for DoubtfulTitle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&if self.names_other_columns {
            tr!("figure-other-columns", line = self.line, text = &self.text)
        } else {
            tr!("figure-doubtful-title", line = self.line, text = &self.text)
        })
    }
}

/// A doubtful title, and the file that has it.
#[derive(Debug)]
pub struct FigureWarning(pub PathBuf, pub DoubtfulTitle);

impl fmt::Display for FigureWarning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", shown(&self.0), self.1)
    }
}
