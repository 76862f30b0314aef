//! The player's settings, combos and folders, and what the command line asked for.

use std::net::IpAddr;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::rest::{Job, Waker};
use super::screens::Tell;
use super::{Frame, Stage};
use crate::battle::{Level, NAME_LIMIT};
use crate::keys::ComboBook;
use crate::session::{Against, Plan, Record};
use crate::settings::Settings;
use crate::storage::Folders;
use crate::text::{Language, tidy};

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
    pub name: Option<String>,
    pub auto: Option<Level>,
    pub seed: Option<u64>,
    pub bind: Option<IpAddr>,
    pub record: Record,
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
            name: None,
            auto: None,
            seed: None,
            bind: None,
            record: default(),
        }
    }

    pub fn plan(&self, against: Against) -> Plan {
        Plan {
            against,
            name: tidy(self.name.as_ref().unwrap_or(&self.settings.name), NAME_LIMIT),
            auto: self.auto,
            seed: self.seed,
            record: self.record.clone(),
            bind: self.bind,
            folders: self.folders.clone(),
        }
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
