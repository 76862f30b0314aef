//! What the game asks of the desktop or the browser that it runs in.

pub use implementation::{can_fill_screen, prefers_reduced_motion, time_zone_at};

/// Whether the game runs in a web page. A page cannot quit, and has no classic battle and no play by address.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

#[cfg(not(target_family = "wasm"))]
mod implementation {
    use jiff::{Timestamp, tz::TimeZone};

    pub fn can_fill_screen() -> bool {
        true
    }

    /// Desktops have no common way to say so.
    pub fn prefers_reduced_motion() -> bool {
        false
    }

    /// The user's time zone, which is right for any moment.
    pub fn time_zone_at(_moment: Timestamp) -> TimeZone {
        TimeZone::system()
    }
}

#[cfg(target_family = "wasm")]
mod implementation {
    use jiff::Timestamp;
    use jiff::tz::{Offset, TimeZone};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./platform.js")]
    extern "C" {
        #[wasm_bindgen(js_name = canFillScreen)]
        pub fn can_fill_screen() -> bool;

        #[wasm_bindgen(js_name = prefersReducedMotion)]
        pub fn prefers_reduced_motion() -> bool;

        #[wasm_bindgen(js_name = secondsAheadOfUtc)]
        fn seconds_ahead_of_utc(unix_seconds: f64) -> i32;
    }

    /// The user's time zone, which is right only for this moment. Asking the browser each time keeps the table of the
    /// world's zones out of the download.
    pub fn time_zone_at(moment: Timestamp) -> TimeZone {
        let offset = Offset::from_seconds(seconds_ahead_of_utc(moment.as_second() as f64));
        offset.map_or(TimeZone::UTC, TimeZone::fixed)
    }
}
