//! What the window's commands do where there can be no window, and the files that go with an install.

use test_support::{Home, Program, assert_contains};

/// Runs the game with no variable but `HOME`, so that it has no display and uses the usual folders.
#[track_caller]
fn run_with_only_home(home: &Home, words: &str, code: i32) -> Program {
    Program::start(home.game(words).env_clear().env("HOME", home.root())).finish(code)
}

#[test]
fn with_no_display_a_battle_says_so_in_one_line_and_goes_on_in_the_console() {
    let game = run_with_only_home(&Home::new(), "--auto hard", 0);
    assert_eq!(game.stderr().lines().count(), 1, "{}", game.stderr());
    assert_contains(&game.stderr(), "no display");
    assert_contains(&game.stdout(), "sunk");
}

#[test]
fn with_no_display_the_dojo_fails_and_leaves_no_file() {
    let home = Home::new();
    assert_contains(&run_with_only_home(&home, "dojo --record take.replay", 1).stderr(), "no display");
    assert!(!home.path("take.replay").exists());
}

#[test]
fn a_lone_word_is_a_mistyped_command_and_a_lone_file_name_is_a_replay() {
    let home = Home::new();
    run_with_only_home(&home, "sollo", 2);
    assert_contains(&run_with_only_home(&home, "gone.replay", 1).stderr(), "gone.replay");
}

#[test]
fn the_saved_language_holds_unless_a_flag_overrides_it() {
    let home = Home::new();
    home.write(".config/bnv2/settings.toml", "language = \"es\"");
    assert_contains(&run_with_only_home(&home, "--help", 0).stdout(), "Uso");
    assert_contains(&run_with_only_home(&home, "--help --lang en", 0).stdout(), "Usage");
}

#[test]
fn the_desktop_entry_the_man_page_and_the_completions_are_installed() {
    let home = Home::new();
    run_with_only_home(&home, "install-desktop", 0);
    for (file, content) in [
        ("applications/bnv2.desktop", concat!("Exec=\"", env!("CARGO_BIN_EXE_bnv2"))),
        ("mime/packages/bnv2.xml", "*.replay"),
        ("man/man1/bnv2.1", r"\-\-quit\-at\-end"),
        ("bash-completion/completions/bnv2", "hexdump"),
    ] {
        assert_contains(&home.read_text(format!(".local/share/{file}")), content);
    }
}

#[test]
fn a_classic_battle_names_the_figure_whose_title_is_doubtful() {
    let home = Home::new();
    home.write("typo.dat", "1.5f 2f\n0 0\n1 1\n");
    let game = home.run("typo.dat gone.dat gone.dat 5000 127.0.0.1 5001", 1);
    assert_contains(&game.stderr(), "typo.dat: Line 1");
}
