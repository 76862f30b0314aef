//! Joins egui's tree of widgets to a screen reader.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
mod elements;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::plugin;
#[cfg(not(target_family = "wasm"))]
pub use native::plugin;
