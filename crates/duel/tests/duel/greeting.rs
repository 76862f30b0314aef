//! Who gets into an online match, and what those who do not are told.

use bnv2_duel::duel::{Duel, Fault, Intent, Link, Notice, Output, Phase, Stranger, WaitingHost};
use bnv2_duel::protocol::{Conn, DialFailure, Traffic};
use bnv2_rules::battle::{Level, Ruleset, Side};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Client, Player, Rival, THEIRS, World, options, sector};

fn meeting(hosts: Option<&str>, guests: Option<&str>, seed: u64) -> World {
    let host = Duel::host(Ruleset::GRAND, hosts, options("Ana", Some(Level::EASY), seed));
    let guest = Duel::join(guests, options("Bruno", Some(Level::EASY), seed));
    let mut world = World::new([host, guest].map(Player::new), seed);
    world.run_until(|world| world.players[1].fault.is_some() || !world.players[1].state().shots.is_empty());
    world
}

/// A guest whose dial has got through.
fn guest() -> (Player, Conn) {
    let mut guest = Player::new(Duel::join(None, options("", None, 1)));
    let conn = guest.dial();
    guest.traffic(Traffic::Opened(conn));
    (guest, conn)
}

#[track_caller]
fn assert_plays_on(rival: &mut Rival) {
    rival.answer_as(THEIRS, &[sector(0, 0)]);
    assert_eq!((rival.host.phase(), rival.host.state().answers(Side::Player).count()), (Phase::TheirTurn, 1));
    assert!(!rival.host.has_closed(rival.conn));
}

#[test]
fn names_and_rules_are_agreed() {
    let [host, guest] = meeting(None, None, 1).players;
    assert_eq!((host.state().opponent.as_str(), guest.state().opponent.as_str()), ("Bruno", "Ana"));
    assert_eq!(guest.state().setup.rules, Ruleset::GRAND);
}

#[test]
fn either_side_alone_can_turn_the_toss_and_the_seed_cannot() {
    let starter = |changed: usize, entropy: u64| {
        let mut sides = [options("Ana", Some(Level::EASY), 0), options("Bruno", Some(Level::EASY), 0)];
        sides[changed].entropy = options("", None, entropy).entropy;
        let [host, guest] = sides;
        let mut world =
            World::new([Duel::host(Ruleset::CLASSIC, None, host), Duel::join(None, guest)].map(Player::new), 0);
        world.run_until(|world| !world.players[0].state().shots.is_empty());
        world.players[0].state().shots[0].by
    };
    for changed in [0, 1] {
        let hosts = (0..40).filter(|&entropy| starter(changed, entropy) == Side::Player).count();
        assert!((10..=30).contains(&hosts), "the host started {hosts} of 40");
    }
}

#[test]
fn a_password_lets_in_only_those_who_know_it_and_never_crosses_the_wire() {
    let right = Some("tres tristes tigres");
    for (given, fault) in
        [(right, None), (Some("tres"), Some(Fault::WrongPassword)), (None, Some(Fault::PasswordNeeded))]
    {
        let World { players: [host, guest], written, .. } = meeting(right, given, 1);
        assert_eq!(
            host.notices,
            Vec::from_iter(fault.is_some().then_some(Notice::TurnedAway(Stranger::WrongPassword)))
        );
        assert_eq!(host.duel.waits_for_guest(), fault.is_some().then_some(WaitingHost { has_password: true }));
        assert_eq!(guest.fault, fault);
        assert!(!String::from_utf8(written.concat()).unwrap().contains("tres"));
    }
    let mut rival = Rival::new(right);
    rival.client.password.extend(right);
    rival.connect("");
    assert_eq!(
        (rival.last("challenge").unwrap()["locked"].as_bool(), rival.host.duel.waits_for_guest()),
        (Some(true), None)
    );
}

#[test]
fn a_guest_with_a_password_leaves_a_host_that_has_none() {
    let World { players: [host, guest], written, .. } = meeting(None, Some("sardina"), 1);
    assert_eq!(
        (guest.fault, host.duel.waits_for_guest()),
        (Some(Fault::NoPassword), Some(WaitingHost { has_password: false }))
    );
    assert!(!String::from_utf8(written.concat()).unwrap().contains("proof"));
}

#[test]
fn a_line_end_is_no_part_of_a_password() {
    for (hosts, guests) in [("a b\n", "a b"), ("a b", "a b\r\n"), ("a b\r", "\na b\n")] {
        assert_eq!(meeting(Some(hosts), Some(guests), 1).players[1].fault, None);
    }
    assert_eq!(meeting(Some("a b"), Some("ab"), 1).players[1].fault, Some(Fault::WrongPassword));
}

#[test]
fn strangers_are_told_why_and_dropped_while_the_match_goes_on() {
    for (words, stranger, reason) in [
        ("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".into(), Stranger::OtherProtocol, "protocol"),
        ("Disparo:1:2\n".into(), Stranger::OtherProtocol, "protocol"),
        ("x".repeat(5000), Stranger::OtherProtocol, "protocol"),
        (format!("BNV2 1\n{}", "x\n".repeat(100)), Stranger::OtherProtocol, "protocol"),
        ("\r\n".repeat(10_000), Stranger::OtherProtocol, "protocol"),
        ("BNV2 2 with more to say\n".into(), Stranger::OtherVersion, "version"),
    ] {
        let mut rival = Rival::playing(THEIRS);
        let conn = rival.open();
        rival.host.hear(conn, words);
        assert_eq!(rival.host.sent(conn), format!("BNV2 1\n{{\"type\":\"refuse\",\"reason\":\"{reason}\"}}\n"));
        assert!(rival.host.has_closed(conn));
        assert_eq!(rival.host.notices, [Notice::TurnedAway(stranger)]);
        assert_plays_on(&mut rival);
    }
}

#[test]
fn a_copy_that_names_no_revision_is_told_to_update() {
    let mut rival = Rival::new(None);
    rival.conn = rival.open();
    rival.say(&Client::hello().replace("revision", "other"));
    assert!(rival.last("refuse").unwrap()["reason"].as_str().unwrap().ends_with("update it"));
    assert_eq!(rival.host.notices, [Notice::TurnedAway(Stranger::Outdated)]);
    assert_eq!(rival.host.duel.waits_for_guest(), Some(WaitingHost { has_password: false }));
}

#[test]
fn a_second_joiner_is_turned_away_even_while_the_link_is_cut() {
    for is_cut in [false, true] {
        let mut rival = Rival::playing(THEIRS);
        is_cut.then(|| rival.host.traffic(Traffic::Closed(rival.conn)));
        let (conn, (mut second, dialled)) = (rival.open(), guest());
        for _ in 0..2 {
            rival.host.hear(conn, second.sent(dialled));
            second.hear(dialled, rival.host.sent(conn));
        }
        assert_eq!(
            (second.fault, &rival.host.notices[..]),
            (Some(Fault::Full), &[Notice::TurnedAway(Stranger::Latecomer)][..])
        );
        assert!(second.events.is_empty());
        if !is_cut {
            assert_plays_on(&mut rival);
        }
    }
}

#[test]
fn a_greeting_that_is_played_again_lets_nobody_in() {
    let mut rival = Rival::playing(THEIRS);
    let (conn, join) = (rival.open(), rival.client.join(&rival.last("challenge").unwrap()));
    rival.host.hear(conn, format!("{}{join}\n", Client::hello()));
    assert!(rival.host.sent(conn).ends_with("\"full\"}\n"));
    assert_plays_on(&mut rival);
}

#[test]
fn silent_connections_are_dropped_and_cannot_keep_the_player_out() {
    let mut rival = Rival::new(None);
    let silent: Vec<Conn> = (0..500).map(|_| rival.open()).collect();
    assert_eq!(silent.iter().filter(|&&conn| !rival.host.has_closed(conn)).count(), 32);
    rival.knock();
    (0..500).for_each(|_| _ = rival.open());
    rival.note(json!({"type": "sync", "round": 1, "history": ""}));
    rival.linger(8000);
    assert!(matches!(rival.host.duel.status().link, Link::Up { .. }));
    assert_eq!(rival.host.orders.iter().filter(|order| matches!(order, Output::Close(_))).count(), 1000);
}

#[test]
fn unknown_lines_are_skipped_and_an_endless_one_costs_only_its_connection() {
    let mut rival = Rival::playing(THEIRS);
    rival.say("\r\n\n");
    assert_eq!(rival.host.notices, []);
    rival.say("{\"type\":\"emote\"}\n{\"type\":\"chat\"}\nhola\n{\"type\":\"ping\",\"stamp\":7,\"new\":1}\r\n");
    assert_eq!(
        (rival.last("pong").unwrap()["stamp"].as_u64(), &rival.host.notices[..]),
        (Some(7), &[Notice::Rubbish][..])
    );
    rival.say(&"x".repeat(4096));
    assert!(!rival.host.has_closed(rival.conn));
    rival.say("x");
    assert!(rival.host.has_closed(rival.conn));
    rival.connect("");
    assert_plays_on(&mut rival);
}

#[test]
fn a_guest_names_what_it_has_reached_instead_of_a_host() {
    for (words, fault) in [
        ("BNV2 2\n", Fault::Version(2)),
        ("HTTP/1.1 400 Bad Request\r\n", Fault::NotAHost),
        ("Disparo:1:1\n", Fault::NotAHost),
        ("BNV2 1\n{\"type\":\"refuse\",\"reason\":\"\\u001b[2Jasleep\"}\n", Fault::Refused("[2Jasleep".into())),
    ] {
        let (mut guest, conn) = guest();
        guest.hear(conn, words);
        assert_eq!(guest.fault, Some(fault));
    }
}

#[test]
fn a_guest_refuses_unknown_rules_by_name_and_a_host_that_is_too_old_or_lacks_the_secret() {
    for (from, to, fault) in [
        ("classic", "giant", Fault::Rules("giant".into())),
        ("revision", "other", Fault::Outdated),
        ("", "", Fault::OtherMatch),
    ] {
        let (mut rival, (mut guest, dialled)) = (Rival::new(None), guest());
        let conn = rival.open();
        rival.host.hear(conn, guest.sent(dialled));
        guest.hear(dialled, rival.host.sent(conn));
        rival.host.hear(conn, guest.sent(dialled));
        let mut welcome: serde_json::Value = serde_json::from_str(&rival.host.sent(conn).replace(from, to)).unwrap();
        if fault == Fault::OtherMatch {
            welcome["proof"] = "0".repeat(64).into();
        }
        guest.hear(dialled, format!("{welcome}\n"));
        assert_eq!(guest.fault, Some(fault));
    }
}

#[test]
fn a_join_that_gets_nowhere_names_the_cause_after_ten_seconds_and_ends_after_a_minute() {
    for failure in [DialFailure::Refused, DialFailure::NoRoute, DialFailure::NoReply, DialFailure::Mute] {
        let mut guest = Player::new(Duel::join(None, options("", None, 1)));
        while let Some(rest) = guest.rest() {
            if guest.orders.iter().any(|order| matches!(order, Output::Dial(_))) {
                let conn = guest.dial();
                guest.traffic(if failure == DialFailure::Mute {
                    Traffic::Opened(conn)
                } else {
                    Traffic::Failed(conn, failure)
                });
                continue;
            }
            guest.wait(rest);
            assert_eq!(guest.notices, Vec::from_iter((guest.now >= 10_000).then_some(Notice::Stalled(failure))));
        }
        assert_eq!((guest.now, guest.fault), (65_000, Some(Fault::Unreachable(failure))));
    }
}

fn any_line() -> impl Strategy<Value = String> {
    let word = prop::sample::select(vec!["resign", "checked", "done", "rematch", "sync", "join", "toss", "reveal"]);
    prop_oneof![
        4 => "(Disparo|Agua|Blanco:(Crucero|Submarino|Destructor)):[0-2]:[0-2]",
        1 => word.prop_map(|kind| json!({"type": kind}).to_string()),
        1 => any::<u64>().prop_map(|stamp| json!({"type": "pong", "stamp": stamp}).to_string()),
        1 => "\\PC{0,20}",
    ]
}

proptest! {
    #[test]
    fn no_lines_make_a_host_break_the_turns_or_show_its_fleet_early(lines in vec(any_line(), 0..60)) {
        let mut rival = Rival::playing(THEIRS);
        for (line, turn) in lines.into_iter().zip(0..) {
            rival.host.ask(Intent::Fire(sector(turn % 3, turn / 3 % 3)));
            rival.say(&(line + "\n"));
            prop_assert!(rival.last("reveal").is_none() || matches!(rival.host.phase(), Phase::Settling | Phase::Over));
        }
        prop_assert!(rival.host.state().shots.windows(2).all(|pair| pair[0].by != pair[1].by));
    }
}
