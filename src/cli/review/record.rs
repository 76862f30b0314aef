//! `record`: the player's wins, streaks and best matches.

use serde::Serialize;

use super::table::lined_up;
use crate::battle::{Level, Outcome, Ruleset};
use crate::career::{Friend, Played, Record, Score, Standing};
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::session;
use crate::storage::{Folders, shown};
use crate::text::tr;

/// How many of the latest matches the table shows a review's score for. Those scores are the *trend*.
const TREND_SHOWN: usize = 5;

pub fn record(json: bool, folders: &Folders) -> Result<(), Failure> {
    // This collects the files that were found damaged and were replaced.
    let mut repairs = Vec::new();
    // Adds the matches that ended and never reached the record, because of a crash or a full disk.
    session::count_unrecorded_results(folders, &mut repairs);
    let mut record = Record::read(folders, &mut repairs);
    if let Ok(record) = &mut record {
        // Reviews the recent matches that have no score yet.
        crate::work::block_on(record.complete_trends(folders, &mut repairs));
    }
    repairs.iter().for_each(output::warn);
    let record = record?;

    if json {
        return output::json(&Report::of(&record));
    }
    if record.matches.is_empty() {
        return output::say(tr!("record-empty"));
    }
    output::say(format_args!("{}\n\n{}", tr!("record-title"), standings_table(&record.standings())))?;
    let friends = record.friends();
    if !friends.is_empty() {
        output::say(format_args!("\n{}", friends_table(&friends)))?;
    }
    Ok(())
}

/// A row for each pairing of a ruleset with a level, or with people.
fn standings_table(standings: &[Standing]) -> String {
    let mut rows = vec![[
        tr!("record-rules"),
        tr!("record-opponent"),
        tr!("record-won"),
        tr!("record-streak"),
        tr!("record-longest"),
        tr!("record-best"),
        tr!("record-trend"),
    ]];
    for standing in standings {
        let score = standing.score();
        let trend = standing.trend();
        let latest = &trend[trend.len().saturating_sub(TREND_SHOWN)..];
        let best = standing.best().map(|best| tr!("record-best-match", turns = best.turns, shots = best.shots));
        rows.push([
            standing.rules.describe(),
            standing.opponent(),
            format!("{}/{}", score.won, score.played),
            score.streak.to_string(),
            score.longest_streak.to_string(),
            best.unwrap_or_else(|| "-".to_owned()),
            latest.iter().map(|accuracy| format!("{accuracy:.0}")).collect::<Vec<_>>().join(" "),
        ]);
    }
    table(&rows)
}

fn friends_table(friends: &[Friend]) -> String {
    let mut rows = vec![[tr!("record-friends"), tr!("record-won"), tr!("record-streak"), tr!("record-longest")]];
    for friend in friends {
        let score = friend.score();
        rows.push([
            friend.opponent.title(),
            format!("{}/{}", score.won, score.played),
            score.streak.to_string(),
            score.longest_streak.to_string(),
        ]);
    }
    table(&rows)
}

fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    lined_up(rows).iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

#[derive(Serialize)]
struct Report {
    standings: Vec<StandingJson>,
    friends: Vec<FriendJson>,
    matches: Vec<MatchJson>,
}

#[derive(Serialize)]
struct StandingJson {
    rules: String,
    level: Option<Level>,
    #[serde(flatten)]
    score: Score,
    best: Option<BestJson>,
    /// The review's score for each recent match, from 0 to 100, oldest first.
    accuracy: Vec<f64>,
}

#[derive(Serialize)]
struct BestJson {
    file: String,
    turns: usize,
    shots: usize,
}

#[derive(Serialize)]
struct FriendJson {
    name: String,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct MatchJson {
    ended: i64,
    rules: String,
    level: Option<Level>,
    opponent: String,
    result: Outcome,
    turns: usize,
    shots: usize,
    accuracy: Option<f64>,
    file: Option<String>,
}

impl Report {
    fn of(record: &Record) -> Self {
        let friend = |friend: &Friend| FriendJson { name: friend.opponent.name(), score: friend.score() };
        Self {
            standings: record.standings().iter().map(StandingJson::of).collect(),
            friends: record.friends().iter().map(friend).filter(|friend| !friend.name.is_empty()).collect(),
            matches: record.matches.iter().map(MatchJson::of).collect(),
        }
    }
}

impl StandingJson {
    fn of(standing: &Standing) -> Self {
        let best = standing.best().map(|best| BestJson {
            file: shown(best.file.as_deref().unwrap_or_default().as_ref()),
            turns: best.turns,
            shots: best.shots,
        });
        let rules = rules_name(standing.rules);
        Self { rules, level: standing.level, score: standing.score(), best, accuracy: standing.trend() }
    }
}

impl MatchJson {
    fn of(played: &Played) -> Self {
        Self {
            ended: played.ended,
            rules: played.rules.id(),
            level: played.opponent.level(),
            opponent: played.opponent.name(),
            result: played.result,
            turns: played.turns,
            shots: played.shots,
            accuracy: played.accuracy,
            file: played.recording.as_deref().map(shown),
        }
    }
}

/// The id of the preset or, for rules that are no preset, an id that spells out each rule.
fn rules_name(rules: Ruleset) -> String {
    rules.preset().map_or_else(|| rules.id(), |preset| preset.id().to_owned())
}
