//! Files that an earlier bnv2 wrote. They are never written again: users have files like them.

use std::fs;

use bnv2::Timed;
use bnv2::battle::{Event, Match, Outcome, Side};
use bnv2::combo_file;
use bnv2::keys::{ComboBook, spell};
use bnv2::replay::{Format, encode};
use bnv2::storage::Folders;
use test_support::sample;
use test_support::weapons::hadouken;

use crate::support::{decode, open, recording, spread};

#[test]
fn versions_1_to_4_still_read_the_same() {
    for format in Format::ALL {
        let path = sample(&format!("{}.replay", format.id()));
        let meant =
            if format == Format::Recording { recording() } else { spread("Hadouken KKKKK SPACE SHIFT ENTER", 1500) };
        let opened = open(&path);
        assert_eq!(opened.format, format);
        assert_eq!(opened.replay, meant);
        assert_eq!(opened.warnings, []);
        let written = encode(&meant, format).unwrap();
        if format == Format::Recording {
            let rewritten = decode(&written);
            assert_eq!(opened.version, 4);
            assert_eq!(rewritten.version, 5);
            assert_eq!(rewritten.replay, meant);
        } else {
            assert_eq!(written, fs::read(path).unwrap());
        }
    }
}

#[test]
fn recordings_of_version_5_still_read_the_same() {
    for (name, rules, outcome, shots, weapon_shots, last_turn) in [
        ("arcade", "grand again weapons=3,4,6 clock=20", Outcome::Lost, [40, 44], 49, 18),
        ("paper-salvo", "paper salvo apart", Outcome::Won, [68, 25], 0, 13),
    ] {
        let path = sample(&format!("{name}.replay"));
        let opened = open(&path);
        let end = Match::after(&opened.replay.events);
        assert_eq!(opened.version, 5);
        assert_eq!(opened.warnings, []);
        assert_eq!(&*end.setup.rules.id(), rules);
        assert_eq!(end.outcome(), outcome);
        assert_eq!(Side::BOTH.map(|side| end.answers(side).count()), shots);
        assert_eq!(end.shots.iter().filter(|shot| shot.part_of.weapon().is_some()).count(), weapon_shots);
        assert_eq!(end.shots_by(Side::Player).next_back().unwrap().turn, last_turn);
        assert_eq!(encode(&opened.replay, Format::Recording).unwrap(), fs::read(path).unwrap());
    }
}

#[test]
fn a_recording_of_a_running_clock_still_reads_the_same() {
    let path = sample("clock.replay");
    let opened = open(&path);
    let time_left = |event: &Timed<Event>| if let Event::TimeLeft(left) = event.what { Some(left) } else { None };
    let times: Vec<u32> = opened.replay.events.iter().filter_map(time_left).collect();
    assert_eq!(times, [19_750, 19_500, 19_250, 19_750, 19_500, 19_247, 18_997, 18_747]);
    assert_eq!(encode(&opened.replay, Format::Recording).unwrap(), fs::read(path).unwrap());
}

#[test]
fn a_combos_file_still_reads_the_same() {
    let (book, error) = combo_file::load(&Folders { config: sample(""), data: sample("") });
    assert!(error.is_none(), "{error:?}");
    let own: Vec<String> = book
        .iter()
        .filter(|combo| book.is_own(combo))
        .map(|combo| format!("{} {}", combo.name, spell(&combo.keys)))
        .collect();
    assert_eq!(own, ["Tatsumaki SAK", "Puño volador <SHIFT>D<SPACE>J", "Shinku SDSDJ"]);
}

#[test]
fn a_combos_file_with_weapons_still_reads_the_same() {
    let book = ComboBook::with_own(&fs::read_to_string(sample("combos-with-weapons.toml")).unwrap());
    let own: Vec<_> = book.own().iter().map(|combo| (&*combo.name, combo.weapon)).collect();
    assert_eq!(own, [("Cañonazo", Some(hadouken())), ("Saludo", None)]);
}
