//! Which moments of a replay become frames.

use crate::Millis;
use crate::game::flight::FLIGHT;
use crate::game::playback::tail;
use crate::replay::Timeline;

/// The time between frames while something moves, unless that would make too many.
const STEP: Millis = 70;
/// About as many frames as a GIF should have. A longer replay gets fewer a second, and plays faster.
const BUDGET: usize = 500;
/// How long after a press or an event something may still be moving.
const MOTION: Millis = 1500;
/// The longest that a frame is shown, which cuts the waiting short.
const LONGEST: Millis = 250;
/// How long the end of a whole replay stays before the GIF starts again.
const LAST: Millis = 2000;

pub struct Picture {
    pub at: Millis,
    pub lasts: Millis,
}

/// The frames of a `stretch`, or else of the whole replay.
pub fn frames(timeline: &Timeline, stretch: Option<(Millis, Millis)>) -> Vec<Picture> {
    let (start, end) = stretch.unwrap_or((0, timeline.replay().duration + tail(timeline)));
    let moments = |step: Millis| {
        std::iter::successors(Some(start), move |&at: &Millis| {
            let next = timeline.next_activity(at.saturating_sub(MOTION)).unwrap_or(timeline.replay().duration);
            (at < end).then(|| next.max(at + step).min(end))
        })
    };
    let mut steps = std::iter::successors(Some(STEP), |step| Some(step + step / 4));
    let step = steps.find(|&step| moments(step).nth(BUDGET).is_none()).unwrap_or(STEP);
    // However long the match, no shot goes unseen.
    let landings = timeline.end().shots.iter().filter(|_| step > FLIGHT).map(|shot| shot.fired_at + FLIGHT + 250);
    let mut moments: Vec<Millis> = moments(step).chain(landings).filter(|at| (start..=end).contains(at)).collect();
    moments.sort_unstable();
    moments.dedup();
    let last = if stretch.is_some() { STEP } else { LAST };
    let lasts = |i: usize| moments.get(i + 1).map_or(last, |next| (next - moments[i]).clamp(20, LONGEST));
    moments.iter().enumerate().map(|(i, &at)| Picture { at, lasts: lasts(i) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::{ComboBook, Key};
    use crate::replay::Replay;

    fn timeline(presses: usize, duration: Millis) -> Timeline {
        Timeline::new(Replay::spread(&vec![Key::J; presses], duration, &ComboBook::built_in()))
    }

    fn frames_of(presses: usize, duration: Millis) -> Vec<Picture> {
        frames(&timeline(presses, duration), None)
    }

    #[test]
    fn a_loop_has_its_own_frames_alone_and_comes_round_at_once() {
        let frames = frames(&timeline(50, 10_000), Some((3000, 3200)));
        let times: Vec<_> = frames.iter().map(|frame| (frame.at, frame.lasts)).collect();
        assert_eq!(times, [(3000, 70), (3070, 70), (3140, 60), (3200, 70)]);
    }

    #[test]
    fn a_short_replay_keeps_its_pace() {
        let frames = frames_of(4, 800);
        assert_eq!(frames.iter().map(|frame| frame.lasts).sum::<Millis>() - LAST, 800 + tail(&timeline(4, 800)));
    }

    #[test]
    fn waiting_and_length_cost_no_more_frames_than_the_budget() {
        assert!(frames_of(2, 3_600_000).len() < 60);
        assert!((BUDGET / 2..=BUDGET).contains(&frames_of(20_000, 3_600_000).len()));
    }
}
