//! From the hunt that the player asks for to the match that is played: a new one, or an open first try to go on with.

use std::path::PathBuf;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::disk::{find_ticket, unfinished};
use super::{Against, Overrides, SessionError};
use crate::battle::{Day, Fleet, Match, Ruleset};
use crate::hunt::{Challenge, Dailies, FirstTry, Hunt, Request, TryOutcome, calendar, daily_fleet};
use crate::keys::ComboBook;
use crate::storage::{DataFile, Folders, without_folders};
use crate::text::tr;
use crate::{replay_files, work};

/// A hunt that is ready to start.
pub struct HuntStart {
    pub against: Against,
    /// What the player must be told first.
    pub warnings: Vec<String>,
}

/// What the player may do with the fleet of one day.
enum Chance {
    FirstTry,
    /// Go on with the first try, which is in this recording.
    Resume(PathBuf),
    Practice,
}

impl HuntStart {
    /// It reads files and works out par, so it is no work for a frame.
    pub async fn prepare(request: Request, overrides: Overrides, folders: Folders) -> Result<Self, SessionError> {
        let today = calendar::today();
        let is_sent = matches!(request, Request::Challenge(_));
        let mut challenge = match request {
            Request::Daily(day) => Challenge::daily(day),
            Request::Random => Challenge::of_fleet(random_fleet(overrides.seed)?),
            Request::Challenge(challenge) => *challenge,
        };
        // Today's fleet is today's hunt, even in a code that does not say so.
        if challenge.fleet == daily_fleet(today) {
            challenge.day = Some(today);
        }

        let mut warnings = Vec::new();
        let mut is_first_try = false;
        if let Some(day) = challenge.day {
            // A friend further east is already in tomorrow.
            let last_day = if is_sent { today.next().unwrap_or(today) } else { today };
            let chance = if day > last_day {
                warnings.push(tr!("hunt-future-practice"));
                Chance::Practice
            } else if overrides.auto.is_some() {
                warnings.push(tr!("hunt-auto-practice"));
                Chance::Practice
            } else {
                chance_at(day, &folders, &mut warnings)
            };
            match chance {
                Chance::Resume(recording) => {
                    warnings.extend(is_sent.then(|| tr!("hunt-own-try-first")));
                    return Ok(Self { against: Against::Resume(recording), warnings });
                }
                Chance::FirstTry => is_first_try = true,
                Chance::Practice => {}
            }
        }
        let hunt = Box::new(work::run(Hunt::prepare, challenge).await);
        Ok(Self { against: Against::Hunt { hunt, is_first_try }, warnings })
    }
}

fn random_fleet(seed: Option<u64>) -> Result<Fleet, SessionError> {
    let seed = seed.map_or_else(getrandom::u64, Ok).map_err(SessionError::NoEntropy)?;
    // The player's side draws its own numbers from the seed as it is.
    Ok(Fleet::random(Ruleset::hunt(), &mut Xoshiro256PlusPlus::seed_from_u64(!seed)))
}

fn chance_at(day: Day, folders: &Folders, warnings: &mut Vec<String>) -> Chance {
    let mut repairs = Vec::new();
    let read = Dailies::read(folders, &mut repairs);
    warnings.extend(repairs.iter().map(without_folders));
    let dailies = match read {
        Ok(dailies) => dailies,
        Err(error) => {
            warnings.push(tr!("hunt-not-noted", cause = without_folders(&error)));
            return Chance::Practice;
        }
    };
    let Some(first) = dailies.first_try(day) else { return Chance::FirstTry };
    if first.outcome != TryOutcome::Open {
        return Chance::Practice;
    }
    match resumable_recording(first, folders) {
        Some(recording) => Chance::Resume(recording),
        None => {
            warnings.push(tr!("hunt-try-lost"));
            Chance::Practice
        }
    }
}

/// The recording of an open try: where it was last seen or, if it has been renamed, the newest unfinished match.
fn resumable_recording(first: &FirstTry, folders: &Folders) -> Option<PathBuf> {
    let holds_the_try = |path: &PathBuf| {
        let Ok(opened) = replay_files::open(path, &ComboBook::built_in()) else { return false };
        let state = Match::after(&opened.replay.events);
        let is_this_try = state.hunt.is_some_and(|setup| setup.try_number == first.number);
        is_this_try && state.ending.is_none() && find_ticket(folders, path, &opened.replay).is_ok()
    };
    let last_seen = first.recording.as_ref().map(PathBuf::from);
    last_seen.filter(holds_the_try).or_else(|| unfinished(folders).filter(holds_the_try))
}
