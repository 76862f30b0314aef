//! Why a session cannot start or go on.

use std::fmt;
use std::path::PathBuf;

use super::disk::BadTicket;
use crate::duel::Fault;
use crate::logbook::VoyageError;
use crate::net::NetError;
use crate::replay_files::ReplayError;
use crate::sentences::Describe;
use crate::storage::DataError;
use crate::storage::{FileError, shown};
use crate::text::tr;

#[derive(Debug, strum::IntoStaticStr)]
pub enum SessionError {
    File(FileError),
    Replay(ReplayError),
    Net(NetError),
    /// The duel cannot go on, as when the opponent has gone or the host has refused this guest.
    Duel(Fault),
    /// What the rival has learned of the player's habits could not be loaded.
    Rival(DataError),
    Voyage(VoyageError),
    /// This recording holds only keys.
    NoMatch(PathBuf),
    /// The match in this recording is over.
    Finished(PathBuf),
    /// This recording is of a classic battle, which cannot be resumed: its protocol has no way to compare the two
    /// sides' moves.
    Classic(PathBuf),
    /// The data folder has no ticket that fits this recording.
    NoTicket(PathBuf),
    /// No usable ticket fits this recording, and this one, which might have, cannot be read.
    BadTicket(PathBuf, BadTicket),
    /// This recording stops before the fleet was final, and its ticket is of a match that went on from there.
    CutTooEarly(PathBuf),
    /// The match in this recording breaks its own rules, or does not agree with its ticket.
    Unplayable(PathBuf),
    /// The computer was to take the opponent's place in a recorded match, but that cannot be played on from there.
    CannotTakeOver,
    /// The system gave no random bytes.
    NoEntropy(getrandom::Error),
    /// A thread panicked.
    Crashed,
}

impl fmt::Display for SessionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::Replay(error) => error.to_string(),
            Self::Net(error) => error.to_string(),
            Self::Duel(fault) => fault.describe(),
            Self::Rival(error) => error.to_string(),
            Self::Voyage(error) => error.to_string(),
            Self::NoMatch(path) => tr!("resume-no-match", file = shown(path)),
            Self::Finished(path) => tr!("resume-finished", file = shown(path)),
            Self::Classic(path) => tr!("resume-classic", file = shown(path)),
            Self::NoTicket(path) => tr!("resume-no-ticket", file = shown(path)),
            Self::BadTicket(path, ticket) => tr!("resume-bad-ticket", file = shown(path), cause = ticket.to_string()),
            Self::CutTooEarly(path) => tr!("resume-cut-too-early", file = shown(path)),
            Self::Unplayable(path) => tr!("resume-unplayable", file = shown(path)),
            Self::Crashed => tr!("crashed"),
            Self::CannotTakeOver => tr!("take-over-impossible"),
            Self::NoEntropy(error) => tr!("session-no-entropy", cause = error.to_string()),
        })
    }
}

impl std::error::Error for SessionError {}

impl From<NetError> for SessionError {
    fn from(error: NetError) -> Self {
        Self::Net(error)
    }
}

impl From<VoyageError> for SessionError {
    fn from(error: VoyageError) -> Self {
        Self::Voyage(error)
    }
}

impl From<ReplayError> for SessionError {
    fn from(error: ReplayError) -> Self {
        Self::Replay(error)
    }
}
