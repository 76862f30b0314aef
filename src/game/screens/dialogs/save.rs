//! Saves keys as a file of their own, in any format.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::game::messages::{Alert, Download};
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, AheadOrBack, Clicked};
use crate::game::widgets::{Controls, KeyboardFocus};
use crate::game::{Background, Overlay, Profile, Step, theme};
use crate::platform::IS_BROWSER;
use crate::replay::{self, Format, Replay};
use crate::replay_files::{EXTENSION, library};
use crate::sentences::Describe;
use crate::storage::{self, Existing, shown};
use crate::text::tr;

const WIDTH: f32 = 520.0;
/// A whole path may be typed as the name.
const NAME_LIMIT: usize = 400;

pub fn plugin(app: &mut App) {
    app.add_message::<Save>().add_systems(Update, begin.in_set(Step::Act)).add_dialog(Overlay::Save, show);
}

/// Asks where and how to save a replay.
#[derive(Message, Clone)]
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

    fn write(&self, path: &Path, existing: Existing) -> Result<(), SaveError> {
        let bytes = replay::encode(&self.replay, self.format).map_err(|error| error.describe())?;
        storage::make_parent(path)?;
        Ok(storage::write(path, &bytes, existing)?)
    }
}

type SaveError = Box<dyn std::error::Error + Send + Sync>;

#[derive(Resource)]
struct Saving {
    save: Save,
    /// Why the last attempt failed.
    fault: Option<String>,
    /// The last path that the disk was asked about.
    checked: Option<PathBuf>,
    /// The last path that was found to have a file already.
    taken: Option<PathBuf>,
    is_writing: bool,
}

impl Saving {
    /// Whether a file is known to be at `path`. The disk is asked in the background, once for each path.
    fn is_taken(&mut self, path: &Path, background: &Background) -> bool {
        if self.checked.as_deref() != Some(path) {
            let path = path.to_owned();
            self.checked = Some(path.clone());
            background.queue_infallible(
                move || storage::is_name_taken(&path).then_some(path),
                |world, taken| world.resource_mut::<Self>().taken = taken,
            );
        }
        self.taken.as_deref() == Some(path)
    }

    fn write(&mut self, path: PathBuf, existing: Existing, background: &Background) {
        self.is_writing = true;
        let save = self.save.clone();
        background.queue(move || save.write(&path, existing).map(|()| path), conclude);
    }
}

/// Closes the dialog if the file was written, and keeps it open with the reason if not.
fn conclude(world: &mut World, written: Result<PathBuf, SaveError>) {
    let is_dialog_open = **world.resource::<State<Overlay>>() == Overlay::Save && world.resource::<Saving>().is_writing;
    match written {
        Ok(path) => {
            if IS_BROWSER {
                world.write_message(Download::File(path));
            } else {
                world.write_message(Alert::Info(tr!("saved-in", file = storage::name_of(&path))));
            }
            if is_dialog_open {
                world.resource_mut::<NextState<Overlay>>().set(Overlay::None);
            }
        }
        Err(error) if is_dialog_open => {
            let mut saving = world.resource_mut::<Saving>();
            saving.fault = Some(storage::without_folders(&error));
            saving.is_writing = false;
            // The reason may be a file that has appeared since the path was checked.
            saving.checked = None;
        }
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    }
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

/// Opens the dialog, once a name that no file has is found.
fn begin(mut saves: ResMut<Messages<Save>>, profile: Res<Profile>, background: Res<Background>) {
    let Some(mut save) = saves.drain().last() else { return };
    let wanted = profile.folders.recordings().join(&save.name).with_extension(EXTENSION);
    background.queue_infallible(
        move || storage::vacant(&wanted),
        move |world, free| {
            save.name = shown(free.file_stem().unwrap_or_default().as_ref());
            world.insert_resource(Saving { save, fault: None, checked: None, taken: None, is_writing: false });
            world.resource_mut::<NextState<Overlay>>().set(Overlay::Save);
        },
    );
}

fn show(mut page: Page, mut saving: ResMut<Saving>, profile: Res<Profile>, background: Res<Background>) {
    panels::dialog(&page.context(), "save", &tr!("save"), WIDTH, |ui| {
        let save = &mut saving.save;
        ui.caption(&if IS_BROWSER { tr!("column-name") } else { tr!("save-name") });
        let entered = ui.field(&mut save.name, "", NAME_LIMIT).default_focus().submitted();
        let path = library::path_for(&profile.folders.recordings(), &save.name);
        match &path {
            Ok(path) if path.starts_with(profile.folders.recordings()) => {
                ui.note(tr!("save-in-library", file = storage::name_of(path)));
                if IS_BROWSER {
                    ui.note(tr!("save-also-download"));
                }
            }
            Ok(path) => ui.path(path),
            Err(error) => ui.paragraph(storage::without_folders(error), theme::ALARM),
        }
        let path: Option<PathBuf> = path.ok();
        choose_format(ui, &mut save.format);
        // What the chosen format cannot hold of this replay.
        for loss in save.replay.losses(save.format) {
            ui.paragraph(loss.describe(), theme::ACCENT);
        }
        let exists = path.as_ref().is_some_and(|path| saving.is_taken(path, &background));
        if let Some(fault) = &saving.fault {
            ui.paragraph(fault, theme::ALARM);
        } else if exists {
            ui.paragraph(tr!("save-exists"), theme::ALARM);
        }

        let words = if exists { tr!("save-replace") } else { tr!("save") };
        // The pair of buttons at the foot: one goes ahead and saves, and the other goes back.
        let clicked = AheadOrBack { ahead: &words, may_go_ahead: path.is_some(), takes_focus: false }.show(ui);
        // Only the button replaces a file, since Enter may have been pressed without looking.
        let goes_ahead = clicked == Some(Clicked::Ahead) || (entered && !exists);
        if clicked == Some(Clicked::Back) {
            page.navigator.close();
        } else if goes_ahead
            && !saving.is_writing
            && let Some(path) = path
        {
            let existing = if exists { Existing::Replace } else { Existing::Keep };
            saving.write(path, existing, &background);
        }
    });
}
