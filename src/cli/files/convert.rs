//! `replay convert`: a replay, or the keys between two of its times, in another format.

use super::{destination, read, report};
use crate::Millis;
use crate::cli::args::Convert;
use crate::keys::parse_moment;
use crate::output::{self, Failure};
use crate::replay::{self, Loss};
use crate::sentences::Describe;
use crate::storage::{self, Existing, Folders, shown};
use crate::text::tr;

pub fn convert(args: &Convert, existing: Existing, folders: &Folders) -> Result<(), Failure> {
    let path = destination(&args.output).map_err(|error| Failure::Usage(error.to_string()))?;
    let stretch = stretch(args)?;
    let (opened, _) = read(&args.input, folders)?;
    let mut replay = opened.replay;
    let mut losses = Vec::new();
    if let Some((from, to)) = stretch {
        if from > replay.duration {
            let file = shown(&args.input);
            return Err(Failure::Cannot(tr!("convert-past-end", from = from, file = file, duration = replay.duration)));
        }
        if !replay.events.is_empty() {
            // Cutting keeps only the keys, so the user is warned that the match is left out.
            losses.push(Loss::Match);
        }
        replay = replay.stretch(from, to);
    }
    losses.extend(replay.losses(args.format));

    // A file may be rewritten in place only if the new one holds all that it held.
    let keeps_everything = losses.is_empty() && stretch.is_none() && opened.warnings.is_empty();
    if !keeps_everything {
        storage::check_not_input(&path, &args.input)?;
    }
    let bytes = replay::encode(&replay, args.format).map_err(|error| Failure::Cannot(error.describe()))?;
    storage::write(&path, &bytes, existing)?;
    for loss in losses {
        output::warn(format_args!("{}: {}", shown(&path), loss.describe()));
    }
    let done = tr!(
        "convert-done",
        file = shown(&path),
        format = args.format.id(),
        presses = replay.keys.presses().len(),
        duration = replay.duration,
        bytes = bytes.len(),
    );
    output::say(format_args!("{done}\n{}", report::saved(&path)))
}

/// The times to keep, unless the whole replay is wanted.
fn stretch(args: &Convert) -> Result<Option<(Millis, Millis)>, Failure> {
    match (moment("--from", args.from.as_deref())?, moment("--to", args.to.as_deref())?) {
        (None, None) => Ok(None),
        (Some(from), Some(to)) if from > to => Err(Failure::Usage(tr!("convert-backwards", from = from, to = to))),
        (from, to) => Ok(Some((from.unwrap_or(0), to.unwrap_or(Millis::MAX)))),
    }
}

/// The value of `--from` or `--to`, if it was given.
fn moment(option: &str, text: Option<&str>) -> Result<Option<Millis>, Failure> {
    let Some(text) = text else { return Ok(None) };
    match parse_moment(text) {
        Ok(moment) => Ok(Some(moment)),
        Err(error) => Err(Failure::Usage(format!("{option}: {}", error.describe()))),
    }
}
