//! `check replay` and `check figure`, run as a teacher runs them.

use std::fs;

use serde_json::{Value, json};
use test_support::{Home, assert_contains};

use crate::key_files::ending_in;

/// Each file, with `/` between folders, and the codes of its findings.
pub fn codes(home: &Home, words: &str, status: i32) -> Value {
    let marked: Vec<Value> = serde_json::from_str(&home.run(&format!("{words} --json"), status).stdout()).unwrap();
    let summary = |file: &Value| {
        let findings = file["findings"].as_array().unwrap();
        assert_eq!(file["passed"], findings.iter().all(|finding| finding["fault"] == false));
        let name = file["file"].as_str().unwrap().replace('\\', "/");
        json!([name, Vec::from_iter(findings.iter().map(|finding| &finding["code"]))])
    };
    marked.iter().map(summary).collect()
}

fn class() -> Home {
    let home = Home::new();
    home.write("class/ana/dragon.replay", ending_in(b"*"));
    home.write("class/ana/Main.java", "class Main {}");
    home.write("class/ana/._dragon.replay", "from macOS");
    home.write("class/bea/DRAGON.REPLAY", ending_in(b"\0\0\x03*"));
    home.write("class/ciro.bin", ending_in(b"*"));
    home
}

#[test]
fn a_folder_is_searched_at_any_depth_and_an_unreadable_file_stops_nothing() {
    let home = class();
    fs::create_dir(home.path("nobody")).unwrap();
    let expected = json!([
        ["missing.replay", ["unreadable"]],
        ["class/ana/dragon.replay", []],
        ["class/bea/DRAGON.REPLAY", ["checksum-width"]],
        ["class/ciro.bin", []],
        ["nobody", ["no-files"]],
    ]);
    assert_eq!(codes(&home, "check replay missing.replay class nobody", 1), expected);
}

#[test]
fn a_faulty_file_is_found_under_any_name() {
    let home = Home::new();
    home.write("class/ana.bin", [b"KEYS1", &ending_in(b"*")[5..]].concat());
    home.write("class/bea", [b"\0\x04", &ending_in(b"*")[..]].concat());
    home.write("class/crucero", "# hull\n0 1\n1 x\n");
    home.write("class/README", "KEYS files, by Ana and Bea");
    let replays = json!([["class/ana.bin", ["version"]], ["class/bea", ["length-prefix"]]]);
    assert_eq!(codes(&home, "check replay class", 1), replays);
    home.write("class/dora.xy", "0 1\n1 x\n");
    let figures = json!([["class/crucero", ["not-numbers"]], ["class/dora.xy", ["not-numbers"]]]);
    assert_eq!(codes(&home, "check figure class", 1), figures);
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_link_that_leads_in_a_circle_stop_nothing() {
    let home = class();
    std::os::unix::fs::symlink("..", home.path("class/ana/up")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(home.path("class/ana/a.replay")).status().unwrap().success());
    let expected = json!([["class/ana/a.replay", ["unreadable"]], ["class/ana/dragon.replay", []]]);
    assert_eq!(codes(&home, "check replay class/ana", 1), expected);
}

#[test]
fn each_file_gets_a_line_and_its_findings_below_it_in_either_language() {
    let home = class();
    for (language, verdicts, advice) in [("en", ["PASS", "FAIL"], "one byte"), ("es", ["BIEN", "MAL "], "un byte")] {
        let run = home.run(&format!("check replay class --lang {language}"), 1);
        let out = run.stdout();
        let err = run.stderr();
        let lines: Vec<&str> = out.lines().collect();
        assert_eq!(lines.len(), 5, "{out}");
        assert!(lines[0].starts_with(verdicts[0]), "{out}");
        assert!(lines[1].starts_with(verdicts[1]), "{out}");
        assert!(lines[2].contains("checksum-width (0x001B)"), "{out}");
        assert!(lines[2].contains(advice), "{out}");
        assert_eq!(err, "");
    }
}

#[test]
fn files_are_compared_with_the_keys_and_the_duration_that_are_given() {
    let home = class();
    let file = "class/ciro.bin";
    let marked = |options: &str, status| codes(&home, &format!("check replay {file} {options}"), status);
    assert_eq!(marked("--keys ddjjkkkdsjl --duration 2s", 0), json!([[file, []]]));
    assert_eq!(marked("--keys Hadouken", 1), json!([[file, ["other-keys"]]]));
    assert_eq!(marked("--duration 1500", 1), json!([[file, ["other-duration"]]]));
    for wrong in ["--duration soon", "--keys XYZ", "--json --csv"] {
        home.run(&format!("check replay {file} {wrong}"), 2);
    }
}

#[test]
fn no_name_in_the_sheet_is_a_formula_or_a_number() {
    let home = Home::new();
    let names = ["=1+1.replay", "@a.replay", "007", "TRUE", "ñ;=2,a.replay"];
    for name in names {
        home.write(name, ending_in(b"\xE7"));
    }
    let sheet = home.run(&format!("check replay {} --csv", names.join(" ")), 1).stdout();
    assert!(sheet.starts_with('\u{FEFF}'));
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    let files: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(files, ["./=1+1.replay", "./@a.replay", "./007", "./TRUE", "ñ;=2,a.replay"]);
    assert!(rows.iter().all(|row| (&row[1], &row[2]) == ("false", "checksum")));
}

#[test]
fn info_gives_the_same_diagnosis_as_a_warning_or_as_its_error() {
    let home = Home::new();
    home.write("wide.replay", ending_in(b"\0\0\x03*"));
    home.write("utf.replay", [b"\0\x04", &ending_in(b"*")[..]].concat());
    for (file, status) in [("wide.replay", 0), ("utf.replay", 1)] {
        let marked: Value =
            serde_json::from_str(&home.run(&format!("check replay {file} --json"), 1).stdout()).unwrap();
        let said = home.run(&format!("replay info {file}"), status).stderr();
        assert_contains(&said, marked[0]["findings"][0]["message"].as_str().unwrap());
    }
}

#[test]
fn figures_are_marked_with_the_line_at_fault() {
    let home = Home::new();
    home.write("ships/a.dat", "0 0\n1 1\n");
    home.write("ships/b.csv", "0,0\n1,x\n");
    home.write("ships/c.gp", "plot 'a.dat'\npause -1\n");
    home.write("ships/d.txt", "O 1\n1 1\n");
    home.write("ships/e.png", b"\x89PNG\r\n\x1A\n\0\0");
    let expected = json!([
        ["ships/a.dat", []],
        ["ships/b.csv", ["not-numbers"]],
        ["ships/c.gp", ["script"]],
        ["ships/d.txt", ["doubtful-title"]],
        ["ships/e.png", ["no-files"]],
    ]);
    assert_eq!(codes(&home, "check figure ships", 1), expected);
    assert_contains(&home.run("check figure ships/b.csv --json", 1).stdout(), "\"line\":2");
    home.run("check figure ships/a.dat ships/d.txt", 0);
}
