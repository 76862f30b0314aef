//! The dialogs that rename and delete a recording.

use std::path::PathBuf;

use bevy::prelude::*;

use super::listing::{self, Listing};
use crate::game::messages::Alert;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Profile, theme};
use crate::replay_files::ReplayError;
use crate::replay_files::library::{self, Entry};
use crate::session;
use crate::storage::by_name;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::Rename, show_rename).add_dialog(Overlay::Delete, show_delete);
}

/// The file that a dialog is about.
#[derive(Resource)]
pub struct Chosen {
    path: PathBuf,
    name: String,
    fault: Option<String>,
}

impl Chosen {
    pub fn new(entry: &Entry) -> Self {
        Self { path: entry.path.clone(), name: listing::name(entry), fault: None }
    }

    /// Closes the dialog if the file has moved or gone, and keeps it open with the reason if not.
    fn conclude(&mut self, done: Result<Option<PathBuf>, ReplayError>, page: &mut Page, listing: &mut Listing) {
        match done {
            Ok(path) => {
                listing.moved(&self.path, path);
                page.navigator.close();
            }
            Err(error) => self.fault = Some(by_name(&error)),
        }
    }
}

fn show_rename(mut page: Page, mut chosen: ResMut<Chosen>, mut listing: ResMut<Listing>) {
    panels::dialog(&page.context(), &tr!("rename"), 440.0, |ui| {
        let entered = ui.field(&mut chosen.name, "", 120).lead().submitted();
        chosen.fault.iter().for_each(|fault| ui.paragraph(fault, theme::ALARM));
        match panels::decide(ui, &tr!("rename"), true, false) {
            [_, true] => page.navigator.close(),
            [clicked, _] if clicked || entered => {
                let done = library::rename(&chosen.path, &chosen.name).map(Some);
                chosen.conclude(done, &mut page, &mut listing);
            }
            _ => {}
        }
    });
}

fn show_delete(mut page: Page, mut chosen: ResMut<Chosen>, mut listing: ResMut<Listing>, profile: Res<Profile>) {
    panels::dialog(&page.context(), &tr!("delete"), 400.0, |ui| {
        ui.paragraph(tr!("delete-question", name = chosen.name.as_str()), theme::TEXT);
        ui.note(tr!("delete-keeps-result"));
        chosen.fault.iter().for_each(|fault| ui.paragraph(fault, theme::ALARM));
        match panels::confirm(ui, tr!("delete-yes"), tr!("delete-no")) {
            Some(true) => {
                let mut repairs = Vec::new();
                let done = session::delete(&chosen.path, &profile.folders, &mut repairs).map(|()| None);
                repairs.iter().for_each(|repair| page.send(Alert::warning(repair)));
                chosen.conclude(done, &mut page, &mut listing);
            }
            Some(false) => page.navigator.close(),
            None => {}
        }
    });
}
