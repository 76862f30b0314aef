//! Makes a replay fit to be watched, without changing what happened in it.

use crate::battle::{Event, Match, Turn};
use crate::game::Stage;
use crate::game::flight::STAGGER;
use crate::game::ghost_act::GhostAct;
use crate::game::swell::Swell;
use crate::keys::{KeyEvent, KeyTrack};
use crate::replay::{Replay, Timeline};
use crate::{Millis, Timed};

/// Shots that come closer together than this, on average, cannot be followed.
const BLURRED_GAP: Millis = 50;
/// The time between actions in a match that is slowed down.
const WATCHABLE_GAP: Millis = 600;
/// A press whose release is not known is held for this share of the time until the next press.
const GUESSED_PERCENT: Millis = 70;
/// The longest hold that is made up in that way.
const LONGEST_GUESS: Millis = 400;

/// Whether the shots come too fast for anyone to follow, as when two computers played with no key pressed.
pub fn is_a_blur(replay: &Replay) -> bool {
    let shots: Vec<Millis> =
        replay.events.iter().filter(|it| matches!(it.what, Event::Fired(..))).map(|it| it.at).collect();
    let [first, .., last] = shots[..] else { return false };
    last - first < BLURRED_GAP * shots.len() as Millis && replay.keys.presses().is_empty()
}

/// The replay with a release for every press, and with every action at least 1 ms after the event before it, so that
/// playback can stop between them. If `slowed`, they are spread far enough apart to watch.
pub fn for_showing(replay: &Replay, slowed: bool) -> Replay {
    let mut state = Match::default();
    let mut last: Millis = 0;
    let mut events = replay.events.clone();
    for event in &mut events {
        // A weapon or a salvo is declared in one event, and its shots follow in others.
        let is_declared = matches!(state.turn(), Turn::Fire(..));
        let has_begun = state.shots.last().is_some_and(|shot| shot.action_number == state.action_count());
        // The least time since the last event: at the real pace, and when slowed down.
        let (real_gap, slowed_gap) = match event.what {
            // The first shot is not delayed after its declaration, so a pause just before it shows the meter unspent.
            Event::Fired(..) if is_declared && !has_begun => (0, 0),
            Event::Fired(..) if is_declared => (1, STAGGER),
            Event::Fired(..) | Event::Declared(..) => (1, WATCHABLE_GAP),
            _ => (0, 0),
        };
        last = event.at.max(last + if slowed { slowed_gap } else { real_gap });
        event.at = last;
        state.apply(event);
    }
    Replay { duration: replay.duration.max(last), date: replay.date, keys: with_releases(replay), events }
}

/// Puts on the stage the parts of a replay that do not change as it plays.
pub fn set_stage(stage: &mut Stage, original: &Replay, shown: &Timeline) {
    stage.clear();
    stage.keys = shown.replay().keys.clone();
    stage.ghost = GhostAct::of(shown.end());
    stage.holds_guessed = original.keys.presses().iter().all(|press| press.held.is_none());
}

/// The times of the replay's visible events and presses, each of which sets the sea moving for a while.
pub fn swell(replay: &Replay) -> Swell {
    let seen = replay.events.iter().filter(|event| event.what.is_seen());
    seen.map(|event| event.at).chain(replay.keys.presses().iter().map(|press| press.at)).collect()
}

/// The replay's keys, with a hold made up for each press whose release is not known.
fn with_releases(replay: &Replay) -> KeyTrack {
    let presses = replay.keys.presses();
    let mut track = KeyTrack::default();
    for (index, press) in presses.iter().enumerate() {
        let next = presses.get(index + 1).map_or(replay.duration, |next| next.at);
        let held =
            press.held.unwrap_or((next.saturating_sub(press.at) * GUESSED_PERCENT / 100).clamp(1, LONGEST_GUESS));
        track.apply(&Timed { at: press.at, what: KeyEvent::Down(press.key) });
        track.apply(&Timed { at: press.at + held, what: KeyEvent::Up(press.key) });
        if let Some(combo) = replay.keys.combo_of(index).filter(|combo| combo.presses.end == index + 1) {
            let what = KeyEvent::Combo { name: combo.name.clone(), presses: combo.presses.len() as u8 };
            track.apply(&Timed { at: press.at, what });
        }
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{Sector, Side};
    use crate::keys::{ComboBook, Key};

    #[test]
    fn shots_keep_their_times_unless_they_share_one() {
        let events = [5, 5, 5, 900].map(|at| Timed { at, what: Event::Fired(Side::Player, Sector::MIDDLE) }).into();
        let replay = Replay { duration: 900, events, ..Replay::default() };
        let times = |slowed| for_showing(&replay, slowed).events.iter().map(|it| it.at).collect::<Vec<_>>();
        assert_eq!(times(false), [5, 6, 7, 900]);
        assert_eq!(times(true), [600, 1200, 1800, 2400]);
        assert!(!is_a_blur(&replay));
    }

    #[test]
    fn a_file_without_releases_gets_some_and_keeps_its_combos() {
        let replay = Replay::spread(&[Key::D, Key::S, Key::D, Key::J], 400, &ComboBook::built_in());
        let shown = for_showing(&replay, false);
        assert!(shown.keys.presses().iter().all(|press| press.held == Some(70)));
        assert_eq!((shown.keys.combos(), shown.keys.combos().len()), (replay.keys.combos(), 1));
    }
}
