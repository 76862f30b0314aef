//! `record`: the player's wins, streaks and best matches.

use serde::Serialize;

use super::table::lined_up;
use crate::battle::Level;
use crate::career::{BestMatch, Standing, standings};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::replay::library;
use crate::storage::{Folders, shown};
use crate::text::tr;

/// The matches of a trend that fit on a line.
const TREND_SHOWN: usize = 5;

pub fn record(json: bool, folders: &Folders) -> Result<(), Failure> {
    let entries = library::scan(&folders.recordings(), &ComboBook::built_in());
    for error in entries.iter().filter_map(|entry| entry.summary.as_ref().err()) {
        output::warn(error);
    }
    let standings = standings(&entries);
    if json {
        output::json(&Report { standings: standings.iter().map(Row::of).collect() })
    } else if standings.is_empty() {
        output::say(tr!("record-empty"))
    } else {
        output::say(format_args!("{}\n\n{}", tr!("record-title"), table(standings)))
    }
}

fn table(standings: Vec<Standing>) -> String {
    let mut rows = vec![[
        tr!("record-rules"),
        tr!("record-opponent"),
        tr!("record-won"),
        tr!("record-streak"),
        tr!("record-longest"),
        tr!("record-best"),
        tr!("record-trend"),
    ]];
    for mut standing in standings {
        standing.recent.drain(..standing.recent.len().saturating_sub(TREND_SHOWN));
        let trend: Vec<String> = standing.trend().iter().map(|accuracy| format!("{accuracy:.0}")).collect();
        rows.push([
            standing.preset.to_string(),
            standing.opponent(),
            format!("{}/{}", standing.won, standing.played),
            standing.streak.to_string(),
            standing.longest_streak.to_string(),
            standing.best.as_ref().map_or_else(|| "-".to_owned(), BestMatch::to_string),
            trend.join(" "),
        ]);
    }
    lined_up(&rows).iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

#[derive(Serialize)]
struct Report {
    standings: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    rules: &'static str,
    level: Option<Level>,
    played: usize,
    won: usize,
    streak: usize,
    longest_streak: usize,
    best: Option<Best>,
    accuracy: Vec<f64>,
}

#[derive(Serialize)]
struct Best {
    file: String,
    turns: usize,
    shots: usize,
}

impl Row {
    fn of(standing: &Standing) -> Self {
        let Standing { preset, level, played, won, streak, longest_streak, .. } = *standing;
        let best = standing.best.as_ref().map(|it| Best { file: shown(&it.path), turns: it.turns, shots: it.shots });
        Self { rules: preset.id(), level, played, won, streak, longest_streak, best, accuracy: standing.trend() }
    }
}
