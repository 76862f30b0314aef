//! Turns the beginning of any recorded match into the beginning of a solo one.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Event, Fleet, Match, Setup, Side, Turns};
use bnv2_rules::computer::likely_fleet;
use rand::Rng;

/// The events of the first `shots` shots under a new `setup`, without what was said or how it ended.
///
/// A weapon or a salvo that has fired some of its shots is left to fire the rest.
pub fn opening(events: &[Timed<Event>], shots: usize, setup: &Setup) -> Vec<Timed<Event>> {
    let (mut end, mut fired) = (events.len(), 0);
    for (index, event) in events.iter().enumerate() {
        if fired == shots && matches!(event.what, Event::Fired(..) | Event::Declared(..)) {
            end = index;
            break;
        }
        fired += usize::from(matches!(event.what, Event::Fired(..)));
    }
    let mut opening: Vec<Timed<Event>> = events[..end]
        .iter()
        .filter_map(|Timed { at, what }| match what {
            Event::Began(_) => Some(Timed { at: *at, what: Event::Began(setup.clone()) }),
            Event::Tossed(_) | Event::Sealed(_) | Event::TimeLeft(_) => None,
            Event::Met(_) | Event::Said(..) | Event::Revealed(_) | Event::Checked(_) | Event::Ended(_) => None,
            _ => Some(Timed { at: *at, what: what.clone() }),
        })
        .collect();
    // A shot that crossed with the next one has its answer further on.
    let (so_far, whole) = (Match::after(&opening), Match::after(events));
    let at = opening.last().map_or(0, |event| event.at);
    for (early, late) in so_far.shots.iter().zip(&whole.shots) {
        if let (None, Some(answer)) = (early.answer, late.answer) {
            opening.push(Timed { at, what: Event::Answered(late.by, answer.what) });
        }
    }
    opening
}

/// The opponent's fleet where it is `known` and agrees with its answers, or else one that does.
pub fn opponent_fleet(state: &Match, known: Option<Fleet>, rng: &mut impl Rng) -> Option<Fleet> {
    let known = known.filter(|fleet| fleet.is_complete() && gave_answers(fleet, state, Side::Player));
    known.or_else(|| likely_fleet(state.chart(Side::Player), rng))
}

/// Whether the player's side of a recorded match keeps to the rules, so that it can be played on.
pub fn is_playable(state: &Match) -> bool {
    let afloat = if state.ready { state.fleet.is_complete() } else { state.shots.is_empty() };
    let [fired, received] = Side::BOTH.map(|side| state.shots_by(side).count());
    let rules = state.setup.rules;
    let is_even = fired.abs_diff(received) <= 2 || rules.turns != Turns::Alternate || rules.weapons.is_some();
    afloat && is_even && gave_answers(&state.fleet, state, Side::Opponent)
}

pub fn gave_answers(fleet: &Fleet, state: &Match, shooter: Side) -> bool {
    fleet.first_lie(state.answers(shooter)).is_none()
}
