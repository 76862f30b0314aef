//! The rulesets, played in the window.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bnv2::battle::{BySide, FULL_METER, Level, Mode, Outcome, Preset, Ruleset, Sector, Side, Turns, Weapon};
use bnv2::duel::Phase;
use bnv2::game::network::Live;
use bnv2::game::{Layout, Profile, Screen, Stage};
use bnv2::keys::{ComboBook, Key};
use bnv2::replay::Timeline;
use bnv2::replay_files;
use bnv2::settings::Settings;
use test_support::weapons::shoryuken;

use crate::rig::{Rig, sector, text};

/// The first sector that is neither fired at nor chosen for a salvo.
fn first_open(rig: &Rig) -> Sector {
    (rig.state().chart(Side::Player).open() - rig.get::<Stage>().view.chosen).iter().next().unwrap()
}

/// An arcade match at the player's turn, with this much in the meter.
fn with_meter(wanted: u8) -> Rig {
    let mut rig = Rig::solo(Ruleset::ARCADE);
    rig.start_battle();
    while rig.state().meter(Side::Player) < wanted {
        let target = first_open(&rig);
        let before = rig.state().shots.len();
        rig.click_sector(Side::Opponent, target, MouseButton::Left);
        rig.until(|rig| rig.state().shots.len() > before);
        rig.until_phase(|phase| phase == Phase::YourTurn);
    }
    rig
}

fn weapons_fired(rig: &Rig) -> Vec<(Weapon, Sector)> {
    rig.state().shots_by(Side::Player).filter_map(|shot| shot.part_of.weapon()).collect()
}

#[test]
fn a_new_player_fires_a_first_arcade_shot_with_the_third_click() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("menu-play");
    rig.until_phase(|phase| phase == Phase::Confirming);
    assert!(!rig.get::<Layout>().boards.opponent.is_positive(), "an empty board takes no room");
    rig.click("placing-start");
    rig.until_phase(|phase| phase == Phase::YourTurn);
    rig.click_sector(Side::Opponent, sector(5, 5), MouseButton::Left);
    assert_eq!(rig.fired(), [sector(5, 5)]);
    assert_eq!(rig.state().setup.rules, Ruleset::ARCADE);
}

#[test]
fn the_menu_remembers_a_mix_and_never_offers_one_that_clashes() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("menu-solo");
    for words in ["Salvos", "10 ships", "15 s", "Rival"] {
        rig.click_words(words);
    }
    let mix = Ruleset { turns: Turns::Salvo, clock: Some(15), ..Ruleset::PAPER };
    rig.until(|rig| Settings::load(&rig.folders).0.level == Level::RIVAL);
    assert_eq!(Settings::load(&rig.folders).0.rules, mix);
    rig.tap(Escape);
    rig.click("menu-play");
    rig.until_phase(|phase| phase == Phase::Confirming);
    rig.click("placing-start");
    rig.until(|rig| rig.texts().contains(&"14"));
    assert_eq!(rig.state().setup.rules, mix);
}

#[test]
fn the_mouse_alone_fires_the_weapon_that_a_new_player_is_shown() {
    let mut rig = with_meter(shoryuken().cost());
    rig.assert_sees("can pay for a Shoryuken");
    rig.click_words("Shoryuken");
    rig.until_seen("Shoryuken is armed");
    rig.assert_does_not_see("can pay for a Shoryuken");
    rig.click_sector(Side::Opponent, sector(4, 4), MouseButton::Left);
    rig.until(|rig| weapons_fired(rig) == [(shoryuken(), sector(4, 4)); 3]);
    assert!(!rig.get::<Profile>().settings.weapon_hint);
}

#[test]
fn a_combo_arms_its_weapon_where_the_keys_went_and_k_puts_it_away() {
    let mut rig = with_meter(3);
    let aimed = rig.get::<Stage>().view.cursor.wrapping_offset(2, 1);
    rig.taps(&[KeyW, KeyD, KeyD, KeyJ]);
    rig.until_seen("Shoryuken is armed");
    assert_eq!(rig.get::<Stage>().view.cursor, aimed);
    rig.assert_does_not_see(" ms");
    rig.tap(KeyK);
    rig.until(|rig| rig.get::<Stage>().view.armed.is_none());
    rig.taps(&[ArrowUp, ArrowRight, ArrowRight, KeyJ]);
    rig.until(|rig| rig.state().shots_by(Side::Player).any(|shot| shot.target == aimed.wrapping_offset(2, 1)));
    assert_eq!(weapons_fired(&rig), []);
}

#[test]
fn a_weapon_s_button_names_both_prices_and_only_a_key_that_still_arms_it() {
    let mut rig = with_meter(0);
    for words in ["Click or 1", "costs 3", "W D D J", "costs 2", "METER 0"] {
        assert!(rig.texts().contains(&words), "{words} in {:?}", rig.texts());
    }
    rig.app.world_mut().resource_mut::<Profile>().settings.bind(Key::L, 0, "Digit1").unwrap();
    rig.settle();
    rig.assert_does_not_see("Click or 1");
    rig.assert_sees("Click or 2");
}

#[test]
fn a_salvo_is_chosen_click_by_click() {
    let mut rig = Rig::solo(Ruleset::SALVO);
    rig.start_battle();
    for x in [0, 1, 0, 2, 3, 4] {
        rig.click_sector(Side::Opponent, sector(x, 0), MouseButton::Left);
    }
    rig.until_seen("Choose one more sector");
    rig.click_sector(Side::Opponent, sector(5, 0), MouseButton::Left);
    rig.until(|rig| rig.state().answers(Side::Player).count() == 5);
    assert_eq!(rig.fired(), [1, 2, 3, 4, 5].map(|x| sector(x, 0)));
}

#[test]
fn the_result_shows_both_fleets_compares_the_sides_and_replays_the_best_moment() {
    let mut rig = Rig::new(Screen::Menu);
    let mut profile = rig.app.world_mut().resource_mut::<Profile>();
    profile.overrides.auto = Some(Level::HARD);
    profile.settings.level = Level::EASY;
    profile.settings.rules = Preset::Salvo.rules();
    rig.click("menu-play");
    rig.until_seen("K.O.");
    rig.until_seen(&text("result-moment-watch"));
    let BySide { player: own, opponent: theirs } = rig.get::<Layout>().boards;
    assert_eq!(own.size(), theirs.size());
    assert!(rig.get::<Stage>().shown_opponent_fleet.is_some());
    assert_eq!(rig.state().outcome(), Outcome::Won);
    let shots = Side::BOTH.map(|side| rig.state().shots_by(side).count().to_string());
    for count in shots {
        assert!(rig.texts().contains(&count.as_str()), "{count}");
    }
    assert!(rig.sees("Judgement") && rig.sees("Luck"));
    rig.click("result-moment-watch");
    assert_eq!(rig.screen(), Screen::Theatre);
    assert!(rig.get::<Stage>().now > 0);
    rig.until(|rig| rig.screen() == Screen::Battle);
    assert!(rig.get::<Live>().state.ending.is_some());

    rig.click_words("Next level: Normal");
    rig.until(|rig| rig.state().setup.mode == Mode::Solo(Level::NORMAL));
    assert_eq!(rig.get::<Profile>().settings.level, Level::NORMAL);
}

#[test]
fn sectors_can_go_by_letters_on_screen() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.app.world_mut().resource_mut::<Profile>().settings.letters = true;
    rig.start_battle();
    rig.click_sector(Side::Opponent, sector(9, 9), MouseButton::Left);
    rig.until_seen("J10 · ");
}

#[test]
fn a_screen_reader_is_given_the_buttons_the_cursor_and_each_answer() {
    let mut rig = Rig::solo(Ruleset::ARCADE);
    let spoken = |rig: &mut Rig| -> Vec<String> {
        let world = rig.app.world_mut();
        let tree = world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone();
        tree.iter().flat_map(|tree| &tree.nodes).filter_map(|(_, node)| node.label().map(String::from)).collect()
    };
    // The rig itself finds the controls by this tree.
    rig.get::<bevy::a11y::AccessibilityRequested>().set(false);
    rig.settle();
    assert!(spoken(&mut rig).is_empty(), "no tree is built until it is asked for");
    rig.get::<bevy::a11y::AccessibilityRequested>().set(true);
    rig.start_battle();
    assert!(spoken(&mut rig).contains(&"Sector 4,5: untried".into()));
    assert!(spoken(&mut rig).iter().any(|name| name.starts_with("Hadouken. Click or 3: costs 6")));
    rig.tap(KeyJ);
    rig.until(|rig| spoken(rig).iter().any(|name| name.starts_with("You: 4,5 ")));
}

#[test]
fn the_top_bar_gives_no_answer_away_while_the_shell_is_in_the_air() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/samples/arcade.replay");
    let timeline = Timeline::new(replay_files::open(sample.as_ref(), &ComboBook::built_in()).unwrap().replay);
    let mut answers = Vec::new();
    for shot in timeline.end().shots_by(Side::Player).filter(|shot| shot.part_of.weapon().is_none()) {
        let before = timeline.at(shot.fired_at - 1).0;
        let mut stage = Stage::default();
        stage.state = timeline.at(shot.fired_at + 50).0;
        stage.set_time(shot.fired_at + 50);
        if Side::BOTH.iter().all(|&side| stage.state.meter(side) < FULL_METER) {
            assert_eq!(Side::BOTH.map(|side| stage.meter(side)), Side::BOTH.map(|side| before.meter(side)));
            assert_eq!(stage.acting(), Some(Side::Player));
            answers.extend(stage.state.shots.last().unwrap().answer.map(|answer| answer.what.is_hit()));
        }
    }
    assert!(answers.contains(&true));
    assert!(answers.contains(&false));
}

#[test]
fn the_clock_fires_for_an_idle_player() {
    let mut rig = Rig::solo(Ruleset { clock: Some(1), ..Ruleset::CLASSIC });
    rig.start_battle();
    rig.until(|rig| rig.state().shots_by(Side::Player).next().is_some());
    assert_eq!(rig.state().shots[0].by, Side::Player);
}
