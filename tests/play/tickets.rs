//! Tickets that are damaged, and those of a match that is deleted or left.

use std::fs;

use bnv2::session;
use bnv2::storage::Folders;
use bnv2::storage::files_in;
use test_support::{Home, assert_contains, free_port, wait_for};

fn with_unfinished_match() -> Home {
    let home = Home::new();
    home.run_typing("solo --record m.replay", "/random\n0,0\n/quit\n", 0);
    assert_eq!(home.tickets().len(), 1);
    home
}

#[test]
fn a_ticket_that_cannot_be_used_is_named_and_kept() {
    let home = with_unfinished_match();
    let ticket = home.tickets().remove(0);
    let whole = fs::read_to_string(&ticket).unwrap();
    let newer = r#"{"version": 99}"#;
    for (text, cause) in [("", "is damaged"), (&whole[..50], "is damaged"), (newer, "needs a newer version")] {
        fs::write(&ticket, text).unwrap();
        let said = home.run("resume m.replay", 1).stderr();
        assert_contains(&said, &format!("{} {cause}", ticket.display()));
        assert_eq!(fs::read_to_string(&ticket).unwrap(), text);
    }
    fs::write(ticket.with_file_name("other.json"), whole).unwrap();
    home.run("resume m.replay --auto easy", 0);
}

#[test]
fn deleting_a_match_deletes_its_ticket_but_deleting_a_copy_does_not() {
    for is_spoiled in [false, true] {
        let home = with_unfinished_match();
        let folders = Folders { config: home.game_folder(), data: home.game_folder() };
        fs::copy(home.path("m.replay"), home.path("copy.replay")).unwrap();
        session::delete(&home.path("copy.replay"), &folders, &mut Vec::new()).unwrap();
        assert_eq!(home.tickets().len(), 1);

        let name = if is_spoiled { "m.replay" } else { "renamed.replay" };
        fs::rename(home.path("m.replay"), home.path(name)).unwrap();
        if is_spoiled {
            home.write(name, "no recording");
        }
        session::delete(&home.path(name), &folders, &mut Vec::new()).unwrap();
        assert!(home.tickets().is_empty());
        assert!(!home.path(name).exists());
    }
}

#[test]
fn leaving_an_early_copy_of_a_match_keeps_the_ticket_of_the_whole_one() {
    let home = Home::new();
    let mut game = home.start("solo");
    game.write("/random\n");
    let library = home.game_file("replays");
    game.wait_for("Your turn");
    let whole = files_in(&library).remove(0);
    fs::copy(&whole, library.join("early.replay")).unwrap();
    game.write("0,0\n/quit\n");
    game.expect_exit(0);
    home.run_typing(&format!("resume {}", library.join("early.replay").display()), "/quit\n", 0);
    home.run(&format!("resume {} --auto easy", whole.display()), 0);
}

#[test]
fn a_ticket_that_could_not_be_written_is_tried_again_unasked() {
    let home = Home::new();
    fs::create_dir_all(home.game_folder()).unwrap();
    fs::write(home.game_file("tickets"), "a file in the folder's place").unwrap();
    let mut game = home.start("solo --record m.replay");
    game.write("/random\n0,0\n");
    game.wait_for_times("Your turn", 2);
    assert_eq!(game.stderr().matches("could not be resumed").count(), 1, "{}", game.stderr());

    fs::remove_file(home.game_file("tickets")).unwrap();
    wait_for("a ticket", || home.tickets().into_iter().find(|file| file.extension().is_some_and(|end| end == "json")));
    drop(game);
    home.run_typing("resume m.replay", "/resign\n", 0);
}

#[test]
fn a_solo_recording_cut_before_its_fleet_was_final_goes_on_with_the_placing() {
    let home = Home::new();
    let mut game = home.start("solo --record m.replay");
    game.wait_for("Where does your");
    let early = home.read("m.replay");
    game.write("/random\n0,0\n/quit\n");
    game.expect_exit(0);
    home.write("m.replay", early);
    home.run_typing("resume m.replay", "/random\n0,0\n/resign\n", 0);
    assert!(home.recorded("m.replay").ending.is_some());
}

#[test]
fn an_online_recording_cut_before_its_fleet_was_final_says_so_and_keeps_its_ticket() {
    let home = Home::new();
    let guest_home = Home::new();
    let port = free_port();
    let mut host = home.start(&format!("host --port {port} --record m.replay"));
    let mut guest = guest_home.start(&format!("join 127.0.0.1:{port}"));
    host.wait_for("Your opponent:");
    let early = home.read("m.replay");
    for game in [&mut host, &mut guest] {
        game.write("/random\n");
    }
    // The recording gets the fleet before the ticket does. The toss comes after both.
    wait_for("the toss", || home.recorded("m.replay").starter);
    drop(host);
    home.write("m.replay", early);
    let said = home.run("resume m.replay", 1).stderr();
    assert_contains(&said, "cut off before your fleet was final");
    assert!(home.tickets().iter().any(|file| file.extension().is_some_and(|end| end == "json")));
}

#[test]
fn a_ticket_that_a_crash_left_half_written_is_cleared_away() {
    let home = with_unfinished_match();
    let folder = home.game_file("tickets");
    fs::File::create(folder.join(".tmpOld")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::File::create(folder.join(".tmpNew")).unwrap();
    home.run_typing("resume m.replay", "/resign\n", 0);
    assert_eq!(home.tickets(), [folder.join(".tmpNew")], "another copy may be writing a new one");
}
