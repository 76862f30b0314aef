//! Puzzles in the console, and the book that keeps them.

use bnv2::battle::{Action, Day, Ending, Event, Level, Match, Preset, Ruleset, Side};
use bnv2::computer::Gunner;
use bnv2::hunt::calendar;
use bnv2::puzzles::{Entry, Fingerprint, PuzzleBook, search_match};
use bnv2::storage::{DataFile, Folders};
use bnv2::work::block_on;
use test_support::matches::{SoloMatch, one_mistake, recording_of, sector};
use test_support::{Home, assert_contains};

const SAMPLE: &[u8] = include_bytes!("../samples/puzzles-1.json");

fn day(date: &str) -> Day {
    calendar::day_of(date.parse().unwrap()).unwrap()
}

fn home_with(name: &str, solo: &SoloMatch) -> Home {
    let home = Home::new();
    home.write(home.game_file("replays").join(name), recording_of(solo));
    home
}

fn book(home: &Home) -> PuzzleBook {
    let folders = Folders { config: home.game_folder(), data: home.game_folder() };
    PuzzleBook::read_if_sound(&folders).unwrap().unwrap_or_default()
}

/// Every puzzle in the book, whenever it is due.
fn entries(book: &PuzzleBook) -> Vec<Entry> {
    book.due(Day::LAST).into_iter().cloned().collect()
}

/// A whole match in which the player fires at random.
fn careless_match(rules: Ruleset) -> SoloMatch {
    let mut solo = SoloMatch::in_the_corner(rules);
    solo.play_out(Gunner::new(Level::EASY, 1), Gunner::new(Level::HARD, 2));
    solo
}

fn typed(action: &Action) -> String {
    match action {
        Action::Shot(target) => format!("{target}\n"),
        Action::Salvo(targets) => targets.iter().map(|target| format!("{target}\n")).collect(),
        Action::Weapon { weapon, aim, .. } => {
            format!("{}{} {aim}\n", weapon.id(), if weapon.is_larger() { "+" } else { "" })
        }
    }
}

/// The puzzle of [`one_mistake`], as if it were from the match of this number.
fn from_match(number: u8) -> (Fingerprint, Entry) {
    let mut other = SoloMatch::in_the_corner(Ruleset::CLASSIC);
    other.fire(&[(number % 10, number / 10)]);
    let source = Fingerprint::of(&other.state);
    let puzzle = block_on(search_match(&one_mistake().events)).entries.remove(0).puzzle;
    (source.clone(), Entry::new(source, puzzle))
}

#[test]
fn a_solved_puzzle_is_explained_and_never_comes_back() {
    let home = home_with("match.replay", &one_mistake());
    let output = home.run_typing("puzzles", "5,4\n", 0).stdout();
    let (question, answer) = output.split_once("Where do you fire").unwrap();
    assert_contains(question, "Puzzle 1 of 1");
    assert_contains(question, "(5, hit at 4,4)");
    assert!(!question.contains('%') && !question.contains("9,9"), "{question}");
    assert_contains(answer, "Solved!");
    assert_contains(answer, "Now you chose 5,4 (Best).");
    assert_contains(answer, "In the match you chose 9,9 (Wasteful). Sector ");
    assert_contains(answer, "You solved 1 of 1.");
    assert_eq!(home.output("puzzles"), "No puzzle is left for today. Finish another match to get more.\n");
}

#[test]
fn a_missed_puzzle_waits_for_another_day() {
    for answer in ["9,9\n", "/answer\n"] {
        let home = home_with("match.replay", &one_mistake());
        let before = calendar::today();
        assert_contains(&home.run_typing("puzzles", answer, 0).stdout(), "You solved 0 of 1.");
        let book = book(&home);
        assert!(book.due(before).is_empty());
        assert!(book.due(calendar::today().next().unwrap())[0].was_missed());
    }
}

#[test]
fn a_bad_line_is_refused_and_leaving_keeps_the_puzzle() {
    let home = home_with("match.replay", &one_mistake());
    for ending in ["", "/quit\n5,4\n"] {
        let left = home.run_typing("puzzles", &format!("4,4\nnonsense\nhadouken 3,3\n/resign\n{ending}"), 0);
        assert_eq!(left.stderr().lines().count(), 4, "{}", left.stderr());
        assert_contains(&left.stdout(), "1 puzzle is ready.");
    }
    assert_contains(&home.run_typing("puzzles --lang es", "5,4\n", 0).stdout(), "¡Resuelto!");
}

#[test]
fn salvos_and_weapons_can_be_typed() {
    let mut hoarder = SoloMatch::arcade_after_misses(16);
    hoarder.apply(Event::Ended(Ending::Resigned(Side::Player)));
    for solo in [careless_match(Preset::Salvo.rules()), hoarder] {
        let home = Home::new();
        home.write("elsewhere.replay", recording_of(&solo));
        let found = block_on(search_match(&solo.events)).entries;
        let solutions: Vec<Action> = found.iter().map(|entry| entry.puzzle.solution().unwrap()).collect();
        assert!(found.is_sorted_by_key(|entry| entry.puzzle.position().shots.len()));
        assert!(solutions.iter().any(|action| !matches!(action, Action::Shot(_))));
        let played = home.run_typing("puzzles elsewhere.replay", &solutions.iter().map(typed).collect::<String>(), 0);
        assert_contains(&played.stdout(), &format!("You solved {0} of {0}.", found.len()));
    }
}

#[test]
fn practice_unfinished_matches_and_bad_files_give_no_puzzles() {
    let home = home_with("2026-01-01-practice-solo.replay", &one_mistake());
    let mut unfinished = one_mistake();
    unfinished.events.pop();
    home.write(home.game_file("replays/left.replay"), recording_of(&unfinished));
    home.write(home.game_file("replays/bad.replay"), "PK");
    assert_contains(&home.output("puzzles"), "There are no puzzles yet.");

    home.write("left.replay", recording_of(&unfinished));
    assert_contains(&home.run("puzzles left.replay", 1).stderr(), "left.replay holds no finished match");
    assert_contains(&home.run("puzzles missing.replay", 1).stderr(), "missing.replay");
}

#[test]
fn a_damaged_book_is_set_aside_and_one_of_a_later_version_is_left_alone() {
    let home = home_with("match.replay", &one_mistake());
    home.run_typing("puzzles", "/answer\n", 0);
    let kept = book(&home);
    let file = home.game_file("puzzles.json");
    home.write(&file, home.read_text(&file).replace("\"puzzle\":\"S0VZ", "\"puzzle\":\"AAAA"));
    assert_contains(&home.run("puzzles", 0).stderr(), "puzzles.damaged.json");
    assert_eq!(book(&home), kept);

    home.write(&file, "{\"version\":2}");
    assert_contains(&home.run("puzzles", 1).stderr(), "puzzles.json");
    assert_eq!(home.read_text(&file), "{\"version\":2}");
}

#[test]
fn the_sample_of_the_book_still_opens_and_its_missed_puzzle_comes_back_first() {
    let home = Home::new();
    home.write(home.game_file("puzzles.json"), SAMPLE);
    let book = book(&home);
    assert!(book.has_searched(&Fingerprint::of(&Match::after(&one_mistake().events))));
    assert_eq!([day("2026-03-01"), day("2026-03-02")].map(|day| book.due(day).len()), [3, 4]);
    assert_eq!(*entries(&book)[0].puzzle.mistake(), Action::Shot(sector(9, 9)));

    let output = home.run_typing("puzzles", "5,4\n", 0).stdout();
    assert_contains(&output, "You missed this one before.");
    assert_contains(&output, "3 puzzles are ready.");
}

#[test]
fn a_backup_carries_the_puzzles_and_brings_no_solved_one_back() {
    let old = home_with("match.replay", &one_mistake());
    old.run("puzzles", 0);
    old.run("backup save all.backup", 0);
    let new = Home::new();
    new.write("all.backup", old.read("all.backup"));
    new.run("backup load all.backup", 0);
    assert_eq!(entries(&book(&new)).len(), 1);

    new.run_typing("puzzles", "5,4\n", 0);
    new.run("backup load all.backup", 0);
    assert_eq!(entries(&book(&new)), []);
}

#[test]
fn solving_a_puzzle_on_the_day_that_it_was_missed_does_not_clear_it() {
    let (source, entry) = from_match(0);
    let mut book = PuzzleBook::default();
    book.add(&source, std::slice::from_ref(&entry));
    book.note_answer(&entry, false, day("2026-03-01"));
    book.note_answer(&entry, true, day("2026-03-01"));
    assert_eq!(book.due(day("2026-03-02")).len(), 1);
    book.note_answer(&entry, true, day("2026-03-02"));
    assert_eq!(entries(&book), []);
}

#[test]
fn a_full_book_drops_its_oldest_puzzle_that_was_never_missed() {
    let matches: Vec<_> = (0..=PuzzleBook::LIMIT as u8).map(from_match).collect();
    let mut book = PuzzleBook::default();
    book.note_answer(&matches[0].1, false, day("2026-03-01"));
    for (source, entry) in &matches[1..] {
        book.add(source, std::slice::from_ref(entry));
    }
    let kept = entries(&book);
    assert_eq!(kept.len(), PuzzleBook::LIMIT);
    assert!(kept[0].was_missed());
    assert!(!kept.contains(&matches[1].1));
    assert!(kept.contains(&matches[2].1));
}
