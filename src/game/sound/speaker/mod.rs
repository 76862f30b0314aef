//! Plays cues and music: on a sound device, or through Web Audio in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::time::Duration;

use web_time::Instant;

use super::cue::Cue;
#[cfg(target_family = "wasm")]
pub use browser::Speaker;
#[cfg(not(target_family = "wasm"))]
pub use native::Speaker;

/// No bar of music begins later than this after the last request for music.
const MUSIC_OUTLASTS_REQUEST: Duration = Duration::from_secs(5);

/// Something to play. Volumes are in percent.
#[derive(Clone, Copy)]
pub enum Request {
    Cue {
        cue: Cue,
        volume: u8,
    },
    /// Keeps the music going for a while, at a tension from 0 to 1. A volume of 0 stops it.
    Music {
        tension: f32,
        volume: u8,
    },
}

/// The last request for music.
#[derive(Clone, Copy)]
struct Music {
    asked_at: Instant,
    tension: f32,
    volume: u8,
}

impl Music {
    fn is_still_wanted(&self) -> bool {
        self.asked_at.elapsed() <= MUSIC_OUTLASTS_REQUEST
    }
}

/// What to multiply samples by, for a volume in percent. It is squared, because the ear does not hear loudness in a
/// straight line.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}
