//! The things that make a sound, and the layers of each.
//!
//! The numbers of a layer are its length in seconds, its pitch in Hz from start to end, and its loudness.

use super::synth::{Voice, hiss, horn, tone};
use crate::game::combo_style::ComboStyle;
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A shot leaves its gun. A weapon sounds like its combo, and an ordinary shot has `None`.
    Shot(Option<ComboStyle>),
    Splash,
    Blast,
    Sinking,
    /// A ship is put down, a weapon is armed, or the volume is changed.
    Click,
    YourTurn,
    /// A whole fleet has been sunk.
    Knockout,
    Victory,
    Defeat,
    Draw,
    /// The sailor's move for one key, outside a match.
    Move(Key),
    Combo(ComboStyle),
}

impl Cue {
    /// The layers that are played together to make this sound.
    pub fn voices(self) -> Vec<Voice> {
        match self {
            // A crack, a thump, a rumble, and the shell's whistle.
            Self::Shot(None) => vec![
                hiss(0.06, 7000.0, 2000.0, 0.5),
                tone(0.3, 150.0, 42.0, 0.7),
                hiss(0.55, 900.0, 70.0, 0.9),
                tone(0.38, 1500.0, 700.0, 0.04).swelling(0.1),
            ],
            Self::Shot(Some(style)) => [weapon(style), vec![tone(0.35, 120.0, 38.0, 0.6)]].concat(),
            // A plop, the spray, and a bubble.
            Self::Splash => vec![
                tone(0.14, 180.0, 70.0, 0.3),
                hiss(0.55, 5000.0, 900.0, 0.35),
                tone(0.12, 260.0, 620.0, 0.15).after(0.05),
            ],
            // A crack, a boom, a roar, ringing steel, and falling debris.
            Self::Blast => vec![
                hiss(0.08, 8000.0, 2500.0, 0.6),
                tone(0.55, 95.0, 32.0, 0.8),
                hiss(0.95, 1800.0, 80.0, 1.3),
                horn(0.25, 311.0, 0.07).after(0.03),
                hiss(0.4, 4000.0, 2000.0, 0.12).after(0.2),
            ],
            Self::Sinking => {
                let groan = [tone(1.4, 130.0, 48.0, 0.3).swelling(0.2), horn(0.9, 73.0, 0.2).swelling(0.3).after(0.2)];
                let bubbles =
                    tune(&[330.0, 262.0, 294.0, 196.0, 147.0], 0.09, 0.1).into_iter().map(|note| note.after(0.55));
                Self::Blast.voices().into_iter().chain(groan).chain(bubbles).collect()
            }
            Self::Click => vec![tone(0.09, 320.0, 180.0, 0.4), hiss(0.04, 3000.0, 1000.0, 0.2)],
            Self::YourTurn => tune(&[880.0, 1175.0], 0.09, 0.1),
            // A gong.
            Self::Knockout => Vec::from([98.0, 147.5, 233.0, 391.0].map(|pitch| horn(1.6, pitch, 0.16).after(0.25))),
            Self::Victory => fanfare(&[392.0, 523.0, 659.0, 784.0, 659.0, 784.0], 0.14, [262.0, 659.0, 1047.0]),
            Self::Defeat => fanfare(&[392.0, 370.0, 349.0], 0.28, [131.0, 262.0, 311.0]),
            Self::Draw => fanfare(&[392.0, 440.0, 392.0, 440.0], 0.2, [147.0, 294.0, 440.0]),
            Self::Move(Key::J) => vec![tone(0.1, 210.0, 80.0, 0.6), hiss(0.07, 3500.0, 800.0, 0.5)],
            Self::Move(Key::K) => vec![tone(0.17, 140.0, 50.0, 0.7), hiss(0.14, 2200.0, 400.0, 0.6)],
            Self::Move(Key::L) => vec![tone(0.2, 1250.0, 1230.0, 0.12), tone(0.14, 1870.0, 1850.0, 0.08)],
            Self::Move(Key::Space) => vec![tone(0.18, 220.0, 560.0, 0.25)],
            Self::Move(Key::Enter) => vec![tone(0.35, 1700.0, 2400.0, 0.1)],
            Self::Move(key) => vec![hiss(0.09, 700.0 + 150.0 * f32::from(key as u8), 400.0, 0.4)],
            Self::Combo(style) => weapon(style),
        }
    }
}

/// The sound of a combo or its weapon. Of the three built-in combos, the Hadouken swells, the Shoryuken climbs and the
/// Tatsumaki whirls. `Own` is any combo that the player made.
fn weapon(style: ComboStyle) -> Vec<Voice> {
    match style {
        ComboStyle::Hadouken => vec![
            tone(0.8, 110.0, 520.0, 0.35).swelling(0.12),
            tone(0.8, 113.0, 540.0, 0.2).swelling(0.12),
            hiss(0.9, 400.0, 5000.0, 0.7).swelling(0.2),
        ],
        ComboStyle::Shoryuken => {
            [tune(&[294.0, 440.0, 587.0, 880.0], 0.06, 0.2), vec![hiss(0.6, 3000.0, 400.0, 0.6)]].concat()
        }
        ComboStyle::Tatsumaki => {
            let whoosh = |turn: f32| hiss(0.16, 500.0, 2600.0 + 500.0 * turn, 1.3).swelling(0.06).after(0.11 * turn);
            (0..6u8).map(f32::from).map(whoosh).collect()
        }
        ComboStyle::Cannon => (0..3u8).map(|gun| hiss(0.3, 1500.0, 90.0, 0.8).after(0.09 * f32::from(gun))).collect(),
        ComboStyle::Wake => vec![hiss(0.7, 600.0, 2400.0, 0.6).swelling(0.15), tone(0.6, 70.0, 140.0, 0.25)],
        ComboStyle::Plume => vec![tone(0.2, 300.0, 90.0, 0.35), tone(0.7, 1900.0, 500.0, 0.08).swelling(0.2)],
        // A ping and its echo.
        ComboStyle::Scan => vec![tone(0.8, 1320.0, 1300.0, 0.22), tone(0.6, 1300.0, 1285.0, 0.08).after(0.4)],
        ComboStyle::Smoke => vec![hiss(0.9, 2600.0, 500.0, 0.6).swelling(0.25)],
        ComboStyle::Own => tune(&[523.0, 698.0, 523.0, 784.0, 1047.0], 0.05, 0.2),
    }
}

/// Notes that begin `step` seconds apart, and ring on into each other.
fn tune(pitches: &[f32], step: f32, gain: f32) -> Vec<Voice> {
    let mut voices = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        voices.push(tone(step * 4.0, pitch, pitch, gain).after(index as f32 * step));
    }
    voices
}

/// Notes that begin `step` seconds apart, and then a chord.
fn fanfare(pitches: &[f32], step: f32, chord: [f32; 3]) -> Vec<Voice> {
    // It waits for the last blast to die down.
    let mut start = 0.9;
    let mut voices = Vec::new();
    for &pitch in pitches {
        voices.push(horn(step * 2.5, pitch, 0.18).after(start));
        start += step;
    }
    voices.extend(chord.map(|pitch| horn(1.3, pitch, 0.13).after(start)));
    voices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sound::synth::render;

    #[test]
    fn every_cue_is_its_own_audible_sound_without_clicks() {
        use Cue::*;
        let styles = <ComboStyle as strum::VariantArray>::VARIANTS;
        let mut cues = vec![Shot(None), Splash, Blast, Sinking, Click, YourTurn, Knockout, Victory, Defeat, Draw];
        cues.extend(Key::ALL.map(Move));
        cues.extend(styles.iter().flat_map(|&it| [Combo(it), Shot(Some(it))]));
        let sounds: Vec<_> = cues.iter().map(|cue| render(&cue.voices())).collect();
        for (i, sound) in sounds.iter().enumerate() {
            let peak = sound.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{:?} peaks at {peak}", cues[i]);
            assert!(sound[0].abs() < 0.001 && sound[sound.len() - 1].abs() < 0.001 && !sounds[..i].contains(sound));
        }
    }
}
