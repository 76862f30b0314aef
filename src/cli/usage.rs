//! Makes clap's help and errors speak the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use super::args::Args;
use super::peer_args::PeerArgs;
use crate::output::{Failure, print};
use crate::text::{Language, tr};

/// The language that `--lang` asks for. It is needed before parsing, to word what parsing says.
pub fn asked_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let after_a_space = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let after_an_equals_sign = words.iter().filter_map(|word| word.strip_prefix("--lang="));
    let mut names = after_a_space.chain(after_an_equals_sign);
    names.find_map(Language::named)
}

/// The arguments, or `None` once the help or the version has been printed.
pub fn parse(words: &[OsString]) -> Result<Option<Args>, Failure> {
    match command().try_get_matches_from(words).and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => Ok(Some(args)),
        Err(error) if error.use_stderr() => Err(Failure::Usage(explain(&error, words))),
        Err(help) => {
            print(help.render().ansi())?;
            Ok(None)
        }
    }
}

/// The whole command line, described in the current language.
pub fn command() -> clap::Command {
    let flag = |name: &'static str, short: char, action: ArgAction, help: String| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    // clap's own help and version flags are described in English, so they are replaced.
    let program = Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(flag("help", 'h', ArgAction::Help, tr!("help-help")).global(true))
        .arg(flag("version", 'V', ArgAction::Version, tr!("help-version")));
    translate_headings(program)
}

fn translate_headings(command: clap::Command) -> clap::Command {
    let heading = anstyle::Style::new().bold().underline();
    let usage = tr!("heading-usage");
    command
        .help_template(format!("{{about}}\n\n{heading}{usage}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(tr!("heading-commands"))
        .mut_args(translate_arg)
        .mut_subcommands(translate_headings)
}

/// Puts an argument under its heading, and hides the notes that clap would add to it in English.
fn translate_arg(arg: Arg) -> Arg {
    let heading = if PeerArgs::NAMES.contains(&arg.get_id().as_str()) {
        tr!("heading-peer-options")
    } else if arg.is_positional() {
        tr!("heading-arguments")
    } else if arg.is_global_set() || arg.get_id() == "version" {
        tr!("heading-common-options")
    } else {
        tr!("heading-options")
    };
    let takes_values = arg.get_action().takes_values();
    arg.help_heading(heading).hide_possible_values(takes_values).hide_default_value(takes_values)
}

/// What is wrong with the arguments, in the current language.
fn explain(error: &clap::Error, words: &[OsString]) -> String {
    let about = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let option = about(ContextKind::InvalidArg);
    let value = about(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => tr!("usage-needs-value", option = option),
        ErrorKind::InvalidValue => {
            let wanted = tr!("wanted-one-of", values = about(ContextKind::ValidValue));
            tr!("usage-bad-value", option = option, value = value, wanted = wanted)
        }
        ErrorKind::ValueValidation => {
            // clap's parsers of addresses and numbers give English errors. Ours give a translated sentence.
            let wanted = match std::error::Error::source(error) {
                Some(cause) if cause.is::<std::net::AddrParseError>() => tr!("wanted-address"),
                Some(cause) if !cause.is::<std::num::ParseIntError>() => cause.to_string(),
                _ => tr!("wanted-number"),
            };
            tr!("usage-bad-value", option = option, value = value, wanted = wanted)
        }
        ErrorKind::UnknownArgument | ErrorKind::TooManyValues => tr!("usage-unknown", word = option),
        ErrorKind::InvalidSubcommand => tr!("usage-unknown", word = about(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => tr!("usage-missing", what = option),
        ErrorKind::ArgumentConflict => match about(ContextKind::PriorArg) {
            prior if prior == option => tr!("usage-twice", option = option),
            prior => tr!("usage-conflict", option = option, other = prior),
        },
        ErrorKind::InvalidUtf8 => tr!("usage-not-text"),
        _ => tr!("usage-missing", what = commands_after(words)),
    }
}

/// The subcommands of the command that `words` name, as a list. If they name none, it lists the top-level commands.
fn commands_after(words: &[OsString]) -> String {
    let all = Args::command();
    let given = words.iter().find_map(|word| all.find_subcommand(word)).unwrap_or(&all);
    Vec::from_iter(given.get_subcommands().map(clap::Command::get_name)).join(", ")
}
