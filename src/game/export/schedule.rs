//! Which moments of a replay become frames.

use crate::Millis;
use crate::game::board::CELEBRATION;
use crate::game::playback::TAIL;
use crate::game::stage::FLIGHT;
use crate::replay::Timeline;

/// The time between frames while something moves, unless that would make too many.
const STEP: Millis = 70;
/// About as many frames as a GIF should have. A longer replay gets fewer a second, and plays faster.
const BUDGET: usize = 500;
/// How long after a press or an event something may still be moving.
const MOTION: Millis = 1100;
/// The longest that a frame is shown, which cuts the waiting short.
const LONGEST: Millis = 250;
/// How long the last frame stays before the GIF starts again.
const LAST: Millis = 2000;

pub struct Frame {
    pub at: Millis,
    pub lasts: Millis,
}

pub fn frames(timeline: &Timeline) -> Vec<Frame> {
    let tail = if timeline.end().ending.is_some() { FLIGHT + CELEBRATION } else { TAIL };
    let end = timeline.replay().duration + tail;
    let moments = |step: Millis| {
        std::iter::successors(Some(0), move |&at: &Millis| {
            let next = timeline.next_activity(at.saturating_sub(MOTION)).unwrap_or(timeline.replay().duration);
            (at < end).then(|| next.max(at + step).min(end))
        })
    };
    let mut steps = std::iter::successors(Some(STEP), |step| Some(step + step / 4));
    let step = steps.find(|&step| moments(step).nth(BUDGET).is_none()).unwrap_or(STEP);
    // However long the match, no shot goes unseen.
    let landings = timeline.end().shots.iter().filter(|_| step > FLIGHT).map(|shot| shot.fired_at + FLIGHT + 250);
    let mut moments: Vec<Millis> = moments(step).chain(landings).collect();
    moments.sort_unstable();
    moments.dedup();
    let lasts = |i: usize| moments.get(i + 1).map_or(LAST, |next| (next - moments[i]).clamp(20, LONGEST));
    moments.iter().enumerate().map(|(i, &at)| Frame { at, lasts: lasts(i) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::{ComboBook, Key};
    use crate::replay::Replay;

    fn frames_of(presses: usize, duration: Millis) -> Vec<Frame> {
        frames(&Timeline::new(Replay::spread(&vec![Key::J; presses], duration, &ComboBook::built_in())))
    }

    #[test]
    fn a_short_replay_keeps_its_pace() {
        let frames = frames_of(4, 800);
        assert_eq!(frames.iter().map(|frame| frame.lasts).sum::<Millis>() - LAST, 800 + TAIL);
    }

    #[test]
    fn waiting_and_length_cost_no_more_frames_than_the_budget() {
        assert!(frames_of(2, 3_600_000).len() < 60);
        assert!((BUDGET / 2..=BUDGET).contains(&frames_of(20_000, 3_600_000).len()));
    }
}
