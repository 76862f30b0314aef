//! The browser's own times for key events.
//!
//! winit drops those times, and hears keys only while the canvas has the focus. So `web/keys.js` listens on the whole
//! page. It sends the time of each key here, and then hands the key to winit.

use std::sync::LazyLock;
use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::bindings::variant;
use super::stamps::{Stamp, Stamps};

/// How many key times can be queued for the next frame.
const BACKLOG: usize = 1024;

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = listenForKeys)]
    fn listen_for_keys(on_stamp: JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_page_began() -> f64;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen);
}

fn listen(mut stamps: ResMut<Stamps>) {
    let (sender, receiver) = crossbeam_channel::bounded(BACKLOG);
    stamps.source = Some(receiver);
    let on_stamp = move |name: String, down: bool, time_stamp: f64| {
        // Bevy names keys as browsers do, but for a few that the game does not play with.
        let Some(code) = variant::<KeyCode>(&name) else { return };
        // If the queue is full, the stamp is dropped and the key gets the time of its frame.
        _ = sender.try_send(Stamp { code, down, at: instant_of(time_stamp) });
    };
    listen_for_keys(Closure::<dyn Fn(String, bool, f64)>::new(on_stamp).into_js_value());
}

/// The instant of a browser's time stamp, which is in milliseconds since the page began.
pub fn instant_of(time_stamp: f64) -> Instant {
    /// One moment by both clocks. They are compared only once, so that the gap between any two stamps stays exact.
    static COMPARED: LazyLock<(Instant, f64)> = LazyLock::new(|| (Instant::now(), milliseconds_since_page_began()));
    let (instant, its_stamp) = *COMPARED;
    let gap = Duration::try_from_secs_f64((time_stamp - its_stamp).abs() / 1000.0).unwrap_or_default();
    if time_stamp >= its_stamp { instant + gap } else { instant.checked_sub(gap).unwrap_or(instant) }
}
