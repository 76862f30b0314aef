//! The wait for the peer's next message: when it is late, and when it is given up.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Match, Side, Turn};

use super::connections::Connections;
use super::options::PeerOptions;
use super::outbox::Outbox;
use crate::duel::{Awaited, Stall};

/// The player is told of an answer that takes this long. A shot is never late, since a person may be thinking.
const LATE_AFTER: Millis = 3000;

pub struct Wait {
    awaited: Awaited,
    /// How many shots the match had when the wait began. This distinguishes two successive waits for the same thing.
    shots_before: usize,
    began_at: Millis,
    /// Whether our unanswered shot has been written to a connection.
    shot_is_written: bool,
    /// The time that [`LATE_AFTER`] counts from. It starts again when our shot gets a connection.
    late_from: Millis,
    /// How things stood when the answer became late.
    stall: Option<Stall>,
}

impl Wait {
    /// The wait for `awaited`. That is the `earlier` one if the match has not moved since.
    pub fn update(earlier: Option<Self>, awaited: Awaited, state: &Match, outbox: &Outbox, now: Millis) -> Self {
        let shots_before = state.shots.len();
        let shot_is_written = outbox.shot_conn().is_some();
        // The peer cannot answer a shot that we still hold back, in the pause that follows each answer of ours.
        let start = if matches!(awaited, Awaited::Answer(_)) { now.max(outbox.paced_until()) } else { now };
        let same_wait = earlier.filter(|wait| wait.awaited == awaited && wait.shots_before == shots_before);
        match same_wait {
            Some(wait) if wait.shot_is_written == shot_is_written => wait,
            Some(wait) => Self { shot_is_written, late_from: start, stall: None, ..wait },
            None => Self { awaited, shots_before, began_at: start, shot_is_written, late_from: start, stall: None },
        }
    }

    pub fn late_at(&self) -> Option<Millis> {
        matches!(self.awaited, Awaited::Answer(_)).then_some(self.late_from + LATE_AFTER)
    }

    pub fn times_out_at(&self, options: &PeerOptions) -> Option<Millis> {
        options.timeout.map(|timeout| self.began_at + timeout)
    }

    pub fn stall(&self) -> Option<Stall> {
        self.stall
    }

    /// Keeps the first description of a late answer, so that what the player is shown does not keep changing.
    pub fn mark_late(&mut self, stall: Stall) {
        self.stall.get_or_insert(stall);
    }

    /// How things stand at `now`.
    pub fn describe(
        &self,
        now: Millis,
        state: &Match,
        options: &PeerOptions,
        connections: &Connections,
        outbox: &Outbox,
    ) -> Stall {
        let peer = connections.peer();
        Stall {
            awaited: self.awaited,
            waited: now.saturating_sub(self.began_at),
            shot_sent_on: outbox.shot_conn(),
            dialled: peer.dialled(),
            accepted: peer.accepted(),
            has_left: connections.peer_has_left(),
            has_answered: state.answers(Side::Player).next().is_some(),
            answers_may_be_unread: outbox.answers_may_be_unread(),
            their_framing: peer.framing(),
            our_wiring: options.wiring,
            our_framing: options.framing,
            we_fire_second: options.fires_second,
        }
    }
}

/// What the match waits for from the peer, if anything.
pub fn awaited(state: &Match, options: &PeerOptions, connections: &Connections) -> Option<Awaited> {
    let message = match state.turn() {
        Turn::Answer(Side::Player, target) => Awaited::Answer(target),
        Turn::Act(Side::Opponent) => Awaited::Shot,
        Turn::Either if options.fires_second => Awaited::Shot,
        _ => return None,
    };
    Some(if connections.peer().has_connected() { message } else { Awaited::Connection })
}
