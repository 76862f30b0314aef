//! Turns the beginning of any recorded match into the beginning of a solo one.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Event, Fleet, Match, Setup, Side, Turns};
use bnv2_rules::computer::likely_fleet;
use rand::Rng;

/// Where each turn is one shot, a recording in which one side is further ahead than this makes no sense.
const GREATEST_LEAD: usize = 2;

/// The events of the first `shots` shots under a new `setup`, without what was said or how it ended.
///
/// A weapon or a salvo that has fired some of its shots is left to fire the rest.
pub fn opening(events: &[Timed<Event>], shots: usize, setup: &Setup) -> Vec<Timed<Event>> {
    let mut opening = Vec::new();
    let mut fired = 0;
    for event in events {
        let what = match &event.what {
            Event::Fired(..) | Event::Declared(..) if fired == shots => break,
            Event::Began(_) => Event::Began(setup.clone()),
            Event::Tossed(_) | Event::Sealed(_) | Event::TimeLeft(_) => continue,
            Event::Met(_) | Event::Said(..) | Event::Revealed(_) | Event::Checked(_) | Event::Ended(_) => continue,
            other => other.clone(),
        };
        if matches!(what, Event::Fired(..)) {
            fired += 1;
        }
        opening.push(Timed { at: event.at, what });
    }

    // In a classic battle both sides may fire at once, so the answer to a shot that was kept may come after the first
    // shot that was not. Such answers are added here.
    let so_far = Match::after(&opening);
    let whole = Match::after(events);
    let at = opening.last().map_or(0, |event| event.at);
    for (kept, original) in so_far.shots.iter().zip(&whole.shots) {
        if let (None, Some(answer)) = (kept.answer, original.answer) {
            opening.push(Timed { at, what: Event::Answered(original.by, answer.what) });
        }
    }
    opening
}

/// The opponent's fleet, if it is `known` and agrees with the answers that it gave. Otherwise a random one that does.
pub fn opponent_fleet(state: &Match, known: Option<Fleet>, rng: &mut impl Rng) -> Option<Fleet> {
    let known = known.filter(|fleet| fleet.is_complete() && agrees_with_answers(fleet, state, Side::Player));
    known.or_else(|| likely_fleet(state.chart(Side::Player), rng))
}

/// Whether the player's side of a recorded match keeps to the rules, so that it can be played on.
pub fn is_playable(state: &Match) -> bool {
    let has_fleet = if state.ready { state.fleet.is_complete() } else { state.shots.is_empty() };
    let [fired, received] = Side::BOTH.map(|side| state.shots_by(side).count());
    let rules = state.setup.rules;
    let is_one_shot_a_turn = rules.turns == Turns::Alternate && rules.weapons.is_none();
    let turns_were_kept = !is_one_shot_a_turn || fired.abs_diff(received) <= GREATEST_LEAD;
    has_fleet && turns_were_kept && agrees_with_answers(&state.fleet, state, Side::Opponent)
}

/// Whether `fleet` would have given all the answers that `shooter` got, to its shots and its scans.
pub fn agrees_with_answers(fleet: &Fleet, state: &Match, shooter: Side) -> bool {
    fleet.first_lie(state.answers(shooter)).is_none() && state.chart(shooter).fits_scans(fleet.sectors())
}
