//! Playing in the console.

use std::thread;
use std::time::Duration;

use crate::battle::Ruleset;
use crate::keys::ComboBook;
use crate::net::{Code, NearbyMatches};
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::session::{Against, Plan, Session, SessionError, ask_yes, is_interactive};
use crate::text::{Language, tidy, tr};

/// How long the local network is searched: long enough for a host that misses the first query to answer the second.
const SEARCH_TIME: Duration = Duration::from_millis(2500);
/// The most characters of an unexpected word that a message quotes.
const QUOTE_LIMIT: usize = 100;

/// Plays a match, and then as many more as a person at a terminal wants.
pub fn in_console(mut plan: Plan) -> Result<(), Failure> {
    loop {
        let is_person = plan.auto.is_none() && is_interactive();
        // The console has no keys to make combos with.
        let session = Session::open(plan.clone(), ComboBook::built_in())?;
        // The plan for another match like this one. An online match has none, since it has its own rematch.
        let again = session.again();
        let state = session.run()?;
        super::hunt::print_ending(&state, &plan)?;
        let was_finished = state.ending.is_some();
        match again {
            Some(next) if was_finished && is_person && ask_yes(&tr!("console-play-again"))? => plan = next,
            _ => return Ok(()),
        }
    }
}

/// A match by invitation, with a new code.
pub fn invite(rules: Ruleset) -> Result<Against, SessionError> {
    let code = Code::random(Language::current()).map_err(SessionError::NoEntropy)?;
    Ok(Against::Invite { code, rules })
}

/// The match that the words after `join` lead to. They are either an address, which gives [`Against::Join`], or the
/// code of an invitation, which gives [`Against::Accept`] and may be typed as six arguments. `plain` is the flag that
/// turns encryption off.
pub fn join(words: &[String], password: Option<String>, plain: bool) -> Result<Against, Failure> {
    let has_password = password.is_some();
    match (Against::joining(&words.join(" "), password), words) {
        (Err(error), _) => Err(Failure::Usage(error.to_string())),
        (Ok(Against::Accept { .. }), _) if has_password => Err(Failure::Usage(tr!("usage-code-password"))),
        (Ok(Against::Accept { .. }), _) if plain => Err(Failure::Usage(tr!("usage-code-plain"))),
        (Ok(Against::Join { .. }), [_, extra, ..]) => {
            Err(Failure::Usage(tr!("usage-unknown", word = tidy(extra, QUOTE_LIMIT))))
        }
        (Ok(against), _) => Ok(against),
    }
}

/// Prints the matches that wait on the local network.
pub fn list_matches() -> Result<(), Failure> {
    let browser = NearbyMatches::start(|| {}).map_err(|error| Failure::Cannot(error.to_string()))?;
    thread::sleep(SEARCH_TIME);
    let matches = browser.matches();
    output::say(if matches.is_empty() { tr!("lan-none") } else { tr!("lan-some", count = matches.len()) })?;
    for found in matches {
        let name = if found.name.is_empty() { tr!("lan-nameless") } else { found.name };
        let lock = if found.locked { tr!("lan-locked") } else { tr!("lan-open") };
        let flag = if found.plain { " --plain" } else { "" };
        output::say(format_args!(
            "  bnv2 join {}{flag}   {name} · {} · {lock}",
            found.address,
            found.rules.describe()
        ))?;
    }
    Ok(())
}
