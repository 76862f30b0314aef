//! An honest player is never called a cheat, whatever a disk loses and however long a program stands still.

use bnv2_duel::duel::{Duel, Fault, Input, Intent, Notice, Phase, Ticket};
use bnv2_duel::protocol::Traffic;
use bnv2_rules::Millis;
use bnv2_rules::battle::{Ending, Level, Preset, Ruleset, Side, Verdict};
use serde_json::json;

use crate::support::{Client, Player, Rival, THEIRS, World, assert_agreed, options, sector, targets};

fn in_play(rules: Ruleset, shots: usize) -> World {
    let automatic = |name, seed| options(name, Some(Level::NORMAL), seed);
    let duels = [Duel::host(rules, None, automatic("Ana", 1)), Duel::join(None, automatic("Bruno", 2))];
    let mut world = World::new(duels.map(Player::new), 1);
    world.run_until(|world| world.players.iter().all(|player| player.state().shots.len() >= shots));
    world
}

/// Resumes a side without its last events, and gives the player that its whole recording would make.
fn resume(world: &mut World, side: usize, lost: usize) -> Player {
    world.stop(side);
    let whole = world.players[side].restarted(options("", Some(Level::EASY), 3));
    world.start(side, world.players[side].restarted_without(lost, options("", Some(Level::EASY), 4)), 0);
    whole
}

fn wait(world: &mut World, time: Millis) {
    let until = world.now + time;
    while world.now < until && world.step() {}
}

#[track_caller]
fn assert_ends_well(world: &mut World) {
    world.run_until(|world| world.players.iter().all(|player| player.duel.is_settled()));
    assert_agreed(world.players[0].state(), world.players[1].state());
    assert!(world.players.iter().all(|player| player.state().verdict == Verdict::Honest));
}

#[test]
fn a_side_that_has_lost_any_number_of_moves_catches_up_and_cannot_play_them_again() {
    for (preset, side) in Preset::ALL.into_iter().zip([0, 1].into_iter().cycle()) {
        for lost in (4..12).chain([40, usize::MAX]) {
            let mut world = in_play(preset.rules(), 16);
            let played: Vec<_> = world.players[1 - side].state().answers(Side::Opponent).collect();
            resume(&mut world, side, lost);
            assert_ends_well(&mut world);
            let player = &world.players[side];
            assert!(player.state().answers(Side::Player).take(played.len()).eq(played), "{preset:?} {lost}");
            assert!(lost < 40 || player.notices == [Notice::CaughtUp]);
        }
    }
}

#[test]
fn a_side_whose_full_disk_lost_the_toss_too_catches_up() {
    for side in [0, 1] {
        let mut world = in_play(Ruleset::SALVO, 16);
        let Some(Ticket::Online(agreement)) = &mut world.players[side].ticket else { panic!("no ticket") };
        (agreement.round.their_commitment, agreement.round.their_coin) = (None, None);
        resume(&mut world, side, usize::MAX);
        assert_ends_well(&mut world);
    }
}

#[test]
fn a_side_that_has_caught_up_can_hand_the_same_moves_back() {
    let mut world = in_play(Ruleset::ARCADE, 16);
    for side in [0, 1] {
        resume(&mut world, side, 40);
        world.run_until(|world| world.players[side].notices.contains(&Notice::CaughtUp));
        let known = world.players[side].state().seals.clone();
        world.run_until(|world| world.players[side].state().seals != known);
    }
    assert_ends_well(&mut world);
}

#[test]
fn moves_that_are_handed_back_changed_or_unsealed_are_not_taken() {
    let edits: [fn(String) -> String; 2] = [
        |text| text.replace("\"seals\"", "\"others\""),
        // The first water of the history becomes a hit.
        |text| if text.contains("\"history\"") { text.replacen('w', "d", 1) } else { text },
    ];
    for (edit, side) in edits.into_iter().flat_map(|edit| [(edit, 0), (edit, 1)]) {
        let mut world = in_play(Ruleset::GRAND, 10);
        world.edit = edit;
        let whole = resume(&mut world, side, usize::MAX);
        wait(&mut world, 2000);
        assert_eq!((&world.players[side].fault, world.players[side].state().shots.len()), (&Some(Fault::Behind), 0));
        assert!(world.players[1 - side].notices.contains(&Notice::OpponentBehind));

        world.edit = |text| text;
        world.start(side, whole, 0);
        assert_ends_well(&mut world);
    }
}

#[test]
fn when_both_sides_have_lost_moves_both_are_told_how_many_shots() {
    for preset in Preset::ALL {
        let mut world = in_play(preset.rules(), 16);
        world.cut(1000, true);
        wait(&mut world, 500);
        let fired = world.players.each_ref().map(|player| player.state().shots.len());
        resume(&mut world, 0, usize::MAX);
        resume(&mut world, 1, usize::MAX);
        assert_ends_well(&mut world);
        for side in [0, 1] {
            assert_eq!(world.players[side].notices, [Notice::ShotsLost(fired[side])], "{preset:?}");
        }
    }
}

#[test]
fn shots_that_the_other_side_hands_back_are_not_called_lost() {
    for (preset, side) in Preset::ALL.into_iter().flat_map(|preset| [(preset, 0), (preset, 1)]) {
        for shots in 14..18 {
            let mut world = in_play(preset.rules(), shots);
            world.stop(side);
            let player = &mut world.players[side];
            let fired = player.state().shots.len();
            let Some(Ticket::Online(agreement)) = &mut player.ticket else { panic!("no ticket") };
            agreement.round.shots_fired = fired;
            wait(&mut world, 100);
            resume(&mut world, side, usize::MAX);
            assert_ends_well(&mut world);
            assert_eq!(world.players[side].notices, [Notice::CaughtUp], "{preset:?} {shots}");
        }
    }
}

/// The host has hit the guest's cruiser, and then the link was cut.
fn cut_off() -> Rival {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(THEIRS, &[sector(0, 0)]);
    rival.host.traffic(Traffic::Closed(rival.conn));
    rival
}

#[test]
fn a_history_or_a_commitment_that_differs_leaves_the_match_unfinished() {
    // An answer changed, a shot moved, a shot that the host never fired, and no history at all.
    let mut rivals = Vec::from(["00w", "01w", "00c99w55w", "00c[ñ"].map(|forged| {
        let mut rival = cut_off();
        rival.connect(&rival.history().replace("00c", forged));
        rival
    }));
    rivals.push(Rival::playing(THEIRS));
    let other = rivals[4].client.commit("another fleet");
    rivals[4].note(other);
    for Rival { host, .. } in rivals {
        assert_eq!((host.state().verdict, host.ending()), (Verdict::Unchecked, None));
        assert!(host.fault == Some(Fault::Diverged) && !Fault::Diverged.is_final());
    }
}

#[test]
fn the_time_that_this_program_stood_still_is_not_held_against_the_opponent() {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(THEIRS, &targets(THEIRS));
    rival.host.now += 600_000;
    rival.note(json!({"type": "ping", "stamp": 0}));
    assert_eq!(rival.host.phase(), Phase::Settling);
    rival.note(Client::reveal(THEIRS));
    rival.note(json!({"type": "checked"}));
    assert_eq!(rival.host.state().verdict, Verdict::Honest);
}

#[test]
fn an_opponent_that_is_cut_off_at_the_reveal_has_withheld_nothing_and_may_still_reveal() {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(THEIRS, &targets(THEIRS));
    rival.host.wait(80_000);
    assert_eq!((rival.host.state().verdict, &rival.host.fault), (Verdict::Unchecked, &Some(Fault::Gone)));
    rival.host = rival.host.restarted(options("Ana", None, 2));
    rival.connect(&rival.history());
    rival.note(Client::reveal(THEIRS));
    rival.note(json!({"type": "checked"}));
    assert_eq!(
        (rival.host.state().verdict, rival.host.ending()),
        (Verdict::Honest, Some(Ending::Sunk(Side::Opponent)))
    );
}

#[test]
fn leaving_just_as_the_other_side_resigns_withholds_nothing() {
    let mut world = in_play(Ruleset::CLASSIC, 4);
    world.players[0].ask(Intent::Resign);
    world.players[1].handle(Input::Leave { for_good: true });
    world.run_until(|world| world.players[0].ending().is_some());
    assert_eq!(world.players[0].state().verdict, Verdict::Honest);
}

#[test]
fn a_winner_that_may_not_have_heard_of_its_win_has_withheld_nothing() {
    let mut rival = Rival::playing(THEIRS);
    rival.win();
    // Its lines arrive and the host's do not, until it finds the link dead and calls again.
    for _ in 0..3 {
        rival.linger(8000);
        rival.connect(rival.history().strip_suffix('s').unwrap());
    }
    assert_eq!((rival.host.phase(), &rival.host.fault), (Phase::Settling, &None));
    rival.linger(10_000);
    assert_eq!((rival.host.state().verdict, rival.host.ending()), (Verdict::Unchecked, None));
    assert_eq!(rival.host.fault, Some(Fault::Gone));
}

#[test]
fn a_winner_that_is_suspended_at_the_reveal_keeps_its_win() {
    let mut rival = Rival::playing(THEIRS);
    rival.win();
    rival.host.wait(60_000);
    rival.connect(&rival.history());
    rival.note(Client::reveal(THEIRS));
    rival.note(json!({"type": "checked"}));
    assert_eq!((rival.host.state().verdict, rival.host.ending()), (Verdict::Honest, Some(Ending::Sunk(Side::Player))));
}
