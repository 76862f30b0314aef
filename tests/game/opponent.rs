//! What the screen tells of the opponent and its fleet.

use bnv2::Timed;
use bnv2::battle::{Answer, Direction, Event, Level, Match, Mode, Placement, Ruleset, Setup, Ship, Side, Weapon};
use bnv2::duel::{Intent, Phase};
use bnv2::game::messages::StartMatch;
use bnv2::game::{Layout, Profile, Screen, Stage, Watch};
use bnv2::keys::ComboBook;
use bnv2::replay::Replay;
use bnv2::session::{Against, Plan, Session, Update};
use test_support::free_port;
use test_support::matches::{SoloMatch, weapon_at};

use crate::rig::{Rig, sector, text};

/// A match in which the player has missed, and the opponent then hits three times, sinks a ship, and misses.
fn a_long_turn() -> Vec<Timed<Event>> {
    let rules = Ruleset::ARCADE;
    let mut events = vec![Event::Began(Setup { mode: Mode::Solo(Level::HARD), rules, player: String::new() })];
    for (y, &ship) in (0..).zip(rules.ships()) {
        events.push(Event::Placed(Placement::new(rules, ship, sector(0, y), Direction::Horizontal).unwrap()));
    }
    events.push(Event::Ready);
    for (by, target, answer) in [
        (Side::Player, sector(9, 9), Answer::Water),
        (Side::Opponent, sector(0, 0), Answer::Hit(Ship::Carrier)),
        (Side::Opponent, sector(0, 4), Answer::Hit(Ship::Destroyer)),
        (Side::Opponent, sector(1, 4), Answer::Hit(Ship::Destroyer)),
        (Side::Opponent, sector(2, 5), Answer::Water),
    ] {
        events.extend([Event::Fired(by, target), Event::Answered(by, answer)]);
    }
    (0..).step_by(100).zip(events).map(|(at, what)| Timed { at, what }).collect()
}

#[test]
fn the_opponent_s_whole_turn_is_marked_called_and_summed_up() {
    let mut rig = Rig::new(Screen::Menu);
    rig.send(Watch::new(Replay { duration: 3000, events: a_long_turn(), ..Replay::default() }));
    rig.until_seen("DESTROYER SUNK!");
    rig.assert_sees("3 HITS IN A ROW!");
    rig.until_seen("4 shots · 3 hits · 1 sunk");
    assert_eq!(rig.get::<Stage>().last_turn(Side::Opponent).count(), 4);
}

#[test]
fn a_weapon_gets_no_credit_for_the_plain_shots_that_follow_it() {
    let mut solo = SoloMatch::arcade_after_misses(3);
    solo.act(weapon_at(Weapon::named("shoryuken").unwrap(), 3, 0));
    assert_turn_is_summed_up_as(&solo, "Shoryuken · 1 hit");
    solo.fire(&[(2, 0)]);
    assert_turn_is_summed_up_as(&solo, "4 shots · 2 hits");
}

#[track_caller]
fn assert_turn_is_summed_up_as(solo: &SoloMatch, summary: &str) {
    let mut rig = Rig::new(Screen::Menu);
    rig.send(Watch::new(Replay { duration: 20_000, events: solo.events.clone(), ..Replay::default() }));
    rig.until_seen(summary);
}

#[test]
fn hits_on_a_hidden_paper_fleet_come_off_no_ship_until_one_sinks() {
    let mut events = vec![Event::Began(Setup { rules: Ruleset::PAPER, ..Setup::default() })];
    for (x, sunk) in [(0, false), (2, false), (4, false), (6, true)] {
        events.extend([
            Event::Fired(Side::Player, sector(x, 0)),
            Event::Answered(Side::Player, Answer::Unnamed { sunk }),
        ]);
    }
    let events: Vec<_> = events.into_iter().map(|what| Timed { at: 0, what }).collect();
    let mut stage = Stage::default();
    stage.state = Match::after(&events);
    stage.set_time(10_000);
    assert_eq!(Ship::PAPER.map(|ship| stage.known_hits(Side::Opponent, ship)), [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
}

#[test]
fn the_start_is_called_and_the_computer_stands_on_a_deck_of_its_own() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.tap(bevy::prelude::KeyCode::Space);
    rig.until_phase(|phase| phase == Phase::Confirming);
    rig.click("placing-start");
    rig.until_seen("FIGHT!");
    assert!(rig.get::<Layout>().their_deck.is_positive());
}

#[test]
fn a_host_is_shown_nobody_until_a_guest_comes() {
    let port = free_port();
    let mut rig = Rig::new(Screen::Menu);
    rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
    rig.until_seen(&text("nobody-yet"));
    assert!(!rig.get::<Layout>().their_deck.is_positive());
    rig.assert_does_not_see(&text("opponent-online"));
}

#[test]
fn a_name_typed_in_the_form_reaches_the_friend_who_is_announced_and_named_in_the_chat() {
    let port = free_port();
    let mut rig = Rig::new(Screen::HostSetup);
    rig.click("setup-name-hint");
    rig.write("Ana");
    rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
    rig.until_seen(&text("nobody-yet"));

    let against = Against::Join { address: format!("127.0.0.1:{port}"), password: None };
    let plan = Plan { name: "Bruno".into(), ..rig.get::<Profile>().plan(against) };
    let guest = Session::open(plan, ComboBook::built_in()).unwrap().spawn(false, || {});
    rig.until_seen("Bruno is here.");
    let is_greeted = |update: Update| matches!(update, Update::Event(event) if event.what == Event::Met("Ana".into()));
    rig.until(|_| guest.updates().any(is_greeted));
    guest.send(Intent::Say("hola".into()));
    rig.until(|rig| rig.texts().contains(&"Bruno: hola"));
    assert!(rig.get::<Layout>().their_deck.is_positive());
}
