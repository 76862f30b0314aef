//! Which moments of a replay become frames.

use super::subject::Part;
use crate::Millis;
use crate::game::flight::FLIGHT;
use crate::game::playback::tail;
use crate::replay::Timeline;

/// The time between frames while something moves, unless that would make too many.
const STEP: Millis = 70;
/// About as many frames as a GIF should have. A longer replay gets fewer a second, and plays faster.
const FRAME_BUDGET: usize = 500;
/// The same for a clip, which is a short stretch whose file must stay small.
const CLIP_FRAME_BUDGET: usize = 100;
/// How long after a press or an event something may still be moving.
const MOTION_TIME: Millis = 1500;
/// The longest that a frame is shown, which cuts the waiting short.
const LONGEST_FRAME: Millis = 250;
/// How long the end of a whole replay stays before the GIF starts again.
const LAST_FRAME: Millis = 2000;
/// The same for a clip.
const LAST_FRAME_OF_CLIP: Millis = 1000;
/// Viewers slow down a frame that is shorter than this.
const SHORTEST_FRAME: Millis = 20;
/// How long after a shell lands its splash is at its best.
const SPLASH_PEAK: Millis = 250;

pub struct Frame {
    /// The time in the replay that it shows.
    pub at: Millis,
    /// For how long the GIF shows it.
    pub lasts: Millis,
}

/// The frames that show this part of the replay. The whole of it includes a `tail`, in which the last effects end.
pub fn frames(timeline: &Timeline, part: Part) -> Vec<Frame> {
    let (start, end) = match part {
        Part::Whole => (0, timeline.replay().duration + tail(timeline)),
        Part::Loop { start, end } | Part::Clip { start, end } => (start, end),
    };
    let (budget, last_frame_lasts) = match part {
        Part::Whole => (FRAME_BUDGET, LAST_FRAME),
        Part::Loop { .. } => (FRAME_BUDGET, STEP),
        Part::Clip { .. } => (CLIP_FRAME_BUDGET, LAST_FRAME_OF_CLIP),
    };
    // Lengthen the step until the frames fit the budget.
    let mut step = STEP;
    while moments(timeline, start, end, step).nth(budget).is_some() {
        step += step / 4;
    }
    let mut times: Vec<Millis> = moments(timeline, start, end, step).collect();
    // A shell's whole flight could fall between two frames, so each shot gets a frame of its splash.
    if step > FLIGHT {
        let splashes = timeline.end().shots.iter().map(|shot| shot.fired_at + FLIGHT + SPLASH_PEAK);
        times.extend(splashes.filter(|at| (start..=end).contains(at)));
        times.sort_unstable();
        times.dedup();
    }

    let mut frames = Vec::new();
    for (index, &at) in times.iter().enumerate() {
        let lasts =
            times.get(index + 1).map_or(last_frame_lasts, |next| (next - at).clamp(SHORTEST_FRAME, LONGEST_FRAME));
        frames.push(Frame { at, lasts });
    }
    frames
}

/// The times from `start` to `end`. They are `step` apart while something moves, and jump over the waiting.
fn moments(timeline: &Timeline, start: Millis, end: Millis, step: Millis) -> impl Iterator<Item = Millis> {
    std::iter::successors(Some(start), move |&at| {
        let next = timeline.next_activity(at.saturating_sub(MOTION_TIME)).unwrap_or(timeline.replay().duration);
        (at < end).then(|| next.max(at + step).min(end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::{ComboBook, Key};
    use crate::replay::Replay;

    fn timeline(presses: usize, duration: Millis) -> Timeline {
        Timeline::new(Replay::spread(&vec![Key::J; presses], duration, &ComboBook::built_in()))
    }

    fn frames_of(presses: usize, duration: Millis) -> Vec<Frame> {
        frames(&timeline(presses, duration), Part::Whole)
    }

    #[test]
    fn a_loop_shows_only_its_stretch_and_restarts_without_a_pause() {
        let frames = frames(&timeline(50, 10_000), Part::Loop { start: 3000, end: 3200 });
        let times: Vec<_> = frames.iter().map(|frame| (frame.at, frame.lasts)).collect();
        assert_eq!(times, [(3000, 70), (3070, 70), (3140, 60), (3200, 70)]);
    }

    #[test]
    fn a_clip_from_the_playhead_stays_within_the_replay() {
        let clips = [0, 20_000, 60_000].map(|now| Part::clip_at(now, 60_000));
        assert_eq!(
            clips,
            [(0, 5000), (19_100, 24_100), (55_000, 60_000)].map(|(start, end)| Part::Clip { start, end })
        );
        assert_eq!(Part::clip_at(100, 3000), Part::Clip { start: 0, end: 3000 });
    }

    #[test]
    fn a_short_replay_keeps_its_pace() {
        let frames = frames_of(4, 800);
        assert_eq!(frames.iter().map(|frame| frame.lasts).sum::<Millis>() - LAST_FRAME, 800 + tail(&timeline(4, 800)));
    }

    #[test]
    fn waiting_and_length_cost_no_more_frames_than_the_budget() {
        assert!(frames_of(2, 3_600_000).len() < 60);
        assert!((FRAME_BUDGET / 2..=FRAME_BUDGET).contains(&frames_of(20_000, 3_600_000).len()));
    }
}
