//! Two online players together: chat, resigning, rematches and the health of their link.

use bnv2_duel::duel::{Duel, Fault, Input, Intent, Link, Notice, Phase, Rematch};
use bnv2_rules::battle::{CHAT_LIMIT, Ending, Level, NAME_LIMIT, Ruleset, Side, Verdict};
use serde_json::json;

use crate::support::{Player, Rival, THEIRS, World, assert_agreed, options, sector};

/// A host and a guest that the computer plays for, four shots into their match.
fn in_play(seed: u64) -> World {
    let automatic = |name| options(name, Some(Level::NORMAL), seed);
    let duels = [Duel::host(Ruleset::CLASSIC, None, automatic("Ana")), Duel::join(None, automatic("Bruno"))];
    let mut world = World::new(duels.map(Player::new), seed);
    world.longest_delay = 30;
    world.run_until(|world| world.players[0].state().shots.len() >= 4);
    world
}

fn finish(world: &mut World) {
    world.run_until(|world| world.players.iter().all(|player| player.duel.is_settled()));
    assert_agreed(world.players[0].state(), world.players[1].state());
    assert!(world.players.iter().all(|player| player.state().verdict == Verdict::Honest));
}

fn chat(player: &Player) -> Vec<(Side, &str)> {
    player.state().chat.iter().map(|line| (line.what.by, line.what.text.as_str())).collect()
}

#[test]
fn chat_reaches_the_other_side_even_if_it_is_written_during_a_cut() {
    let mut world = in_play(1);
    world.cut(500, true);
    world.run_until(|world| world.players[0].duel.status().link == Link::Reconnecting);
    world.players[0].ask(Intent::Say("¿Sigues ahí?\nDisparo:1:1".into()));
    finish(&mut world);
    assert_eq!(chat(&world.players[0]), [(Side::Player, "¿Sigues ahí?Disparo:1:1")]);
    assert_eq!(chat(&world.players[1]), [(Side::Opponent, "¿Sigues ahí?Disparo:1:1")]);
}

#[test]
fn chat_that_is_under_way_at_a_cut_arrives_once() {
    for seed in 0..30 {
        let mut world = in_play(seed);
        for line in ["hola", "hola", "adiós"] {
            world.players[0].ask(Intent::Say(line.into()));
        }
        for _ in 0..seed {
            world.step();
        }
        world.cut(100, true);
        finish(&mut world);
        assert_eq!(chat(&world.players[1]), ["hola", "hola", "adiós"].map(|line| (Side::Opponent, line)), "{seed}");
    }
}

#[test]
fn names_and_chat_are_bounded_and_cannot_steer_a_terminal() {
    let (mut rival, text) = (Rival::new(None), format!("\x1b[2J\u{9b}\u{200E}\u{200F}\u{61C}\r{}", "ñ".repeat(1000)));
    rival.client.name.clone_from(&text);
    rival.connect("");
    rival.note(json!({"type": "chat", "text": text}));
    assert_eq!(rival.host.state().opponent, format!("[2J{}", "ñ".repeat(NAME_LIMIT - 3)));
    assert_eq!(chat(&rival.host), [(Side::Opponent, format!("[2J{}", "ñ".repeat(CHAT_LIMIT - 3)).as_str())]);
}

#[test]
fn a_flood_of_chat_is_dropped_and_the_match_goes_on() {
    let mut rival = Rival::playing(THEIRS);
    rival.say(&"{\"type\":\"chat\",\"text\":\"spam\"}\n".repeat(5000));
    assert_eq!((chat(&rival.host).len(), &rival.host.notices[..]), (20, &[Notice::ChatFlood][..]));
    rival.linger(1000);
    rival.note(json!({"type": "chat", "text": "sorry"}));
    assert_eq!(chat(&rival.host)[20].1, "sorry");
    (0..11).for_each(|_| rival.host.ask(Intent::Say("stop".into())));
    rival.answer_as(THEIRS, &[sector(0, 0)]);
    assert_eq!((rival.heard.matches("stop").count(), rival.host.notices.last()), (10, Some(&Notice::ChatTooFast)));
}

#[test]
fn resigning_ends_the_match_with_both_fleets_proved_and_the_hosts_stands_if_two_cross() {
    for (resigners, loser) in [(&[0][..], 0), (&[1], 1), (&[0, 1], 0)] {
        let mut world = in_play(2);
        resigners.iter().for_each(|&side| world.players[side].ask(Intent::Resign));
        finish(&mut world);
        assert_eq!(world.players[loser].ending(), Some(Ending::Resigned(Side::Player)));
    }
}

#[test]
fn a_rematch_needs_both_and_keeps_the_score_across_cuts() {
    for seed in 0..20 {
        let (mut world, mut score) = (in_play(seed), [0, 0]);
        for loser in [0, 1, 1] {
            let started = world.players[0].state().shots[0].by;
            world.players[loser].ask(Intent::Resign);
            finish(&mut world);
            score[1 - loser] += 1;
            assert_eq!(
                world.players.each_ref().map(|player| Vec::from_iter(player.duel.status().score)),
                [score, [score[1], score[0]]]
            );
            world.players[loser].ask(Intent::Rematch);
            world.run_until(|world| world.players[1 - loser].duel.status().rematch == Rematch::OfferedByOpponent);
            assert!(world.players.iter().all(|player| player.phase() == Phase::Over));
            world.players[1 - loser].ask(Intent::Rematch);
            world.cut(100, true);
            world.run_until(|world| {
                world.players.iter().all(|player| player.ending().is_none() && player.state().shots.len() > 1)
            });
            assert_eq!(world.players[1].recording().events[0].at, 0);
            assert_eq!(world.players[0].state().shots[0].by, started.other());
        }
    }
}

/// The match is over, and `side` has offered a rematch. Its opponent is at a window, which waits out any cut.
fn offered_by(side: usize) -> World {
    let mut world = in_play(1);
    finish(&mut world);
    world.players[1 - side].duel.set_played_in_window();
    world.players[side].ask(Intent::Rematch);
    world.run_until(|world| world.players[1 - side].duel.status().rematch == Rematch::OfferedByOpponent);
    world
}

#[test]
fn an_offer_of_a_rematch_goes_with_the_side_that_crashes() {
    for side in [0, 1] {
        let mut world = offered_by(side);
        let crashed_at = world.now;
        world.stop(side);
        world.run_until(|world| world.players[1 - side].duel.status().link == Link::Reconnecting);
        world.players[1 - side].ask(Intent::Rematch);
        world.run_until(|world| world.players[1 - side].duel.status().rematch == Rematch::Unavailable);
        let stayer = &world.players[1 - side];
        assert_eq!((stayer.phase(), &stayer.fault), (Phase::Over, &None));
        assert!(world.now - crashed_at < 16_000);
    }
}

#[test]
fn a_rematch_that_is_accepted_too_late_for_the_side_that_crashes_is_called_off() {
    for side in [0, 1] {
        let mut world = offered_by(side);
        let crashed_at = world.now;
        world.players[1 - side].ask(Intent::Rematch);
        world.stop(side);
        world.run_until(|world| world.players[1 - side].fault.is_some());
        assert_eq!(world.players[1 - side].fault, Some(Fault::LeftBeforeRematch));
        assert!(Fault::LeftBeforeRematch.is_final() && world.now - crashed_at < 16_000);
    }
}

#[test]
fn a_rematch_that_both_have_begun_outlasts_a_long_cut() {
    let mut world = offered_by(0);
    world.players[1].ask(Intent::Rematch);
    world.run_until(|world| world.players.iter().all(|it| it.ending().is_none() && !it.state().shots.is_empty()));
    world.cut(40_000, true);
    finish(&mut world);
}

#[test]
fn a_player_who_leaves_for_good_says_so() {
    let mut world = in_play(3);
    world.players[1].handle(Input::Leave { for_good: true });
    world.run_until(|world| world.players[0].fault.is_some());
    assert_eq!(world.players[0].fault, Some(Fault::Left));
}

/// The player on `side` leaves, and may resume.
fn step_away(world: &mut World, side: usize) {
    world.players[side].handle(Input::Leave { for_good: false });
    world.stop(side);
    world.run_until(|world| world.players[1 - side].duel.status().link == Link::Away);
}

#[test]
fn leaving_on_purpose_is_no_lost_link_and_the_match_can_be_resumed() {
    for side in [0, 1] {
        let mut world = in_play(3);
        step_away(&mut world, side);
        world.players[1 - side].wait(5000);
        world.start(side, world.players[side].restarted(options("", Some(Level::EASY), 6)), 0);
        finish(&mut world);
        assert_eq!(world.players[1 - side].notices, [Notice::Away, Notice::LinkRestored]);

        let mut world = in_play(3);
        step_away(&mut world, side);
        while world.step() {}
        assert_eq!(world.players[1 - side].fault, Some(Fault::StillAway));
    }
}

#[test]
fn resigning_while_the_opponent_is_away_ends_at_once_and_blames_nobody() {
    for (side, is_chosen) in [(0, true), (1, true), (0, false), (1, false)] {
        let mut world = in_play(3);
        if is_chosen {
            step_away(&mut world, side);
        } else {
            world.stop(side);
            let stopped_at = world.now;
            world.run_until(|world| world.now > stopped_at + 12_000);
        }
        let stayer = &mut world.players[1 - side];
        stayer.ask(Intent::Resign);
        assert_eq!(
            (stayer.ending(), stayer.state().verdict),
            (Some(Ending::Resigned(Side::Player)), Verdict::Unchecked)
        );
        assert!(stayer.duel.is_settled());

        // A window stays open, so the opponent may still learn of it.
        let back_at = world.now;
        world.start(side, world.players[side].restarted(options("", None, 6)), 0);
        world.run_until(|world| world.players[side].ending().is_some());
        let (ending, verdict) = (world.players[side].ending(), world.players[side].state().verdict);
        assert_eq!((ending, verdict), (Some(Ending::Resigned(Side::Opponent)), Verdict::Honest));
        assert!(world.now - back_at < 3000);
    }
}

#[test]
fn a_dead_link_is_noticed_within_ten_seconds_and_mended_after_a_minute() {
    let mut world = in_play(4);
    let cut_at = world.now;
    world.cut(60_000, false);
    for link in [Link::Quiet, Link::Reconnecting] {
        world.run_until(|world| world.players.iter().all(|player| player.duel.status().link == link));
    }
    world.run_until(|world| world.players.iter().all(|player| !player.notices.is_empty()));
    assert!(world.now - cut_at < 10_000);
    finish(&mut world);
    assert!(world.players.iter().all(|player| player.notices == [Notice::LinkLost, Notice::LinkRestored]));
}

#[test]
fn a_link_that_never_comes_back_is_given_up_and_can_still_be_resumed() {
    let mut world = in_play(5);
    world.cut(70_000, true);
    while world.step() {}
    for (side, name) in [(0, "Ana"), (1, "Bruno")] {
        assert_eq!(world.players[side].fault, Some(Fault::Gone));
        world.start(side, world.players[side].restarted(options(name, Some(Level::EASY), 6)), 0);
    }
    finish(&mut world);
}
