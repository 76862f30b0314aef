//! Gamepads on Linux, read straight from `/dev/input`, which needs no system library.
//!
//! Each driver has its own idea of which code is which button. SDL keeps a table of that, so a pad is read as SDL
//! would read it: by its row in the `table`, or else by a `guess` from the codes that it has.

mod guess;
mod hardware;
mod mapping;
mod pad;
mod table;

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, fs};

use evdev::Device;

use super::reporter::Reporter;
use crate::log::OrLog;
use hardware::Hardware;
use pad::Pad;

/// How soon a pad that is plugged in is found.
const SEARCH_INTERVAL: Duration = Duration::from_secs(1);

/// Keeps looking for pads, and starts a thread to read each one that it finds.
pub fn watch(reporter: Reporter) {
    // The player's own additions to SDL's table.
    let own_rows = env::var_os("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let own_rows = own_rows.to_string_lossy();
    // The ctime of each device when it was last tried. It is tried again when that changes, as it does when the user is
    // given access.
    let mut tried: HashMap<PathBuf, (i64, i64)> = HashMap::new();
    let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    let mut count = 0;
    while let Ok(entries) = fs::read_dir("/dev/input") {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in entries.flatten().filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event")) {
            let path = entry.path();
            let changed = entry.metadata().map_or((0, 0), |inode| (inode.ctime(), inode.ctime_nsec()));
            if readers.contains_key(&path) || tried.insert(path.clone(), changed) == Some(changed) {
                continue;
            }
            let Ok(device) = Device::open(&path) else { continue };
            let Some(pad) = Pad::new(count, &Hardware::of(&device), &own_rows) else { continue };
            count += 1;
            let reporter = reporter.clone();
            let reader = thread::Builder::new().name("gamepad".into()).spawn(move || read(device, pad, &reporter));
            if let Some(reader) = reader.or_log("read a gamepad") {
                readers.insert(path, reader);
            }
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

/// Reports the pad's events until it is unplugged.
fn read(mut device: Device, mut pad: Pad, reporter: &Reporter) {
    while let Ok(events) = device.fetch_events() {
        for event in events {
            reporter.report(pad.take(event, pad::instant_of(event.timestamp())));
        }
    }
    reporter.report(pad.unplug(Instant::now()));
}
