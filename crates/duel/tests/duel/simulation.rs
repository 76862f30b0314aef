//! Whole matches between two duels in memory, on a network that does its worst.
//!
//! `BNV2_SIMULATIONS` sets how many of each kind are played. A failure names its seed.

use bnv2_duel::duel::{Duel, Input, Intent, Link, Notice, Observation, Phase};
use bnv2_rules::Millis;
use bnv2_rules::battle::Figures;
use bnv2_rules::battle::{Ending, Level, Match, Outcome, Ruleset, Sector, Ship, Side, Verdict};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::support::{Player, World, assert_agreed, options, simulate};

#[test]
fn classic_matches_end_and_agree_under_any_splitting_crossing_and_delay() {
    assert_eq!(simulate(300, |seed| classic(seed, Cuts::Never)), [Outcome::Won, Outcome::Lost, Outcome::Draw].into());
}

#[test]
fn classic_matches_survive_cuts_before_the_last_exchange() {
    assert!(simulate(300, |seed| classic(seed, Cuts::BeforeTheLastExchange)).len() > 1);
}

#[test]
fn classic_matches_agree_on_the_result_when_the_last_exchange_is_cut() {
    assert_eq!(simulate(300, |seed| classic(seed, Cuts::InTheLastExchange)).len(), 3);
}

#[test]
fn online_matches_end_and_agree_under_cuts_delays_and_restarts() {
    assert_eq!(simulate(300, online), [Outcome::Won, Outcome::Lost].into());
}

#[derive(Clone, Copy, PartialEq)]
enum Cuts {
    Never,
    BeforeTheLastExchange,
    InTheLastExchange,
}

fn classic(seed: u64, when: Cuts) -> Outcome {
    // How many cuts there may be, and in how many steps one comes.
    let (mut cuts, odds) = match when {
        Cuts::Never => (0, 1),
        Cuts::BeforeTheLastExchange => (4, 25),
        Cuts::InTheLastExchange => (1, 6),
    };
    let player = |seed| Player::new(Duel::classic(&Figures::default(), Default::default(), options("", None, seed)));
    let mut world = World::new([player(2 * seed), player(2 * seed + 1)], seed);
    let delays: &[Millis] = if cuts > 0 { &[0, 5, 200] } else { &[0, 5, 200, 3000] };
    world.longest_delay = *delays.choose(&mut world.rng).unwrap();
    // One side may start late, or never listen at all.
    world.listens_from[seed as usize % 2] = *[0, 0, 2500, Millis::MAX].choose(&mut world.rng).unwrap();
    world.players.iter_mut().for_each(|player| player.ask(Intent::Shuffle));
    let eagerness = [(); 2].map(|()| world.rng.random_range(0.05..1.0));
    while world.players.iter().any(|player| player.ending().is_none()) {
        let side = world.rng.random_range(0..2);
        let is_last_exchange = world.players.iter().any(|player| hits(player.state()) >= 5);
        let may_cut = cuts > 0 && is_last_exchange == (when == Cuts::InTheLastExchange);
        if world.players[side].phase().awaits_player() && world.rng.random_bool(eagerness[side]) {
            let intent = next_move(&mut world, side);
            world.players[side].ask(intent);
        } else if may_cut && world.rng.random_ratio(1, odds) {
            cuts -= 1;
            if world.rng.random() { world.cut_one() } else { world.cut(500, true) }
        } else {
            let is_thinking = world.players.iter().any(|player| player.phase().awaits_player());
            assert!(world.step() || is_thinking, "stuck in {:?}", world.players.each_ref().map(Player::phase));
        }
        assert!(world.players.iter().all(|player| player.fault.is_none() && player.refusals.is_empty()));
    }
    assert_no_complaints(&world);
    let [one, other] = world.players.each_ref().map(Player::state);
    match when {
        Cuts::InTheLastExchange => assert_same_result(one, other),
        _ => assert_agreed(one, other),
    }
    one.outcome()
}

/// The loser may lack the answer to its own last shot, which could not have changed the result.
fn assert_same_result(one: &Match, other: &Match) {
    let (winner, loser) = match (one.outcome(), other.outcome()) {
        (Outcome::Won, Outcome::Lost) => (one, other),
        (Outcome::Lost, Outcome::Won) => (other, one),
        _ => return assert_agreed(one, other),
    };
    let answers = |state: &Match, side| Vec::from_iter(state.answers(side));
    assert_eq!(answers(winner, Side::Player), answers(loser, Side::Opponent));
    let (given, received) = (answers(winner, Side::Opponent), answers(loser, Side::Player));
    assert!(given.starts_with(&received) && given.len() <= received.len() + 1);
}

/// It peeks at the other fleet and seldom misses, so that many matches are close.
fn next_move(world: &mut World, side: usize) -> Intent {
    let (own, other) = (world.players[side].state(), world.players[1 - side].state());
    let wants_hit = world.rng.random_ratio(5, 6);
    let fits = |&target: &Sector| {
        !own.chart(Side::Player).fired().contains(target) && other.fleet.at(target).is_some() == wants_hit
    };
    if own.ready { Intent::Fire(Sector::all().filter(fits).choose(&mut world.rng).unwrap()) } else { Intent::Ready }
}

fn hits(state: &Match) -> usize {
    Ship::ALL.into_iter().map(|ship| state.chart(Side::Player).hits(ship).len()).sum()
}

fn online(seed: u64) -> Outcome {
    let (rules, password) = (Ruleset::ORIGINAL[seed as usize % 2], seed.is_multiple_of(3).then_some("ahoy"));
    let automatic = |name, life: u64| options(name, Some(Level::NORMAL), seed << 8 | life);
    let join = |life| Player::new(Duel::join(password, automatic("Bruno", life)));
    let mut world = World::new([Player::new(Duel::host(rules, password, automatic("Ana", 0))), join(1)], seed);
    world.longest_delay = *[0, 5, 400].choose(&mut world.rng).unwrap();
    let mut mishaps = world.rng.random_range(0..=6);
    let resigns_at = [(); 2].map(|()| world.rng.random_ratio(1, 4).then(|| world.rng.random_range(0..3) * 5));
    while world.step() {
        if world.players.iter().any(has_resigned_alone) {
            return if has_resigned_alone(&world.players[0]) { Outcome::Lost } else { Outcome::Won };
        }
        let side = world.rng.random_range(0..2);
        let player = &mut world.players[side];
        assert_eq!(player.fault, None);
        // The start and the end are brief, and are where most can go wrong.
        let odds =
            if matches!(player.phase(), Phase::YourTurn | Phase::AwaitingAnswer | Phase::TheirTurn) { 150 } else { 8 };
        if !world.running[side] {
            continue;
        } else if player.duel.is_settled() {
            player.handle(Input::Leave { for_good: true });
            world.stop(side);
        } else if resigns_at[side] == Some(player.state().shots.len()) && world.rng.random_ratio(1, 3) {
            player.ask(Intent::Resign);
        } else if mishaps > 0 && world.is_busy() && world.rng.random_ratio(1, odds) {
            mishaps -= 1;
            let (outage, sides_are_told) = (world.rng.random_range(0..2000), world.rng.random_ratio(3, 4));
            world.cut(outage, sides_are_told);
            if world.rng.random() {
                world.stop(side);
                let next = match &world.players[side] {
                    crashed if crashed.ending().is_some() => continue,
                    crashed if crashed.ticket.is_some() => crashed.restarted(automatic("", 2 + mishaps)),
                    _ => join(2 + mishaps),
                };
                world.start(side, next, world.now + outage);
            }
        }
    }
    assert_no_complaints(&world);
    let [host, guest] = world.players.each_ref().map(|player| Match::after(&player.events));
    assert_agreed(&host, &guest);
    assert_eq!(host.shots.len(), guest.shots.len());
    for (own, other) in [(&host, &guest), (&guest, &host)] {
        let proof = if other.ready { (Verdict::Honest, Some(&other.fleet)) } else { (Verdict::Unchecked, None) };
        assert_eq!((own.verdict, own.opponent_fleet.as_ref()), proof);
    }
    host.outcome()
}

/// Cuts in a row can add up to an absence, which a side that has resigned does not wait out.
fn has_resigned_alone(player: &Player) -> bool {
    let is_alone = player.duel.status().link == Link::Reconnecting;
    is_alone && player.ending() == Some(Ending::Resigned(Side::Player)) && player.state().verdict == Verdict::Unchecked
}

fn assert_no_complaints(world: &World) {
    for notice in world.players.iter().flat_map(|player| &player.notices) {
        let is_expected =
            matches!(notice, Notice::LinkLost | Notice::LinkRestored | Notice::Stalled(_) | Notice::CannotChatOrResign);
        // A delay or a cut can fall inside a message.
        let is_part = matches!(notice, Notice::Peer(Observation::Unfinished(_) | Observation::Malformed(_)));
        assert!(is_expected || is_part, "{notice:?}");
    }
}
