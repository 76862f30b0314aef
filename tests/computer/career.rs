//! `record` and `rival`, over the matches that a player has left behind.

use std::fs;

use bnv2::Timed;
use bnv2::battle::{Ending, Event, Level, Mode, Ruleset, Side};
use serde_json::json;

use crate::home::Home;
use crate::{Table, level_fleet};

const SHIPS: [(u8, u8); 6] = [(0, 0), (1, 0), (2, 0), (0, 2), (1, 2), (0, 4)];

/// A classic match that has not begun, with both fleets on [`SHIPS`].
fn table(level: Level) -> Table {
    let fleet = level_fleet(Ruleset::CLASSIC, &[(0, 0), (0, 2), (0, 4)]);
    Table::new(level, fleet.clone(), fleet)
}

/// The player wins, after missing this often.
fn won(level: Level, misses: u8) -> Vec<Timed<Event>> {
    let mut table = table(level);
    for (turn, target) in (0..).zip((0..misses).map(|y| (9, y)).chain(SHIPS)) {
        table.fire(&[target]);
        if table.state.ending.is_none() {
            table.fire(&[(turn, 9)]);
        }
    }
    table.events
}

fn resigned(level: Level, side: Side) -> Vec<Timed<Event>> {
    let mut table = table(level);
    table.apply(Event::Ended(Ending::Resigned(side)));
    table.events
}

fn online(mut events: Vec<Timed<Event>>) -> Vec<Timed<Event>> {
    if let Event::Began(setup) = &mut events[0].what {
        setup.mode = Mode::Online;
    }
    events
}

#[test]
fn the_record_counts_wins_and_streaks_in_the_order_they_were_played() {
    let (home, hard) = (Home::new(), Level::Hard);
    assert!(home.text("record --lang en").contains("No finished match"));
    let matches = [won(hard, 3), won(hard, 1), resigned(hard, Side::Player), won(hard, 2), table(hard).events];
    for ((date, events), name) in (1..).zip(&matches).zip(["e", "best", "d", "a", "unfinished"]) {
        home.keep(name, date, events);
    }
    home.keep("copy of a", 4, &matches[3]);
    home.keep("online", 6, &online(resigned(hard, Side::Opponent)));
    home.keep("easy", 7, &won(Level::Easy, 0));

    let record = home.json("record --json");
    let [easy, hard, people] = &record["standings"].as_array().unwrap()[..] else { panic!("{record}") };
    assert_eq!([&easy["level"], &hard["level"], &people["level"]], [&json!("easy"), &json!("hard"), &json!(null)]);
    assert_eq!(["played", "won", "streak", "longest_streak"].map(|field| hard[field].clone()), [4, 3, 1, 2]);
    assert!(hard["best"]["file"].as_str().unwrap().ends_with("best.replay") && hard["best"]["turns"] == 7);
    assert!(people["won"] == 1 && people["best"].is_null());

    let trend = hard["accuracy"].as_array().unwrap();
    let best = home.json("replay review bnv2/replays/best.replay --json");
    assert_eq!((trend.len(), &trend[1]), (3, &best["accuracy"]));
    assert!(home.text("record --lang en").contains("7 turns, 7 shots"));
    assert!(home.text("record --lang es").contains("7 turnos, 7 disparos"));
}

#[test]
fn the_record_names_a_file_that_it_cannot_read_and_counts_the_rest() {
    let home = Home::new();
    home.keep("good", 1, &won(Level::Easy, 0));
    fs::write(home.folders().recordings().join("broken.replay"), "no").unwrap();
    let output = home.run("record");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1/1"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("broken.replay"), "{output:?}");
}

#[test]
fn the_rival_begins_with_the_finished_solo_matches_of_the_library() {
    let home = Home::new();
    home.keep("one", 1, &won(Level::Easy, 1));
    home.keep("two", 2, &won(Level::Hard, 0));
    home.keep("unfinished", 3, &table(Level::Hard).events);
    home.keep("online", 4, &online(won(Level::Hard, 2)));
    let rival = home.json("rival --json");
    assert_eq!(rival["matches"], 2);
    assert_eq!([&rival["ships"][2][1], &rival["ships"][1][2], &rival["openings"][0][9]], [1.0, 0.0, 0.5]);
    assert!(home.text("rival --lang en").contains("\n0 100 100 100   .   .   .   .   .   .  50\n"));
}

#[test]
fn the_rival_learns_each_recorded_match_once_and_forgets_without_deleting_any() {
    let home = Home::new();
    let matches_after = |words: &str| {
        home.text(&format!("solo --no-window --auto easy {words}"));
        home.json("rival --json")["matches"].clone()
    };
    home.keep("old", 1, &won(Level::Easy, 0));
    assert_eq!(matches_after("--level easy"), 2);
    assert_eq!(matches_after("--level rival --record elsewhere.replay"), 3);
    assert_eq!(matches_after("--level rival --no-record"), 3);
    home.text("rival --forget");
    assert!(home.text("rival --lang en").contains("knows nothing"));
    assert_eq!(matches_after("--level easy"), 1);
    assert_eq!(fs::read_dir(home.folders().recordings()).unwrap().count(), 3);
}

#[test]
fn the_rival_of_a_solo_match_fires_where_the_player_has_always_been() {
    let home = Home::new();
    // With one seed, the computer places the player's fleet in the same place every time.
    let last_match = |level: &str| {
        home.text(&format!("solo --no-window --auto easy --seed 1 --level {level} --record m.replay --force"));
        home.json("replay info m.replay --json")["match"]["received"].as_array().unwrap().len()
    };
    let hard = [(); 5].map(|()| last_match("hard"));
    assert_eq!(hard, [hard[0]; 5]);
    assert!(last_match("rival") <= 10 && hard[0] > 20, "{hard:?}");
}

#[test]
fn the_first_version_of_the_memory_still_opens() {
    let home = Home::new();
    fs::create_dir_all(home.folders().data).unwrap();
    fs::copy("tests/samples/rival-1.json", home.folders().data.join("rival.json")).unwrap();
    let rival = home.json("rival --json");
    assert_eq!([&rival["matches"], &rival["ships"][4][9], &rival["openings"][5][4]], [2.0, 0.5, 1.0]);
}

#[test]
fn a_memory_that_cannot_be_read_is_named_and_kept_and_stops_only_the_rival() {
    let sticks_out = r#"{"version":1,"matches":[{"fleet":"classic","ships":[[9,9,false]],"opening":[]}]}"#;
    for (text, cause) in [("{", "damaged"), (sticks_out, "damaged"), (r#"{"version":2,"other":[]}"#, "newer")] {
        let home = Home::new();
        let file = home.folders().data.join("rival.json");
        fs::create_dir_all(home.folders().data).unwrap();
        fs::write(&file, text).unwrap();
        for words in ["rival", "solo --level rival --no-window --auto easy"] {
            let output = home.run(&format!("{words} --lang en"));
            let complaint = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() == Some(1) && complaint.contains("rival.json") && complaint.contains(cause));
        }
        home.text("solo --no-window --auto easy");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert_eq!(home.json("rival --forget --json")["matches"], 0);
    }
}
