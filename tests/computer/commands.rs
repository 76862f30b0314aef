//! `arena` and `replay review`, as a user runs them.

use bnv2::battle::{Answer, Ruleset, Sector, Ship};
use bnv2::replay::{Format, Replay, encode};
use serde_json::json;
use test_support::matches::{events_of_shots, sector};
use test_support::{Home, assert_contains};

/// A home whose `m.replay` holds these shots of a classic match.
fn home_with_shots(shots: &[(Sector, Answer)]) -> Home {
    let replay = Replay { events: events_of_shots(Ruleset::CLASSIC, shots), ..Replay::default() };
    let home = Home::new();
    home.write("m.replay", encode(&replay, Format::Recording).unwrap());
    home
}

fn two_shots() -> Home {
    home_with_shots(&[(sector(0, 6), Answer::Hit(Ship::Cruiser)), (sector(9, 9), Answer::Water)])
}

#[test]
fn the_seed_that_an_arena_reports_plays_the_same_games_again() {
    let home = Home::new();
    let first = home.json("arena --level hard --fleet grand --games 6");
    let again = home.json(&format!("arena --level hard --fleet grand --games 6 --seed {}", first["seed"]));
    assert_eq!([&first["level"], &first["fleet"], &first["games"]], [&json!("hard"), &json!("grand"), &json!(6)]);
    for figure in ["mean_shots", "median_shots", "std_dev", "std_error", "min_shots", "max_shots"] {
        assert!(first[figure].is_number(), "{figure}");
        assert_eq!(first[figure], again[figure], "{figure}");
    }
    assert!(first["move_p99_ms"].is_number());
}

#[test]
fn an_arena_of_one_game_has_no_spread() {
    let report = Home::new().json("arena --level easy --games 1");
    assert_eq!(report["std_dev"], json!(0.0));
    assert_eq!(report["mean_shots"], report["median_shots"]);
}

#[test]
fn the_arena_reports_in_both_languages() {
    let home = Home::new();
    let mean = home.json("arena --level easy --games 9 --seed 1")["mean_shots"].as_f64().unwrap();
    for (language, label) in [("en", "Mean shots:"), ("es", "Media de disparos:")] {
        let text = home.output(&format!("arena --level easy --games 9 --seed 1 --lang {language}"));
        assert!(text.lines().any(|line| line.starts_with(label) && line.contains(&format!("{mean:.2} ±"))), "{text}");
    }
}

#[test]
fn a_review_in_json_is_the_same_in_every_language() {
    let home = two_shots();
    let review = home.json("replay review m.replay --lang es");
    assert_eq!(review, home.json("replay review m.replay --lang en"));
    let [hit, stray] = &review["shots"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!([&hit["x"], &hit["y"], &hit["hit"]], [&json!(0), &json!(6), &json!("Crucero")]);
    assert_eq!([&stray["best"]["x"], &stray["best"]["y"], &stray["grade"]], [&json!(1), &json!(6), &json!("good")]);
    assert!(stray["chance"].as_f64().unwrap() < 0.05);
    assert!(stray["best"]["chance"].as_f64().unwrap() > 0.999);
    assert!(review["accuracy"].as_f64().unwrap() < 90.0);
    assert!(review["luck"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_review_in_words_has_a_row_for_each_decision_and_no_colour_in_a_pipe() {
    let home = two_shots();
    let text = home.output("replay review m.replay");
    let row: Vec<_> = text.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(row, ["2", "9,9", "Water", "2.3%", "Good", "0.2", "1,6", "(100.0%)"]);
    assert_contains(&text, "Judgement: ");
    assert_contains(&text, "Luck saved you");
    assert!(!text.contains('\x1b'), "{text}");
    assert_contains(&home.output("replay review m.replay --lang es"), "Criterio: ");
}

#[test]
fn a_match_with_no_shots_has_an_empty_review() {
    let home = home_with_shots(&[]);
    let review = home.json("replay review m.replay");
    assert_eq!([&review["accuracy"], &review["luck"], &review["shots"]], [&json!(0.0), &json!(0.0), &json!([])]);
    assert!(review["worst"].is_null());
    assert!(review["opponent"].is_null());
    assert_contains(&home.output("replay review m.replay"), "no answered shots");
}

#[test]
fn a_file_without_a_match_is_refused_by_name() {
    let home = Home::new();
    home.run("replay create keys.replay --keys WASD --duration 1000", 0);
    home.write("rubbish.replay", "not a replay");
    for file in ["keys.replay", "rubbish.replay", "missing.replay"] {
        let refused = home.run(&format!("replay review {file} --json"), 1);
        assert_eq!(refused.stdout(), "");
        assert_contains(&refused.stderr(), file);
    }
}

#[test]
fn an_arena_of_whole_matches_reports_wins_turns_and_weapons() {
    let home = Home::new();
    let arena = "arena --rules arcade --against easy --handicap --games 4 --seed 1";
    let report = home.json(arena);
    assert_eq!([&report["wins"], &report["first_mover_wins"]], [&json!(1.0), &json!(0.5)]);
    assert!((3.0..30.0).contains(&report["mean_turns"].as_f64().unwrap()), "{report}");
    let shares = ["shoryuken", "tatsumaki", "hadouken"].map(|name| report["weapon_share"][name].as_f64().unwrap());
    assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert_contains(&home.output(arena), "Easy, without weapons");
    assert!(home.json("arena --games 1").get("wins").is_none());
}

#[test]
fn a_handicap_needs_an_opponent_and_weapons() {
    for (words, named) in [("--rules arcade", "--against"), ("--against hard", "--handicap")] {
        assert_contains(&Home::new().run(&format!("arena --handicap {words}"), 2).stderr(), named);
    }
}

#[test]
fn the_review_of_an_arcade_match_names_weapons_and_compares_the_sides() {
    let home = Home::new();
    home.output("solo --rules arcade --level hard --auto easy --seed 1 --record m.replay");
    let review = home.json("replay review m.replay");
    let shots = review["shots"].as_array().unwrap();
    let totals = review["grades"].as_object().unwrap().values().map(|total| total.as_u64().unwrap());
    assert_eq!(totals.sum::<u64>(), shots.len() as u64);
    assert!(shots.iter().any(|shot| shot["weapon"].is_string()));
    assert!(shots.iter().any(|shot| shot["better_weapon"]["weapon"].is_string()));
    assert!(review["opponent"]["accuracy"].as_f64() > review["accuracy"].as_f64());
    let text = home.output("replay review m.replay");
    let costliest = format!("Decision {} (", review["costliest"]);
    for words in ["That cost about", "Your opponent. Judgement: ", "Who was ahead", &costliest] {
        assert_contains(&text, words);
    }

    let decisions = review["decisions"].as_array().unwrap();
    let rows = text.lines().skip(1).take_while(|line| !line.is_empty()).count();
    assert_eq!(rows, decisions.len());
    assert!(rows < shots.len());
    let numbers = decisions.iter().flat_map(|decision| decision["shots"].as_array().unwrap());
    assert!(numbers.map(|number| number.as_u64().unwrap()).eq(1..=shots.len() as u64));

    // The player lost, so the chart ends below its middle line.
    assert!(review["lead"].as_array().unwrap().last().unwrap()["shots"].as_f64().unwrap() < 0.0);
    let under_the_line = text.lines().skip_while(|line| !line.contains("+---")).nth(1).unwrap();
    assert!(under_the_line.ends_with('#'), "{text}");
}
