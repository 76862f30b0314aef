//! The player's settings, combos and folders, and what the command line asked for.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::rest::{Job, Waker};
use super::screens::Tell;
use super::{Frame, Stage};
use crate::keys::ComboBook;
use crate::session::{Against, Plan, Wishes};
use crate::settings::Settings;
use crate::storage::Folders;
use crate::text::Language;

/// Changes are gathered for this long, so that a dragged slider is not saved at every frame.
const SAVE_DELAY: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, report_warnings)
        .add_systems(Update, apply_motion.in_set(Frame::Act).run_if(resource_changed::<Profile>))
        .add_systems(Last, save_settings.after(ExitSystems));
}

#[derive(Resource)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub combos: ComboBook,
    /// What was wrong with the user's files.
    pub warnings: Vec<String>,
    /// Whether battles can be played from standard input too.
    pub console: bool,
    pub wishes: Wishes,
}

impl Profile {
    /// The defaults, for a user with these folders.
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            settings: default(),
            combos: ComboBook::built_in(),
            warnings: Vec::new(),
            console: false,
            wishes: default(),
        }
    }

    pub fn plan(&self, against: Against) -> Plan {
        self.wishes.clone().plan(against, &self.settings, &self.folders)
    }

    pub fn speak(&mut self, language: Language) {
        self.settings.language = Some(language);
        language.make_current();
    }
}

fn report_warnings(mut profile: ResMut<Profile>, mut tell: MessageWriter<Tell>) {
    tell.write_batch(profile.warnings.drain(..).map(Tell::Warning));
}

fn apply_motion(profile: Res<Profile>, mut stage: ResMut<Stage>) {
    stage.calm = profile.settings.reduced_motion;
}

fn save_settings(
    profile: Res<Profile>,
    waker: Res<Waker>,
    exits: MessageReader<AppExit>,
    mut tell: MessageWriter<Tell>,
    mut saved: Local<Option<Settings>>,
    mut delay: Local<Option<Job<()>>>,
) {
    let saved = saved.get_or_insert_with(|| profile.settings.clone());
    if *saved != profile.settings
        && (delay.get_or_insert_with(|| waker.timer(SAVE_DELAY)).poll().is_some() || !exits.is_empty())
    {
        *delay = None;
        saved.clone_from(&profile.settings);
        if let Err(error) = saved.save(&profile.folders) {
            tell.write(Tell::Warning(error.to_string()));
        }
    }
}
