//! The sound device, on a thread of its own. It is open only while there is something to hear.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::cue::Cue;
use super::music;
use super::synth::{Voice, render};
use crate::log::OrLog;

/// The device is closed after this long with nothing new to play, so that a still screen costs nothing.
const LINGER: Duration = Duration::from_secs(4);
/// No bar of music begins later than this after the player last did something.
const PLAYS_ON: Duration = Duration::from_secs(5);
/// A device that failed is tried again no sooner than this.
const RETRY: Duration = Duration::from_secs(5);
const AT_ONCE: usize = 16;

/// Not Bevy's `Result`, whose error takes a backtrace and so loads tens of megabytes of symbols.
type Played = Result<(), Box<dyn std::error::Error>>;

/// Each has a volume in percent.
#[derive(Clone, Copy)]
pub enum Order {
    Cue(Cue, u8),
    /// Keeps the music going, at a tension from 0 to 1.
    Music(f32, u8),
}

/// Its thread starts with the first order.
#[derive(Resource, Default)]
pub struct Speaker(Option<Sender<Order>>);

impl Speaker {
    pub(super) fn play(&mut self, order: Order) {
        let orders = self.0.get_or_insert_with(|| {
            let (sender, orders) = crossbeam_channel::bounded(AT_ONCE);
            std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&orders, RETRY, play))
                .or_log("start the sound");
            sender
        });
        // A sound that would have to wait is better left out.
        let _ = orders.try_send(order);
    }
}

/// Opens the device for each run of orders. Orders that come soon after a failure are dropped.
fn serve(orders: &Receiver<Order>, retry: Duration, mut play: impl FnMut(Order, &Receiver<Order>) -> Played) {
    let mut failed: Option<Instant> = None;
    for first in orders {
        if failed.is_some_and(|then| then.elapsed() < retry) {
            continue;
        }
        let result = play(first, orders);
        if result.is_err() && failed.is_none() {
            info!("there is no sound device");
        }
        failed = result.err().map(|_| Instant::now());
    }
}

/// Plays orders until there has been none for a while.
fn play(first: Order, orders: &Receiver<Order>) -> Played {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let (sounds, arriving) = crossbeam_channel::bounded::<Vec<f32>>(AT_ONCE);
    let mut playing: Vec<std::vec::IntoIter<f32>> = Vec::with_capacity(AT_ONCE);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out: &mut [f32]| {
            playing.retain(|sound| sound.len() > 0);
            playing.extend(arriving.try_iter().map(Vec::into_iter));
            out.fill_with(|| playing.iter_mut().filter_map(Iterator::next).sum::<f32>().tanh());
        })?;
    device.device_start()?;
    let sound = |voices: &[Voice], volume: u8| {
        // Squared, because the ear does not hear loudness in a straight line.
        let gain = (f32::from(volume) / 100.0).powi(2);
        let samples = render(voices).into_iter().map(|sample| sample * gain).collect();
        sounds.send_timeout(samples, LINGER).map_err(|_| "the device has stopped")
    };
    let (mut order, mut next_bar, mut bars) = (Ok(first), Instant::now(), 0);
    let mut music: Option<(Instant, f32, u8)> = None;
    loop {
        match order {
            Ok(Order::Cue(cue, volume)) => sound(&cue.voices(), volume)?,
            Ok(Order::Music(tension, volume)) => music = Some((Instant::now(), tension, volume)),
            Err(RecvTimeoutError::Timeout) if music.is_some() => {}
            Err(_) => return Ok(()),
        }
        music.take_if(|&mut (asked, _, volume)| volume == 0 || asked.elapsed() > PLAYS_ON);
        if let Some((_, tension, volume)) = music.filter(|_| next_bar <= Instant::now()) {
            let bar = music::bar(bars, tension);
            (next_bar, bars) = (Instant::now() + Duration::from_secs_f32(bar.seconds), bars + 1);
            sound(&bar.voices, volume)?;
        }
        order = orders.recv_deadline(if music.is_some() { next_bar } else { Instant::now() + LINGER });
    }
}

fn backends() -> Vec<Backend> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // With no sound card, ALSA fills the console with complaints.
    backends.extend(std::path::Path::new("/proc/asound/card0").exists().then_some(Backend::Alsa));
    backends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_failed_is_tried_again_after_a_wait() {
        for (retry, expected) in [(Duration::ZERO, 3), (Duration::MAX, 1)] {
            let (sender, orders) = crossbeam_channel::unbounded();
            for _ in 0..3 {
                sender.send(Order::Cue(Cue::Splash, 50)).unwrap();
            }
            drop(sender);
            let mut tries = 0;
            serve(&orders, retry, |_, _| {
                tries += 1;
                Err("unplugged".into())
            });
            assert_eq!(tries, expected);
        }
    }
}
