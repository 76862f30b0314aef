//! The file picker of a desktop, which is a dialog of the game's own.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{Pick, Picked};
use crate::game::navigation::Navigator;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::Sizing;
use crate::game::{Overlay, Profile, Step};
use crate::replay_files::EXTENSION;
use crate::text::tr;

const SIZE: egui::Vec2 = egui::vec2(780.0, 440.0);
/// The picker is at least this much smaller than the window, which leaves room for its frame and its title.
const AROUND: egui::Vec2 = egui::vec2(24.0, 60.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, begin.in_set(Step::Act)).add_dialog(Overlay::Picker, show);
}

#[derive(Resource)]
struct Picker {
    purpose: Pick,
    dialog: FileDialog,
}

fn begin(mut picks: MessageReader<Pick>, mut commands: Commands, mut navigator: Navigator, profile: Res<Profile>) {
    let Some(&purpose) = picks.read().last() else { return };
    let mut dialog = FileDialog::new()
        .labels(labels())
        .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size(SIZE)
        .resizable(false)
        .show_new_folder_button(false)
        .show_menu_button(false)
        .show_pinned_folders(false)
        .show_devices(false)
        .add_quick_access("Batalla Naval", |places| places.add_path(&tr!("library"), profile.folders.recordings()));
    if matches!(purpose, Pick::Replay | Pick::Trial) {
        let name = format!("*.{EXTENSION}");
        dialog = dialog.add_file_filter_extensions(&name, vec![EXTENSION]).default_file_filter(&name);
    }
    if purpose == Pick::Trial && profile.folders.recordings().is_dir() {
        dialog = dialog.initial_directory(profile.folders.recordings());
    }
    if purpose == Pick::BackupFolder {
        dialog.pick_directory();
    } else {
        dialog.pick_file();
    }
    commands.insert_resource(Picker { purpose, dialog });
    navigator.open(Overlay::Picker);
}

fn show(mut page: Page, mut picker: ResMut<Picker>) {
    let Picker { purpose, dialog } = &mut *picker;
    let context = page.context();
    let size = SIZE.min(context.viewport_rect().size() - AROUND);
    let config = dialog.config_mut();
    config.min_size = size;
    config.max_size = Some(size);
    config.show_left_panel = !context.is_phone();
    config.show_search = !context.is_phone();
    dialog.update(&context);
    if let Some(path) = dialog.take_picked() {
        page.send(Picked { purpose: *purpose, path });
    }
    if *dialog.state() != DialogState::Open {
        page.navigator.close();
    }
}

fn labels() -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: tr!("picker-title"),
        title_select_directory: tr!("backup-pick-folder"),
        selected_directory: tr!("backup-picked-folder"),
        heading_places: tr!("picker-places"),
        heading_removable_devices: tr!("picker-removable"),
        home_dir: tr!("picker-home"),
        desktop_dir: tr!("picker-desktop"),
        documents_dir: tr!("picker-documents"),
        downloads_dir: tr!("picker-downloads"),
        audio_dir: tr!("picker-audio"),
        pictures_dir: tr!("picker-pictures"),
        videos_dir: tr!("picker-videos"),
        selected_file: tr!("picker-selected"),
        file_filter_all_files: tr!("picker-all"),
        open_button: tr!("picker-open"),
        cancel_button: tr!("cancel"),
        ..default()
    }
}
