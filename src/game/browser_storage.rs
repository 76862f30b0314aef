//! What the player must know of a browser's storage, and the files that pass between the page and their disk.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Background;
use super::messages::{Alert, Download, Open};
use crate::replay::{self, FILE_LIMIT, Format};
use crate::replay_files::EXTENSION;
use crate::sentences::Describe;
use crate::storage::{self, Health};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(Update, download_replays);
}

fn listen(background: Res<Background>) {
    storage::when_displaced(|| [tr!("storage-other-tab"), tr!("storage-play-here")]);

    let courier = background.courier();
    storage::watch_health(move |health| {
        courier.send(match health {
            Health::Good => Alert::Info(tr!("storage-good-again")),
            Health::Full => Alert::Warning(tr!("storage-full")),
            Health::Refused => Alert::Warning(tr!("storage-refused")),
        });
    });

    let courier = background.courier();
    storage::watch_drops(FILE_LIMIT, move |path| courier.send(Open(path)));
}

fn download_replays(mut downloads: MessageReader<Download>, mut alerts: MessageWriter<Alert>) {
    for download in downloads.read() {
        let name = download.path().map_or_else(|| format!("bnv2.{EXTENSION}"), storage::name_of);
        match bytes_of(download) {
            Ok(bytes) => {
                storage::download(&name, &bytes);
                alerts.write(Alert::Info(tr!("download-begun", file = name)));
            }
            Err(fault) => _ = alerts.write(Alert::Problem(fault)),
        }
    }
}

fn bytes_of(download: &Download) -> Result<Vec<u8>, String> {
    let read = |path: &PathBuf| storage::read(path, FILE_LIMIT).map_err(|error| storage::without_folders(&error));
    match download {
        Download::File(path) => read(path),
        // A file that is still being recorded into has no end yet, and would open as one that was cut short.
        Download::Shown(watch) => match &watch.path {
            Some(path) if storage::is_file(path) && !storage::is_being_recorded(path) => read(path),
            _ => replay::encode(&watch.replay, Format::Recording).map_err(|error| error.describe()),
        },
    }
}
