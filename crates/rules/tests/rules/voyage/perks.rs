//! What each perk does to the meters and the turns.

use bnv2_rules::battle::{Event, Perk, Perks, Ruleset, Side, Turn};
use test_support::matches::{SoloMatch, weapon_at};
use test_support::weapons::tatsumaki;

/// Both fleets lie against the left edge of the five lowest rows, and both meters hold 5.
fn with_the_perk(perk: Perk, amount: u8) -> SoloMatch {
    let mut solo = SoloMatch::in_the_corner(Ruleset::ARCADE);
    for (side, amount) in [(Side::Player, amount), (Side::Opponent, 0)] {
        let mut perks = Perks::default();
        perks.add(Perk::HeadStart, 5);
        perks.add(perk, amount);
        solo.apply(Event::Granted(side, perks));
    }
    solo
}

/// What the perk adds to the player's meter and to the opponent's, in the course of `play`.
fn gains(perk: Perk, amount: u8, play: fn(&mut SoloMatch)) -> [i16; 2] {
    let [without, with] = [0, amount].map(|amount| {
        let mut solo = with_the_perk(perk, amount);
        play(&mut solo);
        solo.state
    });
    Side::BOTH.map(|side| i16::from(with.meter(side)) - i16::from(without.meter(side)))
}

#[test]
fn a_perk_changes_a_meter_on_its_own_occasion_and_on_no_other() {
    let occasions: [fn(&mut SoloMatch); 4] = [
        |sinking_a_ship| sinking_a_ship.fire(&[(0, 4), (1, 4)]),
        |losing_a_ship| losing_a_ship.fire(&[(9, 9), (0, 4), (1, 4)]),
        |missing| missing.act(weapon_at(tatsumaki(), 7, 7)),
        |hitting| hitting.act(weapon_at(tatsumaki(), 5, 0)),
    ];
    let nothing = [0, 0];
    for (perk, expected) in [
        (Perk::HeadStart, [[2, 0]; 4]),
        (Perk::Plunder, [[2, 0], nothing, nothing, nothing]),
        (Perk::Sabotage, [[0, -2], nothing, nothing, nothing]),
        (Perk::Grudge, [nothing, [2, 0], nothing, nothing]),
        (Perk::Salvage, [nothing, nothing, [2, 0], nothing]),
        (Perk::Bounty, [nothing, nothing, nothing, [2, 0]]),
    ] {
        assert_eq!(occasions.map(|play| gains(perk, 2, play)), expected, "{perk:?}");
    }
}

#[test]
fn a_weapon_gives_back_no_more_than_it_cost() {
    let refund = gains(Perk::Salvage, 9, |solo| solo.act(weapon_at(tatsumaki(), 7, 7)));
    assert_eq!(refund, [tatsumaki().cost().into(), 0]);
}

#[test]
fn spare_shots_keep_the_turn_until_they_are_spent() {
    let mut solo = with_the_perk(Perk::SpareShot, 2);
    solo.fire(&[(9, 9), (9, 8)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Player));
    solo.fire(&[(9, 7)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Opponent));
}

#[test]
fn armour_ends_the_turn_of_a_hit_until_it_is_spent() {
    let mut solo = with_the_perk(Perk::Armour, 1);
    solo.fire(&[(9, 9), (0, 0)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Player));
    solo.fire(&[(9, 8), (1, 0)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Opponent));
}
