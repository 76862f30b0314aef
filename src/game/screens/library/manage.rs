//! The dialogs that rename and delete a recording.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::listing::{self, Listing};
use crate::game::messages::{Alert, Download};
use crate::game::page::{AddPage, Page};
use crate::game::screens::match_list::Row;
use crate::game::widgets::panels::{self, AheadOrBack, Clicked};
use crate::game::widgets::{Controls, KeyboardFocus};
use crate::game::{Background, Overlay, Profile, theme};
use crate::platform::IS_BROWSER;
use crate::replay_files::ReplayError;
use crate::replay_files::library::{self, Entry};
use crate::session;
use crate::storage::{Folders, without_folders};
use crate::text::tr;

const RENAME_WIDTH: f32 = 440.0;
const NAME_LIMIT: usize = 120;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::Rename, show_rename)
        .add_dialog(Overlay::Delete, show_delete)
        .add_dialog(Overlay::Recording, show_about);
}

/// The file that a dialog is about.
#[derive(Resource)]
pub struct Chosen {
    path: PathBuf,
    /// What the list calls it.
    title: String,
    /// The details that its row has no room for.
    about: String,
    /// What has been typed as its new name.
    name: String,
    /// Why the last attempt to rename or delete it failed.
    fault: Option<String>,
    /// Whether the file is being renamed or deleted just now.
    is_changing: bool,
}

impl Chosen {
    /// `row` is how the list shows the file.
    pub fn new(entry: &Entry, row: &Row) -> Self {
        let mut title = row.title.clone();
        let mut name = listing::name(entry);
        // The list does not show a name that the game chose, so the dialogs do not either.
        if listing::is_automatic(&name) {
            title = format!("{title} · {}", row.footnote);
            name.clear();
        }
        Self { path: entry.path.clone(), title, about: super::about(entry), name, fault: None, is_changing: false }
    }

    fn show_fault(&self, ui: &mut Ui) {
        if let Some(fault) = &self.fault {
            ui.paragraph(fault, theme::ALARM);
        }
    }

    fn rename(&mut self, background: &Background) {
        self.is_changing = true;
        let old_path = self.path.clone();
        let path = self.path.clone();
        let name = self.name.clone();
        background.queue(
            move || library::rename(&path, &name),
            move |world, renamed| conclude(world, &old_path, renamed.map(Some)),
        );
    }

    fn delete(&mut self, folders: Folders, background: &Background) {
        self.is_changing = true;
        let old_path = self.path.clone();
        let path = self.path.clone();
        let delete = move || {
            let mut repairs = Vec::new();
            let deleted = session::delete(&path, &folders, &mut repairs);
            (deleted, repairs)
        };
        background.queue_infallible(delete, move |world, (deleted, repairs)| {
            // Deleting may find other files damaged, and repair them. The player is told even if the deletion fails.
            for repair in repairs {
                world.write_message(Alert::warning(&repair));
            }
            conclude(world, &old_path, deleted.map(|()| None));
        });
    }
}

/// Closes the dialog if the file has moved or gone, and keeps it open with the reason if not.
fn conclude(world: &mut World, old_path: &Path, new_path: Result<Option<PathBuf>, ReplayError>) {
    let is_dialog_open = matches!(**world.resource::<State<Overlay>>(), Overlay::Rename | Overlay::Delete)
        && world.resource::<Chosen>().is_changing
        && world.resource::<Chosen>().path == old_path;
    match new_path {
        Ok(new_path) => {
            world.resource_mut::<Listing>().moved(old_path, new_path);
            if is_dialog_open {
                world.resource_mut::<NextState<Overlay>>().set(Overlay::None);
            }
        }
        Err(error) if is_dialog_open => {
            let mut chosen = world.resource_mut::<Chosen>();
            chosen.fault = Some(without_folders(&error));
            chosen.is_changing = false;
        }
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    }
}

/// Stands in for a row's tooltip and its two small buttons, where controls must be large.
fn show_about(mut page: Page, chosen: Res<Chosen>) {
    let is_closed =
        panels::closable_dialog(&page.context(), "recording", &tr!("library-recording"), RENAME_WIDTH, |ui| {
            ui.paragraph(&chosen.about, theme::TEXT);
            if IS_BROWSER {
                page.on(ui.plain(tr!("download")), Download::File(chosen.path.clone()));
            }
            panels::side_by_side(ui, |[left, right]| {
                if left.plain(tr!("rename")).clicked() {
                    page.navigator.open(Overlay::Rename);
                }
                if right.plain(tr!("delete")).clicked() {
                    page.navigator.open(Overlay::Delete);
                }
            });
        });
    if is_closed {
        page.navigator.close();
    }
}

fn show_rename(mut page: Page, mut chosen: ResMut<Chosen>, background: Res<Background>) {
    panels::dialog(&page.context(), "rename", &tr!("rename"), RENAME_WIDTH, |ui| {
        let Chosen { name, title, .. } = &mut *chosen;
        let entered = ui.field(name, title, NAME_LIMIT).default_focus().submitted();
        let has_name = !name.trim().is_empty();
        chosen.show_fault(ui);
        // The pair of buttons at the foot: one goes ahead and renames, and the other goes back.
        let clicked = AheadOrBack { ahead: &tr!("rename"), may_go_ahead: has_name, takes_focus: false }.show(ui);
        if clicked == Some(Clicked::Back) {
            page.navigator.close();
        } else if (clicked == Some(Clicked::Ahead) || entered) && has_name && !chosen.is_changing {
            chosen.rename(&background);
        }
    });
}

fn show_delete(mut page: Page, mut chosen: ResMut<Chosen>, background: Res<Background>, profile: Res<Profile>) {
    panels::dialog(&page.context(), "delete recording", &tr!("delete"), panels::QUESTION_WIDTH, |ui| {
        ui.paragraph(tr!("delete-question", name = chosen.title.as_str()), theme::TEXT);
        ui.note(tr!("delete-keeps-result"));
        chosen.show_fault(ui);
        match panels::confirm(ui, tr!("delete-yes"), tr!("delete-no")) {
            Some(true) if !chosen.is_changing => chosen.delete(profile.folders.clone(), &background),
            Some(false) => page.navigator.close(),
            Some(true) | None => {}
        }
    });
}
