//! The buttons in the settings that save all of the player's data to one file, and load such a file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Pick, Picked};
use crate::backup::{self, BackupError, Loaded};
use crate::game::messages::Alert;
use crate::game::page::Page;
use crate::game::widgets::{Controls, panels};
use crate::game::{Background, Profile, Step};
use crate::keys::ComboBook;
use crate::text::tr;
use crate::{combo_file, storage};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, use_picked.in_set(Step::Act));
}

pub fn buttons(ui: &mut Ui, page: &mut Page) {
    ui.caption(&tr!("backup"));
    panels::side_by_side(ui, |[left, right]| {
        page.on(left.plain(tr!("backup-save")), Pick::BackupFolder);
        page.on(right.plain(tr!("backup-load")), Pick::Backup);
    });
}

fn use_picked(mut picks: MessageReader<Picked>, profile: Res<Profile>, background: Res<Background>) {
    for Picked { purpose, path } in picks.read() {
        match purpose {
            Pick::BackupFolder => save(path.clone(), &profile, &background),
            Pick::Backup => load(path.clone(), &profile, &background),
            _ => {}
        }
    }
}

fn save(folder: PathBuf, profile: &Profile, background: &Background) {
    let folders = profile.folders.clone();
    let save = async move {
        let mut warnings = Vec::new();
        let bytes = backup::gather(&folders, &mut warnings).await?;
        let path = storage::save_for_player(&folder.join(backup::usual_name()), &bytes)?;
        Ok::<_, BackupError>((path, warnings))
    };
    background.queue_async(save, |world, saved| match saved {
        Ok((path, warnings)) => {
            world.write_message(Alert::Info(tr!("backup-saved", file = storage::shown(&path))));
            world.write_message_batch(warnings.into_iter().map(Alert::Warning));
        }
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    });
}

fn load(path: PathBuf, profile: &Profile, background: &Background) {
    let folders = profile.folders.clone();
    let load = async move {
        let loaded = backup::load(&path, &folders).await?;
        let (combos, _) = combo_file::load(&folders);
        Ok::<_, BackupError>((loaded, combos))
    };
    background.queue_async(load, |world, loaded| match loaded {
        Ok((loaded, combos)) => use_loaded(world, loaded, combos),
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    });
}

/// Makes the window use the settings and the combos that the files now hold.
fn use_loaded(world: &mut World, loaded: Loaded, combos: ComboBook) {
    let mut profile = world.resource_mut::<Profile>();
    profile.combos = combos;
    if let Some(settings) = &loaded.settings {
        profile.settings = profile.settings.merged_with(settings);
    }
    if let Some(language) = profile.settings.language {
        profile.speak(language);
    }
    let summary = loaded.to_string();
    world.write_message_batch(loaded.warnings.into_iter().map(Alert::Warning));
    world.write_message(Alert::Info(summary));
}
