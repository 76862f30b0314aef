//! The command line: arguments, console play, and the tools for files.

mod args;
mod files;
pub mod output;
mod play;
mod review;
mod usage;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Command, Options, ReplayCommand};
use output::Failure;

use crate::battle::{NAME_LIMIT, Ship};
use crate::session::{Against, Plan};
use crate::storage::Folders;
use crate::text::{Language, tidy, tr};

pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    usage::asked_language(&words).unwrap_or_else(Language::of_system).make_current();
    let done = usage::parse(&words).and_then(|args| args.map_or(Ok(()), |args| run(args, &Folders::of_user())));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Args { command, words, options }: Args, folders: &Folders) -> Result<(), Failure> {
    let rules = options.fleet.unwrap_or_default();
    let against = match command {
        None if words.is_empty() => Against::Computer { level: Default::default(), rules },
        None => classic(&words)?,
        Some(Command::Solo { level }) => Against::Computer { level, rules },
        Some(Command::Host { port, password }) => Against::Host { port, password, rules },
        Some(Command::Join { address: Some(address), password }) => Against::Join { address, password },
        Some(Command::Join { address: None, .. }) => return play::list_matches(),
        Some(Command::Resume { file }) => Against::Resume(file),
        Some(Command::Figure(inspect)) => return files::figure(&inspect),
        Some(Command::Arena(arena)) => return review::arena(&arena, rules, options.seed),
        Some(Command::Replay(ReplayCommand::Create(create))) => {
            return files::create(create, options.existing(), folders);
        }
        Some(Command::Replay(ReplayCommand::Info(inspect))) => return files::info(&inspect, folders),
        Some(Command::Replay(ReplayCommand::Hexdump { file })) => return files::hexdump(&file),
        Some(Command::Replay(ReplayCommand::Convert(convert))) => {
            return files::convert(&convert, options.existing(), folders);
        }
        Some(Command::Replay(ReplayCommand::Review(inspect))) => return review::review(&inspect),
        Some(_) => todo!(),
    };
    if !options.no_window {
        output::warn("no window");
    }
    play::in_console(plan(against, &options, folders))
}

fn plan(against: Against, options: &Options, folders: &Folders) -> Plan {
    Plan {
        against,
        name: tidy(options.name.as_deref().unwrap_or_default(), NAME_LIMIT),
        auto: options.auto,
        seed: options.seed,
        record: options.recording(),
        bind: options.bind,
        folders: folders.clone(),
    }
}

/// The six-argument form.
fn classic(words: &[OsString]) -> Result<Against, Failure> {
    let [carrier, cruiser, submarine, local_port, host, remote_port] = words else {
        return Err(Failure::Usage(tr!("usage-six", count = words.len())));
    };
    let port = |option: &str, word: &OsString| {
        let value = word.to_string_lossy().into_owned();
        args::port(&value)
            .map_err(|wanted| Failure::Usage(tr!("usage-bad-value", option = option, value = value, wanted = wanted)))
    };
    let (local_port, remote_port) = (port("LOCAL_PORT", local_port)?, port("REMOTE_PORT", remote_port)?);
    let mut figures = crate::figure::Figures::default();
    for (ship, file) in [(Ship::Carrier, carrier), (Ship::Cruiser, cruiser), (Ship::Submarine, submarine)] {
        figures.set(ship, crate::figure::Figure::open(Path::new(file))?.into());
    }
    Ok(Against::Classic { figures, local_port, host: host.to_string_lossy().into_owned(), remote_port })
}
