//! The user's settings file.

use bnv2::keys::Key;
use bnv2::settings::Settings;
use bnv2::storage::{self, Folders};
use bnv2::text::Language;

fn path(folders: &Folders) -> std::path::PathBuf {
    folders.config.join("settings.toml")
}

fn with_file(content: &[u8]) -> (tempfile::TempDir, Folders) {
    let root = tempfile::tempdir().unwrap();
    let folders = Folders::under(root.path());
    storage::write_private(&path(&folders), content).unwrap();
    (root, folders)
}

#[test]
fn version_1_opens_whole_and_saves_the_same() {
    let (_root, folders) = with_file(include_bytes!("../samples/settings-1.toml"));
    let mut expected = Settings::default();
    expected.language = Some(Language::Es);

    expected.name = "Capitán".into();

    expected.volume = 35;

    expected.reduced_motion = true;

    expected.scale = 120;

    expected.full_screen = true;

    expected.hints = false;

    expected.recent_hosts = vec!["localhost:7421".into()];

    expected.keys = [(Key::J, vec!["KeyF".into()]), (Key::Space, vec![])].into();

    assert_eq!(Settings::load(&folders).unwrap(), expected);
    expected.save(&folders).unwrap();
    assert_eq!(Settings::load(&folders).unwrap(), expected);
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept() {
    for (content, words) in [
        ("name = \"a\"\nvolume = loud\n", "line 2"),
        ("\n\nvolumen = 3\n", "line 3"),
        ("version = 99\nweather = true\n", "newer"),
    ] {
        let (_root, folders) = with_file(content.as_bytes());
        assert!(Settings::load(&folders).unwrap_err().to_string().contains(words), "{content}");
        assert!(Settings::default().save(&folders).is_err());
        assert_eq!(std::fs::read_to_string(path(&folders)).unwrap(), content);
    }
}

#[test]
fn a_file_from_notepad_opens() {
    let (_root, folders) = with_file(b"\xEF\xBB\xBFvolume = 250\r\nscale = 0\r\n");
    let settings = Settings::load(&folders).unwrap();
    assert_eq!((settings.volume, settings.scale), (100, 70));
}

#[test]
fn saving_keeps_the_comments() {
    let mine =
        "# Mine\r\nvolume = 35 # loud\r\n# For class\r\nlanguage = 'es'\r\n\r\n[keys] # left hand\r\nJ = ['KeyF']\r\n";
    let (_root, folders) = with_file(mine.as_bytes());
    let mut settings = Settings::load(&folders).unwrap();
    (settings.volume, settings.language) = (10, None);
    settings.keys.insert(Key::K, vec!["KeyG".into()]);
    settings.save(&folders).unwrap();
    assert_eq!(Settings::load(&folders).unwrap(), settings);
    let saved = std::fs::read_to_string(path(&folders)).unwrap();
    for kept in ["# Mine\r\nvolume = 10 # loud\r\n", "# For class\r\n", "[keys] # left hand\r\n"] {
        assert!(saved.contains(kept), "{saved}");
    }
}
