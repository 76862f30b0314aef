//! Recognising combos, practising them, and the user's file of them.

use std::fs;
use std::path::PathBuf;

use bnv2::battle::Weapon;
use bnv2::combo_file;
use bnv2::combo_file::ComboError;
use bnv2::keys::{BrokenEntry, Combo, ComboBook, ComboFault, Key, Recogniser, Slip, Trial};
use bnv2::keys::{Exercise, KeyEvent, KeyTrack, Rank, exercises};
use bnv2::replay::Replay;
use bnv2::sentences::Describe;
use bnv2::storage::Folders;
use bnv2::{Millis, Timed};
use tempfile::TempDir;

use crate::support::{keys, spread};

/// A user whose combos file holds `content`.
fn user(content: impl AsRef<[u8]>) -> (TempDir, Folders, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let file = folders.config.join("combos.toml");
    fs::create_dir(&folders.config).unwrap();
    fs::write(&file, content).unwrap();
    (home, folders, file)
}

fn written(name: &str, keys: &str) -> String {
    format!("[[combo]]\nname = \"{name}\"\nkeys = \"{keys}\"\n")
}

fn own_names(book: &ComboBook) -> Vec<&str> {
    book.own().iter().map(|combo| &*combo.name).collect()
}

fn mine() -> Combo {
    Combo { name: "Mine".into(), keys: keys("KK"), weapon: None }
}

fn found(text: &str, gap: Millis, book: &ComboBook) -> Vec<String> {
    let replay = Replay::spread(&keys(text), gap * text.len() as Millis, book);
    replay.keys.combos().iter().map(|combo| combo.name.clone()).collect()
}

#[test]
fn each_press_must_come_within_250_ms() {
    assert_eq!(found("KDSDJWDDJ", 250, &ComboBook::built_in()), ["Hadouken", "Shoryuken"]);
    assert!(found("DSDJ", 251, &ComboBook::built_in()).is_empty());
    assert!(found("DSKDJ", 10, &ComboBook::built_in()).is_empty());
}

#[test]
fn the_longest_combo_wins_and_no_press_counts_twice() {
    let (_home, folders, _) = user(written("Super", "KDSDJ") + &written("Follow", "JL"));
    let book = combo_file::load(&folders).0;
    assert_eq!(found("KDSDJ", 50, &book), ["Super"]);
    assert_eq!(found("DSDJLJL", 50, &book), ["Hadouken", "Follow"]);
    assert_eq!(found(&("A".repeat(100) + "DSDJ"), 50, &book), ["Hadouken"]);
}

#[test]
fn a_combo_is_midway_from_its_first_press_until_its_last() {
    let mut recogniser = Recogniser::new(ComboBook::built_in());
    let presses = [(Key::K, 0), (Key::D, 9), (Key::S, 20), (Key::D, 30), (Key::J, 40), (Key::D, 50), (Key::S, 400)];
    let midway = presses.map(|(key, at)| {
        recogniser.press(key, at);
        recogniser.under_way().next().is_some()
    });
    assert_eq!(midway, [false, true, true, true, false, true, false]);
}

#[test]
fn a_trial_says_how_early_or_late_each_press_was() {
    let mut trial = Trial::new(&spread("DSDJ", 400).keys);
    trial.press(Key::K, 10);
    assert_eq!(trial.verdict(), Some(Err(Slip::WrongKey { wanted: Key::D, pressed: Key::K })));
    for (key, at) in [(Key::D, 1000), (Key::S, 1090), (Key::D, 1230)] {
        trial.press(key, at);
    }
    assert_eq!((trial.attempt(), trial.verdict()), (&[0, -10, 40][..], None));
    trial.press(Key::J, 1300);
    trial.press(Key::K, 1400);
    assert_eq!((trial.attempt().len(), trial.verdict()), (4, Some(Ok(()))));
    assert_eq!((trial.error(), trial.score()), (26, Some(87)));
    trial.press(Key::D, 2000);
    assert_eq!((trial.attempt(), trial.verdict()), (&[0][..], None));
}

#[test]
fn a_trial_says_why_it_failed_and_hurries_only_within_a_combo() {
    let mut trial = Trial::new(&spread("KDSDJ", 500).keys);
    for (key, at) in [(Key::K, 0), (Key::D, 900), (Key::S, 1000), (Key::D, 1310)] {
        trial.press(key, at);
    }
    let slip = trial.verdict().unwrap().unwrap_err();
    assert_eq!(slip.describe(), "S to D took 310 ms, the limit is 250");
    trial.press(Key::K, 2000);
    trial.press(Key::A, 2010);
    assert_eq!(trial.verdict(), Some(Err(Slip::WrongKey { wanted: Key::D, pressed: Key::A })));
}

#[test]
fn a_bad_entry_names_its_line_and_costs_only_itself() {
    let interrupts = |inner: &str, outer: &str| ComboFault::Interrupts { inner: inner.into(), outer: outer.into() };
    for (name, keys, wanted_line, wanted) in [
        ("", "KK", 5, ComboFault::BadName),
        ("Salsa", "KK", 5, ComboFault::NameIsKeys("Salsa".into())),
        ("HADOUKEN", "KK", 5, ComboFault::NameTaken("Hadouken".into())),
        ("Mine", "KXK", 6, ComboFault::NotAKey('X')),
        ("Mine", "K K", 6, ComboFault::DoubtfulSpace),
        ("Mine", "K", 6, ComboFault::Length),
        ("Mine", "WDDJ", 6, ComboFault::KeysTaken("Shoryuken".into())),
        ("Mine", "DSDJK", 6, interrupts("Hadouken", "Mine")),
        ("Mine", "SD", 6, interrupts("Mine", "Hadouken")),
    ] {
        let book = ComboBook::with_own(&(written("Good", "LL") + &written(name, keys) + &written("Other", "KL")));
        assert_eq!(own_names(&book), ["Good", "Other"], "{name} = {keys}");
        assert_eq!(book.broken(), [BrokenEntry { name: Some(name.into()), line: wanted_line, fault: wanted }]);
    }
}

#[test]
fn an_entry_that_is_not_even_toml_costs_only_itself_and_its_name_is_refused() {
    for (entry, line) in [
        (&b"[[combo]]\nname = \"Torbellino\nkeys = \"SAK\""[..], 5),
        (b"[[combo]]\nname = Torbellino\nkeys = \"SAK\"", 5),
        ("[[combo]]\nname = “Torbellino”\nkeys = “SAK”".as_bytes(), 5),
        (b"[[combo]\nname = \"Torbellino\"\nkeys = \"SAK\"", 4),
        (b"[combo]\nname = \"Torbellino\"\nkeys = \"SAK\"", 4),
        (b"[[combo]]\nname = \"Torbellino\"", 4),
        (b"[[combo]]\nname = \"Torbellino\"\nkey = \"SAK\"", 6),
        (b"[[combo]]\nname = \"Torbellino\"\nkeys = 12", 6),
        (b"[[combo]]\nname = \"Torbellino\"\nkeys = \"S\xF1K\"", 6),
        (b"[[combo]]\nname = \"Torbellino\"\nkeys = \"SAK\"\nweapon = \"laser\"", 7),
    ] {
        let content = [written("Good", "LL").as_bytes(), entry, b"\n", written("Other", "KL").as_bytes()].concat();
        let (_home, folders, _) = user(content);
        let (book, error) = combo_file::load(&folders);
        let message = error.unwrap().to_string();
        assert_eq!(own_names(&book), ["Good", "Other"], "{message}");
        assert!(message.contains(&format!("line {line}:")) && message.contains("Torbellino is left out"), "{message}");
        assert_eq!(book.sequence("W torbellino J"), Err(ComboFault::UsesBroken("Torbellino".into())));
        assert_eq!(book.sequence("Good W").unwrap().keys, keys("LLW"));
    }
}

#[test]
fn a_broken_name_refuses_only_the_words_that_mean_it() {
    let text =
        written("WD", "KK") + &written("Hadouken", "LK") + &written("Torbe", "X") + &written("Torbellino", "SAK");
    let book = ComboBook::with_own(&(text + &written("Doble", "L Torbe")));
    for (typed, wanted) in [("WDDJ", "WDDJ"), ("Hadouken", "DSDJ"), ("Torbellino", "SAK")] {
        assert_eq!(book.sequence(typed).unwrap().keys, keys(wanted));
    }
    for name in ["WD", "Torbe", "Doble"] {
        assert_eq!(book.sequence(name), Err(ComboFault::UsesBroken(name.into())));
    }
    assert_eq!(book.broken()[3].fault, ComboFault::UsesBroken("Torbe".into()));
}

#[test]
fn a_combo_is_tied_to_a_weapon_in_its_file_and_beside_a_bad_entry() {
    let before = written("Bad", "X") + &written("Mine", "KK");
    let (_home, folders, file) = user(&before);
    combo_file::tie(&folders, "Mine", Some(Weapon::Hadouken)).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), before.clone() + "weapon = \"hadouken\"\n");
    assert_eq!(combo_file::load(&folders).0.keys_of(Weapon::Hadouken), Some(&keys("KK")[..]));
    let book = combo_file::tie(&folders, "Mine", None).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), before);
    assert_eq!(book.keys_of(Weapon::Hadouken), Some(&keys("DSDJ")[..]));
}

#[test]
fn adding_keeps_what_the_user_wrote() {
    let before = "# mine\r\n[[combo]]\r\nname = 'Good' # first\r\nkeys = 'll'";
    let (_home, folders, file) = user(before);
    let combo = Combo { name: "El \"puño\"".into(), keys: keys("K<SPACE>J"), weapon: Some(Weapon::Shoryuken) };
    let book = combo_file::add(&folders, combo.clone()).unwrap();
    assert!(fs::read_to_string(&file).unwrap().starts_with(before));
    assert_eq!((book.iter().len(), book.iter().last()), (5, Some(&combo)));
    assert_eq!(combo_file::load(&folders).0, book);
    assert!(matches!(combo_file::add(&folders, combo), Err(ComboError::Refused(ComboFault::NameTaken(_)))));
}

#[test]
fn removing_takes_out_that_combo_s_lines_alone() {
    let (first, second) = (written("Uno", "AAK"), written("Dos y", "SSK"));
    for line_end in ["\n", "\r\n"] {
        let (_home, folders, file) = user(format!("# Mine\n{first}# Next\n{second}").replace('\n', line_end));
        combo_file::remove(&folders, "Uno").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), format!("# Mine\n# Next\n{second}").replace('\n', line_end));
        combo_file::remove(&folders, "Hadouken").unwrap();
        let book = combo_file::remove(&folders, "Dos y").unwrap();
        assert_eq!((&book, &combo_file::load(&folders).0), (&ComboBook::built_in(), &book));
    }
}

#[test]
fn removing_is_refused_where_it_would_harm_another_combo() {
    let one_line = r#"combo = [{ name = "Uno", keys = "AAK" }, { name = "Otro", keys = "SSK" }]"#;
    for content in [written("Uno", "AAK") + &written("Otro", "S Uno"), one_line.into()] {
        let (_home, folders, file) = user(&content);
        assert!(matches!(combo_file::remove(&folders, "Uno"), Err(ComboError::Entangled { .. })));
        assert_eq!((combo_file::load(&folders).0.iter().len(), fs::read_to_string(file).unwrap()), (5, content));
    }
}

#[test]
fn a_missing_file_is_no_error_and_adding_makes_it() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    assert!(combo_file::load(&folders).1.is_none(), "a missing file was reported");
    combo_file::add(&folders, mine()).unwrap();
    assert_eq!(found("KK", 10, &combo_file::load(&folders).0), ["Mine"]);
}

#[test]
fn adding_never_touches_a_file_that_could_not_be_written_back_as_it_is() {
    for content in [&b"\n[[combo]\n"[..], b"\n[combo]\nname = 'Uno'\n", b"\n# pu\xF1o\n"] {
        let (_home, folders, file) = user(content);
        let added = combo_file::add(&folders, mine());
        assert!(added.unwrap_err().to_string().contains("line 2:"));
        assert_eq!(fs::read(file).unwrap(), content);
    }
}

#[test]
fn a_slow_attempt_keeps_its_reason_to_its_last_press() {
    let mut trial = Trial::new(&spread("Hadouken", 400).keys);
    keys("DSDJ").into_iter().zip((0..).step_by(320)).for_each(|(key, at)| trial.press(key, at));
    assert_eq!(trial.verdict(), Some(Err(Slip::TooSlow { from: Key::D, to: Key::S, took: 320 })));
    keys("DSDJ").into_iter().zip((1200..).step_by(100)).for_each(|(key, at)| trial.press(key, at));
    assert_eq!(trial.verdict(), Some(Ok(())));
}

#[test]
fn a_file_that_clashes_with_the_tatsumaki_still_works_and_removing_that_combo_brings_it_back() {
    for (name, text) in [("Tatsumaki", "KK"), ("Mine", "ASAK"), ("Mine", "SA"), ("Mine", "ASAKJ")] {
        let (_home, folders, _) = user(written(name, text));
        let (book, None) = combo_file::load(&folders) else { panic!("{name} = {text} was refused") };
        assert_eq!(found(text, 50, &book), [name]);
        assert_eq!(book.iter().filter(|combo| book.is_own(combo)).count(), 1);
        let book = combo_file::remove(&folders, name).unwrap();
        assert_eq!(book, ComboBook::built_in());
    }
}

#[test]
fn the_dojo_teaches_each_weapon_and_every_model_passes_its_own_trial_in_full() {
    let (_home, folders, _) = user(written("Mine", "KKL"));
    let course = exercises(&combo_file::load(&folders).0);
    let titles: Vec<String> = course.iter().map(bnv2::sentences::keys::exercise_title).collect();
    assert_eq!(titles, ["Shoryuken", "Tatsumaki", "Hadouken", "Quarter circle", "Mine"]);
    for exercise in course {
        let mut trial = Trial::new(&exercise.model);
        for event in exercise.model.events(0..exercise.keys.len()) {
            match event.what {
                KeyEvent::Down(key) => trial.press(key, event.at),
                KeyEvent::Up(key) => trial.release(key),
                _ => {}
            }
        }
        assert_eq!(trial.score().map(|score| (score, Rank::of(score))), Some((100, Rank::S)), "{}", exercise.id);
    }
}

#[test]
fn a_trial_scores_the_rhythm_and_a_quarter_circle_must_be_rolled() {
    let course = exercises(&ComboBook::built_in());
    let tapped = |exercise: &Exercise| {
        let mut trial = Trial::new(&exercise.model);
        for (&key, at) in exercise.keys.iter().zip((0..).step_by(200)) {
            trial.press(key, at);
            trial.release(key);
        }
        trial
    };
    assert_eq!(tapped(&course[0]).score().map(|score| (score, Rank::of(score))), Some((70, Rank::B)));
    let circle = tapped(&course[3]);
    assert_eq!((circle.verdict(), circle.score()), (Some(Err(Slip::LetGo { held: Key::S, until: Key::D })), None));
}

#[test]
fn the_history_shows_diagonals_and_the_gaps_that_decide_a_combo() {
    let book = ComboBook::built_in();
    let circle = &exercises(&book)[3].model;
    assert_eq!([0, 1, 2].map(|press| circle.stick(press)), [(0, -1), (1, -1), (1, 0)]);
    let taps = [(Key::K, 0), (Key::W, 50), (Key::D, 150), (Key::D, 450), (Key::L, 500)];
    let track = KeyTrack::tapped(taps.map(|(what, at)| Timed { at, what }), &book);
    let gaps = [0, 1, 2, 3, 4].map(|press| track.gap_before(press, &book).map(|gap| (gap.length, gap.in_time)));
    assert_eq!((gaps, track.stick(2)), ([None, None, Some((100, true)), Some((300, false)), None], (1, 0)));
}
