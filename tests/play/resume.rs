//! `bnv2 resume` after `kill -9`, and the tickets that it needs.

use std::fs;
use std::path::Path;

use bnv2::battle::{Match, Side, Verdict};
use bnv2::replay::{self, Format, Replay};

use crate::support::{Home, assert_agreed, free_port, until};

const OPENING: &str = "/random\n0,0\n1,1\n2,2\n";

#[track_caller]
fn assert_continues(before: &Match, after: &Match) {
    let answered = before.shots.iter().take_while(|shot| shot.answer.is_some()).count();
    assert!(before.answers(Side::Player).count() == 3 && after.ending.is_some());
    assert_eq!((&before.fleet, &before.shots[..answered]), (&after.fleet, &after.shots[..answered]));
    let theirs = after.opponent_fleet.as_ref().unwrap();
    assert!(after.answers(Side::Player).all(|(target, answer)| theirs.answer(target) == answer));
}

fn tickets(home: &Home) -> Vec<fs::DirEntry> {
    fs::read_dir(home.data().join("tickets")).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_killed_solo_match_goes_on_in_the_same_file_even_if_it_is_renamed_and_torn() {
    let home = Home::new();
    let mut game = home.start("solo --fleet grand --record m.replay");
    game.write(OPENING);
    game.says("You fire at", 3);
    drop(game);
    let before = home.recorded("m.replay");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&tickets(&home)[0].metadata().unwrap()) & 0o777, 0o600);
    fs::write(home.path("moved.replay"), [fs::read(home.path("m.replay")).unwrap(), vec![7, 0]].concat()).unwrap();
    fs::remove_file(home.path("m.replay")).unwrap();

    home.run("resume moved.replay --auto normal", "", 0);
    assert_continues(&before, &home.recorded("moved.replay"));
    assert!(home.open("moved.replay").warnings.is_empty() && tickets(&home).is_empty());
}

#[test]
fn an_online_match_goes_on_after_either_side_or_both_are_killed() {
    for killed in [[true, false], [false, true], [true, true]] {
        let (homes, port) = ([Home::new(), Home::new()], free_port());
        let words = [format!("host --port {port}"), format!("join 127.0.0.1:{port}")];
        let mut games =
            [0, 1].map(|side| homes[side].start(&format!("{} --password ahoy --record m.replay", words[side])));
        games.iter_mut().for_each(|game| game.write(OPENING));
        games.iter().for_each(|game| game.says("You fire at", 3));
        let mut games = games.map(Some);
        (0..2).filter(|&side| killed[side]).for_each(|side| games[side] = None);
        let before = homes.each_ref().map(|home| home.recorded("m.replay"));

        let mut games = [0, 1].map(|side| games[side].take().unwrap_or_else(|| homes[side].start("resume m.replay")));
        games.iter_mut().for_each(|game| (0..100).for_each(|index| game.write(&format!("{index:02}\n"))));
        games.iter_mut().for_each(|game| game.ends(0));
        let after = homes.each_ref().map(|home| home.recorded("m.replay"));
        assert_agreed(&after[0], &after[1]);
        for side in 0..2 {
            assert_continues(&before[side], &after[side]);
            assert!(after[side].verdict == Verdict::Honest && tickets(&homes[side]).is_empty());
        }
    }
}

#[test]
fn both_players_are_told_when_both_resume_from_older_copies() {
    let (homes, port) = ([Home::new(), Home::new()], free_port());
    let words = [format!("host --port {port}"), format!("join 127.0.0.1:{port}")];
    let mut games = [0, 1].map(|side| homes[side].start(&format!("{} --record m.replay", words[side])));
    games.iter_mut().for_each(|game| game.write(OPENING));
    games.iter().for_each(|game| game.says("You fire at", 3));
    let older = homes.each_ref().map(|home| fs::read(home.path("m.replay")).unwrap());
    games.iter_mut().for_each(|game| game.write("0,9\n"));
    for home in &homes {
        until(|| fs::read_to_string(&home.tickets()[0]).ok().filter(|json| json.contains("\"shots_fired\": 8")));
    }
    drop(games);

    for (home, bytes) in homes.iter().zip(older) {
        fs::write(home.path("m.replay"), bytes).unwrap();
    }
    for mut game in homes.each_ref().map(|home| home.start("resume m.replay --auto normal")) {
        game.ends(0);
        assert!(game.err().contains("The last 2 shots that were fired are in neither"), "{}", game.err());
    }
}

#[test]
fn what_cannot_be_resumed_is_refused_by_name_and_left_as_it_is() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.run("solo --auto easy --record over.replay", "", 0);
    home.run("replay create keys.replay --keys DSDJ --duration 500", "", 0);
    home.run(
        &format!("ship.dat ship.dat ship.dat {} 127.0.0.1 {} --record classic.replay", free_port(), free_port()),
        "",
        1,
    );
    elsewhere.run("solo --record shared.replay", OPENING, 1);
    fs::copy(elsewhere.path("shared.replay"), home.path("shared.replay")).unwrap();
    let running = home.start("solo --record open.replay");
    running.says("Where does your carrier go", 1);
    for (file, cause) in [
        ("over.replay", "already over"),
        ("keys.replay", "holds no match"),
        ("classic.replay", "holds a three-message battle"),
        ("shared.replay", "not in this user's data folder"),
        ("open.replay", "open.replay"),
        ("ship.dat", "ship.dat"),
    ] {
        let bytes = fs::read(home.path(file)).ok();
        let err = home.run(&format!("resume {file}"), "", 1).err();
        assert!(err.contains(file) && err.contains(cause), "{err}");
        assert_eq!(fs::read(home.path(file)).ok(), bytes);
    }
}

/// Gives a home the frozen recording of this name, and its ticket after `edit`.
fn thaw(name: &str, edit: impl Fn(String) -> String) -> Home {
    let (home, samples) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/unfinished"));
    let ticket = fs::read_to_string(samples.join(format!("{name}.json"))).unwrap();
    fs::create_dir_all(home.data().join("tickets")).unwrap();
    fs::write(home.data().join("tickets/frozen.json"), edit(ticket)).unwrap();
    fs::copy(samples.join(format!("{name}.replay")), home.path("m.replay")).unwrap();
    home
}

#[test]
fn stored_tickets_still_resume_and_are_plain_only_if_they_say_so() {
    assert_resume(["solo", "host", "guest"], "encrypted and direct");
    assert_resume(["solo", "plain-host", "plain-guest"], "not encrypted");
}

fn assert_resume(samples: [&str; 3], route: &str) {
    let port = free_port().to_string();
    let homes = samples.map(|name| {
        thaw(name, |ticket| {
            ticket.replace("\"port\": 7420", &format!("\"port\": {port}")).replace(":7420", &format!(":{port}"))
        })
    });
    let before = homes.each_ref().map(|home| home.recorded("m.replay"));
    let mut games = homes.each_ref().map(|home| home.start("resume m.replay --auto normal"));
    games.iter_mut().for_each(|game| game.ends(0));
    assert!(games[2].out().contains(route));
    let after = homes.each_ref().map(|home| home.recorded("m.replay"));
    before.iter().zip(&after).for_each(|(before, after)| assert_continues(before, after));
    assert_agreed(&after[1], &after[2]);
    assert_eq!([after[1].verdict, after[2].verdict], [Verdict::Honest; 2]);
}

#[test]
fn a_recording_does_not_take_the_ticket_of_another_that_began_in_the_same_second() {
    let (home, other) = (Home::new(), Home::new());
    home.run("solo --record first.replay", "", 1);
    other.run("solo --record second.replay", "/random\n", 1);
    let second = Replay { date: home.open("first.replay").replay.date, ..other.open("second.replay").replay };
    fs::write(home.path("second.replay"), replay::encode(&second, Format::Recording).unwrap()).unwrap();
    assert!(home.run("resume second.replay --auto easy", "", 1).err().contains("cannot be resumed here"));
    home.run("resume first.replay --auto easy", "", 0);
}

#[test]
fn a_damaged_or_newer_ticket_is_left_alone() {
    for (from, to) in [("\"version\": 1", "\"version\": 2"), ("}", ""), ("Crucero", "Fragata")] {
        let home = thaw("solo", |ticket| ticket.replace(from, to));
        assert!(home.run("resume m.replay", "", 1).err().contains("cannot be resumed"));
        assert_eq!(tickets(&home).len(), 1);
    }
}
