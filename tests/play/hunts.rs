//! Hunts in the console: the daily's first try and its streak, typed dates, and challenges.

use std::fs;

use bnv2::battle::{Day, Ending, Match, Side};
use bnv2::hunt::{Challenge, Dailies, DateError, FirstTry, TryOutcome, calendar, daily_fleet, read_date};
use bnv2::storage::{DataFile, Folders};
use test_support::{Home, assert_contains};

fn day(date: &str) -> Day {
    calendar::day_of(date.parse().unwrap()).unwrap()
}

/// A day that is long past, so that no test depends on when midnight comes.
const PAST: &str = "2026-03-01";
const PAST_DAILY: &str = "daily --date 2026-03-01";

fn dailies(home: &Home) -> Dailies {
    let folders = Folders { config: home.game_folder(), data: home.game_folder() };
    Dailies::read_if_sound(&folders).unwrap().unwrap_or_default()
}

fn outcome(home: &Home, day: Day) -> Option<TryOutcome> {
    dailies(home).first_try(day).map(|first| first.outcome)
}

/// The lines that miss so many times.
fn misses(day: Day, count: usize) -> String {
    (!daily_fleet(day).sectors()).iter().take(count).map(|sector| format!("{sector}\n")).collect()
}

/// The lines that sink the fleet in one turn.
fn hits(day: Day) -> String {
    daily_fleet(day).sectors().iter().map(|sector| format!("{sector}\n")).collect()
}

fn code_in(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("bnv2 hunt ")).unwrap()
}

fn sunk_on(date: &str, turns: u8) -> FirstTry {
    FirstTry { day: day(date), number: 1, par: 14, outcome: TryOutcome::Sunk(turns), on_time: true, recording: None }
}

#[test]
fn the_first_try_is_the_score_and_a_second_is_practice() {
    let home = Home::new();
    let past = day(PAST);
    let first = home.run_typing(PAST_DAILY, &(misses(past, 2) + &hits(past)), 0).stdout();
    assert_contains(&first, "Batalla Naval · Daily hunt, 1 March 2026\n3 turns, ");
    assert_contains(&first, "\n🟦🟦💥\nJudgement ");
    let second = home.run_typing(PAST_DAILY, &hits(past), 0).stdout();
    assert_contains(&second, "(practice)\n1 turn, ");
    assert_eq!(outcome(&home, past), Some(TryOutcome::Sunk(3)));
    assert_eq!(dailies(&home).longest_streak(), 0, "a past day adds nothing to a streak");
}

#[test]
fn a_try_that_was_killed_goes_on_where_it_was() {
    let home = Home::new();
    let past = day(PAST);
    let mut killed = home.start(PAST_DAILY);
    killed.write(&misses(past, 4));
    killed.wait_for("Turn 5,");
    drop(killed);
    assert_eq!(outcome(&home, past), Some(TryOutcome::Open));
    home.run_typing(PAST_DAILY, &hits(past), 0);
    assert_eq!((outcome(&home, past), home.library().len()), (Some(TryOutcome::Sunk(5)), 1));
}

#[test]
fn no_way_of_looking_at_the_fleet_leaves_a_first_try() {
    let past = day(PAST);
    let looks: [fn(&Home, &str); 4] = [
        |home, miss| {
            home.run_typing(PAST_DAILY, &format!("{miss}/quit\n"), 0);
            fs::remove_file(&home.library()[0]).unwrap();
        },
        |home, miss| _ = home.run_typing(&format!("{PAST_DAILY} --no-record"), &format!("{miss}/quit\n"), 0),
        |home, _| _ = home.run_typing(PAST_DAILY, "/resign\n", 0),
        |home, _| _ = home.run(&format!("{PAST_DAILY} --auto hard"), 0),
    ];
    for look in looks {
        let home = Home::new();
        look(&home, &misses(past, 1));
        assert_contains(&home.run_typing(PAST_DAILY, &hits(past), 0).stdout(), "(practice)");
        assert_eq!(outcome(&home, past), Some(TryOutcome::Spent));
    }
}

#[test]
fn leaving_before_the_first_shot_uses_nothing_up_and_a_day_to_come_never_counts() {
    let home = Home::new();
    home.run_typing(PAST_DAILY, "/quit\n", 0);
    assert_eq!(outcome(&home, day(PAST)), None);
    let future = day("2999-01-01");
    assert_contains(&home.run_typing("daily --date 2999-01-01", &hits(future), 0).stderr(), "has not come yet");
    assert_eq!(outcome(&home, future), Some(TryOutcome::Spent));
}

#[test]
fn a_friends_code_of_a_daily_is_the_first_try_and_its_ghost_is_told_without_sectors() {
    let past = day(PAST);
    let sender = Home::new().run_typing(&format!("{PAST_DAILY} --name Ana"), &(misses(past, 1) + &hits(past)), 0);
    let home = Home::new();
    let command = format!("hunt look at this: {}", code_in(&sender.stdout()));
    let said = home.run_typing(&command, &(misses(past, 3) + &hits(past)), 0).stdout();
    assert_contains(&said, "Ghost of Ana: Water.\n");
    assert_contains(&said, "Ghost of Ana: 17 hits · 5 sunk. It has sunk the fleet.\n");
    assert_contains(&said, "You lost the race. Ghost of Ana: 2 turns.");
    assert_eq!(outcome(&home, past), Some(TryOutcome::Sunk(4)));
}

#[test]
fn a_hidden_fleet_is_hunted_from_its_link_and_no_hunt_enters_the_record() {
    let hider = Home::new();
    let said = hider.run_typing("hunt --hide --site https://games.example", "0,0\n0,1\n0,2\n0,3\n9,8v\n", 0).stdout();
    let link = format!("https://games.example/#hunt={}", code_in(&said));
    assert_contains(&said, &link);
    assert!(hider.library().is_empty());

    let home = Home::new();
    home.run(&format!("join {link} --auto hard --record theirs.replay"), 0);
    assert_eq!(home.recorded("theirs.replay").opponent_fleet, Some(Challenge::read(&link).unwrap().fleet));
    home.run_typing(PAST_DAILY, &hits(day(PAST)), 0);
    assert!(!home.game_file("record.json").exists() || !home.read_text(home.game_file("record.json")).contains("won"));
    assert_eq!(home.json("rival")["matches"], 0);
    assert!(home.json("replay review theirs.replay")["accuracy"].as_f64().unwrap() > 80.0);
}

#[test]
fn a_damaged_code_and_a_bad_date_are_refused_with_their_causes() {
    let home = Home::new();
    let code = Challenge::daily(day(PAST)).code();
    assert_contains(&home.run(&format!("hunt {}", &code[..20]), 2).stderr(), "cut short");
    assert_contains(&home.run("daily --date 2026-02-30", 2).stderr(), "no such day");
    assert_contains(&home.run("daily --rules paper", 2).stderr(), "--rules");
    assert!(home.library().is_empty());
}

#[test]
fn a_damaged_file_of_dailies_is_set_aside_and_its_spare_copy_keeps_the_score() {
    let home = Home::new();
    let past = day(PAST);
    home.run_typing(PAST_DAILY, &hits(past), 0);
    home.write(home.game_file("dailies.json"), "{\"version\":1,\"tri");
    let again = home.run_typing(PAST_DAILY, "/quit\n", 0);
    assert_contains(&again.stderr(), "dailies.damaged.json");
    assert_eq!(outcome(&home, past), Some(TryOutcome::Sunk(1)));
}

#[test]
fn the_samples_of_the_dailies_and_of_a_hunts_recording_still_open() {
    let home = Home::new();
    home.write(home.game_file("dailies.json"), include_bytes!("../samples/dailies-1.json"));
    let outcomes = ["2026-03-01", "2026-03-02", "2026-03-03", "2026-03-04"].map(|date| outcome(&home, day(date)));
    assert_eq!(outcomes, [TryOutcome::Sunk(12), TryOutcome::Sunk(17), TryOutcome::Open, TryOutcome::Spent].map(Some));
    assert_eq!(dailies(&home).streak(day("2026-03-03")), 2);

    home.write("hunt.replay", include_bytes!("../samples/hunt.replay"));
    let state: Match = home.recorded("hunt.replay");
    assert_eq!(state.ending.map(|ending| ending.what), Some(Ending::Sunk(Side::Opponent)));
    assert_eq!(Challenge::hunted_in(&state).map(|challenge| challenge.day), Some(Some(day(PAST))));
}

#[test]
fn a_streak_is_the_days_in_a_row_that_were_sunk_on_time() {
    let mut dailies = Dailies::default();
    for date in ["2026-02-24", "2026-02-25", "2026-02-26", "2026-02-28", "2026-03-01"] {
        dailies.note(sunk_on(date, 12), day(date));
    }
    dailies.note(sunk_on("2026-02-27", 9), day("2026-03-01"));
    let streaks = ["2026-03-01", "2026-03-02", "2026-03-03"].map(|today| dailies.streak(day(today)));
    assert_eq!((streaks, dailies.longest_streak()), ([2, 2, 0], 3));

    // A try that is begun on its day may end after midnight, but not a day later still.
    for (ended, streak) in [("2026-03-03", 3), ("2026-03-04", 0)] {
        let mut dailies = dailies.clone();
        dailies.note(FirstTry { outcome: TryOutcome::Open, ..sunk_on("2026-03-02", 0) }, day("2026-03-02"));
        dailies.note(sunk_on("2026-03-02", 15), day(ended));
        assert_eq!(dailies.streak(day("2026-03-03")), streak);
    }
}

#[test]
fn a_backup_adds_its_days_and_changes_no_score() {
    let mut here = Dailies::default();
    here.note(sunk_on("2026-03-02", 15), day("2026-03-02"));
    let mut backup = Dailies::default();
    backup.note(sunk_on("2026-03-01", 12), day("2026-03-01"));
    backup.note(sunk_on("2026-03-02", 9), day("2026-03-02"));
    here.merge(backup);
    assert_eq!((here.streak(day("2026-03-02")), here.first_try(day("2026-03-02")).unwrap().turns()), (2, Some(15)));
}

#[test]
fn a_date_is_read_as_people_type_it_or_refused_with_its_cause() {
    let today = day("2026-03-14");
    for typed in [
        "2026-03-13",
        " 2026/3/13 ",
        "2026.03.13",
        "20260313",
        "13/03/2026",
        "3/13/2026",
        "13 March 2026",
        "Mar 13th, 2026",
        "13 de marzo de 2026",
        "Yesterday",
        "ayer",
    ] {
        assert_eq!(read_date(typed, today), Ok(day("2026-03-13")), "{typed}");
    }
    for (typed, error) in [
        ("1/3/2026", DateError::Ambiguous),
        ("2026-02-29", DateError::NoSuchDay),
        ("2026-300-1", DateError::NoSuchDay),
        ("1969-12-31", DateError::OutOfRange),
        ("26-03-01", DateError::NotADate),
        ("1 ma 2026", DateError::NotADate),
        ("", DateError::NotADate),
    ] {
        assert_eq!(read_date(typed, today), Err(error), "{typed}");
    }
}
