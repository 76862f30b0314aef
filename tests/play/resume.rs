//! `bnv2 resume` after `kill -9`, and the tickets that it needs.

use std::fs;

use bnv2::battle::{Match, Side, Verdict};
use bnv2::replay::{self, Format, Replay};
use test_support::{Home, assert_contains, free_port, sample, wait_for};

use crate::support::assert_agreed;

const OPENING: &str = "/random\n0,0\n1,1\n2,2\n";

/// Asserts that a finished match went on from one that was cut off after [`OPENING`].
#[track_caller]
fn assert_continues(before: &Match, after: &Match) {
    let answered = before.shots.iter().take_while(|shot| shot.answer.is_some()).count();
    assert_eq!(before.answers(Side::Player).count(), 3);
    assert!(after.ending.is_some());
    assert_eq!(before.fleet, after.fleet);
    assert_eq!(before.shots[..answered], after.shots[..answered]);
    let theirs = after.opponent_fleet.as_ref().unwrap();
    assert!(after.answers(Side::Player).all(|(target, answer)| theirs.answer(target) == answer));
}

#[test]
fn a_killed_solo_match_goes_on_in_the_same_file_even_if_it_is_renamed_and_torn() {
    let home = Home::new();
    let mut game = home.start("solo --fleet grand --record m.replay");
    game.write(OPENING);
    game.wait_for_times("You fire at", 3);
    drop(game);
    let before = home.recorded("m.replay");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&home.tickets()[0].metadata().unwrap()) & 0o777, 0o600);
    home.write("moved.replay", [home.read("m.replay"), vec![7, 0]].concat());
    fs::remove_file(home.path("m.replay")).unwrap();

    home.run("resume moved.replay --auto normal", 0);
    assert_continues(&before, &home.recorded("moved.replay"));
    assert!(home.recording("moved.replay").warnings.is_empty());
    assert!(home.tickets().is_empty());
}

#[test]
fn an_online_match_goes_on_after_either_side_or_both_are_killed() {
    for killed in [[true, false], [false, true], [true, true]] {
        let homes = [Home::new(), Home::new()];
        let port = free_port();
        let words = [format!("host --port {port}"), format!("join 127.0.0.1:{port}")];
        let mut games =
            [0, 1].map(|side| homes[side].start(&format!("{} --password ahoy --record m.replay", words[side])));
        for game in &mut games {
            game.write(OPENING);
        }
        for game in &games {
            game.wait_for_times("You fire at", 3);
        }
        let mut games = games.map(Some);
        for side in 0..2 {
            if killed[side] {
                games[side] = None;
            }
        }
        let before = homes.each_ref().map(|home| home.recorded("m.replay"));

        let mut games = [0, 1].map(|side| games[side].take().unwrap_or_else(|| homes[side].start("resume m.replay")));
        for game in &mut games {
            game.fire_everywhere();
        }
        for game in &mut games {
            game.expect_exit(0);
        }
        let after = homes.each_ref().map(|home| home.recorded("m.replay"));
        assert_agreed(&after[0], &after[1]);
        for side in 0..2 {
            assert_continues(&before[side], &after[side]);
            assert_eq!(after[side].verdict, Verdict::Honest);
            assert!(homes[side].tickets().is_empty());
        }
    }
}

#[test]
fn both_players_are_told_when_both_resume_from_older_copies() {
    let homes = [Home::new(), Home::new()];
    let port = free_port();
    let words = [format!("host --port {port}"), format!("join 127.0.0.1:{port}")];
    let mut games = [0, 1].map(|side| homes[side].start(&format!("{} --record m.replay", words[side])));
    for game in &mut games {
        game.write(OPENING);
    }
    for game in &games {
        game.wait_for_times("You fire at", 3);
    }
    let older = homes.each_ref().map(|home| home.read("m.replay"));
    for game in &mut games {
        game.write("0,9\n");
    }
    for home in &homes {
        wait_for("a ticket that counts eight shots", || {
            fs::read_to_string(&home.tickets()[0]).ok().filter(|json| json.contains("\"shots_fired\": 8"))
        });
    }
    drop(games);

    for (home, bytes) in homes.iter().zip(older) {
        home.write("m.replay", bytes);
    }
    for mut game in homes.each_ref().map(|home| home.start("resume m.replay --auto normal")) {
        game.expect_exit(0);
        assert_contains(&game.stderr(), "The last 2 shots that were fired are in neither");
    }
}

#[test]
fn what_cannot_be_resumed_is_refused_by_name_and_left_as_it_is() {
    let home = Home::with_figure();
    let elsewhere = Home::new();
    home.run("solo --auto easy --record over.replay", 0);
    home.run("replay create keys.replay --keys DSDJ --duration 500", 0);
    home.run(
        &format!("ship.dat ship.dat ship.dat {} 127.0.0.1 {} --record classic.replay", free_port(), free_port()),
        1,
    );
    elsewhere.run_typing("solo --record shared.replay", OPENING, 1);
    fs::copy(elsewhere.path("shared.replay"), home.path("shared.replay")).unwrap();
    let running = home.start("solo --record open.replay");
    running.wait_for("Where does your carrier go");
    for (file, cause) in [
        ("over.replay", "already over"),
        ("keys.replay", "holds no match"),
        ("classic.replay", "holds a three-message battle"),
        ("shared.replay", "not in this user's data folder"),
        ("open.replay", "open.replay"),
        ("ship.dat", "ship.dat"),
    ] {
        let bytes = fs::read(home.path(file)).ok();
        let err = home.run(&format!("resume {file}"), 1).stderr();
        assert_contains(&err, file);
        assert_contains(&err, cause);
        assert_eq!(fs::read(home.path(file)).ok(), bytes);
    }
}

/// Gives a home the frozen recording of this name, and its ticket after `edit`.
fn home_with_sample(name: &str, edit: impl Fn(String) -> String) -> Home {
    let home = Home::new();
    let samples = sample("unfinished");
    let ticket = fs::read_to_string(samples.join(format!("{name}.json"))).unwrap();
    home.write(home.game_file("tickets/frozen.json"), edit(ticket));
    fs::copy(samples.join(format!("{name}.replay")), home.path("m.replay")).unwrap();
    home
}

#[test]
fn stored_tickets_still_resume_and_are_plain_only_if_they_say_so() {
    assert_resume(["solo", "host", "guest"], "encrypted and direct");
    assert_resume(["solo", "plain-host", "plain-guest"], "not encrypted");
}

/// Resumes a frozen solo match, host and guest to their ends. The guest must report this route.
fn assert_resume(samples: [&str; 3], route: &str) {
    let port = free_port().to_string();
    let homes = samples.map(|name| {
        home_with_sample(name, |ticket| {
            ticket.replace("\"port\": 7420", &format!("\"port\": {port}")).replace(":7420", &format!(":{port}"))
        })
    });
    let before = homes.each_ref().map(|home| home.recorded("m.replay"));
    let mut games = homes.each_ref().map(|home| home.start("resume m.replay --auto normal"));
    for game in &mut games {
        game.expect_exit(0);
    }
    assert_contains(&games[2].stdout(), route);
    let after = homes.each_ref().map(|home| home.recorded("m.replay"));
    for (before, after) in before.iter().zip(&after) {
        assert_continues(before, after);
    }
    assert_agreed(&after[1], &after[2]);
    assert_eq!([after[1].verdict, after[2].verdict], [Verdict::Honest; 2]);
}

#[test]
fn a_recording_does_not_take_the_ticket_of_another_that_began_in_the_same_second() {
    let home = Home::new();
    let other = Home::new();
    home.run("solo --record first.replay", 1);
    other.run_typing("solo --record second.replay", "/random\n", 1);
    let second = Replay { date: home.recording("first.replay").replay.date, ..other.recording("second.replay").replay };
    home.write("second.replay", replay::encode(&second, Format::Recording).unwrap());
    assert_contains(&home.run("resume second.replay --auto easy", 1).stderr(), "cannot be resumed here");
    home.run("resume first.replay --auto easy", 0);
}

#[test]
fn a_damaged_or_newer_ticket_is_left_alone() {
    for (from, to) in [("\"version\": 1", "\"version\": 2"), ("}", ""), ("Crucero", "Fragata")] {
        let home = home_with_sample("solo", |ticket| ticket.replace(from, to));
        assert_contains(&home.run("resume m.replay", 1).stderr(), "cannot be resumed");
        assert_eq!(home.tickets().len(), 1);
    }
}
