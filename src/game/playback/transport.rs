//! The controls of the theatre.

use bevy::prelude::*;

use super::{AtEnd, Playback};
use crate::Millis;
use crate::game::Frame;

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub fn plugin(app: &mut App) {
    app.add_message::<Transport>().add_systems(Update, obey.in_set(Frame::Act).run_if(resource_exists::<Playback>));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Transport {
    PlayOrPause,
    Restart,
    Seek(Millis),
    /// Seeks and pauses.
    StopAt(Millis),
    StepBack(Stride),
    StepOn(Stride),
    Faster,
    Slower,
    /// Marks the start of a stretch to repeat, then its end, then clears it.
    MarkLoop,
}

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Shot,
    Press,
}

fn obey(mut orders: MessageReader<Transport>, mut playback: ResMut<Playback>) {
    for &order in orders.read() {
        playback.obey(order);
    }
}

impl Playback {
    fn obey(&mut self, order: Transport) {
        // Whoever takes the controls wants to stay.
        if self.source.at_end == AtEnd::GoBack {
            self.source.at_end = AtEnd::Stay;
        }
        let now = self.now();
        match order {
            Transport::PlayOrPause if now == self.length() => self.obey(Transport::Restart),
            Transport::PlayOrPause => self.playing ^= true,
            Transport::Restart => {
                self.seek(0);
                self.playing = true;
            }
            Transport::Seek(time) => self.seek(time),
            Transport::StopAt(time) => {
                self.seek(time);
                self.playing = false;
            }
            Transport::StepBack(stride) => {
                let stop = self.stops(stride).into_iter().rfind(|&stop| stop < now);
                self.obey(Transport::StopAt(stop.unwrap_or(0)));
            }
            Transport::StepOn(stride) => {
                let stop = self.stops(stride).into_iter().find(|&stop| stop > now);
                self.obey(Transport::StopAt(stop.unwrap_or(Millis::MAX)));
            }
            Transport::Faster => self.speed = SPEEDS.into_iter().find(|&it| it > self.speed).unwrap_or(self.speed),
            Transport::Slower => self.speed = SPEEDS.into_iter().rfind(|&it| it < self.speed).unwrap_or(self.speed),
            Transport::MarkLoop => {
                self.repeat = match self.repeat {
                    None => Some((now, None)),
                    Some((start, None)) if start != now => Some((start.min(now), Some(start.max(now)))),
                    Some(_) => None,
                };
            }
        }
    }

    /// Where stepping stops. A file with no shots steps by presses.
    fn stops(&self, stride: Stride) -> Vec<Millis> {
        let replay = self.timeline.replay();
        match stride {
            Stride::Shot if !replay.events.is_empty() => self.before_shots().collect(),
            _ => replay.keys.presses().iter().map(|press| press.at).collect(),
        }
    }
}
