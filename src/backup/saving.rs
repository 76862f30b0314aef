//! Gathers a player's files into a backup.

use std::path::Path;

use jiff::Timestamp;

use super::format::{FILE_LIMIT, Item, Kind, Writer};
use super::{BackupError, data_files};
use crate::replay_files::library;
use crate::settings::Settings;
use crate::storage::{self, FileError, Folders, Repair, without_folders};
use crate::text::tr;
use crate::{combo_file, platform, work};

/// The name of a backup that is made today.
pub fn usual_name() -> String {
    let now = Timestamp::now();
    now.to_zoned_datetime(platform::time_zone_at(now)).strftime("bnv2-%Y-%m-%d.backup").to_string()
}

/// The bytes of a backup. A file that cannot be read is left out, and `warnings` gets a sentence for it.
pub async fn gather(folders: &Folders, warnings: &mut Vec<String>) -> Result<Vec<u8>, BackupError> {
    let mut files = vec![(Kind::Settings, Settings::path(folders)), (Kind::Combos, combo_file::path(folders))];
    let mut repairs: Vec<Repair> = Vec::new();
    for data_file in data_files::ALL {
        match (data_file.make_sound)(folders, &mut repairs) {
            Ok(path) => files.push((Kind::Data, path)),
            Err(error) => warnings.push(tr!("backup-not-saved", cause = without_folders(&error))),
        }
    }
    warnings.extend(repairs.iter().map(without_folders));
    let mut recordings = library::replays_in(&folders.recordings());
    recordings.sort();
    files.extend(recordings.into_iter().map(|path| (Kind::Recording, path)));

    let mut writer = Writer::default();
    for (kind, path) in files {
        match read(kind, &path) {
            Ok(item) => writer.add(item)?,
            Err(error) if error.is_missing() => {}
            Err(error) => warnings.push(tr!("backup-not-saved", cause = without_folders(&error))),
        }
        work::pause().await;
    }
    Ok(writer.finish())
}

fn read(kind: Kind, path: &Path) -> Result<Item, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Item { kind, name, bytes: storage::read(path, FILE_LIMIT)? })
}
