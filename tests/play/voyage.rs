//! The voyage in the console, and its logbook through crashes and damage.

use std::fs;

use bnv2::battle::{Match, Side};
use bnv2::logbook::{Logbook, LoggedVoyage};
use bnv2::storage::{DataFile, Folders};
use bnv2::voyage::{Battle, VoyagePhase};
use test_support::{Home, assert_contains};

/// Places the fleet in the lowest rows.
const PLACING: &str = "0,0\n0,1\n0,2\n0,3\n0,4\n";

fn logbook(home: &Home) -> Logbook {
    let folders = Folders { config: home.game_folder(), data: home.game_folder() };
    Logbook::read_if_sound(&folders).unwrap().unwrap()
}

fn latest(home: &Home) -> LoggedVoyage {
    logbook(home).latest().unwrap().clone()
}

/// A player whose voyage of this seed has not left its harbour.
fn in_harbour(seed: u64) -> Home {
    let home = Home::new();
    home.run_typing(&format!("voyage --seed {seed}"), "/quit\n", 0);
    home
}

/// The battle under way, as the logbook has it.
fn under_way(home: &Home) -> (Battle, Match) {
    let logged = latest(home);
    let (battle, events) = logged.journal.unwrap().open(&logged.voyage).unwrap();
    (battle, Match::after(&events))
}

/// Sinks the fleet of the captain that is next, without a miss, and leaves the reward untaken.
fn win_a_battle(home: &Home) {
    let fleet = latest(home).voyage.next_battle().unwrap().fleet;
    let hits: String = fleet.sectors().iter().map(|sector| format!("{sector}\n")).collect();
    home.run_typing("voyage", &format!("{PLACING}{hits}/quit\n"), 0);
}

fn win_the_voyage(home: &Home) {
    win_a_battle(home);
    while latest(home).voyage.phase() == VoyagePhase::Reward {
        // The third reward is a perk, so no weapon has to be dropped.
        home.run_typing("voyage", "3\n/quit\n", 0);
        win_a_battle(home);
    }
}

#[test]
fn a_won_voyage_opens_the_next_rank_and_its_seed_is_practice_from_then_on() {
    let home = in_harbour(5);
    assert_contains(&home.run("voyage --rank 2", 1).stderr(), "not open yet");
    win_the_voyage(&home);
    assert_eq!((logbook(&home).won(), logbook(&home).unlocks().top_rank().number()), (1, 2));
    assert_eq!(home.library().len(), 5);

    assert_contains(&home.run_typing("voyage --seed 5", "/quit\n", 0).stdout(), "practice");
    win_the_voyage(&home);
    assert_eq!((logbook(&home).won(), logbook(&home).unlocks().top_rank().number()), (1, 2));
}

#[test]
fn a_battle_that_was_killed_goes_on_where_it_was_even_without_its_recording() {
    let home = in_harbour(5);
    let water = !latest(&home).voyage.next_battle().unwrap().fleet.sectors();
    let mut misses = water.iter();
    let mut killed = home.start("voyage");
    killed.write(&format!("{PLACING}{}\n", misses.next().unwrap()));
    killed.wait_for_times("Your turn", 2);
    drop(killed);
    let (battle, before) = under_way(&home);
    assert_eq!(before.shots_by(Side::Player).count(), 1);

    fs::remove_dir_all(home.game_file("replays")).unwrap();
    let again = home.run_typing("voyage --seed 6", &format!("{}\n/quit\n", misses.next().unwrap()), 0);
    assert_contains(&again.stderr(), "A voyage is under way");
    let (same_battle, after) = under_way(&home);
    assert_eq!(same_battle, battle);
    assert_eq!(after.shots[..before.shots.len()], before.shots);
    assert_eq!(after.shots_by(Side::Player).count(), 2);
}

#[test]
fn a_voyage_that_is_killed_again_and_again_never_goes_back() {
    let home = in_harbour(5);
    let mut battles = Vec::new();
    for answers in 1.. {
        let killed = home.start("voyage --auto hard");
        let has_gone_far_enough = || killed.stdout().lines().count() > 12 + answers;
        test_support::wait_until("more of the voyage", || has_gone_far_enough() || latest(&home).voyage.is_over());
        drop(killed);
        let voyage = latest(&home).voyage;
        assert!(voyage.seed() == 5 && voyage.battles().starts_with(&battles));
        battles = voyage.battles().to_vec();
        if voyage.is_over() {
            break;
        }
    }
    assert_eq!(logbook(&home).sailed(), 0, "a voyage that the computer played is practice");
}

#[test]
fn leaving_does_not_draw_other_rewards_and_resigning_ends_the_voyage() {
    let home = in_harbour(5);
    win_a_battle(&home);
    let offer = latest(&home).voyage.offer().to_vec();
    assert_contains(&home.run_typing("voyage", "7\n/quit\n", 0).stderr(), "from 1 to 3");
    assert_eq!(latest(&home).voyage.offer(), offer);

    let said = home.run_typing("voyage", &format!("2\n{PLACING}/resign\n"), 0).stdout();
    assert_contains(&said, "Sunk at port 2");
    assert_contains(&said, "For next time: ");
    assert_eq!(latest(&home).voyage.outfit().rewards(), [offer[1]]);
    assert_eq!((logbook(&home).sailed(), logbook(&home).won()), (1, 0));
}

#[test]
fn a_damaged_logbook_is_set_aside_and_its_spare_copy_keeps_the_voyage() {
    let home = in_harbour(5);
    win_a_battle(&home);
    let before = latest(&home);
    let sound = home.read_text(home.game_file("voyage.json"));
    home.write(home.game_file("voyage.json"), &sound[..sound.len() / 2]);
    assert_contains(&home.run_typing("voyage", "/quit\n", 0).stderr(), "voyage.damaged.json");
    assert_eq!(home.read_text(home.game_file("voyage.damaged.json")), sound[..sound.len() / 2]);
    assert_eq!(latest(&home), before);
}

#[test]
fn the_sample_of_a_logbook_still_opens_and_its_battle_goes_on() {
    let home = Home::new();
    home.write(home.game_file("voyage.json"), include_bytes!("../samples/voyage-1.json"));
    let opened = logbook(&home);
    assert_eq!((opened.sailed(), opened.won(), opened.unlocks().kits().len()), (2, 1, 2));
    let voyage = latest(&home).voyage;
    assert_eq!((voyage.rank().number(), voyage.wins(), voyage.outfit().rewards().len()), (2, 1, 1));
    assert_eq!(under_way(&home).1.shots_by(Side::Player).count(), 3);

    home.run("voyage --auto hard", 0);
    assert!(latest(&home).voyage.is_over());
}
