//! What a bug report needs: a small log, and a report of any panic. A desktop keeps the log in the data folder, and a
//! browser in its console.
//!
//! A line holds only fields that were chosen for it: fixed words, numbers, and the names of types and variants.
//! Nothing that a player types, a peer sends or a ticket holds may be logged, and neither may a path or an address.
//! So an error goes in through [`cause`], and never as its `Display` or `Debug` text.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::any::{Any, type_name};
use std::io;

#[cfg(target_family = "wasm")]
pub use browser::install;
#[cfg(not(target_family = "wasm"))]
pub use native::{PanicNotice, install, watch_panics};

use crate::storage::FileError;

/// For a failure that the player can do nothing about, and that stops nothing.
pub trait OrLog<T> {
    /// Logs the attempt and the [`cause`] of its failure.
    fn or_log(self, attempt: &'static str) -> Option<T>;
}

impl<T, E: Any> OrLog<T> for Result<T, E> {
    fn or_log(self, attempt: &'static str) -> Option<T> {
        self.inspect_err(|error| tracing::warn!("cannot {attempt}: {}", cause(error))).ok()
    }
}

/// What the log may say of an error: the system's code for it, or else only the name of its type.
///
/// An error's own words may quote a path, an address or a peer.
pub fn cause<E: Any>(error: &E) -> String {
    let error: &dyn Any = error;
    let from_system = match error.downcast_ref() {
        Some(FileError::Read(_, error) | FileError::Write(_, error)) => Some(error),
        _ => error.downcast_ref::<io::Error>(),
    };
    let Some(error) = from_system else { return type_name::<E>().to_owned() };
    match error.raw_os_error() {
        Some(code) => io::Error::from_raw_os_error(code).to_string(),
        None => error.kind().to_string(),
    }
}
