//! The player's settings, combos and folders, and what the command line asked for.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use web_time::Instant;

use super::idle::{ChooseWait, Tick};
use super::seascape::SeaDetail;
use super::{Background, Clock, Stage, Step};
use crate::game::messages::Alert;
use crate::keys::ComboBook;
use crate::net::Site;
use crate::session::{Against, Overrides, Plan};
use crate::settings::Settings;
use crate::storage::Folders;
use crate::text::{Language, Locale};

/// Changes are gathered for this long, so that a dragged slider is not saved at every frame.
const SAVE_DELAY: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Main, put_locale_in_force.before(Main::run_main))
        .add_systems(Startup, report_warnings)
        .add_systems(Update, apply_looks.in_set(Step::Act).run_if(resource_changed::<Profile>))
        .add_systems(Last, save_settings.after(ExitSystems).before(ChooseWait));
}

#[derive(Resource)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub combos: ComboBook,
    /// The language that this app speaks now, and those that it offers.
    pub locale: Locale,
    /// What was wrong with the user's files.
    pub warnings: Vec<String>,
    /// Whether battles can be played from standard input too.
    pub console: bool,
    /// What the command line asks of every match, in place of the settings.
    pub overrides: Overrides,
}

impl Profile {
    /// The defaults, for a user with these folders.
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            settings: default(),
            combos: ComboBook::built_in(),
            locale: Locale::default(),
            warnings: Vec::new(),
            console: false,
            overrides: default(),
        }
    }

    /// All that a session needs to start a match against this opponent.
    pub fn plan(&self, against: Against) -> Plan {
        self.overrides.clone().plan(against, &self.settings, &self.folders)
    }

    /// The site that links are made for, if one is known.
    pub fn site(&self) -> Option<Site> {
        self.overrides.site(&self.settings)
    }

    /// Switches the window to this language, and keeps the choice in the settings.
    pub fn speak(&mut self, language: Language) {
        self.settings.language = Some(language);
        self.locale.choose(language);
    }
}

/// Makes this app's locale that of the thread that updates it, on which every system runs. It is done before each
/// frame, because a test may update several apps on one thread, each with its own locale.
fn put_locale_in_force(profile: Res<Profile>) {
    profile.locale.put_in_force();
}

fn report_warnings(mut profile: ResMut<Profile>, mut alerts: MessageWriter<Alert>) {
    alerts.write_batch(profile.warnings.drain(..).map(Alert::Warning));
}

/// Passes on the settings that change how the scenery is drawn.
fn apply_looks(profile: Res<Profile>, mut stage: ResMut<Stage>, mut detail: ResMut<SeaDetail>) {
    stage.reduced_motion = profile.settings.reduced_motion;
    stage.letters = profile.settings.letters;
    detail.set_if_neq(SeaDetail(profile.settings.sea));
}

/// The settings as they were last saved, and when they first came to differ from that.
#[derive(Default)]
struct SavedSettings {
    settings: Option<Settings>,
    changed_at: Option<Instant>,
}

fn save_settings(
    profile: Res<Profile>,
    clock: Res<Clock>,
    background: Res<Background>,
    exits: MessageReader<AppExit>,
    mut ticks: MessageWriter<Tick>,
    mut saved: Local<SavedSettings>,
) {
    let SavedSettings { settings: saved, changed_at } = &mut *saved;
    let saved = saved.get_or_insert_with(|| profile.settings.clone());
    if *saved == profile.settings {
        return;
    }
    ticks.write(Tick);
    let first_change = *changed_at.get_or_insert(clock.now());
    if clock.since(first_change) < SAVE_DELAY && exits.is_empty() {
        return;
    }
    *changed_at = None;
    let before = std::mem::replace(saved, profile.settings.clone());
    let settings = profile.settings.clone();
    let folders = profile.folders.clone();
    background.queue(
        move || settings.save_changes(&before, &folders),
        |world, outcome| {
            if let Err(error) = outcome {
                world.write_message(Alert::warning(&error));
            }
        },
    );
}
