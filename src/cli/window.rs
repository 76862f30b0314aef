//! The commands that open the window, or draw as it does.

use std::path::Path;

use bevy::app::App;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::Playback;
use super::{User, play};
use crate::Timed;
use crate::battle::Event;
use crate::combo_file;
use crate::game::dojo::Practice;
use crate::game::engine::{self, Missing};
use crate::game::{self, AtEnd, Opening, Profile, Screen, Watch};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::replay_files::{Recorder, ReplayError};
use crate::session::{Against, RecordTo, Session};
use crate::storage::{shown, without_folders};
use crate::text::{Locale, tr};

/// Opens the menu. If no window can be opened, plays `fallback` in the console.
pub fn menu(fallback: Against, user: User) -> Result<(), Failure> {
    user.options.overrides().record.check()?;
    match engine::windowed() {
        Ok(app) => run(app, profile(user), Opening::Screen(Screen::Menu)),
        Err(missing) => fall_back_to_console(missing, fallback, &user),
    }
}

/// Plays a match with the opponent `against`: in the window, or in the console if no window can be opened.
pub fn battle(against: Against, user: User) -> Result<(), Failure> {
    let app = match engine::windowed() {
        Ok(app) => app,
        Err(missing) => return fall_back_to_console(missing, against, &user),
    };
    let profile = profile(user);
    let plan = profile.plan(against);
    let session = Session::open(plan.clone(), profile.combos.clone())?;
    run(app, profile, Opening::Battle(Box::new((plan, session))))
}

/// Opens the chart of the voyage. If no window can be opened, sails it in the console.
pub fn voyage(user: User) -> Result<(), Failure> {
    match engine::windowed() {
        Ok(app) => run(app, profile(user), Opening::Screen(Screen::Voyage)),
        Err(missing) => {
            warn_of_console(missing)?;
            super::voyage::in_console(&user)
        }
    }
}

/// Opens the puzzles, or those of the match that has these events. If no window can be opened, the console poses them.
pub fn puzzles(one_match: Option<Vec<Timed<Event>>>, user: User) -> Result<(), Failure> {
    match engine::windowed() {
        Ok(app) => run(app, profile(user), one_match.map_or(Opening::Screen(Screen::Puzzles), Opening::Mistakes)),
        Err(missing) => {
            warn_of_console(missing)?;
            super::puzzles::in_console(one_match, &user)
        }
    }
}

pub fn dojo(user: User) -> Result<(), Failure> {
    let mut app = required_window(user.options.no_window)?;
    let profile = profile(user);
    let recorder = match &profile.overrides.record {
        RecordTo::File(path, existing) => Some(Recorder::create(path, *existing)?),
        _ => None,
    };
    game::install(&mut app, profile, Opening::Screen(Screen::Dojo));
    if let Some(recorder) = recorder {
        Practice::record_all(app.world_mut(), recorder);
    }
    run_until_closed(app)
}

pub fn watch(file: &Path, playback: Playback, user: User) -> Result<(), Failure> {
    let Playback { speed, quit_at_end } = playback;
    let no_window = user.options.no_window;
    let mut profile = profile(user);
    let watch = match open(file, &profile.combos) {
        Ok(watch) => watch,
        // After a double click there is no terminal to print the error in, so the menu shows it.
        Err(error) if output::is_from_launcher() && !quit_at_end => {
            let Ok(app) = required_window(no_window) else { return Err(error.into()) };
            profile.warnings.push(without_folders(&error));
            return run(app, profile, Opening::Screen(Screen::Menu));
        }
        Err(error) => return Err(error.into()),
    };
    let at_end = if quit_at_end { AtEnd::Quit } else { AtEnd::Stay };
    run(required_window(no_window)?, profile, Opening::Replay(Box::new(Watch { speed, at_end, ..watch })))
}

pub fn export(file: &Path, out: &Path, only_best_moment: bool, user: User) -> Result<(), Failure> {
    let existing = user.options.existing();
    let profile = profile(user);
    let mut subject = game::export::Subject::whole(open(file, &profile.combos)?.replay, profile.settings.letters);
    if only_best_moment {
        subject = subject.best_moment().ok_or_else(|| Failure::Cannot(tr!("export-no-moment", file = shown(file))))?;
    }
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}")?);
    let exported = game::export::export(&subject, out, existing, |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    exported?;
    output::say(tr!("saved-in", file = shown(out)))
}

fn open(file: &Path, combos: &ComboBook) -> Result<Watch, ReplayError> {
    let watch = Watch::open(file, combos)?;
    watch.warnings.iter().for_each(output::warn);
    Ok(watch)
}

/// The app, for a command that has no form for the console.
fn required_window(no_window: bool) -> Result<App, Failure> {
    if no_window { Err(Failure::Usage(tr!("needs-window"))) } else { Ok(engine::windowed()?) }
}

/// Plays in the console, because what a window needs is `missing`.
fn fall_back_to_console(missing: Missing, against: Against, user: &User) -> Result<(), Failure> {
    warn_of_console(missing)?;
    play::in_console(user.plan(against))
}

/// Says that the console takes the window's place. Started from a desktop's launcher, the program has no console, so
/// it fails instead.
fn warn_of_console(missing: Missing) -> Result<(), Failure> {
    tracing::warn!("there is no window: {missing:?}");
    if output::is_from_launcher() {
        return Err(missing.into());
    }
    output::warn(tr!("lack-console", lack = missing.to_string()));
    Ok(())
}

/// What the window knows of the user: their folders, settings, combos and options.
fn profile(User { options, folders, settings, settings_faults }: User) -> Profile {
    let (combos, combos_fault) = combo_file::load(&folders);
    combos_fault.iter().for_each(output::warn);
    Profile {
        folders,
        settings,
        combos,
        warnings: settings_faults.into_iter().chain(combos_fault.map(|fault| without_folders(&fault))).collect(),
        locale: Locale::current(),
        console: true,
        overrides: options.overrides(),
    }
}

fn run(mut app: App, profile: Profile, opening: Opening) -> Result<(), Failure> {
    game::install(&mut app, profile, opening);
    run_until_closed(app)
}

fn run_until_closed(mut app: App) -> Result<(), Failure> {
    output::print_in_background_with_short_wait();
    if app.run().is_success() { Ok(()) } else { Err(Failure::Cannot(tr!("window-failed"))) }
}
