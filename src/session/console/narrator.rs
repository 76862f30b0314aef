//! A match in words.

use std::path::Path;

use crate::battle::{Event, Match, Outcome, Rules, Side, Verdict};
use crate::duel::{Link, Phase, Rematch, Status};
use crate::net::{Endpoint, addresses};
use crate::storage::shown;
use crate::text::tr;

/// The line for an event that `state` has just taken in, if it has one.
pub fn tell(event: &Event, state: &Match) -> Option<String> {
    let opponent = || state.opponent_title();
    Some(match event {
        Event::Met(_) => tr!("console-met", opponent = opponent()),
        &Event::Answered(by, _) => {
            let shot = state.shots_by(by).next_back()?;
            let (sector, report) = (shot.target.to_string(), shot.report()?);
            match by {
                Side::Player => tr!("console-you-fired", sector = sector, report = report),
                Side::Opponent => tr!("console-they-fired", sector = sector, report = report),
            }
        }
        Event::Charged(combo) => tr!("console-charged", combo = combo),
        Event::Said(Side::Opponent, text) => tr!("console-said", opponent = opponent(), text = text),
        Event::Ended(ending) if ending.outcome() != Outcome::Unfinished => {
            let result = format!("{}. {ending}", ending.outcome());
            if state.verdict == Verdict::Unchecked { result } else { format!("{result}\n{}", state.verdict) }
        }
        _ => return None,
    })
}

/// What to do now, where that is worth a line.
pub fn prompt(status: Status, rules: Rules) -> Option<String> {
    Some(match status.phase {
        Phase::Joining => tr!("console-joining"),
        Phase::Placing(ship) => {
            let (ship, length) = (ship.to_string().to_lowercase(), rules.length(ship));
            match rules {
                Rules::Classic => tr!("console-place", ship = ship, length = length),
                Rules::Grand => tr!("console-place-either-way", ship = ship, length = length),
            }
        }
        Phase::Confirming => tr!("console-confirm"),
        Phase::AwaitingOpponent => tr!("console-awaiting"),
        Phase::YourTurn => tr!("console-fire"),
        Phase::TheirTurn if status.link != Link::Local => tr!("console-their-turn"),
        _ => return None,
    })
}

/// How a rematch stands, for a person at a terminal.
pub fn rematch(status: Status) -> Option<String> {
    let [won, lost] = status.score;
    Some(match status.rematch {
        Rematch::Unavailable => return None,
        Rematch::Open => tr!("console-rematch", won = won, lost = lost),
        Rematch::OfferedByPlayer => tr!("console-rematch-offered"),
        Rematch::OfferedByOpponent => tr!("console-rematch-wanted", won = won, lost = lost),
    })
}

/// The addresses to give to a friend.
pub fn invitation(endpoint: &Endpoint) -> Option<String> {
    let &Endpoint::Host { bind, port } = endpoint else { return None };
    let found = addresses(bind, port);
    let width = found.iter().map(|each| each.address.to_string().len()).max().unwrap_or_default();
    let lines: String =
        found.iter().map(|each| format!("  bnv2 join {:width$}   {}\n", each.address, each.reach)).collect();
    Some(format!("{}\n{lines}{}", tr!("console-hosting"), tr!("console-another-house", port = port)))
}

pub fn parting(recording: &Path, resumable: bool) -> String {
    let file = shown(recording);
    if resumable { tr!("console-resumable", file = file) } else { tr!("console-saved", file = file) }
}
