//! Tickets that are damaged, and those of a match that is deleted or left.

use std::fs;

use bnv2::replay_files::library::files_in;
use bnv2::session;
use bnv2::storage::Folders;

use crate::support::{Home, free_port, until};

fn with_unfinished_match() -> Home {
    let home = Home::new();
    home.run("solo --record m.replay", "/random\n0,0\n/quit\n", 0);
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
        let said = home.run("resume m.replay", "", 1).err();
        assert!(said.contains(&format!("{} {cause}", ticket.display())), "{said}");
        assert_eq!(fs::read_to_string(&ticket).unwrap(), text);
    }
    fs::write(ticket.with_file_name("other.json"), whole).unwrap();
    home.run("resume m.replay --auto easy", "", 0);
}

#[test]
fn deleting_a_match_deletes_its_ticket_but_deleting_a_copy_does_not() {
    for spoil in [false, true] {
        let home = with_unfinished_match();
        let folders = Folders { config: home.data(), data: home.data() };
        fs::copy(home.path("m.replay"), home.path("copy.replay")).unwrap();
        session::delete(&home.path("copy.replay"), &folders, &mut Vec::new()).unwrap();
        assert_eq!(home.tickets().len(), 1);

        let name = if spoil { "m.replay" } else { "renamed.replay" };
        fs::rename(home.path("m.replay"), home.path(name)).unwrap();
        if spoil {
            fs::write(home.path(name), "no recording").unwrap();
        }
        session::delete(&home.path(name), &folders, &mut Vec::new()).unwrap();
        assert!(home.tickets().is_empty() && !home.path(name).exists());
    }
}

#[test]
fn leaving_an_early_copy_of_a_match_keeps_the_ticket_of_the_whole_one() {
    let home = Home::new();
    let mut game = home.start("solo");
    game.write("/random\n");
    let library = home.data().join("replays");
    game.says("Your turn", 1);
    let whole = files_in(&library).remove(0);
    fs::copy(&whole, library.join("early.replay")).unwrap();
    game.write("0,0\n/quit\n");
    game.ends(0);
    home.run(&format!("resume {}", library.join("early.replay").display()), "/quit\n", 0);
    home.run(&format!("resume {} --auto easy", whole.display()), "", 0);
}

#[test]
fn a_ticket_that_could_not_be_written_is_tried_again_unasked() {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    fs::write(home.data().join("tickets"), "a file in the folder's place").unwrap();
    let mut game = home.start("solo --record m.replay");
    game.write("/random\n0,0\n");
    game.says("Your turn", 2);
    assert_eq!(game.err().matches("could not be resumed").count(), 1, "{}", game.err());

    fs::remove_file(home.data().join("tickets")).unwrap();
    until(|| home.tickets().into_iter().find(|file| file.extension().is_some_and(|end| end == "json")));
    drop(game);
    home.run("resume m.replay", "/resign\n", 0);
}

#[test]
fn a_solo_recording_cut_before_its_fleet_was_final_goes_on_with_the_placing() {
    let home = Home::new();
    let mut game = home.start("solo --record m.replay");
    game.says("Where does your", 1);
    let early = fs::read(home.path("m.replay")).unwrap();
    game.write("/random\n0,0\n/quit\n");
    game.ends(0);
    fs::write(home.path("m.replay"), early).unwrap();
    home.run("resume m.replay", "/random\n0,0\n/resign\n", 0);
    assert!(home.recorded("m.replay").ending.is_some());
}

#[test]
fn an_online_recording_cut_before_its_fleet_was_final_says_so_and_keeps_its_ticket() {
    let (home, guest_home, port) = (Home::new(), Home::new(), free_port());
    let mut host = home.start(&format!("host --port {port} --record m.replay"));
    let mut guest = guest_home.start(&format!("join 127.0.0.1:{port}"));
    guest.says("Where does your", 1);
    let early = fs::read(home.path("m.replay")).unwrap();
    [&mut host, &mut guest].into_iter().for_each(|game| game.write("/random\n"));
    until(|| home.recorded("m.replay").starter);
    drop(host);
    fs::write(home.path("m.replay"), early).unwrap();
    let said = home.run("resume m.replay", "", 1).err();
    assert!(said.contains("cut off before your fleet was final"), "{said}");
    assert!(home.tickets().iter().any(|file| file.extension().is_some_and(|end| end == "json")));
}

#[test]
fn a_ticket_that_a_crash_left_half_written_is_cleared_away() {
    let home = with_unfinished_match();
    let folder = home.data().join("tickets");
    fs::File::create(folder.join(".tmpOld")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::File::create(folder.join(".tmpNew")).unwrap();
    home.run("resume m.replay", "/resign\n", 0);
    assert_eq!(home.tickets(), [folder.join(".tmpNew")], "another copy may be writing a new one");
}
