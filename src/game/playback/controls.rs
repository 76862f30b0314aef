//! The controls of the theatre.

use bevy::prelude::*;

use super::player::{Loop, Playback, start_of_action};
use crate::Millis;
use crate::game::AtEnd;
use crate::game::Step;
use crate::game::messages::{PlaybackControl, Stride};

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply_controls.in_set(Step::Act).run_if(resource_exists::<Playback>));
}

fn apply_controls(mut controls: MessageReader<PlaybackControl>, mut playback: ResMut<Playback>) {
    for &control in controls.read() {
        playback.apply(control);
    }
}

impl Playback {
    fn apply(&mut self, control: PlaybackControl) {
        // A replay that would return to the last screen by itself stays open, and plays whole, once a control is used.
        if self.source.at_end == AtEnd::GoBack {
            self.source.at_end = AtEnd::Stay;
            self.source.stretch = None;
        }
        let now = self.now();
        match control {
            PlaybackControl::PlayOrPause if now == self.length() => self.apply(PlaybackControl::Restart),
            PlaybackControl::PlayOrPause => self.playing = !self.playing,
            PlaybackControl::Restart => {
                self.seek(start_of_action(&self.timeline));
                self.playing = true;
            }
            PlaybackControl::Seek(time) => self.seek(time),
            PlaybackControl::StopAt(time) => {
                self.seek(time);
                self.playing = false;
            }
            PlaybackControl::StepBack(stride) => {
                let stop = self.stops(stride).into_iter().rfind(|&stop| stop < now);
                self.apply(PlaybackControl::StopAt(stop.unwrap_or(0)));
            }
            PlaybackControl::StepOn(stride) => {
                let stop = self.stops(stride).into_iter().find(|&stop| stop > now);
                self.apply(PlaybackControl::StopAt(stop.unwrap_or(Millis::MAX)));
            }
            PlaybackControl::Faster => {
                self.speed = SPEEDS.into_iter().find(|&it| it > self.speed).unwrap_or(self.speed)
            }
            PlaybackControl::Slower => {
                self.speed = SPEEDS.into_iter().rfind(|&it| it < self.speed).unwrap_or(self.speed)
            }
            PlaybackControl::MarkLoop => {
                self.repeat = match self.repeat {
                    Loop::Off => Loop::From(now),
                    Loop::From(start) if start != now => Loop::Between(start.min(now), start.max(now)),
                    Loop::From(_) | Loop::Between(..) => Loop::Off,
                };
            }
        }
    }

    /// The times at which stepping stops. A file that holds only keys steps by presses, whatever the `stride`.
    fn stops(&self, stride: Stride) -> Vec<Millis> {
        match stride {
            Stride::Shot if self.is_match() => self.before_decisions().collect(),
            _ => self.timeline.replay().keys.presses().iter().map(|press| press.at).collect(),
        }
    }
}
