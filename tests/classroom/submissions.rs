//! Whatever a student hands in, and however it is packed, gets a row or is named.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use test_support::{Home, assert_contains};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::key_files::ending_in;
use crate::marking::codes;

/// Where fields lie in an entry of a zip file's table of contents.
const FLAGS_AT: usize = 8;
const METHOD_AT: usize = 10;
const CRC_AT: usize = 16;
const SIZE_AT: usize = 24;
const NAME_AT: usize = 46;

fn right() -> Vec<u8> {
    ending_in(b"*")
}

fn wrong() -> Vec<u8> {
    ending_in(b"\0")
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped_by(CompressionMethod::Deflated, files)
}

fn zipped_by(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites a field of the last entry in the table of contents.
fn patched(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + field..][..value.len()].copy_from_slice(value);
    zip
}

#[test]
fn a_zip_file_is_searched_and_a_student_with_nothing_to_mark_gets_a_row() {
    let home = Home::new();
    home.write("class/ana/combo.replay", right());
    home.write("class/ana/src/Main.java", "class Main {}");
    let inner = zipped(&[("combo.replay", &wrong())]);
    let mac_extra = ("__MACOSX/tarea/._a.replay", &b"\0\x05\x16\x07"[..]);
    home.write("class/bruno/tarea.ZIP", zipped(&[("tarea/a.replay", &right()), mac_extra, ("old", &inner)]));
    home.write("class/carla.zip", zipped(&[("src/Main.java", b"class Main {}"), mac_extra]));
    home.write("class/dani.zip", zipped(&[]));
    fs::create_dir_all(home.path("class/eva")).unwrap();
    home.write("class/.git/a.replay", "");
    let expected = json!([
        ["class/ana/combo.replay", []],
        ["class/bruno/tarea.ZIP/old/combo.replay", ["checksum"]],
        ["class/bruno/tarea.ZIP/tarea/a.replay", []],
        ["class/carla.zip", ["no-files"]],
        ["class/dani.zip", ["no-files"]],
        ["class/eva", ["no-files"]],
    ]);
    assert_eq!(codes(&home, "check replay class", 1), expected);
    assert_contains(&home.run("check replay class", 1).stdout(), "no file to mark, only Main.java.");
}

#[test]
fn a_zip_file_of_the_class_is_marked_as_its_folder_is() {
    let home = Home::new();
    for wrapper in ["", "class/"] {
        let [ana, eva] = ["ana/ship.dat", "eva/"].map(|name| format!("{wrapper}{name}"));
        home.write("all.zip", zipped(&[(&ana, b"0 0\n1 1\n"), (&eva, b"")]));
        let expected = json!([[format!("all.zip/{ana}"), []], [format!("all.zip/{wrapper}eva"), ["no-files"]]]);
        assert_eq!(codes(&home, "check figure all.zip", 1), expected);
    }
}

#[test]
fn a_zip_file_that_cannot_be_read_is_named_with_the_cause() {
    let one_file = || zipped(&[("a.replay", &right())]);
    let holds_another = zipped_by(CompressionMethod::Stored, &[("in.zip", &one_file()), ("b.replay", &wrong())]);
    let two_files = zipped(&[("a.replay", &wrong()), ("b.replay", &right())]);
    let cases = [
        (b"not a zip".to_vec(), "damaged"),
        (holds_another[..holds_another.len() - 30].to_vec(), "cut short"),
        (patched(one_file(), CRC_AT, b"oops"), "damaged"),
        (patched(one_file(), SIZE_AT, &[3, 0, 0, 0]), "damaged"),
        (patched(one_file(), FLAGS_AT, &[1]), "password"),
        (patched(one_file(), METHOD_AT, &[14]), "compressed in a way"),
        (patched(two_files, NAME_AT, b"a"), "several files of one name"),
        (b"Rar!\x1A\x07\0".to_vec(), "only zip files"),
    ];
    for (zip, cause) in cases {
        let home = Home::new();
        home.write("class/ana/combo.replay", right());
        home.write("class/ana/tarea.zip", zip);
        let report = home.run("check replay class", 1).stdout();
        assert_contains(&report, "tarea.zip");
        assert_contains(&report, "unreadable");
        assert_contains(&report, cause);
    }
}

#[test]
fn a_zip_file_past_a_limit_is_named_and_stops_nothing() {
    let home = Home::new();
    let one_file = zipped(&[("a.replay", &right())]);
    let nested = |depth| (1..depth).fold(one_file.clone(), |inner, _| zipped(&[("z", &inner)]));
    home.write("class/deep4.zip", nested(4));
    home.write("class/deep5.zip", nested(5));
    home.write("class/huge.zip", patched(one_file.clone(), SIZE_AT, &(65_u32 << 20).to_le_bytes()));
    let names: Vec<String> = (0..=20_000).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    home.write("class/many.zip", zipped_by(CompressionMethod::Stored, &many));
    let expected = json!([
        ["class/deep4.zip/z/z/z/a.replay", []],
        ["class/deep5.zip/z/z/z/z", ["too-large"]],
        ["class/huge.zip/a.replay", ["too-large"]],
        ["class/many.zip", ["too-large"]],
    ]);
    assert_eq!(codes(&home, "check replay class", 1), expected);
}

#[test]
fn zip_files_inside_a_zip_file_share_its_limit_on_bytes() {
    let home = Home::new();
    let claims_60_mib = patched(zipped(&[("a.replay", &right())]), SIZE_AT, &(60_u32 << 20).to_le_bytes());
    home.write("bomb.zip", zipped(&["1", "2", "3", "4", "5"].map(|name| (name, &claims_60_mib[..]))));
    let rows = codes(&home, "check replay bomb.zip", 1);
    assert_eq!(rows[3], json!(["bomb.zip/4/a.replay", ["unreadable"]]));
    assert_eq!(rows[4], json!(["bomb.zip/5/a.replay", ["too-large"]]));
}

#[test]
fn an_odd_name_in_a_zip_file_stays_under_that_file_and_steers_no_terminal() {
    let home = Home::new();
    let content = right();
    let long = "x/".repeat(20_000) + "e.replay";
    let names = ["../../ana/a.replay", "/b.replay", "dos\\c.replay", "ñ\x1b[2J.replay", &long];
    home.write("class/bruno.zip", zipped(&names.map(|name| (name, &content[..]))));
    let expected = ["ana/a.replay", "b.replay", "dos/c.replay", &long, "ñ\x1b[2J.replay"]
        .map(|name| json!([format!("class/bruno.zip/{name}"), []]));
    assert_eq!(codes(&home, "check replay class", 0), json!(expected));
    assert!(!home.run("check replay class", 0).stdout().contains('\x1b'));
}

#[test]
fn other_things_that_are_handed_in_are_marked_or_named() {
    let home = Home::new();
    home.write("class/ana/.replay", wrong());
    home.write("class/bea/.entrega/combo.replay.txt", "KEYS 1 11 2000");
    home.write("class/ciro.docx", zipped(&[("word/document.xml", b"")]));
    home.write("class/dani/combo.replay", right());
    home.write("class/dani/informe.pdf", "%PDF");
    home.write("class/dani/resto.tar", "");
    home.write("class/eva.java", "class Main {}");
    let rows = codes(&home, "check replay class", 1);
    let files: Vec<&str> = rows.as_array().unwrap().iter().map(|row| &row[0].as_str().unwrap()[6..]).collect();
    assert_eq!(
        files,
        ["ana/.replay", "bea/.entrega/combo.replay.txt", "ciro.docx", "dani/combo.replay", "dani/resto.tar"]
    );
    assert_eq!([&rows[2][1], &rows[4][1]], [&json!(["no-files"]), &json!(["unreadable"])]);
    let warnings = home.run("check replay class --csv", 1).stderr();
    assert!(warnings.contains("eva.java"), "{warnings}");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_students_folder_is_followed_and_any_other_is_named() {
    use std::os::unix::fs::symlink;

    let home = Home::new();
    home.write("homes/ana/combo.replay", right());
    fs::create_dir_all(home.path("class/bea")).unwrap();
    symlink("../homes/ana", home.path("class/ana")).unwrap();
    symlink("../ana", home.path("class/bea/copied")).unwrap();
    symlink("nowhere", home.path("class/ciro")).unwrap();
    let expected =
        json!([["class/ana/combo.replay", []], ["class/bea/copied", ["unreadable"]], ["class/ciro", ["unreadable"]]]);
    assert_eq!(codes(&home, "check replay class", 1), expected);
}
