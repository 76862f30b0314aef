//! The ten keys in a battle, and combos that never fight the aim.

use bnv2_duel::duel::{ComboNote, Duel, Input, Intent, Options, Phase, Preferences};
use bnv2_duel::replay::Timeline;
use bnv2_rules::Millis;
use bnv2_rules::Timed;
use bnv2_rules::battle::{Action, Armed, Direction, Level, Match, Preset, Ruleset, Sector, Ship, Side, Weapon};
use bnv2_rules::keys::{ComboBook, Key, KeyClock, KeyTrack, Sequence};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use test_support::weapons::{hadouken, shoryuken, tatsumaki};

use crate::support::{OURS, Player, options, sector, solo_in_battle, solo_in_battle_with};

/// Too slow for a combo, and quick enough for one.
const SLOWLY: Millis = 400;
const QUICKLY: Millis = 80;

fn placing(rules: Ruleset, combos: ComboBook) -> Player {
    Player::new(Duel::solo(Level::EASY, rules, Options { combos, ..options("", None, 1) }))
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
fn with_no_weapons_a_combo_is_a_plain_shot_with_a_look_and_is_recorded() {
    let mut player = in_battle(ComboBook::built_in());
    tap(&mut player, "W", SLOWLY);
    tap(&mut player, "DSDJ", QUICKLY);
    tap(&mut player, "DJ", SLOWLY);
    tap(&mut player, "ASAK", QUICKLY);
    player.ask(Intent::Fire(sector(0, 0)));

    let replay = player.recording();
    let fired = [(sector(6, 5), Some("Hadouken")), (sector(7, 5), None), (sector(0, 0), Some("Tatsumaki"))];
    assert_eq!(shots(&Match::after(&replay.events)), fired);
    let combos = Vec::from_iter(replay.keys.combos().iter().map(|combo| (combo.name.as_str(), combo.at)));
    assert_eq!(combos, [("Hadouken", 690), ("Tatsumaki", 1810)]);
    assert!(replay.keys.presses().iter().all(|press| press.held == Some(30)));
}

#[test]
fn a_combo_allows_250_ms_between_presses_and_no_more() {
    for (gap, look) in [(250, Some("Hadouken")), (251, None)] {
        let mut player = in_battle(ComboBook::built_in());
        tap(&mut player, "DSDJ", gap);
        assert_eq!(shots(player.state()), [(sector(6, 4), look)]);
    }
}

#[test]
fn a_punch_inside_a_combo_waits_only_while_that_combo_may_arm_a_weapon() {
    let book = ComboBook::with_own("[[combo]]\nname = 'Uno-dos'\nkeys = 'JWJ'\nweapon = 'shoryuken'");
    for (meter, text, fired, weapon) in [
        (2, "JWJ", vec![], Some(shoryuken())),
        (2, "JW", vec![sector(4, 5)], None),
        (0, "JWJ", vec![sector(4, 5), sector(4, 6)], None),
    ] {
        let mut player = solo_in_battle_with(meter, book.clone());
        tap(&mut player, text, QUICKLY);
        player.wait(1000);
        let targets: Vec<Sector> = shots(player.state())[meter..].iter().map(|shot| shot.0).collect();
        assert_eq!((targets, armed(&player), player.duel.view().cursor), (fired, weapon, sector(4, 6)));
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

/// Down, down with right, and right with punch.
fn roll_quarter_circle(player: &mut Player) {
    for (key, down) in
        [(Key::S, true), (Key::D, true), (Key::S, false), (Key::J, true), (Key::D, false), (Key::J, false)]
    {
        player.wait(40);
        edge(player, key, down);
    }
}

fn armed(player: &Player) -> Option<Weapon> {
    player.duel.view().armed.filter(|armed| armed.by_combo).map(|armed| armed.weapon)
}

#[test]
fn a_combo_that_is_paid_for_arms_its_weapon_where_the_keys_went_and_k_puts_it_away() {
    let mut player = solo_in_battle(2);
    tap(&mut player, "WDDJ", 190);
    assert_eq!((armed(&player), player.duel.view().cursor), (Some(shoryuken()), sector(6, 6)));
    tap(&mut player, "K", 190);
    assert_eq!((armed(&player), player.duel.view().cursor), (None, sector(6, 6)));
    tap(&mut player, "J", 190);
    assert_eq!(shots(player.state())[2..], [(sector(6, 6), None)]);
}

#[test]
fn a_last_key_up_to_150_ms_late_arms_the_weapon_at_the_price_of_its_button() {
    for (meter, gap, is_armed) in [(3, 251, true), (3, 400, true), (3, 401, false), (2, 300, false)] {
        let mut player = solo_in_battle(meter);
        tap(&mut player, "WDD", QUICKLY);
        tap(&mut player, "J", gap);
        let late = Armed { weapon: shoryuken(), by_combo: false };
        assert_eq!(player.duel.view().armed, is_armed.then_some(late), "{meter} after {gap} ms");
        assert_eq!(player.duel.status().combo_note, is_armed.then_some(ComboNote::Late(shoryuken())));
        assert_eq!(shots(player.state()).len() - meter, usize::from(!is_armed));
    }
}

#[test]
fn a_weapon_that_is_armed_and_aimed_unhurriedly_is_fired() {
    let mut player = solo_in_battle(4);
    player.ask(Intent::Arm(tatsumaki()));
    tap(&mut player, "WDD", QUICKLY);
    tap(&mut player, "J", 300);
    assert_eq!(player.state().shots[8].part_of.weapon(), Some((tatsumaki(), sector(6, 6))));
}

#[test]
fn a_thousand_shots_aimed_at_any_pace_are_all_fired_at_the_cursor() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(21);
    let (mut fired, mut combos, mut weapons) = (0, 0, 0);
    while fired < 1000 {
        let mut player = placing([Ruleset::ARCADE, Ruleset::GRAND][fired % 2], ComboBook::built_in());
        player.ask(Intent::Shuffle);
        player.ask(Intent::Ready);
        let mut cursor = player.duel.view().cursor;
        while player.phase() == Phase::YourTurn {
            for key in keys(["WDD", "DSD", "W", "AS", "SSA", "DWDD"].choose(&mut rng).unwrap()) {
                tap(&mut player, key.name(), rng.random_range(120..=300));
                cursor = cursor.wrapping_offset(key.direction().0, key.direction().1);
                assert_eq!(player.duel.view().cursor, cursor);
            }
            let before = player.state().shots.len();
            let is_open = player.state().chart(Side::Player).open().contains(cursor);
            tap(&mut player, "J", rng.random_range(120..=300));
            if player.state().shots.len() == before && player.duel.view().armed.is_some() {
                tap(&mut player, "J", rng.random_range(120..=300));
            }
            assert_eq!(player.duel.view().cursor, cursor);
            let Some(shot) = player.state().shots.get(before) else {
                assert!(!is_open, "J fired nothing at {cursor}");
                continue;
            };
            assert_eq!(shot.part_of.weapon().map_or(shot.target, |(_, aim)| aim), cursor);
            fired += 1;
            weapons += usize::from(shot.part_of.weapon().is_some());
        }
        combos += player.keys.combos().len();
    }
    assert!(combos > 100 && weapons > 20, "only {combos} combos and {weapons} weapons came up");
}

#[test]
fn each_combo_arms_its_weapon_for_one_less_even_on_the_opponents_turn() {
    for (text, weapon) in [("WDDJ", shoryuken()), ("ASAK", tatsumaki()), ("DSDJ", hadouken())] {
        let mut player = solo_in_battle(4);
        player.duel.set_played_in_window();
        player.ask(Intent::Fire(sector(5, 5)));
        tap(&mut player, text, QUICKLY);
        assert_eq!((player.phase(), armed(&player)), (Phase::TheirTurn, Some(weapon)));
        let cursor = player.duel.view().cursor;
        player.wait(5000);
        tap(&mut player, "WJ", SLOWLY);
        let action = &player.state().shots_by(Side::Player).next_back().unwrap().part_of;
        assert_eq!(action, &Action::Weapon { weapon, aim: cursor.wrapping_offset(0, 1), by_combo: true });
    }
}

#[test]
fn a_combo_that_the_meter_cannot_pay_for_is_a_plain_shot_and_says_why() {
    let mut player = solo_in_battle(1);
    tap(&mut player, "WDDJ", 190);
    assert_eq!(shots(player.state())[1..], [(sector(6, 6), Some("Shoryuken"))]);
    assert_eq!(player.duel.status().combo_note, Some(ComboNote::Unpaid { weapon: shoryuken(), cost: 2 }));
    assert_eq!((armed(&player), &player.refusals), (None, &vec![]));
}

#[test]
fn a_quarter_circle_is_a_hadouken_only_when_it_is_rolled_and_there_are_weapons() {
    let mut rolled = solo_in_battle(5);
    roll_quarter_circle(&mut rolled);
    assert_eq!((armed(&rolled), rolled.duel.view().cursor), (Some(hadouken()), sector(5, 4)));
    assert_eq!(rolled.keys.combos()[0].presses, 0..3);
    let (mut tapped, mut unarmed) = (solo_in_battle(5), in_battle(ComboBook::built_in()));
    tap(&mut tapped, "SDJ", QUICKLY);
    roll_quarter_circle(&mut unarmed);
    for player in [tapped, unarmed] {
        assert_eq!(shots(player.state()).last(), Some(&(sector(5, 4), None)));
    }
}

#[test]
fn arrows_repeats_and_the_setting_aim_and_fire_with_no_combo() {
    let [mut arrows, mut repeats, mut off] = [(); 3].map(|()| solo_in_battle(5));
    tap(&mut arrows, "WD", QUICKLY);
    for down in [true, false] {
        arrows.handle(Input::Arrow { key: Key::D, down, at: arrows.now, clock: KeyClock::X11 });
    }
    tap(&mut repeats, "WD", QUICKLY);
    repeats.ask(Intent::Step(Key::D));
    off.ask(Intent::Prefer(Preferences { combos: false, ..Preferences::default() }));
    tap(&mut off, "WDD", QUICKLY);
    for (mut player, presses) in [(arrows, 4), (repeats, 3), (off, 4)] {
        tap(&mut player, "J", QUICKLY);
        assert_eq!(shots(player.state()).last(), Some(&(sector(6, 6), None)));
        assert_eq!((player.keys.presses().len(), player.keys.combos().len()), (presses, 0));
    }
}

#[test]
fn no_combo_takes_the_j_that_places_a_ship() {
    let mut player = placing(Ruleset::CLASSIC, ComboBook::built_in());
    tap(&mut player, "WDDJ", QUICKLY);
    assert_eq!(player.state().fleet.get(Ship::Carrier).unwrap().origin(), sector(6, 6));
}

#[test]
fn a_users_combo_with_the_name_or_the_keys_of_a_weapon_keeps_its_name_and_arms_it() {
    for (name, text) in [("tatsumaki", "LLK"), ("Torbellino", "ASAK")] {
        let book = ComboBook::with_own(&format!("[[combo]]\nname = '{name}'\nkeys = '{text}'"));
        assert_eq!(book.combo_for(tatsumaki()).unwrap().keys, keys(text));
        let mut player = solo_in_battle_with(3, book);
        tap(&mut player, text, QUICKLY);
        assert_eq!((armed(&player), player.state().charge.as_deref()), (Some(tatsumaki()), Some(name)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_replay_shows_what_the_live_match_showed_after_every_input(
        edges in vec((select(keys("WASDDDJJJKL<SPACE><SHIFT><ENTER>")), 1..120 as Millis), 0..500),
        preset in select(&Preset::ALL[..]),
    ) {
        let mut player = placing(preset.rules(), ComboBook::built_in());
        let mut live = Vec::new();
        if !Ruleset::ORIGINAL.contains(&preset.rules()) || edges.len().is_multiple_of(2) {
            player.ask(Intent::Shuffle);
            player.ask(Intent::Ready);
        }
        // A file of keys has no placing, and no holds to roll a quarter circle with.
        let is_like_a_file = player.state().ready && preset != Preset::Arcade;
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
        prop_assert_eq!(track, &player.keys);
        prop_assert!(!is_like_a_file || track.combos() == from_file.combos());
    }
}
