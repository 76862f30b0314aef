//! `record` and `rival`, over the matches that a player has left behind.

use std::fs;

use bnv2::Timed;
use bnv2::battle::{Ending, Event, Level, Mode, Ruleset, Side};
use bnv2::replay::{Format, Replay, encode};
use serde_json::json;
use test_support::matches::{SoloMatch, horizontal_fleet};
use test_support::{Home, assert_contains, assert_contains_in_order, sample};

const HOUR: i64 = 3600;
const SHIPS: [(u8, u8); 6] = [(0, 0), (1, 0), (2, 0), (0, 2), (1, 2), (0, 4)];

/// A classic match that has not begun, with both fleets on [`SHIPS`].
fn not_begun(level: Level) -> SoloMatch {
    let fleet = horizontal_fleet(Ruleset::CLASSIC, &[(0, 0), (0, 2), (0, 4)]);
    SoloMatch::new(level, fleet.clone(), fleet)
}

/// Puts a match in the library, as recorded at this second.
fn add_to_library(home: &Home, name: &str, date: i64, events: &[Timed<Event>]) {
    let duration = events.last().unwrap().at;
    let replay = Replay { duration, date: Some(date), events: events.to_vec(), ..Replay::default() };
    home.write(home.game_file(format!("replays/{name}.replay")), encode(&replay, Format::Recording).unwrap());
}

/// The player wins, after missing this often.
fn won(level: Level, misses: u8) -> Vec<Timed<Event>> {
    let mut solo = not_begun(level);
    for (turn, target) in (0..).zip((0..misses).map(|y| (9, y)).chain(SHIPS)) {
        solo.fire(&[target]);
        if solo.state.ending.is_none() {
            solo.fire(&[(turn, 9)]);
        }
    }
    solo.events
}

fn resigned(level: Level, side: Side) -> Vec<Timed<Event>> {
    let mut solo = not_begun(level);
    solo.apply(Event::Ended(Ending::Resigned(side)));
    solo.events
}

fn online(mut events: Vec<Timed<Event>>) -> Vec<Timed<Event>> {
    if let Event::Began(setup) = &mut events[0].what {
        setup.mode = Mode::Online;
    }
    events
}

#[test]
fn the_record_counts_wins_and_streaks_in_the_order_they_were_played() {
    let home = Home::new();
    let hard = Level::HARD;
    assert!(Home::new().output("record").contains("No finished match"));
    let matches = [won(hard, 3), won(hard, 1), resigned(hard, Side::Player), won(hard, 2), not_begun(hard).events];
    for ((date, events), name) in (1..).zip(&matches).zip(["e", "best", "d", "a", "unfinished"]) {
        add_to_library(&home, name, date * HOUR, events);
    }
    add_to_library(&home, "copy of a", 4 * HOUR, &matches[3]);
    add_to_library(&home, "online", 6 * HOUR, &online(resigned(hard, Side::Opponent)));
    add_to_library(&home, "easy", 7 * HOUR, &won(Level::EASY, 0));

    let record = home.json("record");
    let [easy, hard, people] = &record["standings"].as_array().unwrap()[..] else { panic!("{record}") };
    assert_eq!([&easy["level"], &hard["level"], &people["level"]], [&json!("easy"), &json!("hard"), &json!(null)]);
    assert_eq!(["played", "won", "streak", "longest_streak"].map(|field| hard[field].clone()), [4, 3, 1, 2]);
    assert!(hard["best"]["file"].as_str().unwrap().ends_with("best.replay"));
    assert_eq!(hard["best"]["turns"], 7);
    assert_eq!(people["won"], 1);
    assert!(people["best"].is_null());

    let trend = hard["accuracy"].as_array().unwrap();
    let best = home.json("replay review bnv2/replays/best.replay");
    assert_eq!(trend.len(), 3);
    assert_eq!(trend[1], best["accuracy"]);
    assert!(home.output("record").contains("7 turns, 7 shots"));
    assert!(home.output("record --lang es").contains("7 turnos, 7 disparos"));
}

#[test]
fn a_library_fills_the_record_once_and_may_then_change_freely() {
    let home = Home::new();
    let library = home.game_file("replays");
    add_to_library(&home, "good", 1, &won(Level::EASY, 0));
    fs::write(library.join("broken.replay"), "no").unwrap();
    let first = home.json("record")["standings"].clone();
    assert_eq!(first[0]["played"], json!(1));
    assert_eq!(first[0]["accuracy"].as_array().unwrap().len(), 1);

    add_to_library(&home, "from a friend", 2, &won(Level::EASY, 1));
    fs::rename(library.join("good.replay"), library.join("renamed.replay")).unwrap();
    let best = home.json("record")["standings"][0]["best"]["file"].clone();
    assert!(best.as_str().unwrap().ends_with("renamed.replay"), "{best}");
    fs::remove_dir_all(library).unwrap();
    assert_eq!(home.json("record")["standings"], first);
    assert_eq!(home.json("rival")["matches"], 1);
}

#[test]
fn a_library_is_counted_in_the_order_in_which_its_matches_ended() {
    let home = Home::new();
    let mut long_win = won(Level::EASY, 0);
    long_win.last_mut().unwrap().at = 3_600_000;
    add_to_library(&home, "begun first", 100, &long_win);
    add_to_library(&home, "begun second", 200, &resigned(Level::EASY, Side::Player));
    assert_eq!(home.json("record")["standings"][0]["streak"], 1);
}

#[test]
fn the_first_version_of_the_record_still_opens() {
    let home = Home::new();
    home.write(home.game_file("record.json"), fs::read(sample("record-1.json")).unwrap());
    let record = home.json("record");
    let column =
        |list: &str, field: &str| json!(Vec::from_iter(record[list].as_array().unwrap().iter().map(|it| &it[field])));
    assert_eq!(column("standings", "rules"), json!(["arcade", "classic", "classic salvo apart"]));
    assert_eq!(column("standings", "accuracy"), json!([[81.5], [], [64.25]]));
    assert_eq!(column("matches", "result"), json!(["won", "lost", "draw"]));
    assert_eq!(column("friends", "name"), json!(["Beto"]));
    assert_eq!(column("friends", "lost"), json!([1]));
    assert_eq!(record["standings"][0]["best"]["turns"], 14);
}

#[test]
fn the_rival_begins_with_the_finished_solo_matches_of_the_library() {
    let home = Home::new();
    add_to_library(&home, "one", 1, &won(Level::EASY, 1));
    add_to_library(&home, "two", 2, &won(Level::HARD, 0));
    add_to_library(&home, "unfinished", 3, &not_begun(Level::HARD).events);
    add_to_library(&home, "online", 4, &online(won(Level::HARD, 2)));
    let rival = home.json("rival");
    assert_eq!(rival["matches"], 2);
    assert_eq!([&rival["ships"][2][1], &rival["ships"][1][2], &rival["openings"][0][9]], [1.0, 0.0, 0.5]);
    assert!(home.output("rival").contains("\n0 100 100 100   .   .   .   .   .   .  50\n"));
}

#[test]
fn the_rival_forgets_without_touching_the_record_or_any_recording() {
    let home = Home::new();
    add_to_library(&home, "old", 1, &won(Level::EASY, 0));
    home.output("solo --auto easy");
    assert_eq!(home.json("rival")["matches"], 1);
    home.output("rival --forget");
    assert!(home.output("rival").contains("knows nothing"));
    assert_eq!(home.json("record")["standings"][0]["played"], 1);
    assert_eq!(home.library().len(), 2);
}

#[test]
fn the_rival_of_a_solo_match_fires_where_the_player_has_always_been() {
    let home = Home::new();
    let elsewhere = Home::new();
    // With one seed, the computer places the player's fleet in the same place every time.
    let shots_received = |home: &Home, level: &str| {
        home.output(&format!("solo --auto easy --seed 1 --level {level} --record m.replay --force"));
        home.json("replay info m.replay")["match"]["received"].as_array().unwrap().len()
    };
    assert!(shots_received(&elsewhere, "hard") > 20);
    let played = elsewhere.recording("m.replay").replay;
    for date in 1..=5 {
        add_to_library(&home, &date.to_string(), date, &played.events);
    }
    assert!(shots_received(&home, "rival") <= 10);
}

#[test]
fn the_first_version_of_the_memory_still_opens() {
    let home = Home::new();
    home.write(home.game_file("rival.json"), fs::read(sample("rival-1.json")).unwrap());
    let rival = home.json("rival");
    assert_eq!([&rival["matches"], &rival["ships"][4][9], &rival["openings"][5][4]], [2.0, 0.5, 1.0]);
}

#[test]
fn a_damaged_memory_is_named_and_kept_and_the_rival_plays_on() {
    let sticks_out = r#"{"version":1,"matches":[{"fleet":"classic","ships":[[9,9,false]],"opening":[]}]}"#;
    for (text, words) in [("{", "rival"), (sticks_out, "solo --level rival --auto easy")] {
        let home = Home::new();
        add_to_library(&home, "old", 1, &won(Level::EASY, 0));
        fs::write(home.game_file("rival.json"), text).unwrap();
        assert_contains(&home.run(words, 0).stderr(), "rival.json was damaged");
        assert_eq!(fs::read_to_string(home.game_file("rival.damaged.json")).unwrap(), text);
        assert_eq!(home.json("rival")["matches"], 1);
    }
}

#[test]
fn a_memory_from_a_newer_version_is_named_and_kept_and_stops_only_the_rival() {
    let home = Home::new();
    let text = r#"{"version":2,"other":[]}"#;
    let file = home.game_file("rival.json");
    home.write(&file, text);
    for words in ["rival", "solo --level rival --auto easy"] {
        assert_contains_in_order(&home.run(words, 1).stderr(), &["rival.json", "newer"]);
    }
    home.output("solo --auto easy");
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    assert_eq!(home.json("rival --forget")["matches"], 0);
}
