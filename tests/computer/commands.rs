//! `arena` and `replay review`, as a user runs them.

use std::process::{Command, Output};

use bnv2::battle::{Answer, Ruleset, Sector, Ship};
use bnv2::replay::{Format, Replay, encode};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{at, events};

/// An empty home folder to run in.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// One that holds these classic shots in `m.replay`.
    fn with_match(shots: &[(Sector, Answer)]) -> Self {
        let (home, replay) = (Self::new(), Replay { events: events(Ruleset::CLASSIC, shots), ..Replay::default() });
        std::fs::write(home.0.path().join("m.replay"), encode(&replay, Format::Recording).unwrap()).unwrap();
        home
    }

    fn run(&self, words: &str) -> Output {
        let folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path()));
        let mut command = Command::new(env!("CARGO_BIN_EXE_bnv2"));
        command.args(words.split(' ')).current_dir(&self.0).envs(folders).env_remove("CLICOLOR_FORCE").output().unwrap()
    }

    /// What a command prints when all goes well: nothing on standard error, not even a progress bar.
    fn text(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(words)).unwrap()
    }
}

fn two_shots() -> Home {
    Home::with_match(&[(at(0, 6), Answer::Hit(Ship::Cruiser)), (at(9, 9), Answer::Water)])
}

#[test]
fn the_seed_that_an_arena_reports_plays_the_same_games_again() {
    let home = Home::new();
    let first = home.json("arena --level hard --fleet grand --games 6 --json");
    let again = home.json(&format!("arena --level hard --fleet grand --games 6 --json --seed {}", first["seed"]));
    assert_eq!([&first["level"], &first["fleet"], &first["games"]], [&json!("hard"), &json!("grand"), &json!(6)]);
    for figure in ["mean_shots", "median_shots", "std_dev", "std_error", "min_shots", "max_shots"] {
        assert!(first[figure].is_number() && first[figure] == again[figure], "{figure}");
    }
    assert!(first["move_p99_ms"].is_number());
}

#[test]
fn an_arena_of_one_game_has_no_spread() {
    let report = Home::new().json("arena --level easy --games 1 --json");
    assert_eq!((&report["std_dev"], &report["mean_shots"]), (&json!(0.0), &report["median_shots"]));
}

#[test]
fn the_arena_reports_in_both_languages() {
    let home = Home::new();
    let mean = home.json("arena --level easy --games 9 --seed 1 --json")["mean_shots"].as_f64().unwrap();
    for (language, label) in [("en", "Mean shots:"), ("es", "Media de disparos:")] {
        let text = home.text(&format!("arena --level easy --games 9 --seed 1 --lang {language}"));
        assert!(text.lines().any(|line| line.starts_with(label) && line.contains(&format!("{mean:.2} ±"))), "{text}");
    }
}

#[test]
fn a_review_in_json_is_the_same_in_every_language() {
    let home = two_shots();
    let review = home.json("replay review m.replay --json --lang es");
    assert_eq!(review, home.json("replay review m.replay --json --lang en"));
    let [hit, stray] = &review["shots"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!([&hit["x"], &hit["y"], &hit["hit"]], [&json!(0), &json!(6), &json!("Crucero")]);
    assert_eq!([&stray["best"]["x"], &stray["best"]["y"], &stray["grade"]], [&json!(1), &json!(6), &json!("blunder")]);
    assert!(stray["chance"].as_f64().unwrap() < 0.05 && stray["best"]["chance"].as_f64().unwrap() > 0.999);
    assert!(review["accuracy"].as_f64().unwrap() < 50.0 && review["luck"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_review_in_words_has_a_row_for_each_shot_and_no_colour_in_a_pipe() {
    let home = two_shots();
    let text = home.text("replay review m.replay --lang en");
    let row: Vec<_> = text.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(row, ["2", "9,9", "Water", "2.3%", "1,6", "100.0%", "Blunder"]);
    assert!(text.contains("Accuracy: ") && text.contains("Luck saved you") && !text.contains('\x1b'), "{text}");
    assert!(home.text("replay review m.replay --lang es").contains("Precisión: "));
}

#[test]
fn a_match_with_no_shots_has_an_empty_review() {
    let home = Home::with_match(&[]);
    let review = home.json("replay review m.replay --json");
    assert_eq!([&review["accuracy"], &review["luck"], &review["shots"]], [&json!(0.0), &json!(0.0), &json!([])]);
    assert!(review["worst"].is_null() && review["opponent"].is_null());
    assert!(home.text("replay review m.replay --lang en").contains("no answered shots"));
}

#[test]
fn a_file_without_a_match_is_refused_by_name() {
    let home = Home::new();
    assert!(home.run("replay create keys.replay --keys WASD --duration 1000").status.success());
    std::fs::write(home.0.path().join("rubbish.replay"), "not a replay").unwrap();
    for file in ["keys.replay", "rubbish.replay", "missing.replay"] {
        let output = home.run(&format!("replay review {file} --json"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(file), "{output:?}");
    }
}
