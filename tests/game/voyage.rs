//! The voyage in the window, and the scans and guards that only it has.

use bevy::prelude::*;
use bnv2::battle::{Sectors, Side, Weapon};
use bnv2::duel::{Intent, Phase};
use bnv2::game::board::{Cell, Mark, Marking};
use bnv2::game::messages::{PlayerIntent, StartMatch};
use bnv2::game::network::Live;
use bnv2::game::{Screen, Stage};
use bnv2::logbook::Logbook;
use bnv2::sentences::{Describe, weapon_name};
use bnv2::session::Against;
use bnv2::storage::DataFile;
use bnv2::voyage::{BattleReport, Choice, Voyage, VoyagePhase};

use crate::rig::{Rig, sector, text};

const WON: BattleReport = BattleReport { is_won: true, turns: 15, margin: 4 };

pub fn voyage(rig: &Rig) -> Voyage {
    Logbook::read(&rig.folders, &mut Vec::new()).unwrap().latest().unwrap().voyage.clone()
}

fn latest(logbook: &Logbook) -> Voyage {
    logbook.latest().unwrap().voyage.clone()
}

/// Notes in the logbook that the battle which is due has been won.
pub fn win_a_battle(rig: &Rig) {
    Logbook::take_step(&rig.folders, &mut Vec::new(), |logbook| logbook.end_battle(&latest(logbook), WON)).unwrap();
}

/// The logbook of a voyage from this seed that has taken these weapons as its rewards, if they are offered in that order.
fn after_taking(weapons: &[&str], seed: u64) -> Option<Logbook> {
    let mut logbook = Logbook::default();
    logbook.prepare_voyage(seed);
    for (place, &id) in weapons.iter().enumerate() {
        logbook.end_battle(&latest(&logbook), WON).unwrap();
        let voyage = latest(&logbook);
        let outfit = voyage.outfit();
        let gives_it = |&reward: &_| outfit.weapon_after(reward).is_some_and(|weapon| weapon.id() == id);
        let reward = voyage.offer().iter().copied().find(gives_it)?;
        let dropped = outfit.needs_room_for(reward).then_some(0);
        logbook.choose(&voyage, Choice { reward, dropped }).unwrap();
        let carried = latest(&logbook).outfit().loadout();
        weapons[..=place].iter().try_for_each(|id| carried.find(id).map(drop))?;
    }
    Some(logbook)
}

/// Starts a battle of a voyage in which the player carries these weapons, and misses until the meter holds `meter`.
pub fn fight_carrying(rig: &mut Rig, weapons: &[&str], meter: u8) {
    let logbook = (0..100_000).find_map(|seed| after_taking(weapons, seed)).unwrap();
    let fleet = latest(&logbook).next_battle().unwrap().fleet;
    Logbook::change(&rig.folders, &mut Vec::new(), |kept| *kept = logbook).unwrap();
    rig.send(StartMatch(Against::Voyage));
    rig.until_phase(Phase::is_placing);
    rig.send(PlayerIntent(Intent::Shuffle));
    rig.send(PlayerIntent(Intent::Ready));
    rig.until_phase(|phase| phase == Phase::YourTurn);
    let mut water = (!fleet.sectors()).iter();
    while rig.state().meter(Side::Player) < meter {
        let actions = rig.state().action_count();
        rig.send(PlayerIntent(Intent::Fire(water.next().unwrap())));
        rig.until(|rig| rig.state().action_count() > actions && rig.get::<Live>().status.phase == Phase::YourTurn);
    }
    rig.until(|rig| rig.get::<Stage>().in_the_air().next().is_none());
}

fn known_water(rig: &mut Rig) -> Sectors {
    let world = rig.app.world_mut();
    let mut cells = world.query::<(&Cell, &Marking)>();
    let marked =
        cells.iter(world).filter(|(cell, marking)| cell.owner == Side::Opponent && marking.0 == Some(Mark::KnownWater));
    marked.map(|(cell, _)| cell.sector).collect()
}

#[test]
fn a_won_battle_leads_to_a_reward_and_a_lost_one_to_the_next_voyage() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("menu-voyage");
    rig.click("voyage-fight");
    rig.until_phase(|phase| phase == Phase::Confirming);
    let fleet = voyage(&rig).next_battle().unwrap().fleet;
    rig.click("placing-start");
    for target in fleet.sectors().iter() {
        rig.until_phase(|phase| phase == Phase::YourTurn);
        rig.send(PlayerIntent(Intent::Fire(target)));
        rig.until(|rig| rig.state().chart(Side::Player).fired().contains(target));
    }
    rig.click("voyage-choose-reward");
    rig.until(|rig| rig.screen() == Screen::Voyage);
    let outfit = voyage(&rig).outfit();
    let reward = voyage(&rig).offer()[0];
    rig.click_words(&reward.describe());
    if outfit.needs_room_for(reward) {
        rig.until_seen(&text("voyage-drop"));
        rig.click_words(&weapon_name(outfit.weapons()[0]));
    }
    rig.click("voyage-fight");
    assert_eq!(voyage(&rig).choices()[0].reward, reward);

    rig.until_phase(|phase| phase == Phase::Confirming);
    rig.click("placing-start");
    rig.send(PlayerIntent(Intent::Resign));
    rig.click("voyage-to-chart");
    rig.until_seen(&text("voyage-again"));
    assert_eq!(voyage(&rig).phase(), VoyagePhase::Lost);
    rig.click("voyage-again");
    rig.until_seen(&text("voyage-fight"));
    assert!(voyage(&rig).battles().is_empty());
}

#[test]
fn the_menu_goes_on_with_a_battle_that_was_left() {
    let mut rig = Rig::new(Screen::Menu);
    fight_carrying(&mut rig, &[], 2);
    let chart = *rig.state().chart(Side::Player);
    rig.click("menu");
    rig.click("pause-leave");
    rig.until_seen(&voyage(&rig).captain().describe());
    rig.click("menu-voyage");
    rig.click("voyage-go-on");
    rig.until_phase(|phase| phase == Phase::YourTurn);
    assert_eq!(*rig.state().chart(Side::Player), chart);
}

#[test]
fn a_scan_shows_its_count_or_clears_its_water_and_keeps_the_turn() {
    let sonar = Weapon::named("sonar").unwrap();
    let mut rig = Rig::new(Screen::Menu);
    fight_carrying(&mut rig, &["sonar"], 2 * sonar.cost());
    let ships = voyage(&rig).next_battle().unwrap().fleet.sectors();
    let open = rig.state().chart(Side::Player).open();
    let area = |aim| sonar.shape(aim).collect::<Sectors>() & open;
    let empty = open.iter().find(|&aim| !area(aim).overlaps(ships)).unwrap();
    let occupied = ships.iter().next().unwrap();

    rig.click_words("Sonar");
    rig.click_sector(Side::Opponent, empty, MouseButton::Left);
    rig.until_seen("Sonar: only water. Your turn goes on.");
    assert_eq!(known_water(&mut rig), area(empty));

    rig.send(PlayerIntent(Intent::Arm(sonar)));
    rig.click_sector(Side::Opponent, occupied, MouseButton::Left);
    let count = (area(occupied) & ships).len();
    rig.until_seen(&format!("Sonar: {count} ship sector"));
    assert_eq!(rig.get::<Stage>().chart(Side::Player).scans()[0].count as usize, count);
    assert_eq!(rig.get::<Live>().status.phase, Phase::YourTurn);
}

#[test]
fn a_digit_arms_the_weapon_in_that_place_and_a_guard_goes_up_at_once() {
    let guard = Weapon::named("smokescreen").unwrap();
    let mut rig = Rig::new(Screen::Menu);
    fight_carrying(&mut rig, &["smokescreen"], guard.cost());
    rig.assert_sees("hold L");
    let digit = (rig.state().loadout(Side::Player).place_of(guard).unwrap() + 1).to_string();
    rig.key(KeyCode::Numpad0, bevy::input::keyboard::Key::Character(digit.into()));
    rig.until_seen(&text("prompt-guarded"));
    assert!(rig.get::<Stage>().is_guarded(Side::Player));
    rig.click_sector(Side::Opponent, sector(9, 9), MouseButton::Left);
    assert!(rig.fired().contains(&sector(9, 9)));
}
