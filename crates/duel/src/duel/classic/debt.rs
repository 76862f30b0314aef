//! What the peer owes, and since when.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Match, Side, Turn};

use super::links::Links;
use super::options::PeerOptions;
use super::outbox::Outbox;
use crate::duel::{Awaited, Stall};

/// An answer that takes this long is worth a word. A shot never is, since a person may be thinking.
const LATE: Millis = 3000;

pub struct Debt {
    awaited: Awaited,
    shots: usize,
    owed_since: Millis,
    /// Whether our shot has been written. The time until its answer is late counts from then.
    is_written: bool,
    since: Millis,
    /// How things stood when the answer became late.
    pub stall: Option<Stall>,
}

impl Debt {
    /// What the peer owes now, which may still be `earlier`.
    pub fn update(earlier: Option<Self>, awaited: Awaited, state: &Match, outbox: &Outbox, now: Millis) -> Self {
        let (shots, is_written) = (state.shots.len(), outbox.carrier().is_some());
        let since = if matches!(awaited, Awaited::Answer(_)) { now.max(outbox.paced_until()) } else { now };
        match earlier.filter(|debt| (debt.awaited, debt.shots) == (awaited, shots)) {
            Some(debt) if debt.is_written == is_written => debt,
            Some(debt) => Self { is_written, since, stall: None, ..debt },
            None => Self { awaited, shots, owed_since: since, is_written, since, stall: None },
        }
    }

    pub fn late_at(&self) -> Option<Millis> {
        matches!(self.awaited, Awaited::Answer(_)).then_some(self.since + LATE)
    }

    pub fn ends_at(&self, options: &PeerOptions) -> Option<Millis> {
        options.timeout.map(|timeout| self.owed_since + timeout)
    }

    /// How things stand at `now`.
    pub fn describe(&self, now: Millis, state: &Match, options: &PeerOptions, links: &Links, outbox: &Outbox) -> Stall {
        Stall {
            awaited: self.awaited,
            waited: now.saturating_sub(self.owed_since),
            shot_sent_on: outbox.carrier(),
            dialled: links.habits.dialled,
            accepted: links.habits.accepted,
            has_left: links.is_deserted(),
            has_answered: state.answers(Side::Player).next().is_some(),
            answers_may_be_unread: outbox.may_be_unread(),
            their_framing: links.habits.framing,
            our_wiring: options.wiring,
            our_framing: options.framing,
            we_fire_second: options.fires_second,
        }
    }
}

/// What the match waits for from the peer, if anything.
pub fn awaited(state: &Match, options: &PeerOptions, links: &Links) -> Option<Awaited> {
    let message = match state.turn() {
        Turn::Answer(Side::Player, target) => Awaited::Answer(target),
        Turn::Act(Side::Opponent) => Awaited::Shot,
        Turn::Either if options.fires_second => Awaited::Shot,
        _ => return None,
    };
    Some(if links.habits.has_connected() { message } else { Awaited::Connection })
}
