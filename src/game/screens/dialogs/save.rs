//! Saves keys as a file of their own, in any format.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::game::messages::Alert;
use crate::game::navigation::Navigator;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Profile, Step, theme};
use crate::replay::{self, Format, Replay};
use crate::replay_files::{EXTENSION, library};
use crate::sentences::Describe;
use crate::storage::{self, Existing, shown};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_message::<Save>().add_systems(Update, begin.in_set(Step::Act)).add_dialog(Overlay::Save, show);
}

/// Asks where and how to save a replay.
#[derive(Message)]
pub struct Save {
    pub replay: Replay,
    pub name: String,
    pub format: Format,
}

impl Save {
    pub fn new(replay: Replay, name: &str) -> Self {
        let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        Self { replay, name, format: Format::Recording }
    }

    fn write(&self, path: &std::path::Path, existing: Existing) -> Result<(), Box<dyn std::error::Error>> {
        let bytes = replay::encode(&self.replay, self.format).map_err(|error| error.describe())?;
        storage::make_parent(path)?;
        Ok(storage::write(path, &bytes, existing)?)
    }
}

#[derive(Resource)]
struct Saving {
    save: Save,
    fault: Option<String>,
}

pub fn choose_format(ui: &mut Ui, format: &mut Format) {
    ui.caption(&tr!("format"));
    ui.choice(format, &Format::ALL, |format| format.id().into());
    ui.note(match format {
        Format::Plain => tr!("format-plain"),
        Format::Timed => tr!("format-timed"),
        Format::Packed => tr!("format-packed"),
        Format::Recording => tr!("format-recording"),
    });
}

fn begin(mut saves: ResMut<Messages<Save>>, mut commands: Commands, mut navigator: Navigator, profile: Res<Profile>) {
    let Some(mut save) = saves.drain().last() else { return };
    let free = storage::vacant(&profile.folders.recordings().join(&save.name).with_extension(EXTENSION));
    save.name = shown(free.file_stem().unwrap_or_default().as_ref());
    commands.insert_resource(Saving { save, fault: None });
    navigator.open(Overlay::Save);
}

fn show(mut page: Page, mut saving: ResMut<Saving>, profile: Res<Profile>) {
    let Saving { save, fault } = &mut *saving;
    panels::dialog(&page.context(), &tr!("save"), 520.0, |ui| {
        ui.caption(&tr!("save-name"));
        let entered = ui.field(&mut save.name, "", 400).lead().submitted();
        let path = library::path_for(&profile.folders.recordings(), &save.name);
        match &path {
            Ok(path) if path.starts_with(profile.folders.recordings()) => {
                ui.note(tr!("save-in-library", file = storage::name_of(path)));
            }
            Ok(path) => ui.path(path),
            Err(error) => ui.paragraph(storage::by_name(error), theme::ALARM),
        }
        let path: Option<PathBuf> = path.ok();
        choose_format(ui, &mut save.format);
        save.replay.losses(save.format).iter().for_each(|loss| ui.paragraph(loss.describe(), theme::ACCENT));
        let exists = path.as_ref().is_some_and(|path| path.symlink_metadata().is_ok());
        if let Some(words) = fault.clone().or(exists.then(|| tr!("save-exists"))) {
            ui.paragraph(words, theme::ALARM);
        }
        let (words, existing) =
            if exists { (tr!("save-replace"), Existing::Replace) } else { (tr!("save"), Existing::Keep) };
        match (panels::decide(ui, &words, path.is_some(), false), path) {
            ([_, true], _) => page.navigator.close(),
            // Only the button replaces a file, since Enter may have been pressed without looking.
            ([clicked, _], Some(path)) if clicked || (entered && !exists) => match save.write(&path, existing) {
                Ok(()) => {
                    page.send(Alert::Info(tr!("saved-in", file = storage::name_of(&path))));
                    page.navigator.close();
                }
                Err(error) => *fault = Some(storage::by_name(&error)),
            },
            _ => {}
        }
    });
}
