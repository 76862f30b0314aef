//! Why a step of a voyage cannot be taken.

use std::fmt;
use std::path::PathBuf;

use crate::battle::Captain;
use crate::sentences::Describe;
use crate::storage::{DataError, shown};
use crate::text::tr;
use crate::voyage::Rank;

#[derive(Debug)]
pub enum VoyageError {
    /// The logbook cannot be read or written.
    Logbook(DataError),
    /// Another copy of the game is playing the battle.
    InUse,
    /// The voyage is no longer where this copy of the game last saw it.
    MovedOn,
    /// A voyage is under way, so no other can begin.
    AtSea,
    RankNotOpen(Rank),
    /// The starting weapons of this captain have not been opened.
    KitNotOpen(Captain),
    /// This recording is of a voyage, but not of the battle that is under way.
    OtherBattle(PathBuf),
}

impl From<DataError> for VoyageError {
    fn from(error: DataError) -> Self {
        Self::Logbook(error)
    }
}

impl fmt::Display for VoyageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Logbook(error) => error.to_string(),
            Self::InUse => tr!("voyage-in-use"),
            Self::MovedOn => tr!("voyage-moved-on"),
            Self::AtSea => tr!("voyage-at-sea"),
            Self::RankNotOpen(rank) => tr!("voyage-rank-not-open", rank = rank.describe()),
            Self::KitNotOpen(captain) => tr!("voyage-kit-not-open", captain = captain.describe()),
            Self::OtherBattle(path) => tr!("voyage-other-battle", file = shown(path)),
        })
    }
}

impl std::error::Error for VoyageError {}
