//! `arena`: how many shots the computer needs, and how it fares against another level.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Serialize;

use super::parallel::Workers;
use super::voyage_arena;
use crate::battle::{Level, Ruleset, Weapon};
use crate::cli::args;
use crate::computer::{Arena, Tally};
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::text::{decimal, tr};

#[derive(Serialize)]
struct Report {
    level: &'static str,
    fleet: &'static str,
    rules: String,
    /// How the fleets that are fired at were placed.
    placing: &'static str,
    seed: u64,
    games: u64,
    mean_shots: f64,
    median_shots: f64,
    std_dev: f64,
    std_error: f64,
    min_shots: u64,
    max_shots: u64,
    /// The 99th percentile of the time that the computer took to choose a move.
    move_p99_ms: f64,
    move_max_ms: f64,
    #[serde(flatten)]
    matches: Option<Matches>,
}

/// The part of the report that comes with `--against`.
#[derive(Serialize)]
struct Matches {
    against: Level,
    /// Whether that opponent was denied its weapons.
    handicap: bool,
    /// The shares of the matches, from 0 to 1, that `--level` won and that the side which began won.
    wins: f64,
    first_mover_wins: f64,
    mean_turns: f64,
    /// Each weapon's share of the weapons that were fired.
    weapon_share: BTreeMap<&'static str, f64>,
}

pub fn arena(args: &args::Arena, rules: Ruleset, seed: Option<u64>) -> Result<(), Failure> {
    let args::Arena { level, games, placing, against, handicap, .. } = *args;
    if handicap && rules.weapons.is_none() {
        return Err(Failure::Usage(tr!("arena-no-weapons")));
    }
    let seed = match seed {
        Some(seed) => seed,
        None => random_seed()?,
    };
    if args.voyage.is_asked_for {
        return voyage_arena::run(args, seed);
    }
    let arena = Arena { level, rules, games, seed, placing, against, handicap };
    let start = Instant::now();
    let play = |game, tally: &mut Tally| _ = arena.play_timed(game, tally, || start.elapsed());
    let tally = Workers::for_games(games)?.play(play, Tally::merge);

    let report = Report {
        level: level.id(),
        fleet: rules.fleet.id(),
        rules: rules.id(),
        placing: placing.id(),
        seed,
        games: tally.shots.count(),
        mean_shots: tally.shots.mean(),
        median_shots: tally.shots.median(),
        std_dev: tally.shots.std_dev(),
        std_error: tally.shots.std_error(),
        min_shots: tally.shots.percentile(0),
        max_shots: tally.shots.percentile(100),
        move_p99_ms: tally.move_micros.percentile(99) as f64 / 1000.0,
        move_max_ms: tally.move_micros.percentile(100) as f64 / 1000.0,
        matches: against.map(|against| Matches::of(&tally, against, handicap)),
    };
    if args.json { output::json(&report) } else { say(&report, level, rules) }
}

/// A seed of 32 bits is short to type again, and survives readers of JSON that have only floats.
fn random_seed() -> Result<u64, Failure> {
    match getrandom::u32() {
        Ok(seed) => Ok(seed.into()),
        Err(error) => Err(Failure::Cannot(tr!("arena-no-seed", cause = error.to_string()))),
    }
}

fn say(report: &Report, level: Level, rules: Ruleset) -> Result<(), Failure> {
    output::say(tr!(
        "arena-report",
        level = level.describe(),
        fleet = rules.describe(),
        games = report.games,
        seed = report.seed.to_string(),
        mean = decimal(report.mean_shots, 2),
        error = decimal(report.std_error, 2),
        median = report.median_shots,
        deviation = decimal(report.std_dev, 2),
        least = report.min_shots,
        most = report.max_shots,
        time = decimal(report.move_p99_ms, 3),
    ))?;
    if let Some(matches) = &report.matches {
        matches.say(rules)?;
    }
    Ok(())
}

impl Matches {
    fn of(tally: &Tally, against: Level, handicap: bool) -> Self {
        Self {
            against,
            handicap,
            wins: tally.win_share(),
            first_mover_wins: tally.first_mover_share(),
            mean_turns: tally.turns.mean(),
            weapon_share: Weapon::usual().iter().map(|weapon| (weapon.id(), tally.weapon_share(*weapon))).collect(),
        }
    }

    fn say(&self, rules: Ruleset) -> Result<(), Failure> {
        let percent = |share: f64| decimal(100.0 * share, 1);
        let level = self.against.describe();
        output::say(tr!(
            "arena-matches",
            against = if self.handicap { tr!("arena-handicapped", level = level) } else { level },
            wins = percent(self.wins),
            first = percent(self.first_mover_wins),
            turns = decimal(self.mean_turns, 2),
        ))?;
        if rules.weapons.is_some() {
            let share = |weapon: &Weapon| format!("{weapon} {}%", percent(self.weapon_share[weapon.id()]));
            let shares: Vec<String> = Weapon::usual().iter().map(share).collect();
            output::say(tr!("arena-weapons", shares = shares.join(", ")))?;
        }
        Ok(())
    }
}
