//! The command line: arguments, console play, and the tools for files.

mod args;
mod backup;
mod check;
mod check_args;
mod classic;
mod files;
mod hunt;
mod install;
mod man;
mod peer_args;
mod play;
mod puzzles;
mod review;
mod rules;
mod usage;
mod user;
mod values;
mod voyage;
mod voyage_args;
#[cfg_attr(not(feature = "gui"), path = "windowless.rs")]
mod window;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Command, Options, Playback, ReplayCommand};
use check_args::CheckCommand;
use user::User;

use crate::battle::{Level, Ruleset};
use crate::log::{self, OrLog};
use crate::output::{self, Failure};
use crate::session::Against;
use crate::settings::Settings;
use crate::signal;
use crate::storage::{self, Folders, shown};
use crate::text::{Language, Locale, tr};

pub fn main() -> ExitCode {
    let folders = Folders::of_user();
    log::install(&folders);
    folders.make_private().or_log("close the data folder to other accounts");
    let status = match parse_and_run(folders) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    };
    output::finish();
    signal::end_if_stopping();
    status
}

fn parse_and_run(folders: Folders) -> Result<(), Failure> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let (settings, faults) = Settings::load(&folders);
    let language = usage::asked_language(&arguments).or(settings.language).unwrap_or_else(Language::of_system);
    Locale::new(language).put_in_force_by_default();

    let Some(Args { command, words, mut options }) = usage::parse(&arguments)? else { return Ok(()) };
    options.plain = command.as_ref().is_some_and(Command::asks_for_plain);
    faults.iter().for_each(output::warn);
    let rules = options.rules.ruleset()?;
    refuse_misplaced_options(command.as_ref(), &words, &options)?;

    let settings_faults = faults.iter().map(storage::without_folders).collect();
    let user = User { options, folders, settings, settings_faults };
    match (command, words.first()) {
        (None, _) => run_without_command(&words, rules, user),
        (Some(command), None) => run(command, rules, user),
        (Some(_), Some(word)) => Err(unknown_word(word)),
    }
}

/// clap lets the global options go with any command, but those for the rules and for a classic peer suit only some.
fn refuse_misplaced_options(command: Option<&Command>, words: &[OsString], options: &Options) -> Result<(), Failure> {
    if let Some(name) = name_if_without_rules(command, words) {
        options.rules.refuse_for(&name)?;
    }
    let has_classic_peer = matches!(command, Some(Command::Check(CheckCommand::Peer(_)))) || words.len() > 1;
    if !has_classic_peer && let Some(option) = options.peer.first_given() {
        return Err(Failure::Usage(tr!("usage-classic-only", option = option)));
    }
    Ok(())
}

/// `words` are the positional arguments. With none the menu opens, one is a replay to watch, and six begin a classic
/// battle.
fn run_without_command(words: &[OsString], rules: Ruleset, user: User) -> Result<(), Failure> {
    let solo = Against::Computer { level: Level::default(), rules };
    match words {
        [] if user.options.no_window => battle(solo, user),
        [] => window::menu(solo, user),
        [word] => watch(file_named(word)?, Playback::default(), user),
        _ => battle(classic::opponent(words, &user)?, user),
    }
}

fn run(command: Command, rules: Ruleset, user: User) -> Result<(), Failure> {
    match command {
        Command::Solo { level } => battle(Against::Computer { level, rules }, user),
        Command::Daily(daily) => hunt::daily(&daily, user),
        Command::Hunt(args) => hunt::hunt(&args, user),
        Command::Host { invite: true, .. } => battle(play::invite(rules)?, user),
        Command::Host { port, password, .. } => battle(Against::Host { port, password, rules }, user),
        Command::Join { destination, .. } if destination.is_empty() => play::list_matches(),
        Command::Join { destination, .. } if hunt::is_pasted(&destination) => hunt::pasted(&destination, user),
        Command::Join { destination, password, plain } => battle(play::join(&destination, password, plain)?, user),
        Command::Resume { file, .. } => battle(Against::Resume(file), user),
        Command::Voyage(args) => voyage::run(&args, user),
        Command::Puzzles(args) => puzzles::run(&args, user),
        Command::Dojo => window::dojo(user),
        Command::Replay(command) => replay(command, user),
        Command::Figure(inspect) => files::figure(&inspect),
        Command::Check(command) => check::run(command, &user),
        Command::Arena(arena) => review::arena(&arena, rules, user.options.seed),
        Command::Record { json } => review::record(json, &user.folders),
        Command::Rival(rival) => review::rival(&rival, &user.folders),
        Command::Backup(command) => backup::run(command, &user),
        Command::Completions { shell } => output::print(install::completions(shell)),
        Command::Man => output::print(man::page()?),
        Command::InstallDesktop => install::desktop(&user.folders),
    }
}

/// What an error calls this command, if it takes no flags for the rules. There is none for one that takes them.
fn name_if_without_rules(command: Option<&Command>, words: &[OsString]) -> Option<String> {
    match command {
        Some(Command::Arena(arena)) if arena.voyage.is_asked_for => Some("arena --voyage".to_owned()),
        Some(Command::Solo { .. } | Command::Host { .. } | Command::Arena(_)) => None,
        None if words.is_empty() => None,
        Some(Command::Join { .. }) => Some("join".to_owned()),
        Some(Command::Resume { .. }) => Some("resume".to_owned()),
        None if words.len() > 1 => Some(tr!("usage-a-classic-battle")),
        _ => Some(tr!("usage-this-command")),
    }
}

fn replay(command: ReplayCommand, user: User) -> Result<(), Failure> {
    let existing = user.options.existing();
    let folders = &user.folders;
    match command {
        ReplayCommand::Play { file, playback } => watch(&file, playback, user),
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

fn watch(file: &Path, playback: Playback, user: User) -> Result<(), Failure> {
    // The player may take over the match from the replay, and that begins a recording.
    user.check_not_recorded_over(file)?;
    window::watch(file, playback, user)
}

/// Plays a match in the window or the console. `against` says who the opponent is, and how to reach them.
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
    if is_file_name { Ok(path) } else { Err(unknown_word(word)) }
}

fn unknown_word(word: &OsString) -> Failure {
    Failure::Usage(tr!("usage-unknown", word = shown(Path::new(word))))
}
