//! The user's settings, kept in `settings.toml` in the config folder.

mod bindings;
mod error;
mod file;
mod lines;
mod merging;
mod values;

pub use bindings::{BindError, Device};
pub use error::SettingsError;
pub use values::{Sea, Settings};
