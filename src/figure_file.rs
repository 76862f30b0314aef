//! Reads a ship's figure from a user's file.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::figure::{DoubtfulTitle, Figure, Flaw};
use crate::sentences::Describe;
use crate::storage::{self, FileError, MIB, shown};

/// The most bytes in a figure's file.
pub const FILE_LIMIT: u64 = 16 * MIB;

/// The figure in a file, with a warning if a line that was skipped as a title looks like a mistyped point.
pub fn open(path: &Path) -> Result<(Figure, Option<FigureWarning>), FigureError> {
    let bytes = storage::read(path, FILE_LIMIT).map_err(FigureError::File)?;
    let text = storage::decode(&bytes);
    let (figure, title) = Figure::examine(&text).map_err(|flaw| FigureError::Flawed(path.to_owned(), flaw))?;
    let warning = title.map(|title| FigureWarning { path: path.to_owned(), title });
    Ok((figure, warning))
}

/// Why a file gave no figure.
#[derive(Debug)]
pub enum FigureError {
    /// It could not be read.
    File(FileError),
    /// Its text is not a figure.
    Flawed(PathBuf, Flaw),
}

impl fmt::Display for FigureError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Flawed(path, flaw) => write!(f, "{}: {}", shown(path), flaw.describe()),
        }
    }
}

impl std::error::Error for FigureError {}

/// A line that was skipped as a title but may be a mistake, such as a mistyped point, and the file that has it.
#[derive(Debug)]
pub struct FigureWarning {
    pub path: PathBuf,
    pub title: DoubtfulTitle,
}

impl fmt::Display for FigureWarning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", shown(&self.path), self.title.describe())
    }
}
