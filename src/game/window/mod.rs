//! What surrounds the picture: a window on a desktop, or a page in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod icon;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::plugin;
#[cfg(not(target_family = "wasm"))]
pub use native::plugin;

use super::network::Live;

/// The title of the window or the tab.
fn title(live: Option<&Live>) -> String {
    match live {
        Some(live) => live.title(),
        None => "Batalla Naval".into(),
    }
}
