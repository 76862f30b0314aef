//! Why a file is not a figure.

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

/// The last line to be skipped as a title, where it may be a mistyped point, or disagrees with what is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoubtfulTitle {
    pub line: usize,
    pub text: String,
    /// Whether its x and its y are not the first two columns.
    pub names_other_columns: bool,
}
