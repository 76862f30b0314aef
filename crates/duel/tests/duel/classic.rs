//! The classic protocol against a scripted peer: connections, turns, and what other programs send.

use bnv2_duel::duel::{Awaited, Duel, Fault, Intent, Link, Notice, Observation, Output, PeerOptions, Phase};
use bnv2_duel::protocol::classic::{Heard, Message, Reader};
use bnv2_duel::protocol::{Conn, DialFailure, Traffic};
use bnv2_rules::battle::Figures;
use bnv2_rules::battle::{Ending, Refusal, Sector, Side};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{OURS, Player, THEIRS, answer, options, sector, shot, targets, water};

const DIALLED: Conn = Conn::Dialled(0);
const ACCEPTED: Conn = Conn::Accepted(1);

fn alone() -> Player {
    Player::new(Duel::classic(&Figures::default(), PeerOptions { pace: 0, ..Default::default() }, options("", None, 1)))
}

/// Both connections are open, and the fleet is still to be placed.
fn connected() -> Player {
    let mut player = alone();
    let dialled = player.dial();
    [dialled, ACCEPTED].into_iter().for_each(|conn| player.traffic(Traffic::Opened(conn)));
    player.wait(500);
    player
}

fn ready() -> Player {
    let mut player = connected();
    player.place(OURS);
    player
}

/// Five rounds of crossing hits, and then our sixth shot is under way.
fn at_the_last_exchange() -> Player {
    let mut player = ready();
    for (ours, theirs) in targets(THEIRS).into_iter().zip(targets(OURS)).take(5) {
        player.ask(Intent::Fire(ours));
        player.hear(ACCEPTED, shot(theirs));
        player.hear(DIALLED, answer(THEIRS, ours));
    }
    player.ask(Intent::Fire(sector(4, 3)));
    player.orders.clear();
    player
}

fn read(pieces: &[&[u8]]) -> Vec<String> {
    let mut reader = Reader::default();
    let spell = |heard| if let Heard::Message(message, _) = heard { Message::to_string(&message) } else { "?".into() };
    pieces.iter().flat_map(|piece| reader.feed(piece)).map(spell).collect()
}

#[test]
fn messages_are_read_however_other_programs_write_them() {
    let stream = b"DISPARO:1:2\r\n agua : 3 : 4\0\0\0\0Blanco:crucero:5:6blanco:Submarino:7:8";
    assert_eq!(read(&[stream]), ["Disparo:1:2", "Agua:3:4", "Blanco:Crucero:5:6", "Blanco:Submarino:7:8"]);
    let names = ["Porta-avión", "PORTA-AVIÓN", "Portaaviones", "Porta-aviones"].map(str::as_bytes);
    for name in names.into_iter().chain([&b"Porta-avi\xF3n"[..]]) {
        assert_eq!(read(&[b"Blanco:", name, b":0:9"]), ["Blanco:Porta-avion:0:9"]);
    }
    assert_eq!(read(&[b"Disparo:10:1 Blanco:Fragata:1:1 DispDisparo:4:4"]), ["?", "?", "Disparo:4:4"]);
}

proptest! {
    #[test]
    fn no_rubbish_or_splitting_hides_a_message(rubbish in vec(any::<u8>(), 0..40), begun in 0..16_usize, size in 1..20_usize) {
        let stream = [&rubbish[..], &b"Blanco:Crucero:1"[..begun], b"Agua:3:4"].concat();
        let heard = read(&stream.chunks(size).collect::<Vec<_>>());
        prop_assert_eq!(heard.last().map(String::as_str), Some("Agua:3:4"));
    }

    #[test]
    fn whatever_a_peer_sends_it_gets_only_true_answers_and_no_extra_turn(
        script in vec((any::<bool>(), select(&["Disparo", "Agua", "Blanco:Crucero", "hola"][..]), 0..3_u8, 1..3_u8), 0..80),
    ) {
        let mut player = ready();
        for (on_dialled, word, x, y) in script {
            player.ask(Intent::Fire(sector(y, x)));
            player.hear(if on_dialled { DIALLED } else { ACCEPTED }, format!("{word}:{x}:{y}"));
            let [fired, received] = Side::BOTH.map(|side| player.state().shots_by(side).count());
            prop_assert!(fired.abs_diff(received) <= 1);
        }
        for line in (player.sent(DIALLED) + &player.sent(ACCEPTED)).lines() {
            if let Message::Answer(target, _) = Message::from_exact(line).unwrap() {
                prop_assert_eq!(format!("{line}\n"), answer(OURS, target));
            }
        }
    }
}

#[test]
fn first_shots_that_cross_are_both_answered() {
    let mut player = ready();
    player.ask(Intent::Fire(sector(0, 9)));
    player.hear(ACCEPTED, "Disparo:1:2");
    assert_eq!([player.sent(DIALLED), player.sent(ACCEPTED)], ["Disparo:0:9\n", "Blanco:Porta-avion:1:2\n"]);
    player.ask(Intent::Fire(sector(1, 9)));
    player.hear(DIALLED, "Agua:0:9");
    player.ask(Intent::Fire(sector(0, 9)));
    assert_eq!(player.refusals, [Refusal::OutOfTurn, Refusal::AlreadyFired(sector(0, 9))]);
    assert_eq!(player.phase(), Phase::YourTurn);
}

#[test]
fn shots_wait_for_the_fleet_and_for_their_turn() {
    let mut player = connected();
    player.hear(ACCEPTED, "Disparo:9:0Disparo:9:1");
    assert_eq!(player.sent(ACCEPTED), "");
    player.place(OURS);
    assert_eq!(player.sent(ACCEPTED), "Blanco:Submarino:9:0\n");
    player.ask(Intent::Fire(sector(0, 9)));
    assert_eq!(player.sent(ACCEPTED), "");
    player.hear(DIALLED, "Agua:0:9");
    assert_eq!(player.sent(ACCEPTED), "Agua:9:1\n");
}

#[test]
fn more_than_a_hundred_waiting_shots_end_the_match() {
    let mut player = connected();
    player.hear(ACCEPTED, "Disparo:1:1".repeat(100));
    assert_eq!(player.ending(), None);
    player.hear(ACCEPTED, "Disparo:1:1");
    assert_eq!(player.ending(), Some(Ending::Flooded));
}

#[test]
fn a_repeated_shot_spends_a_turn_but_a_resent_one_does_not() {
    let mut player = ready();
    for target in water().take(7) {
        player.hear(ACCEPTED, "Disparo:9:0");
        player.ask(Intent::Fire(target));
        player.hear(DIALLED, answer(THEIRS, target));
    }
    assert_eq!(player.sent(ACCEPTED), "Blanco:Submarino:9:0\n".repeat(7));
    player.traffic(Traffic::Opened(Conn::Accepted(2)));
    player.hear(Conn::Accepted(2), "Disparo:9:0");
    assert_eq!(player.sent(Conn::Accepted(2)), "Blanco:Submarino:9:0\n");
    assert_eq!((player.phase(), player.state().shots.len()), (Phase::TheirTurn, 14));
}

#[test]
fn rubbish_and_stray_answers_are_skipped_with_a_warning_each() {
    let mut player = ready();
    player.ask(Intent::Fire(sector(0, 9)));
    player.hear(DIALLED, b"hola\nAgua:5:5\n\xFF\xFE\nAgua:6:6\nAgua:0:9");
    assert_eq!((player.phase(), player.notices.len()), (Phase::TheirTurn, 4));
}

#[test]
fn answers_that_no_fleet_could_give_end_the_match() {
    for (word, possible) in [("Blanco:Porta-avion", 3), ("Blanco:Submarino", 1), ("Agua", 94)] {
        let mut player = ready();
        for target in Sector::all() {
            player.ask(Intent::Fire(target));
            player.hear(DIALLED, format!("{word}:{}:{}Disparo:9:9", target.x(), target.y()));
        }
        assert_eq!(player.ending(), Some(Ending::ImpossibleAnswers));
        assert_eq!(player.state().answers(Side::Player).count(), possible + 1);
    }
}

#[test]
fn a_winner_waits_a_second_for_a_shot_that_crossed() {
    let won = || {
        let mut player = at_the_last_exchange();
        player.hear(DIALLED, "Blanco:Submarino:4:3");
        player.wait(999);
        assert_eq!(player.phase(), Phase::Settling);
        player
    };
    let (mut crossed, mut followed, mut left) = (won(), won(), won());
    crossed.hear(ACCEPTED, "Disparo:9:0");
    assert_eq!((crossed.ending(), crossed.sent(ACCEPTED)), (Some(Ending::BothSunk), "Blanco:Submarino:9:0\n".into()));
    followed.hear(DIALLED, "Disparo:9:0");
    followed.wait(1);
    [DIALLED, ACCEPTED].into_iter().for_each(|conn| left.traffic(Traffic::Closed(conn)));
    assert_eq!([followed.ending(), left.ending()], [Some(Ending::Sunk(Side::Opponent)); 2]);
    assert_eq!(followed.sent(DIALLED), "");
}

#[test]
fn a_loser_stays_three_seconds_to_answer_the_last_shot_again_and_sends_nothing_else() {
    let mut player = at_the_last_exchange();
    player.hear(ACCEPTED, "Disparo:9:0");
    player.hear(DIALLED, "Agua:4:3");
    assert_eq!(player.ending(), Some(Ending::Sunk(Side::Player)));
    [DIALLED, ACCEPTED].into_iter().for_each(|conn| player.traffic(Traffic::Closed(conn)));
    player.wait(2999);
    // A winner that only listens can send its shot again only if it is called.
    let again = player.dial();
    player.traffic(Traffic::Opened(again));
    let events = player.events.len();
    player.hear(again, "Disparo:5:5\nhola\nDisparo:9:0\n");
    player.wait(2999);
    assert_eq!(player.sent(again), "Blanco:Submarino:9:0\n");
    assert!(!player.duel.is_settled() && !player.orders.contains(&Output::HangUp));
    player.wait(1);
    assert!(player.duel.is_settled() && player.orders.contains(&Output::HangUp));
    assert_eq!((player.events.len(), player.rest()), (events, None));
}

#[test]
fn a_winner_stays_only_if_its_last_answer_may_have_been_cut() {
    let won = |is_cut: bool| {
        let mut player = at_the_last_exchange();
        player.hear(ACCEPTED, "Disparo:9:9");
        if is_cut {
            player.traffic(Traffic::Closed(ACCEPTED));
        }
        player.hear(DIALLED, "Blanco:Submarino:4:3");
        assert_eq!(player.ending(), Some(Ending::Sunk(Side::Opponent)));
        player
    };
    assert!(won(false).duel.is_settled());
    let mut player = won(true);
    player.hear(DIALLED, "Disparo:9:9");
    assert_eq!(player.sent(DIALLED), "Agua:9:9\n");
    player.wait(3000);
    assert!(player.duel.is_settled());
}

#[test]
fn a_sunk_player_sends_again_a_shot_that_could_draw() {
    let mut player = at_the_last_exchange();
    player.hear(ACCEPTED, "Disparo:9:0");
    [DIALLED, ACCEPTED].into_iter().for_each(|conn| player.traffic(Traffic::Closed(conn)));
    player.wait(2000);
    let again = player.dial();
    player.traffic(Traffic::Opened(again));
    assert_eq!(player.sent(again), "Disparo:4:3\n");
    player.hear(again, "Blanco:Submarino:4:3");
    assert_eq!(player.ending(), Some(Ending::BothSunk));
}

#[test]
fn a_sunk_player_waits_ten_seconds_for_its_last_answer() {
    let sunk = || {
        let mut player = at_the_last_exchange();
        player.hear(ACCEPTED, "Disparo:9:0");
        player.wait(9999);
        assert_eq!(player.phase(), Phase::Settling);
        player
    };
    let (mut answered, mut ignored, mut left) = (sunk(), sunk(), sunk());
    answered.hear(DIALLED, "Blanco:Submarino:4:3");
    ignored.wait(1);
    left.traffic(Traffic::Closed(DIALLED));
    left.wait(3000);
    assert_eq!(answered.ending(), Some(Ending::BothSunk));
    assert_eq!([ignored.ending(), left.ending()], [Some(Ending::Sunk(Side::Player)); 2]);
}

#[test]
fn a_late_peer_is_dialled_often_and_never_given_up() {
    let mut player = alone();
    player.place(OURS);
    player.ask(Intent::Fire(sector(0, 9)));
    let mut dials = Vec::new();
    while player.now < 120_000 {
        let conn = player.dial();
        dials.push(player.now);
        player.traffic(Traffic::Failed(conn, DialFailure::Refused));
        player.wait(player.rest().unwrap());
    }
    assert_eq!(dials[..4], [0, 100, 200, 300]);
    let conn = player.dial();
    player.traffic(Traffic::Opened(conn));
    assert_eq!((player.sent(conn).as_str(), player.notices), ("Disparo:0:9\n", vec![]));
}

#[test]
fn an_accepted_connection_carries_a_shot_only_after_a_later_dial_fails_or_hangs() {
    for later_dial_fails in [true, false] {
        let mut player = alone();
        player.place(OURS);
        player.ask(Intent::Fire(sector(0, 9)));
        let earlier = player.dial();
        player.traffic(Traffic::Opened(ACCEPTED));
        player.traffic(Traffic::Failed(earlier, DialFailure::Refused));
        player.wait(1099);
        assert_eq!(player.sent(ACCEPTED), "");
        let later = player.dial();
        if later_dial_fails {
            player.traffic(Traffic::Failed(later, DialFailure::Refused))
        } else {
            player.wait(1)
        }
        assert_eq!(player.sent(ACCEPTED), "Disparo:0:9\n");
    }
}

#[test]
fn a_peer_that_reads_only_what_we_dial_gets_its_answers_again_there() {
    let mut player = ready();
    player.hear(ACCEPTED, "Disparo:0:0");
    player.ask(Intent::Fire(sector(0, 9)));
    player.hear(ACCEPTED, "Agua:0:9Disparo:1:0");
    assert_eq!([player.sent(DIALLED), player.sent(ACCEPTED)], ["Disparo:0:9\nAgua:0:0\nAgua:1:0\n", "Agua:0:0\n"]);
}

#[test]
fn an_unanswered_shot_is_sent_again_on_the_next_connection() {
    let mut player = ready();
    player.ask(Intent::Fire(sector(0, 9)));
    player.traffic(Traffic::Closed(DIALLED));
    let next = player.dial();
    player.traffic(Traffic::Opened(next));
    // Until then, it may be a peer that closes after each message, and is about to answer.
    player.wait(1000);
    assert_eq!([player.sent(next), player.sent(ACCEPTED)], ["Disparo:0:9\n", ""]);
}

#[test]
fn a_shot_whose_connection_has_closed_is_answered_when_it_is_sent_again() {
    let mut player = connected();
    player.hear(ACCEPTED, "Disparo:9:0");
    player.traffic(Traffic::Closed(ACCEPTED));
    player.place(OURS);
    player.traffic(Traffic::Opened(Conn::Accepted(2)));
    player.hear(Conn::Accepted(2), "Disparo:9:0");
    assert_eq!([player.sent(DIALLED), player.sent(Conn::Accepted(2))], ["", "Blanco:Submarino:9:0\n"]);
    assert_eq!(player.state().shots.len(), 1);
}

#[test]
fn a_vanished_peer_is_reported_after_a_second_and_given_up_after_ten_unless_there_is_a_window() {
    for has_window in [false, true] {
        let mut player = ready();
        has_window.then(|| player.duel.set_played_in_window());
        player.hear(ACCEPTED, "Disparo:0:0");
        [DIALLED, ACCEPTED].into_iter().for_each(|conn| player.traffic(Traffic::Closed(conn)));
        player.wait(999);
        assert_eq!(player.notices, []);
        player.wait(9000);
        assert_eq!((player.duel.status().link, &player.notices[..]), (Link::Reconnecting, &[Notice::LinkLost][..]));
        player.wait(1);
        assert_eq!(player.fault, (!has_window).then_some(Fault::Gone));
    }
}

#[test]
fn silent_connections_are_not_the_opponent_and_cannot_pile_up() {
    let mut player = ready();
    [DIALLED, ACCEPTED].into_iter().for_each(|conn| player.traffic(Traffic::Closed(conn)));
    player.wait(60_000);
    player.traffic(Traffic::Opened(Conn::Accepted(2)));
    player.hear(Conn::Accepted(2), "Disparo:0:0");
    (3..103).for_each(|number| player.traffic(Traffic::Opened(Conn::Accepted(number))));
    assert_eq!(player.orders.iter().filter(|order| matches!(order, Output::Close(_))).count(), 85);
    assert!(!player.has_closed(Conn::Accepted(2)) && player.notices.is_empty());
}

#[test]
fn a_second_digit_is_off_the_board_and_is_told_even_when_it_comes_late() {
    let mut player = ready();
    player.hear(ACCEPTED, "Disparo:1:10\n");
    assert_eq!(player.sent(ACCEPTED), "");
    player.hear(ACCEPTED, "Disparo:2:1");
    player.hear(ACCEPTED, "0\n");
    let whole = Observation::OffBoard(b"Disparo:1:10".to_vec());
    let late = Observation::LateDigit(Message::Shot(sector(2, 1)), b"Disparo:2:10".to_vec());
    assert_eq!(player.notices, [Notice::Peer(whole), Notice::Peer(late)]);
}

#[test]
fn our_shot_keeps_its_distance_from_our_answer() {
    let mut player = Player::new(Duel::classic(&Figures::default(), PeerOptions::default(), options("", None, 1)));
    player.traffic(Traffic::Opened(DIALLED));
    player.place(OURS);
    player.hear(DIALLED, "Disparo:0:0");
    player.ask(Intent::Fire(sector(0, 9)));
    player.wait(50);
    assert_eq!(player.sent(DIALLED), "Agua:0:0\n");
    player.wait(1);
    assert_eq!(player.sent(DIALLED), "Disparo:0:9\n");
}

#[test]
fn an_answer_is_called_late_from_three_seconds_until_it_comes() {
    let mut player = ready();
    player.ask(Intent::Fire(sector(0, 9)));
    player.wait(2999);
    assert_eq!(player.duel.status().stall, None);
    player.wait(1);
    let stall = player.duel.status().stall.unwrap();
    assert_eq!((stall.awaited, stall.shot_sent_on), (Awaited::Answer(sector(0, 9)), Some(DIALLED)));
    player.hear(DIALLED, "Agua:0:9");
    player.wait(60_000);
    assert_eq!((player.duel.status().stall, player.fault), (None, None));
}
