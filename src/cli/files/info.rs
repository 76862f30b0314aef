//! `replay info`: what a file holds.

use std::path::Path;

use super::{json, read, report};
use crate::battle::{Match, Mode, Side};
use crate::cli::args::Inspect;
use crate::keys::{Key, KeyTrack, spell};
use crate::output::{self, Failure};
use crate::replay::{Opened, hex};
use crate::storage::{Folders, shown};
use crate::text::{clock, date, tr};

pub fn info(args: &Inspect, folders: &Folders) -> Result<(), Failure> {
    let (opened, bytes) = read(&args.file, folders)?;
    let (keys, events) = (&opened.replay.keys, &opened.replay.events);
    let end = (!events.is_empty()).then(|| Match::after(events));
    if args.json {
        return output::json(&json::Info::new(&opened, end.as_ref()));
    }
    let parts = [
        Some(overview(&args.file, &opened, bytes.len())),
        (!keys.presses().is_empty()).then(|| presses(keys)),
        (!keys.combos().is_empty()).then(|| combos(keys)),
        end.as_ref().map(battle),
        Some(report::structure(&opened, &bytes)),
    ];
    output::print(parts.into_iter().flatten().collect::<Vec<_>>().join("\n"))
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

fn presses(keys: &KeyTrack) -> String {
    // The words are looked up once, since there may be millions of lines.
    let (names, held_for) = (Key::ALL.map(|key| format!("{key} ({})", key.meaning())), tr!("info-held"));
    let lines = keys.presses().iter().map(|press| match (&names[press.key as usize], press.held) {
        (name, Some(held)) => format!("{:8} ms  {name:16} {held_for} {held} ms\n", press.at),
        (name, None) => format!("{:8} ms  {name}\n", press.at),
    });
    under(&tr!("info-heading-presses"), lines)
}

fn combos(keys: &KeyTrack) -> String {
    under(&tr!("info-heading-combos"), keys.combos().iter().map(|combo| format!("{:8} ms  {}\n", combo.at, combo.name)))
}

fn battle(end: &Match) -> String {
    let facts = [
        Some(tr!("info-opponent", opponent = end.opponent_title())),
        Some(tr!("info-fleet", fleet = end.setup.rules.to_string())),
        Some(tr!("info-result", result = end.outcome().to_string())),
        end.ending.map(|ending| ending.what.to_string()),
        (end.setup.mode == Mode::Online).then(|| end.verdict.to_string()),
    ];
    let shots = end.shots.iter().filter_map(|shot| {
        let by = if shot.by == Side::Player { tr!("info-fired") } else { tr!("info-received") };
        let charge = shot.charge.as_ref().map(|combo| format!(" ({combo})")).unwrap_or_default();
        Some(format!("{:8} ms  {by:9} {}  {}{charge}", shot.fired_at, shot.target, shot.report()?))
    });
    under(&tr!("info-heading-match"), facts.into_iter().flatten().chain(shots).map(|line| line + "\n"))
}

fn under(heading: &str, lines: impl Iterator<Item = String>) -> String {
    std::iter::once(format!("--- {heading} ---\n")).chain(lines).collect()
}
