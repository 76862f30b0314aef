//! Sound in a browser. The samples are made between frames, a little at a time, and `web/sound.js` plays them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use super::{Music, Request, gain};
use crate::game::sound::cue::Cue;
use crate::game::sound::music;
use crate::game::sound::synth::{Mix, RATE, Voice};
use crate::work;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = startAtFirstGesture)]
    fn start_at_first_gesture(sample_rate: f32);

    #[wasm_bindgen(js_name = hasStarted)]
    fn has_started() -> bool;

    #[wasm_bindgen(js_name = hasCue)]
    fn has_cue(name: &str) -> bool;

    #[wasm_bindgen(js_name = keepCue)]
    fn keep_cue(name: &str, samples: &[f32]);

    #[wasm_bindgen(js_name = playCue)]
    fn play_kept_cue(name: &str, gain: f32);

    #[wasm_bindgen(js_name = queueBar)]
    fn queue_bar(samples: &[f32], seconds: f32, gain: f32);

    #[wasm_bindgen(js_name = timeForNextBar)]
    async fn time_for_next_bar();
}

#[derive(Resource)]
pub struct Speaker(Band);

impl Default for Speaker {
    fn default() -> Self {
        start_at_first_gesture(RATE);
        Self(Band::default())
    }
}

impl Speaker {
    pub fn request(&mut self, request: Request) {
        if !has_started() {
            return;
        }
        match request {
            Request::Cue { cue, volume } => spawn_local(play_cue(cue, volume)),
            Request::Music { volume: 0, .. } => self.0.state().wanted = None,
            Request::Music { tension, volume } => self.0.play(Music { asked_at: Instant::now(), tension, volume }),
        }
    }
}

/// Each cue's samples are made once, when it is first heard.
async fn play_cue(cue: Cue, volume: u8) {
    let name = format!("{cue:?}");
    if !has_cue(&name) {
        let samples = render_in_slices(&cue.voices()).await;
        keep_cue(&name, &samples);
    }
    play_kept_cue(&name, gain(volume));
}

/// Plays the music. The frame and the task that makes the bars share it.
#[derive(Clone, Default)]
struct Band(Arc<Mutex<BandState>>);

#[derive(Default)]
struct BandState {
    wanted: Option<Music>,
    /// Whether a task is making bars.
    is_playing: bool,
}

impl Band {
    fn state(&self) -> MutexGuard<'_, BandState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn play(&self, music: Music) {
        let mut state = self.state();
        state.wanted = Some(music);
        if !state.is_playing {
            state.is_playing = true;
            spawn_local(self.clone().play_while_wanted());
        }
    }

    fn wanted(&self) -> Option<Music> {
        self.state().wanted.filter(Music::is_still_wanted)
    }

    async fn play_while_wanted(self) {
        let mut bars_played = 0;
        while let Some(wanted) = self.wanted() {
            let bar = music::bar(bars_played, wanted.tension);
            let samples = render_in_slices(&bar.voices).await;
            queue_bar(&samples, bar.seconds, gain(wanted.volume));
            bars_played += 1;
            time_for_next_bar().await;
        }
        self.state().is_playing = false;
    }
}

async fn render_in_slices(voices: &[Voice]) -> Vec<f32> {
    let mut mix = Mix::silent();
    for &voice in voices {
        mix.add(voice);
        work::pause().await;
    }
    mix.finish()
}
