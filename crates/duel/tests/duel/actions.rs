//! Weapons, salvos and the clock, as a player comes to them.

use bnv2_duel::duel::{Duel, Input, Intent, Link, Notice, Phase, Preferences};
use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Armed, Event, Level, Match, Preset, Refusal, Ruleset, Sectors, Side, Turn, Turns};
use test_support::weapons::{hadouken, shoryuken, tatsumaki};

use crate::support::{OURS, Player, World, options, sector, solo_in_battle};

const SALVO: Ruleset = Ruleset { turns: Turns::Salvo, ..Ruleset::CLASSIC };

fn fired(player: &Player) -> Sectors {
    player.state().chart(Side::Player).fired()
}

fn left(player: &Player) -> Option<Millis> {
    player.duel.status().clock.map(|clock| clock.left(player.now))
}

#[test]
fn a_button_arms_a_weapon_that_the_meter_can_pay_for_and_a_click_fires_it() {
    let mut player = solo_in_battle(3);
    player.ask(Intent::Arm(hadouken()));
    assert!(matches!(player.refusals[..], [Refusal::LowMeter { weapon, cost: 6, .. }] if weapon == hadouken()));
    for armed in [Some(Armed { weapon: shoryuken(), by_combo: false }), None].repeat(2).into_iter().take(3) {
        player.ask(Intent::Arm(shoryuken()));
        assert_eq!(player.duel.view().armed, armed);
    }
    let before = fired(&player);
    player.ask(Intent::Fire(sector(8, 3)));
    assert_eq!(fired(&player) - before, [sector(8, 3), sector(9, 4)].into_iter().collect());
    assert_eq!((player.duel.view().armed, player.refusals.len()), (None, 1));
}

#[test]
fn a_setting_gives_the_button_the_price_of_the_combo() {
    let mut player = solo_in_battle(3);
    player.ask(Intent::Prefer(Preferences { same_price: true, ..Preferences::default() }));
    player.ask(Intent::Arm(tatsumaki()));
    player.ask(Intent::Fire(sector(5, 5)));
    let shot = player.state().shots_by(Side::Player).next_back().unwrap();
    assert_eq!(shot.part_of.cost(), 3);
}

#[test]
fn a_salvo_is_chosen_a_click_at_a_time_and_its_last_sector_fires_it() {
    let mut player = Player::new(Duel::solo(Level::EASY, SALVO, options("", None, 1)));
    player.place(OURS);
    for (x, y) in [(0, 0), (1, 1), (0, 0), (2, 2)] {
        player.ask(Intent::Fire(sector(x, y)));
    }
    let chosen = Sectors::from_iter([sector(1, 1), sector(2, 2)]);
    assert_eq!((player.duel.view().chosen, fired(&player)), (chosen, Sectors::NONE));
    player.ask(Intent::Fire(sector(3, 3)));
    assert_eq!((player.duel.view().chosen, fired(&player)), (Sectors::NONE, chosen | sector(3, 3).into()));
    for intent in [Intent::Fire(sector(3, 3)), Intent::Fire(sector(4, 4)), Intent::Undo] {
        player.ask(intent);
    }
    assert_eq!(player.refusals, [Refusal::AlreadyFired(sector(3, 3))]);
    assert_eq!(player.duel.view().chosen, Sectors::NONE);
}

#[test]
fn the_clock_completes_the_salvo_and_stands_still_while_the_match_is_paused() {
    let mut player = Player::new(Duel::solo(Level::EASY, Ruleset { clock: Some(5), ..SALVO }, options("", None, 1)));
    player.wait(60_000);
    assert_eq!(left(&player), None);
    player.place(OURS);
    player.ask(Intent::Fire(sector(7, 7)));
    player.wait(2000);
    player.ask(Intent::Pause(true));
    player.wait(60_000);
    player.ask(Intent::Pause(false));
    player.wait(2999);
    assert_eq!((left(&player), fired(&player).len()), (Some(1), 0));
    player.wait(1);
    assert_eq!((left(&player), fired(&player).len()), (Some(5000), 3));
    assert!(fired(&player).contains(sector(7, 7)) && player.notices == [Notice::TimeUp]);
}

#[test]
fn the_clock_fires_a_plain_shot_whatever_is_armed() {
    let rules = Ruleset { clock: Some(1), ..Ruleset::ARCADE };
    let mut player = Player::new(Duel::solo(Level::EASY, rules, options("", None, 1)));
    player.ask(Intent::Shuffle);
    player.ask(Intent::Ready);
    player.wait(8000);
    player.ask(Intent::Arm(shoryuken()));
    player.wait(1000);
    assert_eq!((fired(&player).len(), player.duel.view().armed.is_some()), (9, true));
}

#[test]
fn the_computer_waits_while_the_match_is_paused() {
    let mut player = solo_in_battle(0);
    player.duel.set_played_in_window();
    player.ask(Intent::Fire(sector(0, 9)));
    player.ask(Intent::Pause(true));
    player.wait(60_000);
    assert_eq!(player.state().shots.len(), 1);
    player.ask(Intent::Pause(false));
    player.wait(1000);
    assert_eq!(player.state().shots.len(), 2);
}

#[test]
fn an_online_clock_stops_with_the_link_and_cannot_be_paused() {
    let rules = Ruleset { clock: Some(10), ..Ruleset::CLASSIC };
    let duels = [Duel::host(rules, None, options("Ana", None, 1)), Duel::join(None, options("Bruno", None, 2))];
    let mut world = World::new(duels.map(Player::new), 1);
    world.run_until(|world| world.players[1].phase().is_placing());
    assert_eq!(world.players[1].state().setup.rules, rules);
    for player in &mut world.players {
        player.place(OURS);
        player.ask(Intent::Pause(true));
    }
    world.run_until(|world| world.now >= 4000);
    world.cut(30_000, true);
    world.run_until(|world| world.now >= 30_000);
    assert!(world.players.iter().all(|it| left(it) == Some(6000) && it.duel.status().link == Link::Reconnecting));
    world.run_until(|world| world.players.iter().all(|player| player.state().shots.len() == 1));
    assert!((40_000..41_100).contains(&world.now), "{}", world.now);
}

/// A solo match on the player's turn, with ten seconds for each action.
fn against_the_clock() -> Player {
    let rules = Ruleset { clock: Some(10), ..Ruleset::CLASSIC };
    let mut player = Player::new(Duel::solo(Level::EASY, rules, options("", None, 1)));
    player.place(OURS);
    player
}

#[test]
fn the_clock_counts_a_quarter_of_a_second_of_any_sleep_whatever_wakes_the_program() {
    for first_input in [Input::Tick, Input::Intent(Intent::Aim(sector(1, 1)))] {
        let mut player = against_the_clock();
        player.wait(3000);
        for sleep in [12_000, 1000] {
            player.now += sleep;
            player.handle(first_input.clone());
        }
        assert_eq!((left(&player), fired(&player).len()), (Some(6500), 0));
        player.wait(6499);
        assert_eq!(fired(&player).len(), 0);
        player.wait(1);
        assert_eq!((left(&player), fired(&player).len()), (Some(10_000), 1));
    }
}

#[test]
fn resuming_gives_back_none_of_the_time_that_was_used_and_charges_for_no_pause() {
    let mut player = against_the_clock();
    player.wait(3100);
    player.ask(Intent::Pause(true));
    player.wait(60_000);
    player = player.restarted(options("", None, 1));
    player.ask(Intent::WindowOpening(true));
    player.wait(5000);
    player.ask(Intent::WindowOpening(false));
    assert_eq!(left(&player), Some(6750));
    player.wait(6000);
    player = player.restarted(options("", None, 1));
    assert_eq!(left(&player), Some(500));
    player.ask(Intent::Fire(sector(7, 7)));
    assert_eq!(left(&player), Some(10_000));
    assert_eq!(left(&player.restarted(options("", None, 1))), Some(9750));
}

#[test]
fn an_online_clock_outlasts_a_restart_and_waits_for_the_link() {
    let rules = Ruleset { clock: Some(10), ..Ruleset::CLASSIC };
    let duels = [Duel::host(rules, None, options("Ana", None, 1)), Duel::join(None, options("Bruno", None, 2))];
    let mut world = World::new(duels.map(Player::new), 1);
    world.run_until(|world| world.players[1].phase().is_placing());
    world.players.iter_mut().for_each(|player| player.place(OURS));
    world.run_until(|world| world.now >= 4100);
    let mover = world.players.iter().position(|player| player.phase() == Phase::YourTurn).unwrap();
    let before = left(&world.players[mover]).unwrap();
    world.cut(20_000, true);
    world.stop(mover);
    let restarted = world.players[mover].restarted(options("", None, 3));
    world.start(mover, restarted, world.now + 20_000);
    world.run_until(|world| world.players[mover].phase() == Phase::YourTurn);
    assert!(world.now > 24_000);
    assert!((before - 250..=before).contains(&left(&world.players[mover]).unwrap()));
}

#[test]
fn the_computer_may_have_the_first_turn() {
    let mut duel = Duel::solo(Level::EASY, Ruleset::CLASSIC, options("", None, 1));
    duel.let_opponent_start();
    let mut player = Player::new(duel);
    player.place(OURS);
    assert_eq!((player.state().shots[0].by, player.phase()), (Side::Opponent, Phase::YourTurn));
}

#[test]
fn a_solo_match_of_any_preset_is_resumed_or_taken_over_in_the_middle_of_any_action() {
    for preset in Preset::ALL {
        let mut whole = Player::new(Duel::solo(Level::NORMAL, preset.rules(), options("", Some(Level::NORMAL), 5)));
        whole.wait(1);
        let (before, automatic) = (whole.state(), || options("", Some(Level::EASY), 6));
        let has_long_actions = before.shots.iter().any(|shot| !matches!(shot.part_of, Action::Shot(_)));
        assert_eq!(has_long_actions, matches!(preset, Preset::Arcade | Preset::Salvo));
        let events = &whole.events;
        let shots_at = (0..events.len()).filter(|&index| matches!(events[index].what, Event::Fired(..)));
        for (shots, index) in shots_at.enumerate().step_by(5) {
            let resumed = whole.restarted_without(events.len() - index, automatic());
            let taken_over = Player::new(Duel::take_over(events, shots, Level::EASY, automatic()).unwrap());
            let is_bound = matches!(Match::after(&events[..index]).turn(), Turn::Fire(..));
            let is_midway =
                is_bound && shots > 0 && before.shots[shots - 1].action_number == before.shots[shots].action_number;
            for (mut player, kept) in [(resumed, is_bound), (taken_over, is_midway)] {
                player.wait(1);
                let same = before.shots.iter().zip(&player.state().shots).take(shots + usize::from(kept));
                assert!(
                    same.clone().all(|(old, new)| (old.by, old.target) == (new.by, new.target)),
                    "{preset:?} {shots}"
                );
                assert!(player.ending().is_some() && player.state().opponent_fleet == before.opponent_fleet);
            }
        }
    }
}
