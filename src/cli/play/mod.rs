//! Playing in the console.

use std::thread;
use std::time::Duration;

use crate::keys::ComboBook;
use crate::net::Browser;
use crate::output::{self, Failure};
use crate::session::{Plan, Session, ask_yes, is_interactive};
use crate::text::tr;

/// Long enough for a host that misses the first query to answer the second.
const LISTENING: Duration = Duration::from_millis(2500);

/// Plays a match, and then as many more as a person at a terminal wants.
pub fn in_console(mut plan: Plan) -> Result<(), Failure> {
    loop {
        let is_person = plan.auto.is_none() && is_interactive();
        // The console has no keys to make combos with.
        let session = Session::open(plan, ComboBook::built_in())?;
        let again = session.again();
        let was_finished = session.run()?;
        match again {
            Some(next) if was_finished && is_person && ask_yes(&tr!("console-play-again"))? => plan = next,
            _ => return Ok(()),
        }
    }
}

/// Prints the matches that wait on the local network.
pub fn list_matches() -> Result<(), Failure> {
    let browser = Browser::start(|| {}).map_err(|error| Failure::Cannot(error.to_string()))?;
    thread::sleep(LISTENING);
    let matches = browser.matches();
    output::say(if matches.is_empty() { tr!("lan-none") } else { tr!("lan-some", count = matches.len()) })?;
    matches.into_iter().try_for_each(|found| {
        let name = if found.name.is_empty() { tr!("lan-nameless") } else { found.name };
        let lock = if found.locked { tr!("lan-locked") } else { tr!("lan-open") };
        output::say(format_args!("  bnv2 join {}   {name} · {} · {lock}", found.address, found.rules))
    })
}
