//! Every sound, made from tones and noise.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::cue::Cue;
use crate::game::stage::ComboStyle;
use crate::keys::Key;

/// Samples a second.
pub const RATE: f32 = 44_100.0;

/// One part of a sound, which slides between two pitches in Hz as it dies away.
#[derive(Clone, Copy)]
struct Voice {
    noisy: bool,
    start: f32,
    seconds: f32,
    pitch: (f32, f32),
    gain: f32,
}

fn tone(seconds: f32, from: f32, to: f32, gain: f32) -> Voice {
    Voice { noisy: false, start: 0.0, seconds, pitch: (from, to), gain }
}

/// Noise, with what lies above the pitch filtered out.
fn hiss(seconds: f32, from: f32, to: f32, gain: f32) -> Voice {
    Voice { noisy: true, ..tone(seconds, from, to, gain) }
}

fn tune(pitches: &[f32], step: f32, gain: f32) -> Vec<Voice> {
    let note = |(i, &pitch): (usize, &f32)| Voice { start: i as f32 * step, ..tone(step * 4.0, pitch, pitch, gain) };
    pitches.iter().enumerate().map(note).collect()
}

fn voices(cue: Cue) -> Vec<Voice> {
    match cue {
        Cue::Shot(None) => {
            vec![tone(0.25, 150.0, 45.0, 0.6), hiss(0.2, 2500.0, 300.0, 0.6), tone(0.38, 1500.0, 700.0, 0.04)]
        }
        Cue::Shot(Some(style)) => [voices(Cue::Shot(None)), voices(Cue::Combo(style))].concat(),
        Cue::Splash => vec![hiss(0.5, 5000.0, 900.0, 0.4), tone(0.12, 260.0, 620.0, 0.2)],
        Cue::Blast => vec![hiss(0.8, 1800.0, 90.0, 1.3), tone(0.45, 95.0, 35.0, 0.7)],
        Cue::Sinking => {
            let bubbles = tune(&[330.0, 262.0, 294.0, 196.0, 147.0], 0.09, 0.1)
                .into_iter()
                .map(|it| Voice { start: it.start + 0.45, ..it });
            voices(Cue::Blast).into_iter().chain([tone(1.3, 130.0, 50.0, 0.3)]).chain(bubbles).collect()
        }
        Cue::Placed => vec![tone(0.09, 320.0, 180.0, 0.4), hiss(0.04, 3000.0, 1000.0, 0.2)],
        Cue::YourTurn => tune(&[880.0, 1175.0], 0.09, 0.1),
        Cue::Victory => tune(&[392.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0], 0.15, 0.25),
        Cue::Defeat => tune(&[392.0, 370.0, 349.0, 262.0], 0.26, 0.25),
        Cue::Move(Key::J) => vec![tone(0.1, 210.0, 80.0, 0.6), hiss(0.07, 3500.0, 800.0, 0.5)],
        Cue::Move(Key::K) => vec![tone(0.17, 140.0, 50.0, 0.7), hiss(0.14, 2200.0, 400.0, 0.6)],
        Cue::Move(Key::L) => vec![tone(0.2, 1250.0, 1230.0, 0.12), tone(0.14, 1870.0, 1850.0, 0.08)],
        Cue::Move(Key::Space) => vec![tone(0.18, 220.0, 560.0, 0.25)],
        Cue::Move(Key::Enter) => vec![tone(0.35, 1700.0, 2400.0, 0.1)],
        Cue::Move(key) => vec![hiss(0.09, 700.0 + 150.0 * key as u8 as f32, 400.0, 0.4)],
        Cue::Combo(ComboStyle::Hadouken) => vec![tone(0.55, 140.0, 640.0, 0.3), hiss(0.6, 500.0, 4000.0, 0.5)],
        Cue::Combo(ComboStyle::Shoryuken) => {
            [tune(&[294.0, 440.0, 587.0, 880.0], 0.06, 0.2), vec![hiss(0.5, 3000.0, 500.0, 0.5)]].concat()
        }
        Cue::Combo(ComboStyle::Whirlwind) => tune(&[523.0, 698.0, 523.0, 784.0, 1047.0], 0.05, 0.2),
    }
}

/// The samples of a cue, each from -1 to 1.
pub fn render(cue: Cue) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut samples: Vec<f32> = Vec::new();
    for voice in voices(cue) {
        let (first, count) = ((voice.start * RATE) as usize, (voice.seconds * RATE) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let (mut phase, mut smoothed) = (0.0_f32, 0.0_f32);
        for (i, sample) in samples[first..first + count].iter_mut().enumerate() {
            let progress = i as f32 / count as f32;
            let step = TAU * voice.pitch.0 * (voice.pitch.1 / voice.pitch.0).powf(progress) / RATE;
            phase = (phase + step) % TAU;
            smoothed += (rng.random_range(-1.0..1.0) - smoothed) * step.min(1.0);
            // A few ms of attack, or it would start with a click.
            let envelope = (i as f32 / 150.0).min(1.0) * (1.0 - progress).powi(2);
            *sample += voice.gain * envelope * if voice.noisy { smoothed } else { phase.sin() };
        }
    }
    samples.into_iter().map(f32::tanh).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_its_own_audible_sound_without_clicks() {
        let styles = [ComboStyle::Hadouken, ComboStyle::Shoryuken, ComboStyle::Whirlwind];
        let mut cues = vec![
            Cue::Shot(None),
            Cue::Splash,
            Cue::Blast,
            Cue::Sinking,
            Cue::Placed,
            Cue::YourTurn,
            Cue::Victory,
            Cue::Defeat,
        ];
        cues.extend(Key::ALL.map(Cue::Move));
        cues.extend(styles.into_iter().flat_map(|it| [Cue::Combo(it), Cue::Shot(Some(it))]));
        let sounds: Vec<_> = cues.iter().map(|&cue| render(cue)).collect();
        for (i, sound) in sounds.iter().enumerate() {
            let peak = sound.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{:?} peaks at {peak}", cues[i]);
            assert!(sound[0].abs() < 0.001 && sound[sound.len() - 1].abs() < 0.001 && !sounds[..i].contains(sound));
        }
    }
}
