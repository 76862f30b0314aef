//! Hunts in the window: the daily, its ghost, its result, and challenges.

use bnv2::battle::{Day, Fleet, Sector, Side};
use bnv2::duel::{Intent, Phase};
use bnv2::game::hunt::{ChallengeToSend, FinishedHunt, Hunts, StartHunt};
use bnv2::game::messages::PlayerIntent;
use bnv2::game::{Layout, Screen, Stage};
use bnv2::hunt::{Challenge, Ghost, Move, Request, TryOutcome, calendar, daily_fleet};

use crate::rig::{Rig, text};

/// A day that is long past, so that no test depends on when midnight comes.
pub fn past_day() -> Day {
    calendar::day_of("2026-03-01".parse().unwrap()).unwrap()
}

pub fn fire(rig: &mut Rig, targets: impl IntoIterator<Item = Sector>) {
    for target in targets {
        rig.until_phase(|phase| phase == Phase::YourTurn);
        rig.send(PlayerIntent(Intent::Fire(target)));
        rig.until(|rig| rig.state().chart(Side::Player).fired().contains(target));
    }
}

/// Misses so many times, sinks the fleet, and waits for the result.
pub fn finish(rig: &mut Rig, fleet: &Fleet, misses: usize) {
    let open = rig.state().chart(Side::Player).open();
    fire(rig, (open - fleet.sectors()).iter().take(misses).chain((open & fleet.sectors()).iter()));
    rig.until(|rig| rig.screen() == Screen::HuntResult);
}

pub fn start(rig: &mut Rig, request: Request) -> Fleet {
    rig.send(StartHunt(request));
    rig.until(|rig| rig.screen() == Screen::Battle && rig.state().hunt.is_some() && rig.state().ready);
    Challenge::hunted_in(rig.state()).unwrap().fleet
}

fn hits_of_ghost(stage: &Stage) -> usize {
    stage.state.setup.rules.ships().iter().map(|&ship| stage.known_hits(Side::Player, ship)).sum()
}

#[test]
fn todays_hunt_is_one_click_away_and_afterwards_the_menu_shows_its_score() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("hunt-today");
    rig.until_seen("Turn 1 · par ");
    let day = rig.state().hunt.as_ref().unwrap().day.unwrap();
    assert!(!rig.get::<Layout>().boards.player.is_positive(), "a hunter has no fleet");
    finish(&mut rig, &daily_fleet(day), 2);
    rig.until_seen("3 turns, ");
    rig.until(|rig| {
        rig.get::<Hunts>().dailies().first_try(day).is_some_and(|first| first.outcome == TryOutcome::Sunk(3))
    });

    rig.click("pause-leave");
    if day == calendar::today() {
        rig.until_seen("Streak: 1 day");
        rig.click("hunt-today");
        rig.until(|rig| rig.screen() == Screen::HuntResult);
        assert_eq!(rig.recordings().len(), 1, "the result is shown, and no second try begins");
    }
}

#[test]
fn the_ghost_takes_a_turn_after_each_of_the_players_and_never_shows_where() {
    let mut rig = Rig::new(Screen::Menu);
    let fleet = start(&mut rig, Request::Daily(past_day()));
    let ghost = Ghost::raced_in(rig.state()).unwrap();
    let turns = ghost.turns().position(|turn| turn.iter().flat_map(Move::hits).count() > 0).unwrap() + 1;
    let mut water = (!fleet.sectors()).iter();
    fire(&mut rig, water.by_ref().take(turns - 1));
    assert_eq!(hits_of_ghost(rig.get::<Stage>()), 0);
    fire(&mut rig, water.take(1));
    let hits = ghost.turns().take(turns).flatten().flat_map(Move::hits).count();
    rig.until(|rig| hits_of_ghost(rig.get::<Stage>()) == hits);
    assert!(rig.get::<Stage>().chart(Side::Opponent).fired().is_empty());
}

#[test]
fn the_result_replays_both_hunts_side_by_side_and_its_challenge_is_raced_by_a_friend() {
    let mut rig = Rig::new(Screen::Menu);
    let fleet = start(&mut rig, Request::Random);
    finish(&mut rig, &fleet, 1);
    rig.click("hunt-skip-race");
    for side in Side::BOTH {
        assert_eq!(rig.get::<Stage>().chart(side).struck(), fleet.sectors());
        assert!(rig.get::<Layout>().boards[side].is_positive());
    }
    rig.until(|rig| rig.get::<FinishedHunt>().review.is_some());
    rig.click("hunt-challenge");
    rig.until_seen("bnv2 hunt bnhunt");
    let code = rig.get::<ChallengeToSend>().0.code();

    let mut friend = Rig::new(Screen::Hunts);
    friend.click("hunt-friends-code-hint");
    friend.write(&code);
    friend.until(|friend| friend.state().hunt.is_some());
    assert_eq!(Challenge::hunted_in(friend.state()).unwrap().fleet, fleet);
    assert_eq!(Ghost::raced_in(friend.state()).unwrap().turn_count(), 2);
}

#[test]
fn a_fleet_that_is_hidden_becomes_a_challenge_with_no_ghost() {
    let mut rig = Rig::new(Screen::Hunts);
    rig.click("hunt-hide");
    rig.until_phase(|phase| phase == Phase::Confirming);
    let fleet = rig.state().fleet.clone();
    rig.click("hunt-hide-done");
    rig.until_seen(&text("hunt-challenge-fleet"));
    let challenge = Challenge::read(&rig.get::<ChallengeToSend>().0.code()).unwrap();
    assert_eq!((challenge.fleet, challenge.ghost), (fleet, None));
}

#[test]
fn a_damaged_code_is_refused_under_its_field() {
    let mut rig = Rig::new(Screen::Hunts);
    rig.click("hunt-friends-code-hint");
    rig.write(&Challenge::daily(past_day()).code()[..20]);
    rig.until_seen(&text("hunt-code-cut-short"));
    assert_eq!(rig.screen(), Screen::Hunts);
}
