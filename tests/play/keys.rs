//! The ten keys in a battle, and combos that never cost a turn.

use bnv2::Millis;
use bnv2::Timed;
use bnv2::battle::{Direction, Level, Match, Ruleset, Sector, Ship, Side};
use bnv2::duel::{Duel, Input, Intent, Options, Phase};
use bnv2::keys::{Combo, ComboBook, Key, KeyClock, KeyTrack, Sequence};
use bnv2::replay::Timeline;
use bnv2::storage::Folders;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{OURS, Player, options, sector};

/// Too slow for a combo, and quick enough for one.
const SLOWLY: Millis = 400;
const QUICKLY: Millis = 80;

fn placing(rules: Ruleset, combos: ComboBook) -> Player {
    Player::new(Duel::solo(Level::Easy, rules, Options { combos, ..options("", None, 1) }))
}

/// It is the player's turn, and the cursor is at 4,5.
fn in_battle(combos: ComboBook) -> Player {
    let mut player = placing(Ruleset::CLASSIC, combos);
    player.place(OURS);
    player
}

fn keys(text: &str) -> Vec<Key> {
    Sequence::parse(text, &ComboBook::built_in()).keys
}

fn edge(player: &mut Player, key: Key, down: bool) {
    player.handle(Input::Key { key, down, at: player.now, clock: KeyClock::X11 });
}

/// Presses each key `gap` after the one before, and holds it for 30 ms.
fn tap(player: &mut Player, text: &str, gap: Millis) {
    for key in keys(text) {
        player.wait(gap - 30);
        edge(player, key, true);
        player.wait(30);
        edge(player, key, false);
    }
}

/// The player's shots, and the combo that each carried.
fn shots(state: &Match) -> Vec<(Sector, Option<&str>)> {
    state.shots_by(Side::Player).map(|shot| (shot.target, shot.charge.as_deref())).collect()
}

#[test]
fn the_cursor_steps_runs_wraps_and_jumps() {
    let mut player = in_battle(ComboBook::built_in());
    for (text, x, y) in [("W", 4, 6), ("A", 3, 6), ("SS", 3, 4), ("D", 4, 4), ("JA<SPACE>", 5, 4)] {
        tap(&mut player, text, SLOWLY);
        assert_eq!(player.duel.view().cursor, sector(x, y), "{text}");
    }
    edge(&mut player, Key::Shift, true);
    tap(&mut player, "WDD", SLOWLY);
    assert_eq!(player.duel.view().cursor, sector(1, 7));
}

#[test]
fn keys_place_turn_and_lift_ships_and_then_pencil_fire_and_pause() {
    let mut player = placing(Ruleset::GRAND, ComboBook::built_in());
    tap(&mut player, "KJ", SLOWLY);
    let carrier = player.state().fleet.get(Ship::Carrier).unwrap();
    assert_eq!((carrier.origin(), carrier.direction()), (sector(4, 5), Direction::Vertical));
    tap(&mut player, "L", SLOWLY);
    assert_eq!(player.phase(), Phase::Placing(Ship::Carrier));
    tap(&mut player, "<SPACE>JLDLLJ<ENTER>", SLOWLY);
    assert_eq!((player.duel.view().pencilled, player.pauses), (sector(4, 5).into(), 1));
    assert_eq!(shots(player.state()), [(sector(5, 5), None)]);
}

#[test]
fn a_combo_fires_nothing_charges_one_shot_and_is_recorded() {
    let mut player = in_battle(ComboBook::built_in());
    tap(&mut player, "W", SLOWLY);
    tap(&mut player, "DSDJ", QUICKLY);
    assert_eq!((player.phase(), player.duel.view().cursor), (Phase::YourTurn, sector(4, 6)));
    tap(&mut player, "JDJ", SLOWLY);
    tap(&mut player, "WDDJ", QUICKLY);
    player.ask(Intent::Fire(sector(0, 0)));

    let replay = player.recording();
    let fired = [(sector(4, 6), Some("Hadouken")), (sector(5, 6), None), (sector(0, 0), Some("Shoryuken"))];
    assert_eq!(shots(&Match::after(&replay.events)), fired);
    let combos = Vec::from_iter(replay.keys.combos().iter().map(|combo| (combo.name.as_str(), combo.at)));
    assert_eq!(combos, [("Hadouken", 690), ("Shoryuken", 2210)]);
    assert!(replay.keys.presses().iter().all(|press| press.held == Some(30)));
}

#[test]
fn a_combo_allows_250_ms_between_presses_and_no_more() {
    for (gap, fired) in [(250, vec![]), (251, vec![(sector(6, 4), None)])] {
        let mut player = in_battle(ComboBook::built_in());
        tap(&mut player, "DSDJ", gap);
        assert_eq!(shots(player.state()), fired);
    }
}

#[test]
fn a_combo_works_on_the_opponents_turn() {
    let mut player = in_battle(ComboBook::built_in());
    player.duel.set_relaxed();
    tap(&mut player, "J", SLOWLY);
    tap(&mut player, "DSDJ", QUICKLY);
    assert_eq!((player.phase(), player.state().charge.as_deref()), (Phase::TheirTurn, Some("Hadouken")));
    assert_eq!(player.refusals, []);
}

#[test]
fn a_punch_inside_a_users_combo_fires_only_if_the_combo_is_not_finished() {
    let (home, mut book) = (tempfile::tempdir().unwrap(), ComboBook::built_in());
    book.add(Combo { name: "Uno-dos".into(), keys: keys("JWJ") }, &Folders::under(home.path())).unwrap();
    for (text, fired, cursor) in [("JWJ", vec![], sector(4, 5)), ("JW", vec![(sector(4, 5), None)], sector(4, 6))] {
        let mut player = in_battle(book.clone());
        tap(&mut player, text, QUICKLY);
        player.wait(SLOWLY);
        assert_eq!((shots(player.state()), player.duel.view().cursor), (fired, cursor));
    }
}

#[test]
fn a_held_key_is_one_press() {
    let mut player = in_battle(ComboBook::built_in());
    for down in [false, true, true, true, false] {
        player.wait(100);
        edge(&mut player, Key::D, down);
    }
    assert_eq!(Vec::from_iter(player.keys.presses().iter().map(|press| (press.at, press.held))), [(200, Some(300))]);
    assert_eq!(player.duel.view().cursor, sector(5, 5));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_replay_shows_what_the_live_match_showed_after_every_input(
        edges in vec((select(keys("WASDDDJJJKL<SPACE><SHIFT><ENTER>")), 1..120 as Millis), 0..500),
        rules in select(&Ruleset::ORIGINAL[..]),
    ) {
        let mut player = placing(rules, ComboBook::built_in());
        let mut live = Vec::new();
        for (key, gap) in edges {
            player.wait(gap);
            let down = !player.keys.is_down(key);
            edge(&mut player, key, down);
            live.push((player.now, (player.state().clone(), *player.duel.view())));
        }
        let timeline = Timeline::new(player.recording());
        for (time, state) in live {
            prop_assert_eq!(timeline.at(time), state);
        }
        let track = &timeline.replay().keys;
        let taps = track.presses().iter().map(|press| Timed { at: press.at, what: press.key });
        let from_file = KeyTrack::tapped(taps, &ComboBook::built_in());
        prop_assert_eq!((track, track.combos()), (&player.keys, from_file.combos()));
    }
}
