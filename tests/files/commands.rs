//! The commands for files, run as a user runs them.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use serde_json::json;
use test_support::{Home, assert_contains, assert_contains_in_order, sample};

fn home_with_recording() -> Home {
    let home = Home::new();
    home.write("match.replay", fs::read(sample("recording.replay")).unwrap());
    home
}

#[test]
fn three_answers_make_a_file_and_its_report() {
    let home = Home::new();
    let said = home.run_typing("replay create --lang es", "\u{FEFF}'mi combo'\r\nDDJJKKKDSJL\r\n2 s", 0);
    assert_contains_in_order(
        &said.stdout(),
        &[
            "GENERADOR DE SECUENCIAS DE TECLAS - REPLAY SYSTEM",
            "Nombre del archivo de salida: ",
            "Secuencia de teclas (ej: WWAASSJJK): ",
            "Duración total (ms): ",
            "--- PROCESANDO SECUENCIA ---\nTecla 'D' (Derecha) → 0x44\n",
            "--- ESCRIBIENDO ARCHIVO ---\n✓ Header escrito (8 bytes)\n✓ Metadata escrita (8 bytes)\n",
            "✓ Secuencia escrita (11 bytes)\n✓ Checksum escrito (1 byte): 0x2A\n",
            "Archivo creado exitosamente: mi combo.replay\nTamaño total: 28 bytes\n",
            "0x0008 | 00 00 00 0B     | Cantidad: 11 pulsaciones",
            "0x0010 | 44 44 4A 4A ... | Secuencia de teclas",
            "0x001B | 2A              | Checksum: 0x2A",
            "bnv2 replay play ",
        ],
    );
    assert_eq!(home.read("mi combo.replay"), b"KEYS\x01\0\0\0\0\0\0\x0B\0\0\x07\xD0DDJJKKKDSJL*");
}

#[test]
fn a_bad_answer_is_asked_again_with_its_reason() {
    let home = Home::new();
    let said =
        home.run_typing("replay create --format timed --lang en", "\nnowhere/k\nk\nxyz\njk\n1.500\n200 s\n600\n", 0);
    assert_contains_in_order(
        &said.stderr(),
        &["name of a file", "nowhere", "'x', 'y', 'z'", "no valid key", "ambiguous", "65535"],
    );
    assert_eq!(home.json("replay info k.replay")["presses"][1], json!({"key": "K", "at_ms": 300, "held_ms": null}));
}

#[test]
fn a_bad_option_or_a_missing_answer_writes_nothing() {
    let home = Home::new();
    home.run("replay create k --keys xyz --duration 5", 2);
    home.run("replay create k --keys j --duration -5", 2);
    home.run_typing("replay create k", "jk\n", 1);
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 0);
}

#[test]
fn a_file_is_replaced_only_after_a_yes_or_by_force() {
    let home = home_with_recording();
    let before = home.read("match.replay");
    home.run_typing("replay create match --keys j --duration 5", "y\n", 1);
    home.run_typing("replay create match", "n\n", 1);
    home.run_typing("replay create", "match\n\nother\nj\n5\n", 0);
    home.run("replay convert other.replay match.replay", 1);
    assert_eq!(home.read("match.replay"), before);
    home.run_typing("replay create --lang es", "match\nquizá\nSí\nj\n5\n", 0);
    assert_eq!(home.read("match.replay"), home.read("other.replay"));
    home.run("replay create match --keys k --duration 5 --force", 0);
    assert_ne!(home.read("match.replay"), home.read("other.replay"));
}

#[test]
fn info_shows_the_keys_the_combos_and_the_match() {
    let home = home_with_recording();
    let info = home.json("replay info match.replay --lang es");
    assert_eq!(
        [&info["format"], &info["version"], &info["duration_ms"]],
        [&json!("recording"), &json!(4), &json!(1800)]
    );
    assert_eq!(info["presses"][1], json!({"key": "D", "at_ms": 1000, "held_ms": 140}));
    assert_eq!(info["combos"], json!([{"name": "Hadouken", "at_ms": 1210, "from_ms": 1000}]));
    let battle = &info["match"];
    assert_eq!([&battle["result"], &battle["opponent_check"]], ["won", "cheated"]);
    let fired = json!({"x": 2, "y": 4, "at_ms": 1000, "hit": "Crucero", "combo": "Hadouken",
        "turn": 1, "action": 1, "weapon": null, "aim": null, "cost": 0, "sunk": false});
    let received = json!({"x": 9, "y": 0, "at_ms": 1200, "hit": null, "combo": null,
        "turn": 2, "action": 2, "weapon": null, "aim": null, "cost": 0, "sunk": false});
    assert_eq!([&battle["fired"], &battle["received"]], [&json!([fired]), &json!([received])]);
    let said = home.run("replay info match.replay --lang en", 0);
    assert_contains_in_order(
        &said.stdout(),
        &["KDSDJL", "D (Right)", "held 140 ms", "Hadouken", "Bruno", "2,4", "FILE STRUCTURE"],
    );
}

#[test]
fn info_warns_of_damage_and_names_a_file_that_it_refuses() {
    let home = home_with_recording();
    home.write("cut.replay", &home.read("match.replay")[..200]);
    let info = home.json_with_warning("replay info cut.replay");
    assert_eq!(info["complete"], json!(false));
    assert_eq!(info["warnings"].as_array().unwrap().len(), 1);
    assert_contains_in_order(&home.run("replay info cut.replay", 0).stderr(), &["cut.replay"]);

    home.write("other.replay", "another game");
    File::create(home.path("huge.replay")).unwrap().set_len(65 << 20).unwrap();
    for (name, cause) in [("other.replay", "KEYS"), ("huge.replay", "64 MiB"), ("missing.replay", "no such file")] {
        assert_contains_in_order(&home.run(&format!("replay info {name} --lang en"), 1).stderr(), &[name, cause]);
    }
}

#[test]
fn convert_says_what_is_lost_and_cuts_a_stretch() {
    let home = home_with_recording();
    assert_eq!(home.run("replay convert match.replay copy --format recording", 0).stderr(), "");
    assert_eq!(home.json("replay info copy.replay")["match"], home.json("replay info match.replay")["match"]);
    let said = home.run("replay convert match.replay part --format timed --from 1s --to 1209 --lang en", 0);
    assert_contains_in_order(&said.stderr(), &["The match is left out", "held"]);
    let part = home.json("replay info part.replay");
    assert_eq!(part["duration_ms"], json!(209));
    assert_eq!(part["presses"].as_array().unwrap().len(), 3);
    home.run("replay convert match.replay none --from 5 --to 4", 2);
    home.run("replay convert match.replay none --from 9s", 1);
    assert!(!home.path("none.replay").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_users_combos_are_known_by_name_unless_their_file_is_broken() {
    let home = Home::new();
    home.write("bnv2/combos.toml", fs::read(sample("combos.toml")).unwrap());
    home.run("replay create k --keys tatsumaki --duration 300", 0);
    assert_eq!(home.json("replay info k.replay")["combos"][0]["name"], "Tatsumaki");
    home.write("bnv2/combos.toml", "\n\nnonsense");
    assert_contains_in_order(&home.run("replay info k.replay --lang en", 0).stderr(), &["combos.toml", "line 3"]);
}

#[test]
fn one_bad_combo_costs_only_itself_and_its_name_writes_no_file() {
    let home = Home::new();
    home.write(
        "bnv2/combos.toml",
        "[[combo]]\nname = 'Otro'\nkeys = 'SXK'\n[[combo]]\nname = 'Torbellino'\nkeys = 'SAK'",
    );
    home.run("replay create k --keys Torbellino --duration 300", 0);
    assert_eq!(home.json_with_warning("replay info k.replay")["combos"][0]["name"], "Torbellino");
    assert_contains_in_order(
        &home.run("replay create o --keys JOtro --duration 300 --lang en", 2).stderr(),
        &["Otro cannot be used"],
    );
    assert!(!home.path("o.replay").exists());
}

#[test]
fn hexdump_shows_any_bytes_and_ends_quietly_at_a_closed_pipe() {
    let home = Home::new();
    home.write("any", [&[0; 1 << 16][..], b"~ \x7F\xFF"].concat());
    let dump = home.run("replay hexdump any", 0).stdout();
    assert_eq!(dump.lines().last(), Some("00010000  7E 20 7F FF                                      ~ .."));

    let mut child = home.game("replay hexdump any").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(0));
    assert_eq!(done.stderr, b"");
}

#[test]
fn a_usage_error_prints_no_escape_code_and_names_what_is_missing() {
    let home = Home::new();
    let done = home.game("--seed \x1b]0;x\x07").env("CLICOLOR_FORCE", "1").output().unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    assert_contains(&said, "“]0;x”");
    assert!(!said.contains('\x07'), "{said:?}");
    assert_contains_in_order(&home.run("check", 2).stderr(), &["peer, replay, figure"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_of_the_users_languages_that_is_spoken_is_chosen() {
    for (languages, heading) in [("ca:es", "Uso:"), ("ca:en:es", "Usage:"), ("fr", "Usage:")] {
        let help = Home::new().game("--help").env("LANGUAGE", languages).output().unwrap().stdout;
        assert_contains_in_order(&String::from_utf8(help).unwrap(), &[heading]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_files_where_one_goes() {
    let home = Home::new();
    home.write("a b.replay", home.output("completions bash"));
    let complete = r#". ./a*; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _bnv2 "$1" "${@: -1}" "${@: -2:1}"; IFS=,; echo "${COMPREPLY[*]}""#;
    for (line, offered) in [
        ("bnv2 replay info ", "a b.replay"),
        ("bnv2 ship.dat a", "arena,a b.replay"),
        ("bnv2 solo --record a", "a b.replay"),
        ("bnv2 check ", "peer,replay,figure"),
        ("bnv2 solo --lang ", "es,en"),
    ] {
        let done =
            Command::new("bash").args(["-c", complete, "-"]).args(line.split(' ')).current_dir(home.root()).output();
        assert_eq!(String::from_utf8(done.unwrap().stdout).unwrap().trim(), offered, "{line}");
    }
}

#[test]
fn figure_shows_what_was_read_or_names_the_line_at_fault() {
    let home = Home::new();
    home.write("ship.dat", "n/a,1\n0,0\n4,0\n4,1.5\n0,0\n\n2,1\n");
    assert_eq!(home.json_with_warning("figure ship.dat")["strokes"][1], json!([[2.0, 1.0]]));
    let said = home.run("figure ship.dat --lang en", 0);
    assert_contains_in_order(&said.stdout(), &["5 points in 2 strokes, 1 closed", "▄"]);
    assert_contains_in_order(&said.stderr(), &["Line 1", "skipped as a title"]);
    home.write("bad.dat", "0 0\nbow\n");
    assert_contains_in_order(&home.run("figure bad.dat --lang es", 1).stderr(), &["bad.dat", "línea 2"]);
    assert_contains_in_order(&home.run("figure . --lang en", 1).stderr(), &["folder"]);
}
