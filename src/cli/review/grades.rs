//! `replay review`: the grade of each shot in a recorded match.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::battle::{Answer, Match, Sector};
use crate::cli::args::Inspect;
use crate::computer::{Grade, Graded, Review};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::replay;
use crate::storage::shown;
use crate::text::tr;

pub fn review(args: &Inspect) -> Result<(), Failure> {
    let file = shown(&args.file);
    let opened = replay::open(&args.file, &ComboBook::built_in())?;
    opened.warnings.iter().for_each(|warning| output::warn(format_args!("{file}: {warning}")));
    if opened.replay.events.is_empty() {
        return Err(Failure::Cannot(tr!("review-no-match", file = file)));
    }
    let review = Review::of(&Match::after(&opened.replay.events));
    if args.json {
        output::json(&Report::of(&review))
    } else if review.shots.is_empty() {
        output::say(tr!("review-no-shots", file = file))
    } else {
        output::say(format_args!("{}\n{}", table(&review), summary(&review)))
    }
}

fn table(review: &Review) -> String {
    let headings = [
        tr!("review-column-shot"),
        tr!("review-column-sector"),
        tr!("review-column-answer"),
        tr!("review-column-chance"),
        tr!("review-column-likeliest"),
    ];
    let row = |(number, shot): (usize, &Graded)| {
        let answer = match shot.answer {
            Answer::Water => tr!("answer-water"),
            Answer::Hit(ship) => ship.to_string(),
            Answer::Unnamed { .. } => tr!("answer-unnamed-hit"),
        };
        let likeliest = format!("{} {}", shot.best, percent(shot.best_chance));
        let cells = [number.to_string(), shot.target.to_string(), answer, percent(shot.chance), likeliest];
        (cells, shot.grade.to_string(), colour(shot.grade))
    };
    let mut rows = vec![(headings, tr!("review-column-grade"), Style::new())];
    rows.extend((1..).zip(&review.shots).map(row));

    let widths: [usize; 5] =
        std::array::from_fn(|column| rows.iter().map(|(cells, ..)| cells[column].chars().count()).fold(0, usize::max));
    let line = |(cells, grade, style): &([String; 5], String, Style)| {
        let cells: String = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}  ")).collect();
        format!("{cells}{style}{grade}{style:#}\n")
    };
    rows.iter().map(line).collect()
}

fn summary(review: &Review) -> String {
    let count = |grade| format!("{grade}: {}", review.shots.iter().filter(|shot| shot.grade == grade).count());
    let accuracy = tr!("review-summary-accuracy", accuracy = format!("{:.0}", review.accuracy));
    format!("{accuracy}\n{}\n{}", Grade::ALL.map(count).join(", "), review.luck_words())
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
    accuracy: f64,
    luck: f64,
    shots: Vec<Shot>,
}

#[derive(Serialize)]
struct Shot {
    #[serde(flatten)]
    target: Aim,
    hit: Option<&'static str>,
    best: Aim,
    merit: f64,
    grade: Grade,
}

#[derive(Serialize)]
struct Aim {
    x: u8,
    y: u8,
    chance: f64,
}

impl Report {
    fn of(review: &Review) -> Self {
        let aim = |sector: Sector, chance| Aim { x: sector.x(), y: sector.y(), chance };
        let shot = |shot: &Graded| Shot {
            target: aim(shot.target, shot.chance),
            hit: shot.answer.wire_name(),
            best: aim(shot.best, shot.best_chance),
            merit: shot.merit,
            grade: shot.grade,
        };
        Self { accuracy: review.accuracy, luck: review.luck, shots: review.shots.iter().map(shot).collect() }
    }
}
