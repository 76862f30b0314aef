//! `replay review`: each decision of a recorded match, and what to learn from them.

use anstyle::{AnsiColor, Style};

use super::grades_json::Report;
use super::lead_chart;
use super::table::lined_up;
use crate::battle::{Action, Match, Sector};
use crate::cli::args::Inspect;
use crate::computer::{Better, Decision, Grade, MatchReview, Review};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::replay_files;
use crate::sentences::{self, Describe};
use crate::storage::shown;
use crate::text::{clock, decimal, tr};

/// How many of the costliest decisions are explained in words.
const EXPLAINED: usize = 3;

pub fn review(args: &Inspect) -> Result<(), Failure> {
    let file = shown(&args.file);
    let opened = replay_files::open(&args.file, &ComboBook::built_in())?;
    for warning in &opened.warnings {
        output::warn(format_args!("{file}: {}", warning.describe()));
    }
    if opened.replay.events.is_empty() {
        return Err(Failure::Cannot(tr!("review-no-match", file = file)));
    }
    let review = MatchReview::of(&Match::after(&opened.replay.events));
    if args.json {
        return output::json(&Report::of(&review));
    }
    if review.player.decisions.is_empty() {
        return output::say(tr!("review-no-shots", file = file));
    }
    let paragraphs = [table(&review.player), lead_chart::draw(&review.leads), scores(&review), lessons(&review.player)];
    let paragraphs: Vec<String> = paragraphs.iter().map(|lines| lines.join("\n")).collect();
    output::say(paragraphs.join("\n\n"))
}

/// A line of headings, and a line for each decision.
fn table(review: &Review) -> Vec<String> {
    let mut rows = vec![[
        "#".to_owned(),
        tr!("review-column-decision"),
        tr!("review-column-answer"),
        tr!("review-column-chance"),
        tr!("review-column-grade"),
        tr!("review-column-turns-lost"),
    ]];
    for (index, decision) in review.decisions.iter().enumerate() {
        rows.push([
            (index + 1).to_string(),
            choice(decision),
            sentences::review::result(decision),
            percent(decision.chance),
            decision.grade.describe(),
            sentences::review::cost(decision),
        ]);
    }
    let mut lines = lined_up(&rows);
    lines[0] += &tr!("review-column-better");
    // The colours go in last, because they would count towards the width of a column.
    for (line, decision) in lines[1..].iter_mut().zip(&review.decisions) {
        let grade = decision.grade.describe();
        let style = colour(decision.grade);
        *line = line.replacen(&grade, &format!("{style}{grade}{style:#}"), 1) + &better(decision);
        line.truncate(line.trim_end().len());
    }
    lines
}

/// The console has no board to show a salvo on, so it lists the sectors.
fn choice(decision: &Decision) -> String {
    match &decision.action {
        Action::Salvo(targets) => targets.iter().copied().map(name).collect::<Vec<_>>().join(" "),
        Action::Shot(_) | Action::Weapon { .. } => sentences::review::choice(decision, name),
    }
}

/// What should have been done instead, for the table's last column. `KeepMeter` means a plain shot, where a weapon was
/// not worth its cost.
fn better(decision: &Decision) -> String {
    match decision.better {
        None => String::new(),
        Some(Better::Shot { sector, chance, .. }) => format!("{sector} ({})", percent(chance)),
        Some(Better::Weapon(advice) | Better::SpendFullMeter(advice)) => format!("{} {}", advice.weapon, advice.aim),
        Some(Better::KeepMeter(sector)) => tr!("review-plain-shot", sector = name(sector)),
    }
}

/// For each side its judgement, which scores its decisions, and its luck. Then how close the result was, and the
/// player's best moment.
fn scores(review: &MatchReview) -> Vec<String> {
    let mut lines = Vec::new();
    for (who, side) in [(tr!("review-you"), &review.player), (tr!("review-opponent"), &review.opponent)] {
        if !side.shots.is_empty() {
            let judgement = sentences::review::accuracy(side);
            lines.push(tr!(
                "review-side",
                who = who,
                judgement = judgement,
                hits = side.hits(),
                shots = side.shots.len()
            ));
            lines.push(format!("{}.", sentences::review::luck(side)));
        }
    }
    lines.push(tr!("judgement-hint"));
    if let Some(margin) = review.margin {
        lines.push(format!("{}.", margin.describe()));
    }
    if let Some(moment) = review.moment {
        lines.push(tr!("review-moment", time = clock(moment.from), what = moment.describe()));
    }
    lines
}

/// How many decisions got each grade, the turns and meter that were wasted, and why the costliest were mistakes.
fn lessons(review: &Review) -> Vec<String> {
    let totals = Grade::ALL.map(|grade| format!("{}: {}", grade.describe(), review.decisions_graded(grade)));
    let mut lines = vec![totals.join(", "), sentences::review::turns_lost(review)];
    lines.extend(sentences::review::wasted_meter(&review.wasted_meter));

    let mut numbered: Vec<(usize, &Decision)> = (1..).zip(&review.decisions).collect();
    numbered.sort_by(|(_, one), (_, other)| other.turns_lost.total_cmp(&one.turns_lost));
    for (number, decision) in numbered.into_iter().take(EXPLAINED) {
        if let Some(why) = sentences::review::explanation(decision, name) {
            lines.push(tr!("review-explained", number = number, choice = choice(decision), why = why));
        }
    }
    lines
}

/// The console calls a sector by its coordinates, as they are typed.
fn name(sector: Sector) -> String {
    sector.to_string()
}

fn percent(chance: f64) -> String {
    format!("{}%", decimal(100.0 * chance, 1))
}

fn colour(grade: Grade) -> Style {
    match grade {
        Grade::Best => AnsiColor::Green.on_default(),
        Grade::Good => AnsiColor::Blue.on_default(),
        Grade::Wasteful => AnsiColor::Yellow.on_default(),
        Grade::Blunder => AnsiColor::Red.on_default(),
    }
}
