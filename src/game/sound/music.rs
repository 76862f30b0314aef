//! Quiet music, a bar at a time, that grows faster and fuller as ships are sunk.

use super::synth::{Voice, hiss, horn, tone};

/// Semitones above the A at 55 Hz: D minor, B flat, F and A, and round again.
const CHORDS: [[i8; 3]; 4] = [[5, 8, 12], [1, 5, 8], [8, 12, 15], [0, 4, 7]];
/// Which note of the chord each eighth of a bar plucks.
const ARPEGGIO: [usize; 8] = [0, 2, 1, 2, 0, 2, 1, 0];

pub struct Bar {
    pub voices: Vec<Voice>,
    pub seconds: f32,
}

/// The bar of this number. As `tension` goes from 0 to 1 it gets faster, and gains a pulse and then drums.
pub fn bar(number: usize, tension: f32) -> Bar {
    let seconds = 2.8 - 1.0 * tension;
    let chord = CHORDS[number % CHORDS.len()].map(|semitones| 55.0 * (f32::from(semitones) / 12.0).exp2());
    // The chord is held right through the bar, and into the next.
    let held = |pitch: f32, gain: f32| tone(seconds * 1.6, pitch, pitch, gain).swelling(seconds * 0.3);
    let mut voices = vec![held(chord[0], 0.3)];
    voices.extend(chord.map(|pitch| held(pitch * 2.0, 0.14)));
    for (eighth, note) in (0u8..).zip(ARPEGGIO) {
        let start = f32::from(eighth) * seconds / 8.0;
        let mut play = |voice: Voice| voices.push(voice.after(start));
        if tension > 0.2 || eighth % 3 == 0 {
            let pitch = chord[note] * 4.0;
            play(tone(0.5, pitch, pitch, 0.1));
        }
        // A pulse in the bass.
        if tension > 0.4 {
            play(horn(0.2, chord[0], 0.2));
        }
        // A bass drum.
        if tension > 0.6 && eighth % 4 == 0 {
            play(tone(0.2, 110.0, 45.0, 0.5));
        }
        // A cymbal, off the beat.
        if tension > 0.75 && eighth % 2 == 1 {
            play(hiss(0.07, 6000.0, 4000.0, 0.07));
        }
    }
    Bar { voices, seconds }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ship_lost_makes_it_faster_and_fuller() {
        let bars = [0.0, 0.25, 0.5, 0.7, 0.8].map(|tension| bar(0, tension));
        assert!(
            bars.windows(2)
                .all(|pair| pair[1].seconds < pair[0].seconds && pair[1].voices.len() > pair[0].voices.len())
        );
    }
}
