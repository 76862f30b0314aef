//! A match in words.

use std::net::IpAddr;
use std::path::Path;

use crate::battle::{Event, Match, Mode, Outcome, Setup, Side, Verdict};
use crate::duel::{Duel, Link, Phase, Rematch, Status};
use crate::net::{Endpoint, Reach, addresses};
use crate::storage::{shell_word, shown};
use crate::text::{tidy, tr};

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
pub fn prompt(status: Status, &Setup { mode, rules, .. }: &Setup) -> Option<String> {
    Some(match status.phase {
        Phase::Joining => tr!("console-joining"),
        Phase::Placing(ship) => {
            let (ship, length) = (ship.to_string().to_lowercase(), rules.length(ship));
            match rules.directions() {
                [_] => tr!("console-place", ship = ship, length = length),
                _ => tr!("console-place-either-way", ship = ship, length = length),
            }
        }
        Phase::Confirming => tr!("console-confirm"),
        Phase::AwaitingOpponent => tr!("console-awaiting"),
        Phase::YourTurn => tr!("console-fire"),
        Phase::TheirTurn if status.link != Link::Local => tr!("console-their-turn"),
        Phase::Settling if mode == Mode::Online => tr!("console-checking"),
        _ => return None,
    })
}

/// How a rematch stands, for a person at a terminal.
pub fn rematch(status: Status) -> String {
    let [won, lost] = status.score;
    match status.rematch {
        Rematch::Unavailable => tr!("console-no-rematch", won = won, lost = lost),
        Rematch::Open => tr!("console-rematch", won = won, lost = lost),
        Rematch::OfferedByPlayer => tr!("console-rematch-offered"),
        Rematch::OfferedByOpponent => tr!("console-rematch-wanted", won = won, lost = lost),
    }
}

/// How the opponent is to be met, where that is still ahead.
pub fn directions(endpoint: &Endpoint, duel: &Duel) -> Option<String> {
    match endpoint {
        Endpoint::Classic { local_port, host, remote_port, .. } => {
            Some(tr!("console-calling", port = local_port, host = tidy(host, 100), remote = remote_port))
        }
        &Endpoint::Host { bind, port } => duel.waits_for_guest().map(|_| invitation(bind, port)),
        Endpoint::Guest { .. } => None,
        Endpoint::Invite(invite) => duel.waits_for_guest().map(|_| tr!("console-inviting", command = invite.command())),
    }
}

/// The addresses to give to a friend.
fn invitation(bind: Option<IpAddr>, port: u16) -> String {
    let found = addresses(bind, port);
    let width = found.iter().map(|each| each.address.to_string().len()).max().unwrap_or_default();
    let mut lines = vec![tr!("console-hosting")];
    lines.extend(found.iter().map(|each| format!("  bnv2 join {:width$}   {}", each.address, each.reach)));
    if found.iter().any(|each| each.reach != Reach::ThisComputer) {
        lines.push(tr!("console-another-house", port = port));
    }
    lines.join("\n")
}

pub fn parting(recording: &Path, resumable: bool) -> String {
    let file = shown(recording);
    match shell_word(recording) {
        _ if !resumable => tr!("console-saved", file = file),
        Some(word) => tr!("console-resumable", file = word),
        None => tr!("console-resumable-odd-name", file = file),
    }
}
