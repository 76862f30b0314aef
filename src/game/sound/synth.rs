//! Makes samples from tones and noise.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Samples a second.
pub const RATE: f32 = 44_100.0;
/// The seconds after which each echo off the water comes back, and how loudly.
const ECHOES: [(f32, f32); 3] = [(0.083, 0.22), (0.149, 0.15), (0.271, 0.1)];

#[derive(Clone, Copy)]
enum Timbre {
    Pure,
    /// With overtones.
    Brassy,
    /// Noise, with what lies above the pitch filtered out.
    Noisy,
}

/// One layer of a sound, which slides between two pitches in Hz as it dies away.
#[derive(Clone, Copy)]
pub struct Voice {
    timbre: Timbre,
    /// When it starts, how long it takes to come in, and how long it lasts, all in seconds.
    start: f32,
    attack: f32,
    seconds: f32,
    first_pitch: f32,
    last_pitch: f32,
    gain: f32,
}

/// A pure tone that slides from one pitch to another.
pub fn tone(seconds: f32, from: f32, to: f32, gain: f32) -> Voice {
    // With no attack at all it would start with a click.
    Voice { timbre: Timbre::Pure, start: 0.0, attack: 0.0035, seconds, first_pitch: from, last_pitch: to, gain }
}

/// A brassy note.
pub fn horn(seconds: f32, pitch: f32, gain: f32) -> Voice {
    Voice { timbre: Timbre::Brassy, ..tone(seconds, pitch, pitch, gain).swelling(0.02) }
}

/// Noise whose brightness slides from one pitch to another.
pub fn hiss(seconds: f32, from: f32, to: f32, gain: f32) -> Voice {
    Voice { timbre: Timbre::Noisy, ..tone(seconds, from, to, gain) }
}

impl Voice {
    /// It starts this many seconds later.
    pub fn after(self, seconds: f32) -> Self {
        Self { start: self.start + seconds, ..self }
    }

    /// It takes this many seconds to come in.
    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    fn add_to(self, samples: &mut Vec<f32>, rng: &mut Xoshiro256PlusPlus) {
        let first = (self.start * RATE) as usize;
        let count = (self.seconds * RATE) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        // The phase moves on by `step` radians at each sample, and `step` is multiplied by `slide`.
        let slide = (self.last_pitch / self.first_pitch).powf(1.0 / count as f32);
        let mut step = TAU * self.first_pitch / RATE;
        let mut phase: f32 = 0.0;
        let mut smoothed: f32 = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            step *= slide;
            phase = (phase + step) % TAU;
            let wave = match self.timbre {
                Timbre::Pure => phase.sin(),
                Timbre::Brassy => (phase + 1.3 * phase.sin()).sin(),
                Timbre::Noisy => {
                    smoothed += (rng.random_range(-1.0..1.0) - smoothed) * step.min(1.0);
                    smoothed
                }
            };
            let coming_in = (index as f32 / (self.attack * RATE)).min(1.0);
            let dying_away = (1.0 - index as f32 / count as f32).powi(2);
            *sample += self.gain * coming_in * dying_away * wave;
        }
    }
}

/// A sound that is being made, one voice at a time.
pub struct Mix {
    without_echo: Vec<f32>,
    rng: Xoshiro256PlusPlus,
}

impl Mix {
    pub fn silent() -> Self {
        Self { without_echo: Vec::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    pub fn add(&mut self, voice: Voice) {
        voice.add_to(&mut self.without_echo, &mut self.rng);
    }

    /// The samples with their echoes, each from -1 to 1.
    pub fn finish(self) -> Vec<f32> {
        let mut samples = self.without_echo.clone();
        for (delay, gain) in ECHOES {
            let delay = (delay * RATE) as usize;
            samples.resize(self.without_echo.len() + delay, 0.0);
            for (sample, source) in samples[delay..].iter_mut().zip(&self.without_echo) {
                *sample += source * gain;
            }
        }
        samples.into_iter().map(f32::tanh).collect()
    }
}

/// The samples of these voices together, made in one go.
#[cfg(not(target_family = "wasm"))]
pub fn render(voices: &[Voice]) -> Vec<f32> {
    let mut mix = Mix::silent();
    for &voice in voices {
        mix.add(voice);
    }
    mix.finish()
}
