//! What a player is told about a classic peer.

use bnv2::battle::{Figures, Level};
use bnv2::duel::{Duel, Input, Notice, Observation, Options, PeerOptions};
use bnv2::keys::ComboBook;
use bnv2::protocol::classic::Message;
use bnv2::protocol::proof::Token;
use bnv2::protocol::{Conn, Traffic};
use bnv2::sentences::Describe;

use crate::support::sector;

#[test]
fn a_shot_off_the_board_is_quoted_with_what_was_played_in_its_place() {
    let whole = Notice::Peer(Observation::OffBoard(b"Disparo:1:10".to_vec())).describe();
    assert!(whole.contains("“Disparo:1:10”, which is off the board"), "{whole}");

    let played = Message::Shot(sector(2, 1));
    let late = Notice::Peer(Observation::LateDigit(played, b"Disparo:2:10".to_vec())).describe();
    assert!(late.contains("“Disparo:2:10”") && late.contains("played as Disparo:2:1."), "{late}");
}

#[test]
fn a_late_answer_is_explained_with_the_connection_that_carried_the_shot() {
    let options = Options {
        name: String::new(),
        auto: Some(Level::EASY),
        seed: 1,
        entropy: Token::of(""),
        combos: ComboBook::built_in(),
        habits: Default::default(),
        refusal_for_old_version: String::new(),
    };
    let mut duel = Duel::classic(&Figures::default(), PeerOptions::default(), options);
    duel.handle(Input::Tick, 0);
    duel.handle(Input::Traffic(Traffic::Opened(Conn::Dialled(0))), 0);
    for now in (0..5000).step_by(100) {
        duel.handle(Input::Tick, now);
    }
    let words = duel.status().stall.unwrap().describe();
    assert!(words.contains("written on the connection that bnv2 dialled"), "{words}");
}
