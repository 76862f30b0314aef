//! The log in a browser, which goes to its console.

use std::io::{self, Write};
use std::panic;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::layer;
use tracing_subscriber::prelude::*;

use crate::output;
use crate::storage::Folders;

/// Starts logging, and reporting panics. No folder is needed here.
pub fn install(_: &Folders) {
    // The console has the time of each line already, and the library's clock would panic in a browser.
    let lines = layer().with_ansi(false).without_time().with_writer(|| Console);
    let sources = Targets::from_iter(["bnv2", "bevy", "wgpu", "winit"].map(|source| (source, Level::WARN)));
    if tracing_subscriber::registry().with(lines.with_filter(sources)).try_init().is_ok() {
        panic::set_hook(Box::new(|panic| output::error(&format!("bnv2 {} {panic}", env!("CARGO_PKG_VERSION")))));
    }
}

/// Each write is one whole line.
struct Console;

impl Write for Console {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        output::warn(String::from_utf8_lossy(line).trim_end());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
