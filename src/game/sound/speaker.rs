//! The sound device, on a thread of its own. It is open only while there is something to hear.

use std::time::Duration;

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::cue::Cue;
use super::synth;

/// The device is closed after this long without a cue, so that a still screen costs nothing.
const LINGER: Duration = Duration::from_secs(3);
const AT_ONCE: usize = 16;

/// Plays cues. Its thread starts with the first one, and ends for good if there is no device.
#[derive(Resource, Default)]
pub struct Speaker(Option<Sender<(Cue, f32)>>);

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue, volume: u8) {
        let cues = self.0.get_or_insert_with(|| {
            let (sender, cues) = crossbeam_channel::bounded(AT_ONCE);
            std::thread::spawn(move || serve(&cues).inspect_err(|error| info!("no sound: {error}")));
            sender
        });
        // Squared, because the ear does not hear loudness in a straight line.
        let _ = cues.try_send((cue, (f32::from(volume) / 100.0).powi(2)));
    }
}

fn serve(cues: &Receiver<(Cue, f32)>) -> maudio::MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    for first in cues {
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
        for (cue, gain) in std::iter::once(first).chain(std::iter::from_fn(|| cues.recv_timeout(LINGER).ok())) {
            let _ = sounds.try_send(synth::render(cue).into_iter().map(|sample| sample * gain).collect());
        }
    }
    Ok(())
}

fn backends() -> Vec<Backend> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // With no sound card, ALSA fills the console with complaints.
    backends.extend(std::path::Path::new("/proc/asound/card0").exists().then_some(Backend::Alsa));
    backends
}
