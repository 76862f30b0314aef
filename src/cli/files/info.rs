//! `replay info`: what a file holds.

use std::fmt;
use std::path::Path;

use super::{json, read, report};
use crate::battle::{Match, Mode, PastAction, Shot, Side};
use crate::cli::args::Inspect;
use crate::keys::{Key, KeyTrack, spell};
use crate::output::{self, Failure};
use crate::replay::{Opened, Replay, hex};
use crate::sentences::battle::{opponent_title, shot_report};
use crate::sentences::weapons::{free_action_report, weapon_name};
use crate::sentences::{self, Describe};
use crate::storage::{Folders, shown};
use crate::text::{clock, date, tr};

pub fn info(args: &Inspect, folders: &Folders) -> Result<(), Failure> {
    let (opened, bytes) = read(&args.file, folders)?;
    let Replay { keys, events, .. } = &opened.replay;
    // The match as it stands after its last event. A file of keys alone has none.
    let end = (!events.is_empty()).then(|| Match::after(events));
    if args.json {
        return output::json(&json::Info::new(&opened, end.as_ref()));
    }
    output::say(overview(&args.file, &opened, bytes.len()))?;
    if !keys.presses().is_empty() {
        output::say(fmt::from_fn(|f| presses(keys, f)))?;
    }
    if !keys.combos().is_empty() {
        output::say(fmt::from_fn(|f| combos(keys, f)))?;
    }
    if let Some(end) = &end {
        output::say(battle(end))?;
    }
    output::print(report::structure(&opened, &bytes))
}

fn overview(path: &Path, opened: &Opened, size: usize) -> String {
    let replay = &opened.replay;
    let keys: Vec<Key> = replay.keys.presses().iter().map(|press| press.key).collect();
    let integrity = match opened.checksum() {
        Some(sum) if sum.holds() => tr!("info-checksum-holds", value = hex(&[sum.stored])),
        Some(sum) => tr!("info-checksum-wrong", stored = hex(&[sum.stored]), computed = hex(&[sum.computed])),
        None if opened.complete => tr!("info-records-hold"),
        None => tr!("info-incomplete"),
    };
    let lines = [
        Some(tr!("info-file", file = shown(path), bytes = size)),
        Some(tr!("info-format", format = opened.format.id(), version = opened.version)),
        replay.date.map(|seconds| tr!("info-date", date = date(seconds))),
        Some(tr!("info-duration", duration = replay.duration, clock = clock(replay.duration))),
        Some(tr!("info-counts", presses = keys.len(), combos = replay.keys.combos().len())),
        (!keys.is_empty()).then(|| tr!("info-sequence", keys = spell(&keys))),
        Some(integrity),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

/// There may be millions of lines, so each is printed as it is made, and the words are looked up once.
fn presses(keys: &KeyTrack, f: &mut fmt::Formatter) -> fmt::Result {
    let names = Key::ALL.map(|key| format!("{key} ({})", sentences::keys::meaning(key)));
    let held_for = tr!("info-held");
    writeln!(f, "--- {} ---", tr!("info-heading-presses"))?;
    for press in keys.presses() {
        let name = &names[press.key as usize];
        match press.held {
            Some(held) => writeln!(f, "{:8} ms  {name:16} {held_for} {held} ms", press.at)?,
            None => writeln!(f, "{:8} ms  {name}", press.at)?,
        }
    }
    Ok(())
}

fn combos(keys: &KeyTrack, f: &mut fmt::Formatter) -> fmt::Result {
    writeln!(f, "--- {} ---", tr!("info-heading-combos"))?;
    for combo in keys.combos() {
        writeln!(f, "{:8} ms  {}", combo.at, combo.name)?;
    }
    Ok(())
}

fn battle(end: &Match) -> String {
    let facts = [
        Some(tr!("info-opponent", opponent = opponent_title(end))),
        Some(tr!("info-fleet", fleet = end.setup.rules.describe())),
        Some(tr!("info-result", result = end.outcome().describe())),
        end.ending.map(|ending| ending.what.describe()),
        (end.setup.mode == Mode::Online).then(|| end.verdict.describe()),
    ];
    let mut text = format!("--- {} ---\n", tr!("info-heading-match"));
    for line in facts.into_iter().flatten().chain(end.history().into_iter().flat_map(action_lines)) {
        text.push_str(&line);
        text.push('\n');
    }
    text
}

fn action_lines(action: PastAction) -> Vec<String> {
    match action {
        PastAction::Shots(shots) => shots.iter().filter_map(shot_line).collect(),
        PastAction::Free(free) => {
            let aim = if free.area.is_empty() { String::new() } else { free.aim.to_string() };
            vec![format!("{:8} ms  {:9} {aim:3}  {}", free.at, direction(free.by), free_action_report(free))]
        }
    }
}

/// "fired" or "received".
fn direction(by: Side) -> String {
    if by == Side::Player { tr!("info-fired") } else { tr!("info-received") }
}

/// The line for one shot, which names the weapon that fired it or the combo that it carried. There is none for a shot
/// that was never answered.
fn shot_line(shot: &Shot) -> Option<String> {
    let by = direction(shot.by);
    let weapon = shot.part_of.weapon().map(|(weapon, _)| weapon_name(weapon));
    let weapon_or_combo = weapon.or(shot.charge.clone()).map(|name| format!(" ({name})")).unwrap_or_default();
    Some(format!("{:8} ms  {by:9} {}  {}{weapon_or_combo}", shot.fired_at, shot.target, shot_report(shot)?))
}
