//! A weapon that only a row of the table describes: fired in a duel, recorded, and played back.

use std::fs;

use bnv2_duel::duel::{Duel, Input, Intent, Options, Phase};
use bnv2_duel::replay::{Format, Replay, Timeline, Warning, decode, encode};
use bnv2_rules::Timed;
use bnv2_rules::battle::{
    Action, Event, Level, Loadout, Match, Outcome, Refusal, Ruleset, Sector, Setup, Side, Weapon, WeaponParts,
    WeaponTable,
};
use bnv2_rules::computer::Review;
use bnv2_rules::keys::{ComboBook, KeyClock};
use test_support::weapons::{hadouken, shoryuken};
use test_support::{keys, sample};

use crate::support::{Player, options, sector};

/// It fires down a column, until it hits.
const LIMPET: &str = r#"
[[weapon]]
id = "limpet"
cost = 2
shape = [[0, 0], [0, -1], [0, -2], [0, -3]]
stops_at_a_hit = true
look = "fireball"
combo = "WSWK"
"#;

fn table_with_a_limpet() -> WeaponTable {
    WeaponTable::parse(&format!("{}{LIMPET}", WeaponTable::SOURCE)).unwrap()
}

fn limpet() -> Weapon {
    table_with_a_limpet().usual().find("limpet").unwrap()
}

/// An arcade match against the hard level, in which the player has the limpet's combo.
fn solo(players: &[Weapon], opponents: &[Weapon], auto: Option<Level>) -> Player {
    let combos = ComboBook::of_weapons(&table_with_a_limpet()).unwrap();
    let mut duel = Duel::solo(Level::HARD, Ruleset::ARCADE, Options { combos, ..options("Ana", auto, 3) });
    duel.equip(Side::Player, Loadout::new(players).unwrap());
    duel.equip(Side::Opponent, Loadout::new(opponents).unwrap());
    Player::new(duel)
}

/// Places a fleet, and fires plain shots along the bottom rows until the player's meter holds this much.
fn fill_the_meter(player: &mut Player, points: u8) {
    player.ask(Intent::Shuffle);
    player.ask(Intent::Ready);
    let mut targets = Sector::all();
    while player.state().meter(Side::Player) < points {
        player.ask(Intent::Act(Action::Shot(targets.next().unwrap())));
        player.wait(1);
    }
    assert_eq!(player.phase(), Phase::YourTurn);
}

fn perform(player: &mut Player, combo: &str) {
    for key in keys(combo) {
        for down in [true, false] {
            player.wait(40);
            player.handle(Input::Key { key, down, at: player.now, clock: KeyClock::Frame });
        }
    }
}

/// The id of the weapon behind each of a side's shots that had one.
fn weapons_fired(state: &Match, side: Side) -> Vec<String> {
    let weapons = state.shots_by(side).filter_map(|shot| shot.part_of.weapon());
    weapons.map(|(weapon, _)| weapon.id().to_owned()).collect()
}

#[test]
fn a_fourth_row_is_armed_by_its_combo_fired_recorded_and_played_back() {
    let table = table_with_a_limpet();
    let mut player = solo(table.usual(), table.usual(), None);
    fill_the_meter(&mut player, 2);
    let meter = player.state().meter(Side::Player);

    perform(&mut player, "WSWK");
    let armed_at = player.now;
    player.wait(100);
    player.ask(Intent::Fire(sector(9, 9)));

    let fired = Action::Weapon { weapon: limpet(), aim: sector(9, 9), by_combo: true };
    let shots: Vec<_> = player.state().shots_by(Side::Player).filter(|shot| shot.part_of == fired).collect();
    let targets: Vec<Sector> = shots.iter().map(|shot| shot.target).collect();
    assert_eq!(targets, [sector(9, 9), sector(9, 8), sector(9, 7), sector(9, 6)]);
    assert_eq!((shots[0].meter_before, fired.cost()), (meter, 1));

    // The reader has only the built-in table, which has no limpet.
    assert_eq!(Weapon::named("limpet"), None);
    let timeline = Timeline::new(player.recording());
    assert_eq!(timeline.end(), player.state());
    let (_, view) = timeline.at(armed_at);
    assert_eq!(view.armed.map(|armed| armed.weapon), Some(limpet()));
}

#[test]
fn the_computer_fires_the_weapons_of_its_own_side_and_the_review_judges_them() {
    let mut player = solo(&[limpet()], &[shoryuken()], Some(Level::HARD));
    player.wait(1);
    assert!(player.ending().is_some());
    let played_back = Match::after(&player.recording().events);
    assert_eq!(&played_back, player.state());

    for (side, carried) in [(Side::Player, "limpet"), (Side::Opponent, "shoryuken")] {
        let mut fired = weapons_fired(&played_back, side);
        fired.dedup();
        assert_eq!(fired, [carried]);
    }
    let review = Review::of(&played_back);
    assert!(review.decisions.iter().any(|decision| decision.action.weapon().is_some()));
    assert!(review.accuracy > 90.0, "{}", review.accuracy);
}

#[test]
fn a_weapon_that_only_the_other_side_carries_is_refused() {
    let mut player = solo(&[limpet()], &[shoryuken()], None);
    fill_the_meter(&mut player, shoryuken().cost());
    player.ask(Intent::Arm(shoryuken()));
    assert_eq!(player.refusals, [Refusal::NotCarried(shoryuken())]);
}

#[test]
fn a_recording_keeps_its_weapons_when_the_table_has_changed_since() {
    let earlier_source = WeaponTable::SOURCE.replace("[[0, 0], [1, 1], [2, 2]]", "[[0, 0], [-1, -1]]");
    let earlier = WeaponTable::parse(&earlier_source).unwrap();
    let mut player = solo(earlier.usual(), &[], None);
    fill_the_meter(&mut player, shoryuken().cost());

    // Resuming reads the recording. The button then names the table's weapon, and gets the match's own.
    let mut resumed = player.restarted(options("Ana", None, 3));
    resumed.ask(Intent::Arm(shoryuken()));
    resumed.ask(Intent::Fire(sector(5, 5)));
    let played_back = Match::after(&resumed.recording().events);
    let of_the_weapon = played_back.shots.iter().filter(|shot| shot.part_of.weapon().is_some());
    let targets: Vec<Sector> = of_the_weapon.map(|shot| shot.target).collect();
    assert_eq!(targets, [sector(5, 5), sector(4, 4)]);
}

#[test]
fn reading_stops_at_weapons_that_no_match_could_have() {
    let equipped = Event::Equipped(Side::Player, Loadout::new(&[limpet()]).unwrap());
    let shot = Event::Fired(Side::Player, sector(0, 0));
    let not_carried = Action::Weapon { weapon: hadouken(), aim: sector(0, 0), by_combo: false }.by(Side::Player);
    for (rules, sound, senseless) in [
        (Ruleset::GRAND, Event::Ready, equipped.clone()),
        (Ruleset::ARCADE, shot, equipped.clone()),
        (Ruleset::ARCADE, equipped, not_carried),
    ] {
        let began = Event::Began(Setup { rules, ..Setup::default() });
        let events = [began, sound, senseless].map(|what| Timed { at: 0, what }).to_vec();
        let bytes = encode(&Replay { events: events.clone(), ..Replay::default() }, Format::Recording).unwrap();
        let opened = decode(&bytes, &ComboBook::built_in()).unwrap();
        assert_eq!(opened.replay.events, events[..2]);
        assert!(matches!(opened.warnings[..], [Warning::Senseless(_)]));
    }
}

#[test]
fn a_stored_recording_with_loadouts_still_reads_the_same() {
    let bytes = fs::read(sample("loadouts.replay")).unwrap();
    let opened = decode(&bytes, &ComboBook::built_in()).unwrap();
    assert_eq!((opened.version, &opened.warnings[..]), (5, &[][..]));

    let end = Match::after(&opened.replay.events);
    let carried: Vec<_> = end.loadout(Side::Player).iter().map(|weapon| (weapon.id(), weapon.cost())).collect();
    assert_eq!(carried, [("shoryuken", 3), ("tatsumaki", 4), ("hadouken", 6), ("torpedo", 2)]);
    // The file's torpedo is not the one that the table has.
    let stored = Weapon::new(WeaponParts { id: "torpedo", ..limpet().parts() }).unwrap();
    assert_eq!(end.loadout(Side::Opponent)[..], [stored]);
    assert_eq!(end.outcome(), Outcome::Lost);
    assert_eq!(Side::BOTH.map(|side| end.answers(side).count()), [26, 37]);
    assert_eq!(weapons_fired(&end, Side::Opponent), ["torpedo"; 20]);
    assert_eq!(encode(&opened.replay, Format::Recording).unwrap(), bytes);
}
