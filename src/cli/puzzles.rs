//! `puzzles`: choosing again where the player's own choices cost most.

use std::path::{Path, PathBuf};

use super::User;
use crate::battle::{Event, Match, Outcome};
use crate::hunt::calendar::today;
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::puzzles::{self, PuzzleBook, Sitting};
use crate::sentences::puzzles as words;
use crate::session::{is_interactive, pose_puzzle, show_comparison, wait_for_enter};
use crate::storage::{DataError, DataFile, Folders, Repair, shown};
use crate::text::tr;
use crate::work::block_on;
use crate::{Timed, replay_files};

#[derive(Debug, clap::Args)]
pub struct PuzzlesArgs {
    #[arg(help = tr!("help-puzzles-file"))]
    file: Option<PathBuf>,
}

pub fn run(args: &PuzzlesArgs, user: User) -> Result<(), Failure> {
    let one_match = args.file.as_deref().map(finished_match).transpose()?;
    if user.options.no_window { in_console(one_match, &user) } else { super::window::puzzles(one_match, user) }
}

/// Poses the puzzles of the match that has these events, or else a sitting of those that are due.
pub fn in_console(one_match: Option<Vec<Timed<Event>>>, user: &User) -> Result<(), Failure> {
    let folders = &user.folders;
    let mut book;
    let sitting = if let Some(events) = one_match {
        let findings = block_on(puzzles::search_match(&events));
        book = with_warnings(|repairs| findings.keep(folders, repairs))?;
        let Some(sitting) = Sitting::of(findings.entries) else { return output::say(tr!("puzzles-none-in-match")) };
        Some(sitting)
    } else {
        book = with_warnings(|repairs| block_on(puzzles::search_library(folders, repairs)))?;
        Sitting::from_book(&book, today())
    };
    if let Some(mut sitting) = sitting {
        play(&mut sitting, &mut book, folders)?;
        if sitting.answered() > 0 {
            output::say(format_args!("\n{}", words::score(sitting.solved(), sitting.answered())))?;
        }
    }
    say_what_is_left(&book)
}

fn finished_match(file: &Path) -> Result<Vec<Timed<Event>>, Failure> {
    let events = replay_files::open(file, &ComboBook::built_in())?.replay.events;
    if Match::after(&events).outcome() == Outcome::Unfinished {
        return Err(Failure::Cannot(tr!("puzzles-unfinished", file = shown(file))));
    }
    Ok(events)
}

/// Goes through a sitting until it ends or the player leaves. Each answer is kept before it is shown.
fn play(sitting: &mut Sitting, book: &mut PuzzleBook, folders: &Folders) -> Result<(), Failure> {
    while let Some(comparison) = pose_puzzle(sitting)? {
        let is_solved = comparison.is_solved();
        sitting.note_answer(is_solved);
        let entry = sitting.current();
        let note = |book: &mut PuzzleBook| book.note_answer(entry, is_solved, today());
        *book = with_warnings(|repairs| PuzzleBook::change(folders, repairs, note))?;
        show_comparison(&comparison, entry.puzzle.position())?;
        if !sitting.advance() || (is_interactive() && !wait_for_enter()?) {
            break;
        }
    }
    Ok(())
}

fn say_what_is_left(book: &PuzzleBook) -> Result<(), Failure> {
    let today = today();
    let mut lines = book.standing(today);
    if !book.due(today).is_empty() {
        lines.push(tr!("puzzles-console-more"));
    }
    output::say(lines.join("\n"))
}

/// Prints a warning for each damaged file that `work` meets.
fn with_warnings(
    work: impl FnOnce(&mut Vec<Repair>) -> Result<PuzzleBook, DataError>,
) -> Result<PuzzleBook, DataError> {
    let mut repairs = Vec::new();
    let book = work(&mut repairs);
    repairs.iter().for_each(output::warn);
    book
}
