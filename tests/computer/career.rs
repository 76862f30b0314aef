//! `record` and `rival`, over the matches that a player has left behind.

use std::fs;

use bnv2::Timed;
use bnv2::battle::{Ending, Event, Level, Mode, Ruleset, Side};
use bnv2::keys::ComboBook;
use bnv2::replay_files;
use serde_json::json;

use crate::home::Home;
use crate::{Table, level_fleet};

const HOUR: i64 = 3600;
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
    assert!(Home::new().text("record --lang en").contains("No finished match"));
    let matches = [won(hard, 3), won(hard, 1), resigned(hard, Side::Player), won(hard, 2), table(hard).events];
    for ((date, events), name) in (1..).zip(&matches).zip(["e", "best", "d", "a", "unfinished"]) {
        home.keep(name, date * HOUR, events);
    }
    home.keep("copy of a", 4 * HOUR, &matches[3]);
    home.keep("online", 6 * HOUR, &online(resigned(hard, Side::Opponent)));
    home.keep("easy", 7 * HOUR, &won(Level::Easy, 0));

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
fn a_library_fills_the_record_once_and_may_then_change_freely() {
    let home = Home::new();
    let library = home.folders().recordings();
    home.keep("good", 1, &won(Level::Easy, 0));
    fs::write(library.join("broken.replay"), "no").unwrap();
    let first = home.json("record --json")["standings"].clone();
    assert_eq!((&first[0]["played"], first[0]["accuracy"].as_array().unwrap().len()), (&json!(1), 1));

    home.keep("from a friend", 2, &won(Level::Easy, 1));
    fs::rename(library.join("good.replay"), library.join("renamed.replay")).unwrap();
    let best = home.json("record --json")["standings"][0]["best"]["file"].clone();
    assert!(best.as_str().unwrap().ends_with("renamed.replay"), "{best}");
    fs::remove_dir_all(library).unwrap();
    assert_eq!(home.json("record --json")["standings"], first);
    assert_eq!(home.json("rival --json")["matches"], 1);
}

#[test]
fn a_library_is_counted_in_the_order_in_which_its_matches_ended() {
    let home = Home::new();
    let mut long_win = won(Level::Easy, 0);
    long_win.last_mut().unwrap().at = 3_600_000;
    home.keep("begun first", 100, &long_win);
    home.keep("begun second", 200, &resigned(Level::Easy, Side::Player));
    assert_eq!(home.json("record --json")["standings"][0]["streak"], 1);
}

#[test]
fn the_first_version_of_the_record_still_opens() {
    let home = Home::new();
    fs::create_dir_all(home.folders().data).unwrap();
    fs::copy("tests/samples/record-1.json", home.folders().data.join("record.json")).unwrap();
    let record = home.json("record --json");
    let column =
        |list: &str, field: &str| json!(Vec::from_iter(record[list].as_array().unwrap().iter().map(|it| &it[field])));
    assert_eq!(column("standings", "rules"), json!(["arcade", "classic", "classic salvo apart"]));
    assert_eq!(column("standings", "accuracy"), json!([[81.5], [], [64.25]]));
    assert_eq!(column("matches", "result"), json!(["won", "lost", "draw"]));
    assert_eq!((column("friends", "name"), column("friends", "lost")), (json!(["Beto"]), json!([1])));
    assert_eq!(record["standings"][0]["best"]["turns"], 14);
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
fn the_rival_forgets_without_touching_the_record_or_any_recording() {
    let home = Home::new();
    home.keep("old", 1, &won(Level::Easy, 0));
    home.text("solo --no-window --auto easy");
    assert_eq!(home.json("rival --json")["matches"], 1);
    home.text("rival --forget");
    assert!(home.text("rival --lang en").contains("knows nothing"));
    assert_eq!(home.json("record --json")["standings"][0]["played"], 1);
    assert_eq!(fs::read_dir(home.folders().recordings()).unwrap().count(), 2);
}

#[test]
fn the_rival_of_a_solo_match_fires_where_the_player_has_always_been() {
    let (home, elsewhere) = (Home::new(), Home::new());
    // With one seed, the computer places the player's fleet in the same place every time.
    let shots_received = |home: &Home, level: &str| {
        home.text(&format!("solo --no-window --auto easy --seed 1 --level {level} --record m.replay --force"));
        home.json("replay info m.replay --json")["match"]["received"].as_array().unwrap().len()
    };
    assert!(shots_received(&elsewhere, "hard") > 20);
    let played = replay_files::open(&elsewhere.0.path().join("m.replay"), &ComboBook::built_in()).unwrap().replay;
    for date in 1..=5 {
        home.keep(&date.to_string(), date, &played.events);
    }
    assert!(shots_received(&home, "rival") <= 10);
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
fn a_damaged_memory_is_named_and_kept_and_the_rival_plays_on() {
    let sticks_out = r#"{"version":1,"matches":[{"fleet":"classic","ships":[[9,9,false]],"opening":[]}]}"#;
    for (text, words) in [("{", "rival"), (sticks_out, "solo --level rival --no-window --auto easy")] {
        let home = Home::new();
        home.keep("old", 1, &won(Level::Easy, 0));
        fs::write(home.folders().data.join("rival.json"), text).unwrap();
        let output = home.run(&format!("{words} --lang en"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && complaint.contains("rival.json was damaged"), "{output:?}");
        assert_eq!(fs::read_to_string(home.folders().data.join("rival.damaged.json")).unwrap(), text);
        assert_eq!(home.json("rival --json")["matches"], 1);
    }
}

#[test]
fn a_memory_from_a_newer_version_is_named_and_kept_and_stops_only_the_rival() {
    let (home, text) = (Home::new(), r#"{"version":2,"other":[]}"#);
    let file = home.folders().data.join("rival.json");
    fs::create_dir_all(home.folders().data).unwrap();
    fs::write(&file, text).unwrap();
    for words in ["rival", "solo --level rival --no-window --auto easy"] {
        let output = home.run(&format!("{words} --lang en"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && complaint.contains("rival.json") && complaint.contains("newer"));
    }
    home.text("solo --no-window --auto easy");
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    assert_eq!(home.json("rival --forget --json")["matches"], 0);
}
