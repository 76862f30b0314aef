//! Hunts: their rules, the daily fleets and pars, ghosts, and the codes of challenges.

use std::collections::HashSet;

use bnv2_duel::duel::{Duel, Input, Intent, Phase};
use bnv2_duel::hunt::{CODE_LIMIT, Challenge, CodeError, Ghost, Hunt, PASTE_LIMIT, daily_fleet};
use bnv2_duel::protocol::proof::write_fleet;
use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Day, Ending, Level, NAME_LIMIT, Sector, Side, Weapon};
use bnv2_rules::keys::{Key, KeyClock};

use crate::support::{Player, options};

/// 2026-03-01.
const FIRST_OF_MARCH: i32 = 20_513;

fn day(number: i32) -> Day {
    Day::numbered(number).unwrap()
}

fn daily() -> Hunt {
    Hunt::prepare(Challenge::daily(day(FIRST_OF_MARCH)))
}

fn hunter(hunt: &Hunt, name: &str) -> Player {
    Player::new(Duel::hunt(hunt, true, options(name, None, 1)))
}

fn water(hunt: &Hunt) -> impl Iterator<Item = Sector> + use<> {
    (!hunt.challenge().fleet.sectors()).iter()
}

fn fire_at(player: &mut Player, targets: impl Iterator<Item = Sector>) {
    for target in targets {
        player.wait(10);
        player.ask(Intent::Act(Action::Shot(target)));
    }
}

/// Presses the keys of the Shoryuken 120 ms apart, and holds each for its time.
fn shoryuken(player: &mut Player, holds: [Millis; 4]) {
    for (key, held) in [Key::W, Key::D, Key::D, Key::J].into_iter().zip(holds) {
        player.handle(Input::Key { key, down: true, at: player.now, clock: KeyClock::X11 });
        player.wait(held);
        player.handle(Input::Key { key, down: false, at: player.now, clock: KeyClock::X11 });
        player.wait(120 - held);
    }
}

/// A hunt with one miss, one Shoryuken by its combo, and then the ships' sectors in order.
pub fn challenge_with_a_combo(name: &str) -> Challenge {
    let hunt = daily();
    let mut player = hunter(&hunt, name);
    let mut water = water(&hunt);
    fire_at(&mut player, water.by_ref().take(1));
    player.wait(500);
    shoryuken(&mut player, [31, 47, 62, 105]);
    player.ask(Intent::Fire(water.next().unwrap()));
    fire_at(&mut player, hunt.challenge().fleet.sectors().iter());
    let recording = player.recording();
    Challenge::after_hunt(player.state(), &recording.keys).unwrap()
}

#[test]
fn the_fleets_of_days_never_change() {
    let frozen = [
        (0, "Porta-avion:5:0:h,Acorazado:4:7:h,Crucero:5:4:h,Submarino:8:6:v,Destructor:3:0:v"),
        (FIRST_OF_MARCH, "Porta-avion:5:1:h,Acorazado:1:2:h,Crucero:7:7:v,Submarino:5:2:v,Destructor:3:8:v"),
        (20_819, "Porta-avion:4:6:h,Acorazado:6:2:v,Crucero:0:1:h,Submarino:0:3:v,Destructor:8:9:h"),
        (Day::LAST.number(), "Porta-avion:7:4:v,Acorazado:6:1:v,Crucero:3:4:v,Submarino:2:3:v,Destructor:8:1:h"),
    ];
    for (number, fleet) in frozen {
        assert_eq!(write_fleet(&daily_fleet(day(number))), fleet);
    }
}

#[test]
fn no_fleet_comes_twice_in_ten_years_and_every_sector_has_its_share_of_ships() {
    let fleets: Vec<_> = (0..3650).map(|offset| daily_fleet(day(FIRST_OF_MARCH + offset))).collect();
    assert_eq!(fleets.iter().map(write_fleet).collect::<HashSet<String>>().len(), fleets.len());
    for sector in Sector::all() {
        let share = fleets.iter().filter(|fleet| fleet.at(sector).is_some()).count() as f64 / fleets.len() as f64;
        // Of all legal fleets, 8% have a ship in a given corner, and 21% on a given sector of the middle.
        assert!((0.06..0.25).contains(&share), "{sector}: {share}");
    }
}

/// A change to `hard` may move these, and with them the pars that players compare. The browser's tests have them too.
#[test]
fn the_pars_of_a_week_are_these_and_its_ghosts_make_them() {
    let hunts: Vec<Hunt> = (0..7).map(|offset| Hunt::prepare(Challenge::daily(day(FIRST_OF_MARCH + offset)))).collect();
    assert_eq!(hunts.iter().map(Hunt::par).collect::<Vec<u8>>(), [12, 13, 17, 16, 10, 15, 15]);
    for hunt in hunts {
        assert_eq!(hunt.challenge().ghost.as_ref().unwrap().turn_count(), usize::from(hunt.par()));
    }
}

#[test]
fn a_hit_keeps_the_turn_a_miss_gains_two_points_and_nobody_fires_back() {
    let hunt = daily();
    let mut player = hunter(&hunt, "Ana");
    assert_eq!(player.phase(), Phase::YourTurn);
    assert_eq!(player.state().loadout(Side::Player).iter().map(Weapon::cost).collect::<Vec<u8>>(), [3, 4, 6]);
    let mut ships = hunt.challenge().fleet.sectors().iter();
    fire_at(&mut player, ships.by_ref().take(3));
    assert_eq!((player.state().turns_of(Side::Player), player.state().meter(Side::Player)), (1, 0));
    fire_at(&mut player, water(&hunt).take(2));
    assert_eq!((player.state().turns_of(Side::Player), player.state().meter(Side::Player)), (2, 4));
    player.wait(60_000);

    fire_at(&mut player, ships);
    assert_eq!((player.ending(), player.state().turns_of(Side::Player)), (Some(Ending::Sunk(Side::Opponent)), 3));
    assert_eq!((player.state().shots_by(Side::Opponent).count(), player.refusals.len()), (0, 0));
}

#[test]
fn a_hunt_goes_on_from_its_recording_with_the_same_ghost_and_the_same_try() {
    let hunt = daily();
    let mut before = hunter(&hunt, "Ana");
    fire_at(&mut before, water(&hunt).take(3));
    let mut after = before.restarted(options("Ana", Some(Level::HARD), 9));
    after.wait(1);
    assert_eq!(after.ending(), Some(Ending::Sunk(Side::Opponent)));
    assert_eq!(after.state().hunt, before.state().hunt);
    assert_eq!(Ghost::raced_in(after.state()), hunt.challenge().ghost);
}

#[test]
fn a_code_carries_the_fleet_the_name_and_each_combo_with_its_holds() {
    let sent = challenge_with_a_combo("Ñandú <b>*");
    let received = Challenge::read(&sent.code()).unwrap();
    assert_eq!(received, sent);
    let combo = received.ghost.unwrap().moves()[1].combo.clone().unwrap();
    let timings: Vec<(u16, u16)> = combo.presses.iter().map(|press| (press.gap, press.held)).collect();
    assert_eq!((&*combo.name, &timings[..]), ("Shoryuken", &[(0, 31), (120, 47), (120, 62), (120, 105)][..]));
}

#[test]
fn a_code_of_the_first_version_still_opens() {
    let challenge = Challenge::read(include_str!("../../../../tests/samples/hunt-code-1.txt")).unwrap();
    assert_eq!(challenge, challenge_with_a_combo("Ana"));
}

#[test]
fn the_longest_hunt_with_a_combo_at_every_shot_fits_a_code_of_letters_and_digits() {
    let hunt = daily();
    let mut player = hunter(&hunt, &"🐙".repeat(NAME_LIMIT));
    for target in water(&hunt).chain(hunt.challenge().fleet.sectors().iter()) {
        shoryuken(&mut player, [110; 4]);
        // With an empty meter the combo's last key has fired already.
        if player.state().chart(Side::Player).open().contains(target) {
            player.ask(Intent::Act(Action::Shot(target)));
        }
    }
    let sent = Challenge::after_hunt(player.state(), &player.keys).unwrap();
    let code = sent.code();
    assert!(code.len() <= CODE_LIMIT && code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    let received = Challenge::read(&code).unwrap();
    assert_eq!(received.name, sent.name);
    let ghost = received.ghost.unwrap();
    assert_eq!((ghost.moves().len(), ghost.turn_count()), (Sector::COUNT, sent.ghost.unwrap().turn_count()));
    assert!(ghost.moves()[0].combo.is_some());
}

#[test]
fn a_code_is_found_as_chats_and_mails_deliver_it() {
    let sent = challenge_with_a_combo("Ana");
    let code = sent.code();
    let lines: Vec<&str> = code.as_bytes().chunks(5).map(|line| str::from_utf8(line).unwrap()).collect();
    for pasted in [
        format!("Beat this!\n`bnv2 hunt {code}` if you can"),
        format!("<https://games.example/bnv2/#hunt={code}>."),
        format!("> {}", lines.join("\r\n> ")),
        lines.join("\u{200B}"),
        code.to_uppercase(),
        format!("{}… sorry, here is all of it: {code}", &code[..30]),
    ] {
        assert_eq!(Challenge::read(&pasted).as_ref(), Ok(&sent), "{pasted}");
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let code = challenge_with_a_combo("Ana").code();
    for place in 0..code.len() {
        assert!(Challenge::read(&code[..place]).is_err());
        let other = if code[place..].starts_with('a') { "b" } else { "a" };
        assert!(Challenge::read(&[&code[..place], other, &code[place + 1..]].concat()).is_err(), "{place}");
    }
    assert_eq!(Challenge::read(&code[..code.len() / 2]), Err(CodeError::CutShort));
    assert_eq!(Challenge::read(&code.replacen('1', "2", 1)), Err(CodeError::TooNew));
    assert_eq!(Challenge::read("six words of an invitation"), Err(CodeError::Missing));
    assert_eq!(Challenge::read(&(code + &" ".repeat(PASTE_LIMIT))), Err(CodeError::TooLong));
}

#[test]
fn a_code_cannot_pass_another_fleet_off_as_a_days_nor_a_ghost_as_of_another_fleet() {
    let honest = challenge_with_a_combo("Ana");
    let other_day = Challenge { day: Some(day(FIRST_OF_MARCH + 1)), ..honest.clone() };
    let other_fleet = Challenge { fleet: daily_fleet(day(0)), day: None, ..honest };
    for forged in [other_day, other_fleet] {
        assert_eq!(Challenge::read(&forged.code()), Err(CodeError::Damaged));
    }
}

#[test]
fn whoever_gives_up_or_hides_a_fleet_sends_it_without_a_ghost() {
    let hunt = daily();
    let mut quitter = hunter(&hunt, "Ana");
    assert_eq!(Challenge::after_hunt(quitter.state(), &quitter.keys), None);
    quitter.ask(Intent::Resign);
    let sent = Challenge::after_hunt(quitter.state(), &quitter.keys).unwrap();
    assert_eq!((&sent.fleet, sent.ghost), (&hunt.challenge().fleet, None));

    let mut hider = Player::new(Duel::hiding(options("Bruno", None, 1)));
    hider.ask(Intent::Shuffle);
    assert!(!hider.duel.is_settled());
    hider.ask(Intent::Ready);
    assert!(hider.duel.is_settled());
    let received = Hunt::prepare(Challenge::read(&Challenge::after_hiding(hider.state()).code()).unwrap());
    assert_eq!((&received.challenge().fleet, &*received.challenge().name), (&hider.state().fleet, "Bruno"));
    assert!(!received.has_friends_ghost() && received.challenge().ghost.is_some());
}
