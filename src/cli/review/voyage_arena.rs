//! `arena --voyage`: how often a level wins the voyage, and what it is worth to know a captain's habit.

use std::collections::BTreeMap;

use serde::Serialize;

use super::parallel::Workers;
use crate::battle::{Captain, Level};
use crate::cli::args;
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::text::{decimal, tr};
use crate::voyage::{Choosing, HabitStudy, HabitTally, Rank, Reward, VoyageArena, VoyageTally};

#[derive(Serialize)]
struct Report {
    level: Level,
    seed: u64,
    /// The number of voyages.
    games: u64,
    rank: Rank,
    kit: &'static str,
    choosing: &'static str,
    /// The rewards that were held from the start.
    held: Vec<Reward>,
    /// The share of the voyages that were won, from 0 to 1.
    wins: f64,
    std_error: f64,
    /// The player's turns in one battle.
    mean_turns: f64,
    /// The share of the battles that were won at each port, and against each captain.
    port_wins: Vec<f64>,
    captain_wins: BTreeMap<&'static str, f64>,
    /// For each reward, the share of its offers in which it was taken.
    taken: BTreeMap<&'static str, f64>,
}

/// The part of `--habits` that is about one captain.
#[derive(Serialize)]
struct HabitReport {
    captain: Captain,
    mean_shots_unaware: f64,
    mean_shots_knowing: f64,
    /// The share of the shots that knowing the habit saves.
    saved: f64,
}

#[derive(Serialize)]
struct HabitsReport {
    seed: u64,
    /// The fleets of each captain.
    games: u64,
    rank: Rank,
    captains: Vec<HabitReport>,
}

pub fn run(args: &args::Arena, seed: u64) -> Result<(), Failure> {
    if args.voyage.habits { study_habits(args, seed) } else { sail(args, seed) }
}

fn sail(args: &args::Arena, seed: u64) -> Result<(), Failure> {
    let options = &args.voyage;
    let arena = VoyageArena {
        level: args.level,
        seed,
        rank: options.rank.unwrap_or_default(),
        kit: options.kit.unwrap_or_default(),
        choosing: options.choose.unwrap_or(Choosing::Well),
        held: options.reward.clone(),
    };
    if let Err(reward) = arena.starting_outfit() {
        return Err(Failure::Usage(tr!("voyage-arena-useless-reward", reward = reward.id())));
    }
    let tally = Workers::for_games(args.games)?.play(|number, tally| arena.sail(number, tally), VoyageTally::merge);

    let share_taken = |(&id, &offers): (&&'static str, &u64)| {
        let taken = tally.taken.get(id).copied().unwrap_or(0);
        (id, taken as f64 / offers as f64)
    };
    let report = Report {
        level: arena.level,
        seed,
        games: tally.voyages.played,
        rank: arena.rank,
        kit: arena.kit.id(),
        choosing: arena.choosing.id(),
        held: arena.held.clone(),
        wins: tally.voyages.share(),
        std_error: tally.voyages.std_error(),
        mean_turns: tally.mean_turns(),
        port_wins: tally.ports.iter().map(|port| port.share()).collect(),
        captain_wins: tally.captains.iter().map(|(&id, battles)| (id, battles.share())).collect(),
        taken: tally.offered.iter().map(share_taken).collect(),
    };
    if args.json {
        return output::json(&report);
    }
    let ports: Vec<String> = report.port_wins.iter().map(|&share| format!("{}%", percent(share))).collect();
    output::say(tr!(
        "voyage-arena-report",
        level = report.level.describe(),
        games = report.games,
        rank = report.rank.describe(),
        seed = seed.to_string(),
        wins = percent(report.wins),
        error = percent(report.std_error),
        ports = ports.join(" · "),
        turns = decimal(report.mean_turns, 1),
    ))
}

fn study_habits(args: &args::Arena, seed: u64) -> Result<(), Failure> {
    let rank = args.voyage.rank.unwrap_or_default();
    let mut captains = Vec::new();
    for &captain in Captain::all() {
        let study = HabitStudy { captain, rank, seed };
        let tally = Workers::for_games(args.games)?.play(|number, tally| study.run(number, tally), HabitTally::merge);
        captains.push(HabitReport {
            captain,
            mean_shots_unaware: tally.shots_unaware as f64 / tally.trials as f64,
            mean_shots_knowing: tally.shots_knowing as f64 / tally.trials as f64,
            saved: tally.share_saved(),
        });
    }
    if args.json {
        return output::json(&HabitsReport { seed, games: args.games, rank, captains });
    }
    output::say(tr!("voyage-arena-habits", games = args.games, seed = seed.to_string()))?;
    for report in captains {
        output::say(tr!(
            "voyage-arena-habit",
            captain = report.captain.describe(),
            unaware = decimal(report.mean_shots_unaware, 1),
            knowing = decimal(report.mean_shots_knowing, 1),
            saved = percent(report.saved),
        ))?;
    }
    Ok(())
}

fn percent(share: f64) -> String {
    decimal(100.0 * share, 1)
}
