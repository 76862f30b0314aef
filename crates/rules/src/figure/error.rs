//! Why a file is not a figure.

/// What is wrong with the text of a figure. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No line holds a point.
    NoPoints,
    /// No line holds a point, and there are NULs, as in a picture or in UTF-16 that has no byte order mark.
    NotText,
    /// There are more than [`POINT_LIMIT`](super::POINT_LIMIT).
    TooManyPoints,
    /// This line is not a point, and cannot be a title.
    NotNumbers { line: usize, text: String },
    /// This line has one number where `first_point_line` has two, or the other way round.
    MixedColumns { line: usize, text: String, first_point_line: usize },
    /// A comma, a full stop or a space in this line could mean two things, such as decimals or thousands.
    AmbiguousSeparator { line: usize, text: String },
    /// The file is a gnuplot script that has no data in it, or that would draw its data in another way.
    Script { line: usize, text: String },
}

impl Flaw {
    /// Its name in `check figure`, the same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoPoints | Self::NotText => "no-points",
            Self::TooManyPoints => "too-large",
            Self::NotNumbers { .. } => "not-numbers",
            Self::MixedColumns { .. } => "mixed-columns",
            Self::AmbiguousSeparator { .. } => "ambiguous",
            Self::Script { .. } => "script",
        }
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::NoPoints | Self::NotText | Self::TooManyPoints => None,
            Self::NotNumbers { line, .. }
            | Self::MixedColumns { line, .. }
            | Self::AmbiguousSeparator { line, .. }
            | Self::Script { line, .. } => Some(line),
        }
    }
}

/// A line that was skipped as a title, but may be a mistyped point, or a header that puts `x` and `y` elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoubtfulTitle {
    pub line: usize,
    pub text: String,
    /// Whether its x and its y are not the first two columns.
    pub names_other_columns: bool,
}
