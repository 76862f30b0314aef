//! What other accounts can read, and what the log holds.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use test_support::{Home, Socket, assert_lacks, free_port, wait_for};

/// The rights that the group and everyone else have.
fn rights_of_others(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o077
}

fn open_to_all(path: &Path) {
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn the_data_folder_and_all_in_it_are_their_owners_alone() {
    let home = Home::new();
    home.run("solo --auto easy", 0);
    let mut unseen = vec![home.game_folder()];
    let mut files = 0;
    while let Some(path) = unseen.pop() {
        assert_eq!(rights_of_others(&path), 0, "{path:?}");
        match fs::read_dir(&path) {
            Ok(entries) => unseen.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files += 1,
        }
    }
    assert!(files >= 2, "a recording and the log");
}

#[test]
fn any_command_closes_a_data_folder_that_was_open() {
    let home = Home::with_figure();
    fs::create_dir_all(home.game_folder()).unwrap();
    open_to_all(&home.game_folder());
    home.run("figure ship.dat", 0);
    assert_eq!(rights_of_others(&home.game_folder()), 0);
}

#[test]
fn a_recording_elsewhere_is_private_whether_it_is_new_replaced_or_resumed() {
    let home = Home::new();
    let recording = home.path("m.replay");
    for words in ["solo --record m.replay", "solo --record m.replay --force", "resume m.replay"] {
        let mut game = home.start(words);
        if words.starts_with("solo") {
            game.write("0,0\n0,2\n0,4\n");
        }
        game.wait_for("Your turn");
        assert_eq!(rights_of_others(&recording), 0, "{words}");
        drop(game);
        open_to_all(&recording);
    }
}

#[test]
fn the_log_names_what_a_peer_did_and_holds_none_of_its_bytes() {
    let home = Home::with_figure();
    let (listener, peer_port) = Socket::listen();
    let game = home.start(&format!("ship.dat ship.dat ship.dat {} 127.0.0.1 {peer_port} --auto easy", free_port()));
    let mut peer = Socket::accept(&listener);
    peer.write("Chat:soy Ana\n");
    game.wait_for("soy Ana");
    let log = wait_for("the entry in the log", || {
        fs::read_to_string(home.game_file("bnv2.log")).ok().filter(|log| log.contains("Malformed"))
    });
    for private in ["Ana", "65, 110, 97", "ship.dat", "127.0.0.1"] {
        assert_lacks(&log, private);
    }
}
