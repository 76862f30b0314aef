//! Files that an earlier bnv2 wrote. They are never written again: users have files like them.

use std::fs;

use bnv2::keys::{ComboBook, spell};
use bnv2::replay::{Format, encode};
use bnv2::storage::Folders;

use crate::support::{open, recording, sample, spread};

#[test]
fn every_version_still_reads_and_writes_the_same_bytes() {
    for format in Format::ALL {
        let path = sample(&format!("{}.replay", format.id()));
        let meant =
            if format == Format::Recording { recording() } else { spread("Hadouken KKKKK SPACE SHIFT ENTER", 1500) };
        let opened = open(&path);
        assert_eq!((opened.format, &opened.replay, opened.warnings), (format, &meant, vec![]));
        assert_eq!(encode(&meant, format).unwrap(), fs::read(path).unwrap());
    }
}

#[test]
fn a_combos_file_still_reads_the_same() {
    let (book, error) = ComboBook::load(&Folders { config: sample(""), data: sample("") });
    assert!(error.is_none(), "{error:?}");
    let own: Vec<String> = book.iter().skip(2).map(|combo| format!("{} {}", combo.name, spell(&combo.keys))).collect();
    assert_eq!(own, ["Tatsumaki SAK", "Puño volador <SHIFT>D<SPACE>J", "Shinku SDSDJ"]);
}
