//! Against the computer: placing by mouse, whole matches, and taking a recorded one over.

use bnv2_duel::duel::{Duel, Intent, Phase, Ticket};
use bnv2_rules::Timed;
use bnv2_rules::battle::Figures;
use bnv2_rules::battle::{Ending, Event, Level, Match, Mode, Refusal, Ruleset, Ship, Side};

use crate::support::{OURS, Player, THEIRS, World, options, sector};

fn played(mut player: Player) -> Player {
    player.wait(1);
    assert!(player.state().sinking().is_some() && player.ending().is_some());
    player
}

fn solo(level: Level, rules: Ruleset, seed: u64) -> Player {
    played(Player::new(Duel::solo(level, rules, options("Ana", Some(Level::NORMAL), seed))))
}

/// A whole match of each mode.
fn matches(seed: u64) -> [Player; 3] {
    let automatic = |name, side| options(name, Some(Level::NORMAL), 2 * seed + side);
    let classic = [0, 1].map(|side| Duel::classic(&Figures::default(), Default::default(), automatic("", side)));
    let online = [Duel::host(Ruleset::GRAND, None, automatic("Ana", 0)), Duel::join(None, automatic("Bruno", 1))];
    let [classic, online] = [classic, online].map(|duels| {
        let mut world = World::new(duels.map(Player::new), seed);
        world.longest_delay = 20;
        world.run_until(|world| world.players[1].ending().is_some());
        let [_, player] = world.players;
        player
    });
    [solo(Level::EASY, Ruleset::CLASSIC, seed), classic, online]
}

#[test]
fn ships_are_put_down_picked_up_again_and_confirmed() {
    let mut player = Player::new(Duel::solo(Level::EASY, Ruleset::CLASSIC, options("", None, 1)));
    for (x, y) in [(8, 0), (1, 2), (0, 2), (6, 5)] {
        player.ask(Intent::PutDown(sector(x, y)));
    }
    player.ask(Intent::Lift(sector(2, 2)));
    [Intent::Turn, Intent::Ready, Intent::Fire(sector(0, 0))].into_iter().for_each(|intent| player.ask(intent));
    let (ship, unplaced) = (Ship::Carrier, Refusal::Unplaced(Ship::Carrier));
    let refusals = [Refusal::SticksOut { ship, length: 3 }, Refusal::Overlaps(ship), Refusal::MustBeHorizontal];
    assert_eq!(player.refusals, [&refusals[..], &[unplaced.clone(), unplaced]].concat());
    player.ask(Intent::Shuffle);
    assert_eq!(player.phase(), Phase::Confirming);
    player.ask(Intent::Ready);
    let fleet = player.state().fleet.clone();
    player.ask(Intent::Shuffle);
    assert_eq!((player.phase(), &player.state().fleet), (Phase::YourTurn, &fleet));
}

#[test]
fn a_seed_repeats_a_match_whose_answers_are_true_and_whose_turns_alternate() {
    for (level, rules) in
        [(Level::EASY, Ruleset::GRAND), (Level::NORMAL, Ruleset::GRAND), (Level::HARD, Ruleset::CLASSIC)]
    {
        let [one, same, other] = [7, 7, 8].map(|seed| solo(level, rules, seed));
        assert!(one.events == same.events && one.events != other.events);
        let (state, theirs) = (one.state(), one.state().opponent_fleet.as_ref().unwrap());
        assert_ne!(&state.fleet, theirs);
        assert!(state.answers(Side::Player).all(|(target, answer)| theirs.answer(target) == answer));
        assert!(state.shots.windows(2).all(|pair| pair[0].by != pair[1].by));
    }
}

#[test]
fn the_computer_pauses_only_for_a_window() {
    for (has_window, phase) in [(false, Phase::YourTurn), (true, Phase::TheirTurn)] {
        let mut player = Player::new(Duel::solo(Level::EASY, Ruleset::CLASSIC, options("", None, 1)));
        has_window.then(|| player.duel.set_played_in_window());
        player.place(OURS);
        player.ask(Intent::Fire(sector(0, 0)));
        assert_eq!(player.phase(), phase);
        player.wait(1000);
        assert_eq!((player.phase(), player.rest()), (Phase::YourTurn, None));
        player.ask(Intent::Resign);
        assert_eq!(player.ending(), Some(Ending::Resigned(Side::Player)));
    }
}

#[test]
fn a_replay_holds_the_live_state_at_every_event_in_every_mode() {
    for player in matches(1) {
        let (mut live, mut replayed, recorded) = (Match::default(), Match::default(), player.recording().events);
        assert_eq!(recorded.len(), player.events.len());
        for (event, read) in player.events.iter().zip(&recorded) {
            live.apply(event);
            replayed.apply(read);
            assert_eq!(replayed, live);
        }
        assert_eq!(&replayed, player.state());
    }
}

#[test]
fn any_match_can_be_taken_over_at_any_shot() {
    for recorded in [1, 2].into_iter().flat_map(matches) {
        let before = recorded.state();
        for shots in 0..=before.shots.len() {
            let duel = Duel::take_over(&recorded.events, shots, Level::EASY, options("Eva", Some(Level::EASY), 3));
            let player = played(Player::new(duel.unwrap()));
            let after = Match::after(&player.events);
            assert_eq!((after.setup.mode, &after.fleet), (Mode::Solo(Level::EASY), &before.fleet));
            for (old, new) in before.shots.iter().zip(&after.shots).take(shots) {
                assert_eq!((old.by, old.target), (new.by, new.target));
            }
            let theirs = after.opponent_fleet.as_ref().unwrap();
            assert!(before.opponent_fleet.as_ref().is_none_or(|known| known == theirs));
            assert!(after.answers(Side::Player).all(|(target, answer)| theirs.answer(target) == answer));
            assert!(player.events.is_sorted_by_key(|event| event.at));
        }
    }
}

#[test]
fn a_recording_that_breaks_the_rules_is_neither_taken_over_nor_resumed() {
    let mut events = solo(Level::EASY, Ruleset::CLASSIC, 1).events;
    events.retain(|event| !matches!(event.what, Event::Ended(_)));
    assert!(Duel::resume(&events, Ticket::Solo(THEIRS.into()), 1, options("", None, 1)).is_none());
    events.retain(|Timed { what, .. }| !matches!(what, Event::Placed(placement) if placement.ship() == Ship::Cruiser));
    assert!(Duel::take_over(&events, 4, Level::EASY, options("", None, 1)).is_none());
    assert!(Duel::take_over(&[], 0, Level::EASY, options("", None, 1)).is_none());
}
