//! What the player must know of a browser's storage, and the files that pass between the page and their disk.

use std::path::PathBuf;

use bevy::prelude::*;

use super::messages::{Alert, Download, Open};
use super::navigation::Navigator;
use super::{Background, Screen};
use crate::replay::{self, FILE_LIMIT, Format};
use crate::replay_files::EXTENSION;
use crate::sentences::Describe;
use crate::storage::{self, Health};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_message::<HealthChanged>()
        .add_systems(Startup, listen)
        .add_systems(Update, (tell_of_health, download_replays));
}

#[derive(Message)]
struct HealthChanged(Health);

fn listen(background: Res<Background>) {
    // If another tab takes the files over, this page is replaced by this message and this button.
    storage::set_notice_for_displaced_tab(|| [tr!("storage-other-tab"), tr!("storage-play-here")]);

    let courier = background.courier();
    storage::watch_health(move |health| courier.send(HealthChanged(health)));

    let courier = background.courier();
    storage::watch_drops(FILE_LIMIT, move |path| courier.send(Open(path)));
}

fn tell_of_health(
    mut changes: MessageReader<HealthChanged>,
    mut alerts: MessageWriter<Alert>,
    mut navigator: Navigator,
) {
    for HealthChanged(health) in changes.read() {
        alerts.write(match health {
            Health::Good => Alert::Info(tr!("storage-good-again")),
            Health::Full => Alert::Warning(tr!("storage-full")),
            Health::Refused => Alert::Warning(tr!("storage-refused")),
            Health::Displaced => {
                navigator.go(Screen::Menu);
                Alert::Problem(tr!("storage-displaced"))
            }
        });
    }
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
