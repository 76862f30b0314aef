//! The console game, as a script that pipes lines to it sees it.

use std::fs;

use bnv2::battle::{Ending, Outcome, Side};
use serde_json::{Value, json};
use test_support::weapons::shoryuken;
use test_support::{Home, Program, assert_contains, assert_contains_in_order, assert_lacks};

use crate::support::{OURS, fleet, sector};

const PLACES: &str = "1,2\n6,5\n9,0\n";

#[test]
fn bad_lines_get_their_reasons_and_cost_nothing() {
    let home = Home::new();
    let lines =
        format!("8,2\nhola\n(1,2)\r\n2 2\n6,5v\n65\n10,0\n9;0\n3.4\n3:4\n/random\n/what\n{}\n5,5\n", "9".repeat(5000));
    let game = home.run_typing("solo --record m.replay --seed 1", &lines, 1);
    let reasons = [
        "would go off the board",
        "“hola” is not a position",
        "overlaps the carrier",
        "every ship is horizontal",
        "10,0 is off the board",
        "already fired at 3,4",
        "cannot be done at this point",
        "/what is not a command",
        "is not a position",
        "input ended",
    ];
    let err = game.stderr();
    assert_eq!(err.lines().count(), reasons.len(), "{err}");
    for (line, reason) in err.lines().zip(reasons) {
        assert!(line.contains(reason), "{line}");
    }
    let state = home.recorded("m.replay");
    assert_eq!(state.fleet, fleet(OURS));
    assert_eq!(state.shots.len(), 4);
    assert_eq!(state.outcome(), Outcome::Unfinished);
}

#[test]
fn both_boards_come_first_and_each_shot_is_one_line_in_either_language() {
    let everywhere: String = Program::shots_at_every_sector();
    for (language, row, ours, theirs, carrier) in [
        ("en", "2 . A A A . . . . . .      2 . . .", "You fire at", "The opponent fires at", ": Carrier "),
        ("es", "2 . P P P . . . . . .      2 . . .", "Disparas a", "El rival dispara a", ": Portaaviones "),
    ] {
        let home = Home::new();
        let game =
            home.run_typing(&format!("solo --lang {language} --record m.replay"), &format!("{PLACES}{everywhere}"), 0);
        let out = game.stdout();
        let state = home.recorded("m.replay");
        assert!(out.find("  0 1 2 3 4 5 6 7 8 9        0 1 2").unwrap() < out.find('?').unwrap());
        assert_contains(&out, row);
        assert_contains(&out, carrier);
        assert!(!out.contains('\x1b'), "{out}");
        assert_eq!(
            [ours, theirs].map(|words| out.matches(words).count()),
            Side::BOTH.map(|side| state.shots_by(side).count())
        );
        assert_eq!(game.stderr(), "");
    }
}

#[test]
fn a_shuffled_fleet_needs_no_confirming_and_a_player_may_resign() {
    let home = Home::new();
    let game = home.run_typing("solo --fleet grand --record m.replay", "/azar\n0,0\n/resign\n", 0);
    assert_lacks(&game.stdout(), "Press Enter");
    let state = home.recorded("m.replay");
    assert_eq!(state.shots.len(), 2);
    assert_eq!(state.ending.unwrap().what, Ending::Resigned(Side::Player));
}

#[test]
fn each_match_gets_a_file_unless_it_is_unwanted_or_left_before_a_shot() {
    let home = Home::new();
    for words in ["solo --auto easy", "solo --auto easy", "solo --auto easy --no-record", "solo"] {
        home.run_typing(words, "1,2\n/quit\n", 0);
    }
    let count = |folder| fs::read_dir(home.game_file(folder)).unwrap().count();
    assert_eq!([count("replays"), count("tickets")], [2, 0]);
}

#[test]
fn an_existing_file_is_replaced_only_by_force() {
    let home = Home::new();
    home.write("m.replay", "precious");
    assert!(home.run("solo --auto easy --record m.replay", 1).stderr().contains("m.replay"));
    assert_eq!(home.read("m.replay"), b"precious");
    home.run("solo --auto easy --record m.replay --force", 0);
    assert!(home.recorded("m.replay").ending.is_some());
}

#[test]
fn an_unwritable_folder_or_a_full_disk_is_one_warning_and_the_match_goes_on() {
    let full_disk = cfg!(target_os = "linux").then_some("/dev/full");
    for file in ["ship.dat/m.replay"].into_iter().chain(full_disk) {
        let game = Home::with_figure().run(&format!("solo --auto easy --record {file}"), 0);
        assert_eq!(game.stderr().lines().count(), 1, "{}", game.stderr());
        assert_contains(&game.stderr(), file);
        assert_contains(&game.stdout(), "whole");
        assert_lacks(&game.stdout(), "The recording is in");
    }
}

#[test]
fn wrong_arguments_and_bad_figures_are_named_before_any_play() {
    let home = Home::with_figure();
    home.write("bad.dat", "# nothing\n");
    for (words, status, named) in [
        ("ship.dat ship.dat ship.dat 70000 127.0.0.1 5001", 2, "70000"),
        ("ship.dat ship.dat ship.dat 5000 127.0.0.1 abc", 2, "abc"),
        ("ship.dat ship.dat ship.dat 5000 127.0.0.1", 2, "5"),
        ("solo --level brutal", 2, "brutal"),
        ("host --port 0", 2, "--port"),
        ("ship.dat bad.dat ship.dat 5000 127.0.0.1 5001", 1, "bad.dat"),
        ("join 127.0.0.1:99999", 1, "127.0.0.1:99999"),
    ] {
        let game = home.run_typing(words, PLACES, status);
        assert!(game.stderr().contains(named), "{words}: {}", game.stderr());
        assert!(game.stdout().is_empty(), "{words}: {}", game.stderr());
    }
}

#[test]
fn rule_flags_that_do_not_go_together_are_refused_by_name() {
    for (words, named) in [
        ("solo --rules salvo --weapons", ["--rules salvo", "--weapons"]),
        ("--rules arcade host --turns salvo", ["--rules arcade", "--turns salvo"]),
        ("arena --fleet paper --touching", ["--fleet paper", "--touching"]),
        ("--apart solo --touching", ["--apart", "--touching"]),
        ("solo --weapons --no-weapons", ["--weapons", "--no-weapons"]),
        ("solo --clock 0", ["--clock", "3600"]),
        ("join 127.0.0.1:1 --rules arcade", ["--rules", "join"]),
        ("join 127.0.0.1:1 --fleet grand", ["--fleet", "join"]),
        ("resume m.replay --fleet classic", ["--fleet", "resume"]),
        ("ship.dat ship.dat ship.dat 5000 127.0.0.1 5001 --clock 9", ["--clock", "three-message"]),
    ] {
        let err = Home::with_figure().run(words, 2).stderr();
        assert!(named.iter().all(|name| err.contains(name)), "{words}: {err}");
    }
}

#[test]
fn the_other_flags_change_a_preset() {
    for (flags, id) in [
        ("--rules arcade --no-weapons --turns salvo --apart", "grand salvo apart"),
        ("--fleet paper --clock 20", "paper apart clock=20"),
        ("--rules paper --fleet classic --touching", "classic again"),
    ] {
        let home = Home::new();
        home.run(&format!("solo {flags} --record m.replay"), 1);
        assert_eq!(home.recorded("m.replay").setup.rules.id(), id);
    }
}

#[test]
fn a_weapon_is_typed_by_its_name_once_the_meter_pays_for_it() {
    let turns: String = (0..9).map(|x| format!("{x},9\n")).collect();
    for (language, refusals) in [("en", ["costs", "needs a sector"]), ("es", ["cuesta", "necesita un sector"])] {
        let home = Home::new();
        let lines = format!("{PLACES}hadouken 0,0\ntatsumaki\n{turns}Shoryuken(3, 4)\r\n");
        let game = home.run_typing(
            &format!("solo --weapons --lang {language} --level easy --seed 1 --record m.replay"),
            &lines,
            1,
        );
        assert_contains_in_order(&game.stderr(), &refusals);
        assert_contains(&game.stdout(), "9/12");
        assert_contains(&game.stdout(), "Shoryuken!");
        let info: Value = serde_json::from_str(&home.run("replay info m.replay --json", 0).stdout()).unwrap();
        let battle = &info["match"];
        let cost = shoryuken().cost();
        assert_eq!(battle["rules"]["weapons"]["shoryuken"], json!(cost));
        assert_eq!(battle["ships"][1], json!([[6, 5], [7, 5]]));
        let last = battle["fired"].as_array().unwrap().last().unwrap();
        let told = ["x", "y", "weapon", "aim", "cost", "action"].map(|field| last[field].clone());
        assert_eq!(json!(told), json!([5, 6, "shoryuken", [3, 4], cost, 19]));
    }
}

#[test]
fn a_salvo_is_typed_a_sector_to_a_line_or_all_on_one() {
    for salvo in
        ["0,0\n0,0\n1,1\n2,2", "0,0 1,1\n0,0 1,1 2,2", "9,9\n/undo\n00 11 2x\n00 11 22", "0,0\n1,1 2,12\n(1,1) (2,2)"]
    {
        let home = Home::new();
        let game = home.run_typing("solo --turns salvo --record m.replay", &format!("{PLACES}{salvo}\n"), 1);
        let fired: Vec<_> = home.recorded("m.replay").answers(Side::Player).map(|(target, _)| target).collect();
        assert_eq!(fired, vec![sector(0, 0), sector(1, 1), sector(2, 2)], "{salvo}");
        assert_eq!(game.stderr().lines().count(), 2, "{salvo}");
    }
}

#[test]
fn the_paper_game_names_no_ship_and_marks_the_water_beside_a_wreck() {
    let everywhere: String = Program::shots_at_every_sector();
    let game = Home::new().run_typing("solo --rules paper --level easy --seed 1", &format!("/random\n{everywhere}"), 0);
    assert!(game.stdout().starts_with("Rules: Paper"));
    assert_contains(&game.stdout(), ": Sunk.");
    assert_contains(&game.stdout(), "~ ~ ~");
    assert!(game.stderr().lines().all(|line| line.contains("beside a sunk ship")));
    assert!(!game.stderr().is_empty());
}
