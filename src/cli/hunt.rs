//! The commands `daily` and `hunt`, and what the console prints when a hunt is over.

use super::{User, battle};
use crate::battle::{Day, Match};
use crate::computer::Review;
use crate::hunt::{Challenge, Dailies, Request, Summary, calendar, challenge_command, read_date};
use crate::keys::KeyTrack;
use crate::net::{Site, Target};
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::session::{Against, HuntStart, Plan};
use crate::storage::DataFile;
use crate::text::tr;
use crate::work;

#[derive(Debug, clap::Args)]
pub struct DailyArgs {
    #[arg(long, value_parser = date, value_name = "YYYY-MM-DD", help = tr!("help-daily-date"))]
    date: Option<Day>,
}

#[derive(Debug, clap::Args)]
pub struct HuntArgs {
    // A code that was pasted with spaces or words around it arrives as several arguments.
    #[arg(value_name = "CODE", help = tr!("help-hunt-code"))]
    code: Vec<String>,
    #[arg(long, conflicts_with = "code", help = tr!("help-hunt-hide"))]
    hide: bool,
}

fn date(text: &str) -> Result<Day, String> {
    read_date(text, calendar::today()).map_err(|error| error.to_string())
}

pub fn daily(args: &DailyArgs, user: User) -> Result<(), Failure> {
    play(args.date.map_or_else(Request::today, Request::Daily), user)
}

pub fn hunt(args: &HuntArgs, user: User) -> Result<(), Failure> {
    if args.hide {
        battle(Against::Hiding, user)
    } else if args.code.is_empty() {
        play(Request::Random, user)
    } else {
        pasted(&args.code, user)
    }
}

/// Whether the words after `join` lead to a hunt, and not to a host.
pub fn is_pasted(words: &[String]) -> bool {
    matches!(Target::find(&words.join(" ")), Some(Ok(Target::Hunt(_) | Target::Daily)))
}

/// Plays the hunt of a code or a link.
pub fn pasted(words: &[String], user: User) -> Result<(), Failure> {
    play(Request::read(&words.join(" ")).map_err(|error| Failure::Usage(error.describe()))?, user)
}

fn play(request: Request, mut user: User) -> Result<(), Failure> {
    let start = work::block_on(HuntStart::prepare(request, user.options.overrides(), user.folders.clone()))?;
    start.warnings.iter().for_each(output::warn);
    user.settings_faults.extend(start.warnings);
    battle(start.against, user)
}

/// Prints the result and the code of a hunt that has ended, or the code of a fleet that has been hidden. For any other
/// match it prints nothing.
pub fn print_ending(state: &Match, plan: &Plan) -> Result<(), Failure> {
    let site = plan.site.as_ref();
    if state.setup.mode.is_hiding() && state.ready {
        return print_challenge(&Challenge::after_hiding(state), site);
    }
    // The console has no keys to make combos with.
    let Some(summary) = Summary::of(state, &KeyTrack::default()) else { return Ok(()) };
    // The session has already told of a file that cannot be read.
    let dailies = Dailies::read_if_sound(&plan.folders).ok().flatten().unwrap_or_default();
    let shared = summary.to_share(&Review::of(state), dailies.streak(calendar::today()), site);
    output::say(format_args!("{}\n\n{shared}\n", summary.race()))?;
    print_challenge(&summary.challenge, site)
}

fn print_challenge(challenge: &Challenge, site: Option<&Site>) -> Result<(), Failure> {
    let code = challenge.code();
    output::say(format_args!("{}\n{}", tr!("hunt-console-challenge"), challenge_command(&code)))?;
    match site {
        Some(site) => output::say(site.link(&Target::Hunt(code))),
        None => Ok(()),
    }
}
