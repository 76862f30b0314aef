//! Which matches reach the record and the rival, and that none is lost on the way.

use std::fs;

use bnv2::battle::{Level, Match, Outcome, Side};
use bnv2::career::{Record, rival};
use bnv2::duel::Intent;
use bnv2::keys::ComboBook;
use bnv2::session::{self, Against, Overrides, Session};
use bnv2::settings::Settings;
use bnv2::storage::Folders;
use bnv2::storage::files_in;
use test_support::{Home, Program, assert_contains, assert_lacks, free_port, wait_for, wait_until};

const RESIGN: &str = "/random\n0,0\n/resign\n";

/// Places a fleet and fires at every sector.
fn whole_match() -> String {
    let shots: String = Program::shots_at_every_sector();
    format!("/random\n{shots}")
}

fn folders(home: &Home) -> Folders {
    Folders { config: home.game_folder(), data: home.game_folder() }
}

fn record(home: &Home) -> Record {
    session::count_unrecorded_results(&folders(home), &mut Vec::new());
    Record::read(&folders(home), &mut Vec::new()).unwrap()
}

/// The matches in the record, and those that the rival knows.
fn counted(home: &Home) -> [usize; 2] {
    [record(home).matches.len(), rival::habits(&folders(home), &mut Vec::new()).unwrap().matches()]
}

#[test]
fn a_match_that_the_computer_played_any_part_of_is_not_counted() {
    let home = Home::new();
    home.run("solo --auto hard --level easy", 0);
    home.run_typing("solo --record finished-for-me.replay", "/random\n0,0\n/quit\n", 0);
    home.run("resume finished-for-me.replay --auto easy", 0);
    assert_eq!(counted(&home), [0, 0]);

    home.run_typing("solo --record mine.replay", "/random\n0,0\n/quit\n", 0);
    home.run_typing("resume mine.replay", "/resign\n", 0);
    assert_eq!(counted(&home), [1, 1]);
}

#[test]
fn a_match_that_the_computer_began_is_not_counted_when_the_player_ends_it() {
    let home = Home::new();
    let guest_home = Home::new();
    let port = free_port();
    let host = home.start(&format!("host --port {port} --auto easy --record m.replay"));
    let mut guest = guest_home.start(&format!("join 127.0.0.1:{port}"));
    guest.write("/random\n");
    guest.wait_for("Your turn");
    drop(host);
    let mut host = home.start("resume m.replay");
    guest.write("/resign\n");
    for game in [&mut host, &mut guest] {
        game.expect_exit(0);
    }
    assert_eq!(home.recorded("m.replay").outcome(), Outcome::Won);
    assert_eq!([counted(&home), counted(&guest_home)], [[0, 0], [1, 0]]);
}

#[test]
fn a_match_that_is_taken_over_is_not_counted_even_after_a_resume() {
    let home = Home::new();
    home.run_typing("solo --record m.replay", &whole_match(), 0);
    let events = home.recording("m.replay").replay.events;
    for is_left in [false, true] {
        let against = Against::TakeOver { events: events.clone(), shots: 4, level: Level::HARD };
        let plan = Overrides::default().plan(against, &Settings::default(), &folders(&home));
        let handle = Session::open(plan, ComboBook::built_in()).unwrap().spawn(false, || {});
        if !is_left {
            handle.send(Intent::Resign);
        }
        let mut state = Match::default();
        wait_until("the match has been taken over", || {
            for update in handle.updates() {
                if let session::Update::Event(event) = update {
                    state.apply(&event);
                }
            }
            state.shots_by(Side::Player).count() >= 2 && state.ending.is_some() != is_left
        });
    }
    let left = session::unfinished(&folders(&home)).unwrap();
    home.run_typing(&format!("resume {}", left.display()), "/resign\n", 0);
    assert_eq!(files_in(&folders(&home).recordings()).len(), 2);
    assert_eq!(counted(&home), [1, 1]);
}

#[test]
fn a_result_and_its_judgement_outlive_the_recording_and_a_strangers_adds_nothing() {
    let home = Home::new();
    let stranger = Home::new();
    home.run_typing("solo", &whole_match(), 0);
    let library = folders(&home).recordings();
    fs::remove_file(files_in(&library).remove(0)).unwrap();
    stranger.run_typing("solo --record m.replay", RESIGN, 0);
    fs::copy(stranger.path("m.replay"), library.join("theirs.replay")).unwrap();

    assert_eq!(counted(&home), [1, 1]);
    let record = record(&home);
    assert_eq!(record.standings()[0].trend().len(), 1);
    assert_eq!(record.matches[0].recording, None);
}

#[test]
fn a_match_is_counted_wherever_it_is_recorded_unless_recording_is_off() {
    let home = Home::new();
    home.run_typing("solo --no-record", RESIGN, 0);
    assert_eq!(counted(&home), [0, 0]);
    home.run_typing("solo --record elsewhere.replay", RESIGN, 0);
    home.run_typing("solo --record no/such/folder.replay", RESIGN, 0);
    assert_eq!(counted(&home), [2, 2]);
}

#[test]
fn matches_stand_in_the_order_in_which_they_ended() {
    let home = Home::new();
    home.run_typing("solo --level easy --record first.replay", "/random\n0,0\n/quit\n", 0);
    home.run_typing("solo --level hard", RESIGN, 0);
    home.run_typing("resume first.replay", "/resign\n", 0);
    let levels = Vec::from_iter(record(&home).matches.iter().map(|played| played.opponent.level()));
    assert_eq!(levels, [Some(Level::HARD), Some(Level::EASY)]);
}

#[test]
fn copies_that_finish_together_lose_nothing() {
    let home = Home::new();
    let mut games = Vec::from_iter((0..8).map(|_| home.start("solo")));
    for game in &mut games {
        game.write("/random\n");
    }
    for game in &games {
        game.wait_for("Your turn");
    }
    for game in &mut games {
        game.write("/resign\n");
    }
    for game in &mut games {
        game.expect_exit(0);
    }
    assert_eq!(counted(&home), [8, 8]);
}

#[test]
fn a_match_that_is_killed_between_its_end_and_the_record_is_counted_once() {
    let home = Home::new();
    let mut game = home.start("solo --record m.replay");
    game.write("/random\n");
    game.wait_for("Your turn");
    // Holding the lock keeps the game at that very point.
    let lock = fs::File::open(home.game_file("record.lock")).unwrap();
    lock.lock().unwrap();
    game.write("/resign\n");
    wait_for("the ending", || home.recorded("m.replay").ending);
    drop(game);
    lock.unlock().unwrap();

    let ticket = home.tickets().remove(0);
    let stored = fs::read(&ticket).unwrap();
    assert_eq!(counted(&home), [1, 1]);
    assert!(home.tickets().is_empty());
    // As if it had been killed after the record, and before deleting its ticket.
    fs::write(ticket, stored).unwrap();
    assert_eq!(counted(&home), [1, 1]);
}

#[test]
fn a_damaged_file_is_set_aside_and_restored_and_the_player_is_told() {
    for name in ["record", "rival"] {
        for damage in ["", "{\"version\":1,\"matches\":[{", "\0\0\0\0"] {
            let home = Home::new();
            home.run_typing("solo --record m.replay", RESIGN, 0);
            fs::write(home.game_file(format!("{name}.json")), damage).unwrap();
            let said = home.run_typing("solo", RESIGN, 0).stderr();
            assert_contains(&said, &format!("{name}.json was damaged"));
            assert_eq!(fs::read_to_string(home.game_file(format!("{name}.damaged.json"))).unwrap(), damage);
            assert_eq!(counted(&home), [2, 2]);
        }
    }
}

#[test]
fn with_its_spare_damaged_too_the_record_is_made_again_without_the_practice() {
    let home = Home::new();
    home.run_typing("solo", RESIGN, 0);
    home.run("solo --auto easy", 0);
    for name in ["record.json", "record.spare.json"] {
        fs::write(home.game_file(name), "no").unwrap();
    }
    let said = home.run_typing("solo", RESIGN, 0).stderr();
    assert_contains(&said, "made again from the recordings");
    assert_eq!(counted(&home), [2, 2]);
}

#[test]
fn a_record_from_a_newer_version_is_left_alone_and_the_match_waits_for_it() {
    let home = Home::new();
    home.run_typing("solo", RESIGN, 0);
    let file = home.game_file("record.json");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, r#"{"version":99}"#).unwrap();
    let game = home.run_typing("solo", RESIGN, 0);
    assert_contains(&game.stderr(), "newer bnv2");
    assert_lacks(&game.stdout(), "bnv2 resume");
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version":99}"#);
    fs::write(&file, whole).unwrap();
    assert_eq!(counted(&home), [2, 2]);
}

#[test]
fn the_record_keeps_the_friends_name_and_the_very_rules() {
    let home = Home::new();
    let guest_home = Home::new();
    let port = free_port();
    let mut host = home.start(&format!("host --port {port} --rules classic --turns again --clock 600"));
    let mut guest = guest_home.start(&format!("join 127.0.0.1:{port} --name Beto"));
    // A piped line waits for its turn, so the host fires until it misses.
    host.write(&whole_match());
    guest.write("/random\n/resign\n");
    for game in [&mut host, &mut guest] {
        game.expect_exit(0);
    }

    let record = record(&home);
    let friend = &record.friends()[0];
    assert_eq!(friend.opponent.name(), "Beto".to_owned());
    assert_eq!(friend.score().won, 1);
    assert_eq!(record.matches[0].rules.id(), "classic again clock=600");
}
