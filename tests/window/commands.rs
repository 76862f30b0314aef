//! What the window's commands do where there can be no window, and the files that go with an install.

use std::process::{Command, Output, Stdio};

fn run(home: &tempfile::TempDir, arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bnv2"));
    command.args(arguments.split_whitespace()).current_dir(home).env_clear().env("HOME", home.path());
    let Output { status, stdout, stderr } = command.stdin(Stdio::null()).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn with_no_display_a_battle_says_so_in_one_line_and_goes_on_in_the_console() {
    let (status, out, errors) = run(&tempfile::tempdir().unwrap(), "--auto hard");
    assert_eq!((status, errors.lines().count()), (Some(0), 1), "{errors}");
    assert!(errors.contains("no display") && out.contains("sunk"));
}

#[test]
fn with_no_display_the_dojo_fails_and_leaves_no_file() {
    let home = tempfile::tempdir().unwrap();
    let (status, _, errors) = run(&home, "dojo --record take.replay");
    assert!(status == Some(1) && errors.contains("no display") && !home.path().join("take.replay").exists());
}

#[test]
fn a_lone_word_is_a_mistyped_command_and_a_lone_file_name_is_a_replay() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run(&home, "sollo").0, Some(2));
    let (status, _, errors) = run(&home, "gone.replay");
    assert!(status == Some(1) && errors.contains("gone.replay"));
}

#[test]
fn the_saved_language_holds_unless_a_flag_overrides_it() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join(".config/bnv2")).unwrap();
    std::fs::write(home.path().join(".config/bnv2/settings.toml"), "language = \"es\"").unwrap();
    assert!(run(&home, "--help").1.contains("Uso"));
    assert!(run(&home, "--help --lang en").1.contains("Usage"));
}

#[test]
fn the_desktop_entry_the_man_page_and_the_completions_are_installed() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run(&home, "install-desktop").0, Some(0));
    for (file, content) in [
        ("applications/bnv2.desktop", concat!("Exec=\"", env!("CARGO_BIN_EXE_bnv2"))),
        ("mime/packages/bnv2.xml", "*.replay"),
        ("man/man1/bnv2.1", r"\-\-quit\-at\-end"),
        ("bash-completion/completions/bnv2", "hexdump"),
    ] {
        let text = std::fs::read_to_string(home.path().join(".local/share").join(file)).unwrap();
        assert!(text.contains(content), "{file}");
    }
}

#[test]
fn a_classic_battle_names_the_figure_whose_title_is_doubtful() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("typo.dat"), "1.5f 2f\n0 0\n1 1\n").unwrap();
    let (_, _, errors) = run(&home, "--no-window typo.dat gone.dat gone.dat 5000 127.0.0.1 5001");
    assert!(errors.contains("typo.dat: Line 1"), "{errors}");
}
