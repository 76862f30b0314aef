//! Combos that use long holds: one that begins with a hold, a larger shape, and the guard.

use bnv2_duel::duel::{Duel, Input, Intent, Phase, Ticket};
use bnv2_rules::battle::{
    Armed, Event, FleetKind, Level, Loadout, Mode, Perk, Perks, Refusal, Ruleset, Setup, Side, Weapon,
};
use bnv2_rules::keys::{Key, KeyClock, LONG_HOLD};
use bnv2_rules::{Millis, Timed};

use crate::support::{OURS, Player, THEIRS, fleet, options};

const TAP: Millis = 40;

fn weapon(id: &str) -> Weapon {
    Weapon::named(id).unwrap()
}

/// It is the first turn of a player who carries a torpedo, a sonar and a guard.
fn with_meter(meter: u8) -> Player {
    let rules = Ruleset { fleet: FleetKind::Classic, ..Ruleset::ARCADE };
    let setup = Setup { mode: Mode::Solo(Level::EASY), rules, player: String::new() };
    let loadout = Loadout::new(&["torpedo", "sonar", "smokescreen"].map(weapon)).unwrap();
    let mut perks = Perks::default();
    perks.add(Perk::HeadStart, meter);
    let mut events =
        vec![Event::Began(setup), Event::Equipped(Side::Player, loadout), Event::Granted(Side::Player, perks)];
    events.extend(fleet(OURS).placements().map(Event::Placed));
    events.push(Event::Ready);
    let events: Vec<_> = events.into_iter().map(|what| Timed { at: 0, what }).collect();
    Player::new(Duel::resume(&events, Ticket::Solo(THEIRS.into()), 0, options("", None, 1)).unwrap())
}

fn edge(player: &mut Player, key: Key, down: bool) {
    player.handle(Input::Key { key, down, at: player.now, clock: KeyClock::X11 });
}

fn press(player: &mut Player, presses: &[(Key, Millis)]) {
    for &(key, held) in presses {
        edge(player, key, true);
        player.wait(held);
        edge(player, key, false);
        player.wait(TAP);
    }
}

#[test]
fn a_held_direction_winds_a_weapon_up_even_while_it_moves_the_cursor() {
    let mut player = with_meter(8);
    press(&mut player, &[(Key::S, TAP), (Key::W, TAP), (Key::K, TAP)]);
    assert_eq!(player.duel.view().armed, None);
    player.wait(1000);
    edge(&mut player, Key::S, true);
    player.wait(LONG_HOLD);
    player.ask(Intent::Step(Key::S));
    edge(&mut player, Key::S, false);
    press(&mut player, &[(Key::W, TAP), (Key::K, TAP)]);
    assert_eq!(player.duel.view().armed, Some(Armed { weapon: weapon("torpedo"), by_combo: true }));
    let keys = &player.keys;
    assert_eq!(keys.presses()[keys.combos()[0].presses.start].held, Some(LONG_HOLD));
}

#[test]
fn holding_the_last_key_gives_the_larger_shape_if_the_meter_can_pay() {
    let sonar = weapon("sonar");
    let after_holding = |meter, held| {
        let mut player = with_meter(meter);
        press(&mut player, &[(Key::D, TAP), (Key::S, TAP), (Key::A, TAP), (Key::K, held)]);
        player.wait(1000);
        (player.duel.view().armed.unwrap().weapon, player.refusals.len())
    };
    assert_eq!(after_holding(8, LONG_HOLD - 1), (sonar, 0));
    assert_eq!(after_holding(8, LONG_HOLD), (sonar.larger().unwrap(), 0));
    assert_eq!(after_holding(sonar.price(true), LONG_HOLD), (sonar, 1));
}

#[test]
fn l_pencils_when_tapped_and_raises_the_guard_when_held() {
    let mut player = with_meter(8);
    press(&mut player, &[(Key::L, LONG_HOLD - 1)]);
    assert_eq!((player.duel.view().pencilled.len(), player.state().is_guarded(Side::Player)), (1, false));
    edge(&mut player, Key::L, true);
    player.wait(LONG_HOLD);
    assert_eq!((player.duel.view().pencilled.len(), player.state().is_guarded(Side::Player)), (1, true));
    assert_eq!(player.phase(), Phase::YourTurn);
    assert_eq!(player.state().meter(Side::Player), 8 - weapon("smokescreen").price(true));
    assert_eq!(player.keys.combos()[0].name, "Smokescreen");
}

#[test]
fn a_guard_that_cannot_be_paid_for_is_refused_and_pencils_nothing() {
    let mut player = with_meter(0);
    press(&mut player, &[(Key::L, LONG_HOLD)]);
    assert!(matches!(player.refusals[..], [Refusal::LowMeter { .. }]), "{:?}", player.refusals);
    assert!(player.duel.view().pencilled.is_empty());
}
