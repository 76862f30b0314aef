//! What the log is told of a session: the kind of each warning and failure, without its fields, which may be private.

use super::{SessionError, Update};
use crate::duel::{Notice, Status};
use crate::log;

/// Logs `update` if it is a warning or a failure.
pub fn note(update: &Update, status: Status, shots: usize) {
    let kind = match update {
        Update::Notice(notice) => kind_of_notice(notice),
        Update::Failed(error) => kind_of_failure(error),
        _ => return,
    };
    tracing::warn!("{kind} after {shots} shots, phase {:?}, link {:?}", status.phase, status.link);
}

fn kind_of_notice(notice: &Notice) -> String {
    match notice {
        Notice::Peer(observation) => format!("Peer: {}", variant(observation)),
        Notice::TurnedAway(stranger) => format!("TurnedAway: {}", variant(stranger)),
        _ => variant(notice).to_owned(),
    }
}

fn kind_of_failure(error: &SessionError) -> String {
    match error {
        SessionError::Duel(fault) => format!("Failed: {}", variant(fault)),
        SessionError::Net(error) => format!("Failed: {}", variant(error)),
        SessionError::File(error) => format!("Failed: {}", log::cause(error)),
        _ => format!("Failed: {}", variant(error)),
    }
}

/// The name of an enum's variant, without its fields.
fn variant(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
