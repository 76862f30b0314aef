//! The command line: arguments, console play, and the tools for files.

mod args;
mod check;
mod check_args;
mod files;
mod install;
mod peer_args;
mod play;
mod review;
mod rules;
mod usage;
mod user;
mod values;
#[cfg_attr(not(feature = "gui"), path = "windowless.rs")]
mod window;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Command, ReplayCommand};
use check_args::CheckCommand;
use user::User;

use crate::battle::{Figures, Level, Ship};
use crate::figure_file;
use crate::log::{self, OrLog};
use crate::output::{self, Failure};
use crate::session::Against;
use crate::settings::Settings;
use crate::signal;
use crate::storage::{self, Folders, shown};
use crate::text::{Language, Locale, tr};

pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let folders = Folders::of_user();
    log::install(&folders);
    folders.make_private().or_log("close the data folder to other accounts");
    let (settings, faults) = Settings::load(&folders);
    let language = usage::asked_language(&words).or(settings.language).unwrap_or_else(Language::of_system);
    Locale::new(language).put_in_force_by_default();

    let done = usage::parse(&words).and_then(|args| {
        let Some(Args { command, words, mut options }) = args else { return Ok(()) };
        options.plain = command.as_ref().is_some_and(Command::asks_for_plain);
        let settings_faults = faults.iter().map(storage::by_name).collect();
        let user = User { options, folders, settings, settings_faults };
        for fault in &faults {
            output::warn(fault);
        }
        run(command, &words, user)
    });
    let status = done.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    output::finish();
    signal::end_if_stopping();
    status
}

fn run(command: Option<Command>, words: &[OsString], user: User) -> Result<(), Failure> {
    let rules = user.options.rules.ruleset()?;
    if let Some(name) = without_rules(command.as_ref(), words) {
        user.options.rules.refuse_for(&name)?;
    }
    let has_peer = matches!(command, Some(Command::Check(CheckCommand::Peer(_)))) || words.len() > 1;
    if let Some(option) = user.options.peer.first_given().filter(|_| !has_peer) {
        return Err(Failure::Usage(tr!("usage-classic-only", option = option)));
    }
    let solo = |level: Level| Against::Computer { level, rules };
    let Some(command) = command else {
        return match words {
            [] if user.options.no_window => battle(solo(Level::default()), user),
            [] => window::menu(solo(Level::default()), user),
            [word] => watch(file_named(word)?, 1.0, false, user),
            _ => battle(classic(words, &user)?, user),
        };
    };
    if let [word, ..] = words {
        return Err(Failure::Usage(tr!("usage-unknown", word = shown(word.as_ref()))));
    }
    match command {
        Command::Solo { level } => battle(solo(level), user),
        Command::Host { invite: true, .. } => battle(play::invite(rules)?, user),
        Command::Host { port, password, .. } => battle(Against::Host { port, password, rules }, user),
        Command::Join { destination, .. } if destination.is_empty() => play::list_matches(),
        Command::Join { destination, password, plain } => battle(play::join(&destination, password, plain)?, user),
        Command::Resume { file, .. } => battle(Against::Resume(file), user),
        Command::Dojo => window::dojo(user),
        Command::Replay(command) => replay(command, user),
        Command::Figure(inspect) => files::figure(&inspect),
        Command::Check(command) => check::run(command, &user),
        Command::Arena(arena) => review::arena(&arena, rules, user.options.seed),
        Command::Record { json } => review::record(json, &user.folders),
        Command::Rival(rival) => review::rival(&rival, &user.folders),
        Command::Completions { shell } => output::print(install::completions(shell)),
        Command::Man => output::print(install::man_page()?),
        Command::InstallDesktop => install::desktop(&user.folders),
    }
}

/// What to call a command that has no rules to choose.
fn without_rules(command: Option<&Command>, words: &[OsString]) -> Option<String> {
    match command {
        Some(Command::Solo { .. } | Command::Host { .. } | Command::Arena(_)) => None,
        None if words.is_empty() => None,
        Some(Command::Join { .. }) => Some("join".to_owned()),
        Some(Command::Resume { .. }) => Some("resume".to_owned()),
        None if words.len() > 1 => Some(tr!("usage-a-classic-battle")),
        _ => Some(tr!("usage-this-command")),
    }
}

fn replay(command: ReplayCommand, user: User) -> Result<(), Failure> {
    let (existing, folders) = (user.options.existing(), &user.folders);
    match command {
        ReplayCommand::Play { file, speed, quit_at_end } => watch(&file, speed, quit_at_end, user),
        ReplayCommand::Create(create) => files::create(create, existing, folders),
        ReplayCommand::Info(inspect) => files::info(&inspect, folders),
        ReplayCommand::Hexdump { file } => files::hexdump(&file),
        ReplayCommand::Convert(convert) => files::convert(&convert, existing, folders),
        ReplayCommand::Review(inspect) => review::review(&inspect),
        ReplayCommand::Export { file, out, moment } => {
            storage::check_not_input(&out, &file)?;
            window::export(&file, &out, moment, user)
        }
    }
}

fn watch(file: &Path, speed: f32, quit_at_end: bool, user: User) -> Result<(), Failure> {
    // "Play from here" begins a recording.
    user.check_not_recorded_over(file)?;
    window::watch(file, speed, quit_at_end, user)
}

fn battle(against: Against, user: User) -> Result<(), Failure> {
    if user.options.relay.is_some() && matches!(against, Against::Host { .. } | Against::Join { .. }) {
        output::warn(tr!("usage-relay-unused"));
    }
    if user.options.no_window { play::in_console(user.plan(against)) } else { window::battle(against, user) }
}

/// A lone argument is a replay, unless it looks more like a mistyped command.
fn file_named(word: &OsString) -> Result<&Path, Failure> {
    let path = Path::new(word);
    let is_file_name = path.exists() || path.extension().is_some() || path.components().count() > 1;
    is_file_name.then_some(path).ok_or_else(|| Failure::Usage(tr!("usage-unknown", word = shown(path))))
}

/// The six-argument form.
fn classic(words: &[OsString], user: &User) -> Result<Against, Failure> {
    let [carrier, cruiser, submarine, local_port, host, remote_port] = words else {
        return Err(Failure::Usage(tr!("usage-six", count = words.len())));
    };
    let port = |option: &str, word: &OsString| {
        let value = word.to_string_lossy().into_owned();
        values::port(&value)
            .map_err(|wanted| Failure::Usage(tr!("usage-bad-value", option = option, value = value, wanted = wanted)))
    };
    let (local_port, remote_port) = (port("LOCAL_PORT", local_port)?, port("REMOTE_PORT", remote_port)?);
    let mut figures = Figures::default();
    for (ship, file) in [(Ship::Carrier, carrier), (Ship::Cruiser, cruiser), (Ship::Submarine, submarine)] {
        user.check_not_recorded_over(Path::new(file))?;
        let (figure, doubt) = figure_file::open(Path::new(file))?;
        doubt.into_iter().for_each(output::warn);
        figures.set(ship, figure.into());
    }
    Ok(Against::Classic { figures, local_port, host: host.to_string_lossy().into_owned(), remote_port })
}
