//! A match in words.

use std::net::IpAddr;
use std::path::Path;

use crate::battle::{
    Action, Event, FULL_METER, Match, Mode, Outcome, Ruleset, Scan, Setup, Side, Turns, Verdict, View, Weapon,
    WeaponKind,
};
use crate::duel::{Duel, Link, Phase, Rematch, Status};
use crate::net::{Endpoint, Invite, Reach, Site, addresses};
use crate::sentences::battle::{explain_rules, opponent_title, shot_report};
use crate::sentences::weapons::{LARGER_SIGN, free_action_report};
use crate::sentences::{Describe, weapon_name};
use crate::storage::{shell_word, shown};
use crate::text::{tidy, tr};

/// The line for an event that `state` has just taken in, if it has one.
pub fn tell(event: &Event, state: &Match) -> Option<String> {
    let opponent = || opponent_title(state);
    Some(match event {
        Event::Met(_) if !state.setup.mode.is_hunting() => tr!("console-met", opponent = opponent()),
        &Event::Answered(by, _) => {
            let shot = state.shots_by(by).next_back()?;
            let (sector, report) = (shot.target.to_string(), shot_report(shot)?);
            let line = match by {
                Side::Player => tr!("console-you-fired", sector = sector, report = report),
                Side::Opponent => tr!("console-they-fired", sector = sector, report = report),
            };
            if shot.was_blocked() { format!("{line}\n{}", tr!("console-blocked")) } else { line }
        }
        &Event::Declared(by, Action::Weapon { weapon, .. }) if weapon.kind() == WeaponKind::Guard => match by {
            Side::Player => format!("{}. {}", weapon_name(weapon), tr!("prompt-guarded")),
            Side::Opponent => format!("{}. {}", weapon_name(weapon), tr!("prompt-facing-guard")),
        },
        Event::Counted(..) => format!("{}.", free_action_report(state.free_actions.last()?)),
        &Event::Declared(by, Action::Weapon { weapon, aim, .. }) => {
            let (weapon, sector) = (weapon_name(weapon), aim.to_string());
            match by {
                Side::Player => tr!("console-your-weapon", weapon = weapon, sector = sector),
                Side::Opponent => tr!("console-their-weapon", weapon = weapon, sector = sector),
            }
        }
        Event::Checked(verdict) if state.ending.is_some() => verdict.describe(),
        Event::Charged(combo) => tr!("console-charged", combo = combo),
        Event::Said(Side::Opponent, text) => tr!("console-said", opponent = opponent(), text = text),
        Event::Ended(ending) if ending.outcome() != Outcome::Unfinished => {
            let result = format!("{}. {}", ending.outcome().describe(), ending.describe());
            if state.verdict == Verdict::Unchecked { result } else { format!("{result}\n{}", state.verdict.describe()) }
        }
        _ => return None,
    })
}

/// What the player should do now, if that needs saying. With `same_price`, a typed weapon is listed at the lower price
/// that its combo has.
pub fn prompt(status: Status, state: &Match, view: &View, same_price: bool) -> Option<String> {
    let Setup { mode, rules, .. } = state.setup;
    Some(match status.phase {
        Phase::Joining => tr!("console-joining"),
        Phase::Placing(ship) => {
            let (ship, length) = (ship.describe().to_lowercase(), rules.length(ship));
            match rules.directions() {
                // Where ships can lie only one way, no direction is asked for.
                [_] => tr!("console-place", ship = ship, length = length),
                _ if length == 1 => tr!("console-place", ship = ship, length = length),
                _ => tr!("console-place-either-way", ship = ship, length = length),
            }
        }
        Phase::Confirming => tr!("console-confirm"),
        Phase::AwaitingOpponent => tr!("console-awaiting"),
        Phase::YourTurn => your_turn(state, view, same_price),
        Phase::TheirTurn if status.link != Link::Local => tr!("console-their-turn"),
        Phase::Settling if mode == Mode::Online => tr!("console-checking"),
        _ => return None,
    })
}

/// What the player may do with the turn.
fn your_turn(state: &Match, view: &View, same_price: bool) -> String {
    let (rules, mut lines) = (state.setup.rules, Vec::new());
    if rules.weapons.is_some() {
        let [yours, theirs] = Side::BOTH.map(|side| state.meter(side));
        let meters = || tr!("console-meters", yours = yours, theirs = theirs, full = FULL_METER);
        lines.push(super::hunt::standing(state).unwrap_or_else(meters));
        lines.extend(state.chart(Side::Player).scans().iter().map(left_to_find));
        let weapons = state.loadout(Side::Player).iter().flat_map(|weapon| weapon.sizes());
        let affordable = weapons.filter(|weapon| weapon.price(same_price) <= yours);
        let ready: Vec<String> = affordable.map(|weapon| how_to_type(weapon, same_price)).collect();
        if !ready.is_empty() {
            lines.push(tr!("console-weapons-ready", weapons = ready.join(", ")));
        }
    }
    let question = match (rules.turns, state.salvo_size(Side::Player)) {
        (Turns::Salvo, size) if !view.chosen.is_empty() => {
            return tr!("console-salvo-next", number = view.chosen.len() + 1, size = size);
        }
        (Turns::Salvo, size @ 2..) => tr!("console-salvo", size = size),
        _ => tr!("console-fire"),
    };
    lines.push(match rules.clock {
        Some(seconds) => format!("{question} [{seconds} s]"),
        None => question,
    });
    lines.join("\n")
}

/// The line that uses a weapon, with its price: "sonar+ x,y (5)".
pub fn how_to_type(weapon: Weapon, same_price: bool) -> String {
    let mut line = weapon.id().to_owned();
    if weapon.is_larger() {
        line.push(LARGER_SIGN);
    }
    if weapon.kind() != WeaponKind::Guard {
        line.push_str(" x,y");
    }
    format!("{line} ({})", weapon.price(same_price))
}

/// What a scan still has to tell.
pub fn left_to_find(scan: &Scan) -> String {
    let sectors: Vec<String> = scan.area.iter().map(|sector| sector.to_string()).collect();
    tr!("console-scan-left", count = scan.count, sectors = sectors.join(" "))
}

/// The name of a ruleset, and a line for each of its parts.
pub fn rules(rules: Ruleset) -> String {
    let mut text = tr!("console-rules", rules = rules.describe());
    for line in explain_rules(rules) {
        text.extend(["\n  ", &line]);
    }
    if rules.weapons.is_some() {
        text.extend(["\n", &tr!("console-weapon-shapes")]);
    }
    text
}

/// How a rematch stands, for a person at a terminal.
pub fn rematch(status: Status) -> String {
    let won = status.score.player;
    let lost = status.score.opponent;
    match status.rematch {
        Rematch::Unavailable => tr!("console-no-rematch", won = won, lost = lost),
        Rematch::Open => tr!("console-rematch", won = won, lost = lost),
        Rematch::OfferedByPlayer => tr!("console-rematch-offered"),
        Rematch::OfferedByOpponent => tr!("console-rematch-wanted", won = won, lost = lost),
    }
}

/// Says whom this side is dialling, or how a guest can join it. There is nothing to say to a guest, or to a host that
/// has one.
pub fn directions(endpoint: &Endpoint, duel: &Duel, site: Option<&Site>) -> Option<String> {
    match endpoint {
        Endpoint::Classic { local_port, host, remote_port, .. } => {
            Some(tr!("console-calling", port = local_port, host = tidy(host, 100), remote = remote_port))
        }
        &Endpoint::Host { bind, port, plain } => duel.waits_for_guest().map(|_| join_commands(bind, port, plain)),
        Endpoint::Guest { .. } => None,
        Endpoint::Invite(invite) => duel.waits_for_guest().map(|_| invitation(invite, site)),
    }
}

/// The command by which a friend can join, and the link too if there is a site to make one for.
fn invitation(invite: &Invite, site: Option<&Site>) -> String {
    let command = tr!("console-inviting", command = invite.command());
    match site {
        Some(site) => format!("{command}\n{}", tr!("console-inviting-link", link = site.invitation(invite))),
        None => command,
    }
}

/// The commands by which a friend can join this host, one for each of its addresses. `plain` means unencrypted.
fn join_commands(bind: Option<IpAddr>, port: u16, plain: bool) -> String {
    let flag = if plain { " --plain" } else { "" };
    let found = addresses(bind, port);
    let width = found.iter().map(|each| each.address.to_string().len()).max().unwrap_or_default();
    let mut lines = vec![tr!("console-hosting")];
    lines.extend(found.iter().map(|each| format!("  bnv2 join {:width$}{flag}   {}", each.address, each.reach)));
    if found.iter().any(|each| each.reach != Reach::ThisComputer) {
        lines.push(tr!("console-another-house", port = port));
    }
    lines.join("\n")
}

/// The last line of a session: where the recording is and, if the match can be resumed, how.
pub fn parting(recording: &Path, resumable: bool) -> String {
    let file = shown(recording);
    match shell_word(recording) {
        _ if !resumable => tr!("console-saved", file = file),
        Some(word) => tr!("console-resumable", file = word),
        None => tr!("console-resumable-odd-name", file = file),
    }
}
