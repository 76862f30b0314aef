//! The user's settings file.

use std::fs;
use std::path::PathBuf;

use bnv2::battle::{Level, Ruleset};
use bnv2::keys::Key;
use bnv2::settings::{Sea, Settings};
use bnv2::storage::{self, FileError, Folders};
use bnv2::text::Language;

/// A user's folders, with this in their settings file.
struct User {
    _root: tempfile::TempDir,
    folders: Folders,
    path: PathBuf,
}

impl User {
    fn with(content: impl AsRef<[u8]>) -> Self {
        let root = tempfile::tempdir().unwrap();
        let folders = Folders::under(root.path());
        let path = folders.config.join("settings.toml");
        storage::write_private(&path, content.as_ref()).unwrap();
        Self { _root: root, folders, path }
    }

    fn settings(&self) -> Settings {
        Settings::load(&self.folders).0
    }

    fn warnings(&self) -> Vec<String> {
        Settings::load(&self.folders).1.iter().map(ToString::to_string).collect()
    }

    fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<Settings, String> {
        let before = self.settings();
        let mut settings = self.settings();
        change(&mut settings);
        settings.save_changes(&before, &self.folders).map_err(|error| error.to_string())?;
        Ok(settings)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

#[test]
fn version_1_opens_whole_and_saves_the_same() {
    let user = User::with(include_bytes!("../samples/settings-1.toml"));
    let mut expected = Settings::default();
    expected.language = Language::named("es");
    expected.name = "Capitán".into();
    expected.volume = 35;
    expected.scale = 120;
    expected.reduced_motion = true;
    expected.full_screen = true;
    expected.hints = false;
    expected.recent_hosts = vec!["localhost:7421".into()];
    expected.keys = [(Key::J, vec!["KeyF".into()]), (Key::Space, vec![])].into();
    assert_eq!(user.settings(), expected);
    assert_eq!(user.warnings(), [""; 0]);

    let changed = user.change(|settings| settings.music = 5).unwrap();
    assert_eq!(user.settings(), changed);
}

#[test]
fn version_2_opens_whole() {
    let user = User::with(include_bytes!("../samples/settings-2.toml"));
    let settings = user.settings();
    assert_eq!(user.warnings(), [""; 0]);
    assert_eq!(settings.music, 15);
    assert_eq!(settings.level, Level::HARD);
    assert_eq!(settings.rules, Ruleset::ARCADE);
    assert_eq!(settings.keys[&Key::J], ["KeyF", "PadRightTrigger2"]);
    assert_eq!(settings.trials["Hadouken"], 87);
}

#[test]
fn version_2_with_a_site_opens_whole() {
    let user = User::with(include_bytes!("../samples/settings-2-site.toml"));
    assert_eq!(user.warnings(), [""; 0]);
    assert_eq!(user.settings().site, "http://192.0.2.1:8080");
}

#[test]
fn choices_are_read_in_any_letter_case_and_rules_by_the_name_of_a_preset() {
    let user = User::with("language = 'ES'\nsea = 'Full'\nlevel = 'HARD'\nrules = 'Salvo'\n");
    let Settings { language, sea, level, rules, .. } = user.settings();
    assert_eq!(language, Language::named("es"));
    assert_eq!(sea, Sea::Full);
    assert_eq!(level, Level::HARD);
    assert_eq!(rules, Ruleset::SALVO);
    assert_eq!(user.warnings(), [""; 0]);
}

#[test]
fn a_bad_line_costs_that_line_and_is_named() {
    for (bad, hint) in [
        ("language = \"xx\"", "language = \"es\""),
        ("volume = loud", "volume = 70"),
        ("volume =\u{A0}3", "=<U+00A0>3"),
        ("volume: 3", "volume = 70"),
        ("volumen = 3", "volume = 70"),
        ("Hints = False", "hints = true"),
        ("volume = 999", "volume = 70"),
        ("recent_hosts = [\"a\"", "recent_hosts = []"),
        ("recent_hosts = [\n  1,\n]", "recent_hosts = []"),
        ("language = \"\"\"", "language = \"es\""),
        ("My settings\x1b", "skipped."),
        ("name = 'Again'", "repeats"),
    ] {
        let user = User::with(format!("name = 'Nemo'\n{bad}\nscale = 90\n[keys]\nJ = ['KeyF']\n"));
        let settings = user.settings();
        let warnings = user.warnings();
        assert_eq!(settings.name, "Nemo", "{bad}");
        assert_eq!(settings.scale, 90, "{bad}");
        assert_eq!(settings.keys.len(), 1, "{bad}");
        assert!(
            matches!(&warnings[..], [only] if only.contains("line 2") && only.contains(hint)),
            "{bad}: {warnings:?}"
        );

        let changed = user.change(|settings| settings.music = 5).unwrap();
        assert_eq!(user.settings(), changed, "{bad}");
        assert!(user.text().contains(&format!("\n{bad}\n")), "{}", user.text());
    }
}

#[test]
fn a_bad_line_in_a_table_spares_the_others_and_a_bad_heading_costs_its_table() {
    let user = User::with("[keys]\nQ = ['KeyQ']\nJ = ['KeyF']\n[audio]\nK = ['KeyG']\n[trials]\nHadouken = 50");
    let settings = user.settings();
    assert_eq!(Vec::from_iter(settings.keys.keys()), [&Key::J]);
    assert_eq!(settings.trials.len(), 1);
    assert_eq!(user.warnings().len(), 2);
}

#[test]
fn a_bad_line_becomes_a_comment_once_its_setting_is_chosen() {
    let user = User::with("language = \"xx\"\r\nname = 'Nemo'\r\n");
    user.change(|settings| settings.language = Language::named("es")).unwrap();
    assert!(user.text().starts_with("# language = \"xx\"\r\n"), "{}", user.text());
    assert_eq!(user.settings().language, Language::named("es"));
    assert_eq!(user.warnings(), [""; 0]);
}

#[test]
fn a_file_that_saving_would_harm_is_reported_and_kept() {
    let rubbish = "?\n".repeat(100);
    for (content, words) in [
        (&b"version = 99\nweather = true\n"[..], "newer"),
        (b"volume = 5\nname = 'Capit\xE1n'\n", "UTF-8"),
        (rubbish.as_bytes(), "too many"),
    ] {
        let user = User::with(content);
        assert!(user.warnings()[0].contains(words), "{:?}", user.warnings());
        assert!(user.change(|settings| settings.music = 5).unwrap_err().contains(words));
        assert_eq!(fs::read(&user.path).unwrap(), content);
    }
}

#[test]
fn a_full_disk_is_not_blamed_on_the_file() {
    let error = FileError::Write("settings.toml".into(), std::io::ErrorKind::StorageFull.into());
    let words = bnv2::settings::SettingsError::File(error).to_string();
    assert!(words.contains("the disk is full"), "{words}");
    assert!(!words.contains("corrected"), "{words}");
}

#[test]
fn a_file_from_notepad_opens() {
    let settings = User::with(b"\xEF\xBB\xBFvolume = 250\r\nscale = 0\r\n").settings();
    assert_eq!(settings.volume, 100);
    assert_eq!(settings.scale, 70);
    assert_eq!(User::with("volume = 5\rscale = 80\r").settings().scale, 80);
}

#[test]
fn saving_keeps_the_comments() {
    let user = User::with(
        "# Mine\r\nvolume = 35 # loud\r\n# For class\r\nlanguage = 'es'\r\n\r\n[keys] # left hand\r\nJ = ['KeyF']\r\n",
    );
    let changed = user.change(|settings| {
        settings.volume = 10;
        settings.language = None;
        settings.bind(Key::K, 0, "KeyG").unwrap();
    });
    assert_eq!(user.settings(), changed.unwrap());
    for kept in ["# Mine\r\nvolume = 10 # loud\r\n", "# For class\r\n", "[keys] # left hand\r\n"] {
        assert!(user.text().contains(kept), "{}", user.text());
    }
}

#[test]
fn two_windows_keep_each_others_changes() {
    let user = User::with("");
    let before = user.settings();
    let mut one = user.settings();
    let mut other = user.settings();
    one.volume = 5;
    other.name = "Nemo".into();
    one.remember_score("Hadouken", 80);
    other.remember_score("Shoryuken", 60);
    one.save_changes(&before, &user.folders).unwrap();
    other.save_changes(&before, &user.folders).unwrap();
    let both = user.settings();
    assert_eq!(both.volume, 5);
    assert_eq!(both.name, "Nemo");
    assert_eq!(both.trials.len(), 2);
}

#[cfg(unix)]
#[test]
fn saving_keeps_the_mode() {
    use std::os::unix::fs::PermissionsExt;
    let user = User::with("volume = 1\n");
    for mode in [0o600, 0o664] {
        fs::set_permissions(&user.path, fs::Permissions::from_mode(mode)).unwrap();
        user.change(|settings| settings.volume += 1).unwrap();
        assert_eq!(user.path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}
