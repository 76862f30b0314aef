//! `replay review`: the grade of each shot in a recorded match.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::table::lined_up;
use crate::battle::{Answer, Match, Sector};
use crate::cli::args::Inspect;
use crate::computer::{Grade, Graded, MatchReview, Review};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::replay;
use crate::storage::shown;
use crate::text::{clock, tr};

pub fn review(args: &Inspect) -> Result<(), Failure> {
    let file = shown(&args.file);
    let opened = replay::open(&args.file, &ComboBook::built_in())?;
    opened.warnings.iter().for_each(|warning| output::warn(format_args!("{file}: {warning}")));
    if opened.replay.events.is_empty() {
        return Err(Failure::Cannot(tr!("review-no-match", file = file)));
    }
    let review = MatchReview::of(&Match::after(&opened.replay.events));
    if args.json {
        output::json(&Report::of(&review))
    } else if review.player.shots.is_empty() {
        output::say(tr!("review-no-shots", file = file))
    } else {
        output::say(format_args!("{}\n{}", table(&review.player), summary(&review).join("\n")))
    }
}

fn table(review: &Review) -> String {
    let mut rows = vec![[
        tr!("review-column-shot"),
        tr!("review-column-sector"),
        tr!("review-column-answer"),
        tr!("review-column-chance"),
        tr!("review-column-likeliest"),
    ]];
    let mut grades = vec![tr!("review-column-grade")];
    for (number, shot) in (1..).zip(&review.shots) {
        let answer = match shot.answer {
            Answer::Water => tr!("answer-water"),
            Answer::Hit(ship) => ship.to_string(),
            Answer::Unnamed { sunk: false } => tr!("answer-unnamed-hit"),
            Answer::Unnamed { sunk: true } => tr!("answer-unnamed-sunk"),
        };
        let likeliest = format!("{} {}", shot.best, percent(shot.best_chance));
        rows.push([format!("{number}"), shot.target.to_string(), answer, percent(shot.chance), likeliest]);
        let style = colour(shot.grade);
        let weapon = shot.weapon.map(|(weapon, _)| format!(" ({weapon})")).unwrap_or_default();
        let advice = shot.advice.map(|advice| format!(". {advice}")).unwrap_or_default();
        grades.push(format!("{style}{}{style:#}{weapon}{advice}", shot.grade));
    }
    lined_up(&rows).iter().zip(grades).map(|(cells, grade)| format!("{cells}{grade}\n")).collect()
}

fn summary(MatchReview { player, opponent, moment, margin }: &MatchReview) -> Vec<String> {
    let mut lines = vec![
        tr!("review-summary-accuracy", accuracy = format!("{:.0}", player.accuracy)),
        Grade::ALL.map(|grade| format!("{grade}: {}", player.total(grade))).join(", "),
        player.luck_words(),
        String::new(),
        tr!("judgement-hint"),
    ];
    for (who, review) in [(tr!("review-you"), player), (tr!("review-opponent"), opponent)] {
        if !review.shots.is_empty() {
            let (hits, shots) = (review.hits(), review.shots.len());
            lines.push(tr!("review-side", who = who, judgement = review.accuracy_words(), hits = hits, shots = shots));
        }
    }
    lines.extend((!opponent.shots.is_empty()).then(|| opponent.luck_words()));
    lines.extend(margin.map(|margin| margin.to_string()));
    lines.extend(moment.map(|moment| tr!("review-moment", time = clock(moment.from), what = moment.to_string())));
    if let Some(index) = player.worst() {
        lines.push(tr!("review-worst", number = index + 1, sector = player.shots[index].target.to_string()));
    }
    lines
}

fn percent(chance: f64) -> String {
    format!("{:5.1}%", 100.0 * chance)
}

fn colour(grade: Grade) -> Style {
    match grade {
        Grade::Best => AnsiColor::Green.on_default(),
        Grade::Good => AnsiColor::Blue.on_default(),
        Grade::Wasteful => AnsiColor::Yellow.on_default(),
        Grade::Blunder => AnsiColor::Red.on_default(),
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    player: Totals,
    shots: Vec<Shot>,
    /// The number of the worst shot, from 1.
    worst: Option<usize>,
    opponent: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    accuracy: f64,
    luck: f64,
    fired: usize,
    hits: usize,
    grades: BTreeMap<Grade, usize>,
}

#[derive(Serialize)]
struct Shot {
    #[serde(flatten)]
    target: Aim,
    hit: Option<&'static str>,
    best: Aim,
    merit: f64,
    grade: Grade,
    weapon: Option<&'static str>,
    better_weapon: Option<BetterWeapon>,
}

#[derive(Serialize)]
struct BetterWeapon {
    weapon: &'static str,
    #[serde(flatten)]
    aim: Aim,
}

#[derive(Serialize)]
struct Aim {
    x: u8,
    y: u8,
    chance: f64,
}

impl Report {
    fn of(MatchReview { player, opponent, .. }: &MatchReview) -> Self {
        Self {
            player: Totals::of(player),
            shots: player.shots.iter().map(Shot::of).collect(),
            worst: player.worst().map(|index| index + 1),
            opponent: (!opponent.shots.is_empty()).then(|| Totals::of(opponent)),
        }
    }
}

impl Totals {
    fn of(review: &Review) -> Self {
        let grades = Grade::ALL.map(|grade| (grade, review.total(grade))).into();
        Self { accuracy: review.accuracy, luck: review.luck, fired: review.shots.len(), hits: review.hits(), grades }
    }
}

impl Shot {
    fn of(shot: &Graded) -> Self {
        let aim = |sector: Sector, chance| Aim { x: sector.x(), y: sector.y(), chance };
        Self {
            target: aim(shot.target, shot.chance),
            hit: shot.answer.wire_name(),
            best: aim(shot.best, shot.best_chance),
            merit: shot.merit,
            grade: shot.grade,
            weapon: shot.weapon.map(|(weapon, _)| weapon.id()),
            better_weapon: shot.advice.map(|it| BetterWeapon { weapon: it.weapon.id(), aim: aim(it.aim, it.chance) }),
        }
    }
}
