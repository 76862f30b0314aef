//! The user's file of combos.

use std::fs;
use std::path::PathBuf;

use bnv2::Millis;
use bnv2::combo_file;
use bnv2::combo_file::ComboError;
use bnv2::keys::{Combo, ComboBook, ComboFault, Key, Slip, exercises};
use bnv2::replay::Replay;
use bnv2::sentences::Describe;
use bnv2::storage::Folders;
use tempfile::TempDir;
use test_support::keys;
use test_support::weapons::{hadouken, shoryuken};

/// A user with a file of combos.
struct User {
    folders: Folders,
    file: PathBuf,
    _home: TempDir,
}

impl User {
    fn with(content: impl AsRef<[u8]>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let file = folders.config.join("combos.toml");
        fs::create_dir(&folders.config).unwrap();
        fs::write(&file, content).unwrap();
        Self { folders, file, _home: home }
    }
}

/// One entry of a combos file.
fn entry(name: &str, keys: &str) -> String {
    format!("[[combo]]\nname = \"{name}\"\nkeys = \"{keys}\"\n")
}

fn own_names(book: &ComboBook) -> Vec<&str> {
    book.own().iter().map(|combo| &*combo.name).collect()
}

fn mine() -> Combo {
    Combo::quick("Mine".into(), keys("KK"), None)
}

/// The names of the combos in these keys, when they are pressed `gap` apart.
fn combos_in(text: &str, gap: Millis, book: &ComboBook) -> Vec<String> {
    let replay = Replay::spread(&keys(text), gap * text.len() as Millis, book);
    replay.keys.combos().iter().map(|combo| combo.name.clone()).collect()
}

#[test]
fn an_entry_that_is_not_even_toml_costs_only_itself_and_its_name_is_refused() {
    for (bad_entry, line) in [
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
        let content = [entry("Good", "LL").as_bytes(), bad_entry, b"\n", entry("Other", "KL").as_bytes()].concat();
        let user = User::with(content);
        let (book, error) = combo_file::load(&user.folders);
        let message = error.unwrap().to_string();
        assert_eq!(own_names(&book), ["Good", "Other"], "{message}");
        assert!(message.contains(&format!("line {line}:")), "{message}");
        assert!(message.contains("Torbellino is left out"), "{message}");
        assert_eq!(book.sequence("W torbellino J"), Err(ComboFault::UsesBroken("Torbellino".into())));
        assert_eq!(book.sequence("Good W").unwrap().keys, keys("LLW"));
    }
}

#[test]
fn a_combo_is_tied_to_a_weapon_in_its_file_and_beside_a_bad_entry() {
    let before = entry("Bad", "X") + &entry("Mine", "KK");
    let user = User::with(&before);
    combo_file::tie(&user.folders, "Mine", Some(hadouken())).unwrap();
    assert_eq!(fs::read_to_string(&user.file).unwrap(), before.clone() + "weapon = \"hadouken\"\n");
    assert_eq!(combo_file::load(&user.folders).0.combo_for(hadouken()).unwrap().keys, keys("KK"));
    let book = combo_file::tie(&user.folders, "Mine", None).unwrap();
    assert_eq!(fs::read_to_string(&user.file).unwrap(), before);
    assert_eq!(book.combo_for(hadouken()).unwrap().keys, keys("DSDJ"));
}

#[test]
fn adding_keeps_what_the_user_wrote() {
    let before = "# mine\r\n[[combo]]\r\nname = 'Good' # first\r\nkeys = 'll'";
    let user = User::with(before);
    let combo = Combo::quick("El \"puño\"".into(), keys("K<SPACE>J"), Some(shoryuken()));
    let book = combo_file::add(&user.folders, combo.clone()).unwrap();
    assert!(fs::read_to_string(&user.file).unwrap().starts_with(before));
    assert_eq!(book.iter().len(), 5);
    assert_eq!(book.iter().last(), Some(&combo));
    assert_eq!(combo_file::load(&user.folders).0, book);
    assert!(matches!(combo_file::add(&user.folders, combo), Err(ComboError::Refused(ComboFault::NameTaken(_)))));
}

#[test]
fn removing_takes_out_that_combo_s_lines_alone() {
    let first = entry("Uno", "AAK");
    let second = entry("Dos y", "SSK");
    for line_end in ["\n", "\r\n"] {
        let user = User::with(format!("# Mine\n{first}# Next\n{second}").replace('\n', line_end));
        combo_file::remove(&user.folders, "Uno").unwrap();
        assert_eq!(
            fs::read_to_string(&user.file).unwrap(),
            format!("# Mine\n# Next\n{second}").replace('\n', line_end)
        );
        combo_file::remove(&user.folders, "Hadouken").unwrap();
        let book = combo_file::remove(&user.folders, "Dos y").unwrap();
        assert_eq!(book, ComboBook::built_in());
        assert_eq!(combo_file::load(&user.folders).0, book);
    }
}

#[test]
fn removing_is_refused_where_it_would_harm_another_combo() {
    let one_line = r#"combo = [{ name = "Uno", keys = "AAK" }, { name = "Otro", keys = "SSK" }]"#;
    for content in [entry("Uno", "AAK") + &entry("Otro", "S Uno"), one_line.into()] {
        let user = User::with(&content);
        assert!(matches!(combo_file::remove(&user.folders, "Uno"), Err(ComboError::TiedToAnotherCombo { .. })));
        assert_eq!(combo_file::load(&user.folders).0.iter().len(), 5);
        assert_eq!(fs::read_to_string(&user.file).unwrap(), content);
    }
}

#[test]
fn a_missing_file_is_no_error_and_adding_makes_it() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    assert!(combo_file::load(&folders).1.is_none(), "a missing file was reported");
    combo_file::add(&folders, mine()).unwrap();
    assert_eq!(combos_in("KK", 10, &combo_file::load(&folders).0), ["Mine"]);
}

#[test]
fn adding_never_touches_a_file_that_could_not_be_written_back_as_it_is() {
    for content in [&b"\n[[combo]\n"[..], b"\n[combo]\nname = 'Uno'\n", b"\n# pu\xF1o\n"] {
        let user = User::with(content);
        let added = combo_file::add(&user.folders, mine());
        assert!(added.unwrap_err().to_string().contains("line 2:"));
        assert_eq!(fs::read(&user.file).unwrap(), content);
    }
}

#[test]
fn a_file_that_clashes_with_the_tatsumaki_still_works_and_removing_that_combo_brings_it_back() {
    for (name, text) in [("Tatsumaki", "KK"), ("Mine", "ASAK"), ("Mine", "SA"), ("Mine", "ASAKJ")] {
        let user = User::with(entry(name, text));
        let (book, None) = combo_file::load(&user.folders) else { panic!("{name} = {text} was refused") };
        assert_eq!(combos_in(text, 50, &book), [name]);
        assert_eq!(book.iter().filter(|combo| book.is_own(combo)).count(), 1);
        let book = combo_file::remove(&user.folders, name).unwrap();
        assert_eq!(book, ComboBook::built_in());
    }
}

#[test]
fn the_dojo_teaches_each_weapon_and_then_the_users_own_combos() {
    let user = User::with(entry("Mine", "KKL"));
    let course = exercises(&combo_file::load(&user.folders).0);
    let titles: Vec<String> = course.iter().map(bnv2::sentences::keys::exercise_title).collect();
    assert_eq!(titles[..5], ["Shoryuken", "Tatsumaki", "Hadouken", "Quarter circle", "Chain shot"]);
    assert_eq!(titles[titles.len() - 2..], ["Smoke screen", "Mine"]);
}

#[test]
fn a_slow_press_is_told_with_its_time_and_the_limit() {
    let slip = Slip::TooSlow { from: Key::S, to: Key::D, took: 310 };
    assert_eq!(slip.describe(), "S to D took 310 ms, the limit is 250");
}
