//! The sound device, on a thread of its own. It is open only while there is something to hear.
//!
//! The device plays in real time, so this thread reads the system's clock and not the game's.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{Music, Request, gain};
use crate::game::sound::music;
use crate::game::sound::synth::{Voice, render};
use crate::log::OrLog;

/// The device is closed after this long with nothing new to play, so that a still screen costs nothing.
const CLOSE_AFTER: Duration = Duration::from_secs(4);
/// A device that failed is tried again no sooner than this.
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How many requests, or sounds, may be waiting to be played.
const QUEUE_LENGTH: usize = 16;

/// Not Bevy's `Result`, whose error takes a backtrace and so loads tens of megabytes of symbols.
type DeviceResult = Result<(), Box<dyn std::error::Error>>;

/// Sends requests to the sound's thread, which starts with the first of them.
#[derive(Resource, Default)]
pub struct Speaker(Option<Sender<Request>>);

impl Speaker {
    pub fn request(&mut self, request: Request) {
        let requests = self.0.get_or_insert_with(start_thread);
        // A sound that would have to wait is better left out.
        let _ = requests.try_send(request);
    }
}

fn start_thread() -> Sender<Request> {
    let (sender, requests) = crossbeam_channel::bounded(QUEUE_LENGTH);
    std::thread::Builder::new()
        .name("sound".into())
        .spawn(move || serve(&requests, RETRY_AFTER, open_and_play))
        .or_log("start the sound");
    sender
}

/// Calls `play` with a request, and leaves it to take further ones until it returns. Requests that come sooner than
/// `retry_after` after a failure are dropped.
fn serve(
    requests: &Receiver<Request>,
    retry_after: Duration,
    mut play: impl FnMut(Request, &Receiver<Request>) -> DeviceResult,
) {
    let mut failed_at: Option<Instant> = None;
    for first in requests {
        if failed_at.is_some_and(|then| then.elapsed() < retry_after) {
            continue;
        }
        if play(first, requests).is_ok() {
            failed_at = None;
            continue;
        }
        if failed_at.is_none() {
            info!("there is no sound device");
        }
        failed_at = Some(Instant::now());
    }
}

/// Opens the device, and plays requests until there has been none for a while.
fn open_and_play(first: Request, requests: &Receiver<Request>) -> DeviceResult {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let (to_device, arriving) = crossbeam_channel::bounded::<Vec<f32>>(QUEUE_LENGTH);
    // What is left of each sound that is playing.
    let mut playing: Vec<std::vec::IntoIter<f32>> = Vec::with_capacity(QUEUE_LENGTH);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out: &mut [f32]| {
            playing.retain(|sound| sound.len() > 0);
            playing.extend(arriving.try_iter().map(Vec::into_iter));
            // `tanh` keeps the sum of many loud sounds from clipping.
            out.fill_with(|| playing.iter_mut().filter_map(Iterator::next).sum::<f32>().tanh());
        })?;
    device.device_start()?;

    let mut player = Player { to_device, music: None, bars_played: 0, next_bar_at: Instant::now() };
    player.take(first)?;
    loop {
        player.keep_music_going()?;
        let deadline = if player.music.is_some() { player.next_bar_at } else { Instant::now() + CLOSE_AFTER };
        match requests.recv_deadline(deadline) {
            Ok(request) => player.take(request)?,
            Err(RecvTimeoutError::Timeout) if player.music.is_some() => {}
            Err(_) => return Ok(()),
        }
    }
}

/// Turns requests into samples for a device that is open.
struct Player {
    to_device: Sender<Vec<f32>>,
    music: Option<Music>,
    bars_played: usize,
    next_bar_at: Instant,
}

impl Player {
    fn take(&mut self, request: Request) -> DeviceResult {
        match request {
            Request::Cue { cue, volume } => self.sound(&cue.voices(), volume)?,
            Request::Music { volume: 0, .. } => self.music = None,
            Request::Music { tension, volume } => {
                self.music = Some(Music { asked_at: Instant::now(), tension, volume })
            }
        }
        Ok(())
    }

    /// Plays the next bar, if it is due and music is still wanted.
    fn keep_music_going(&mut self) -> DeviceResult {
        self.music.take_if(|music| !music.is_still_wanted());
        if let Some(music) = self.music
            && self.next_bar_at <= Instant::now()
        {
            let bar = music::bar(self.bars_played, music.tension);
            self.bars_played += 1;
            self.next_bar_at = Instant::now() + Duration::from_secs_f32(bar.seconds);
            self.sound(&bar.voices, music.volume)?;
        }
        Ok(())
    }

    fn sound(&self, voices: &[Voice], volume: u8) -> DeviceResult {
        let gain = gain(volume);
        let samples = render(voices).into_iter().map(|sample| sample * gain).collect();
        self.to_device.send_timeout(samples, CLOSE_AFTER).map_err(|_| "the device has stopped".into())
    }
}

fn backends() -> Vec<Backend> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // With no sound card, ALSA fills the console with complaints.
    if std::path::Path::new("/proc/asound/card0").exists() {
        backends.push(Backend::Alsa);
    }
    backends
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sound::cue::Cue;

    #[test]
    fn a_device_that_failed_is_tried_again_after_a_wait() {
        for (retry_after, expected_tries) in [(Duration::ZERO, 3), (Duration::MAX, 1)] {
            let (sender, requests) = crossbeam_channel::unbounded();
            for _ in 0..3 {
                sender.send(Request::Cue { cue: Cue::Splash, volume: 50 }).unwrap();
            }
            drop(sender);
            let mut tries = 0;
            serve(&requests, retry_after, |_, _| {
                tries += 1;
                Err("unplugged".into())
            });
            assert_eq!(tries, expected_tries);
        }
    }
}
