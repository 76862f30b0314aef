//! Figures as files: their encodings, and what the player is told of them.

use bnv2::figure::Figure;
use bnv2::figure_file;
use bnv2::sentences::Describe;
use rand::seq::IndexedRandom;
use test_support::assert_contains;
use test_support::fuzz::{assert_fits, fuzz, mutate, words};

const CLEAN: &str = "0 2\n1.5 0\n7 -0.25\n\n4 1\n4 3\n";

#[test]
fn utf16_and_latin1_read_the_same() {
    let mut files = vec![[b"# avi\xF3n\n", CLEAN.as_bytes()].concat()];
    let marked = format!("\u{FEFF}{CLEAN}# avión\n").replace('\n', "\r\n");
    files.extend([u16::to_le_bytes, u16::to_be_bytes].map(|order| marked.encode_utf16().flat_map(order).collect()));
    files.push(marked.into_bytes());
    for bytes in files {
        assert_eq!(Figure::parse(&bnv2::storage::decode(&bytes)), Figure::parse(CLEAN));
    }
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused_with_the_encoding_to_use() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        std::fs::write(&file, CLEAN.encode_utf16().flat_map(order).collect::<Vec<u8>>()).unwrap();
        let error = figure_file::open(file.path()).unwrap_err().to_string();
        assert!(error.contains("UTF-8"), "{error}");
    }
}

#[test]
fn a_title_that_could_be_a_mistyped_point_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (title, doubtful) in [("O 1", true), ("1.5f 2f", true), ("x y", false)] {
        std::fs::write(&file, format!("# hull\n{title}\n{CLEAN}")).unwrap();
        let (figure, doubt) = figure_file::open(file.path()).unwrap();
        assert_eq!(Ok(figure), Figure::parse(CLEAN));
        assert_eq!(doubt.map(|doubt| doubt.title.line), doubtful.then_some(2), "{title}");
    }
}

#[test]
fn a_header_that_puts_x_and_y_elsewhere_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ship.csv");
    for (header, warns) in
        [("y,x", true), ("id;X;Y", true), ("X,x,y", true), ("x,y,z", false), ("A hull, as x y points", false)]
    {
        std::fs::write(&path, format!("{header}\n0,1\n1,0\n")).unwrap();
        let warning = figure_file::open(&path).unwrap().1.map(|warning| warning.to_string());
        assert_eq!(warning.is_some_and(|words| words.contains("first column is drawn as x")), warns, "{header}");
    }
}

#[test]
fn a_script_with_no_data_is_called_a_script() {
    let flaw = Figure::parse("plot 'hull.dat' with lines\npause -1\n").unwrap_err();
    assert_contains(&flaw.describe(), "gnuplot script");
}

#[test]
fn any_bytes_give_a_figure_or_a_reason_that_is_fit_to_print() {
    let in_utf16 = format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 2] = [CLEAN.into(), in_utf16];
    let words = words(" |\n|\r|,|;|e|\0|ñ|\u{FEFF}|\u{1B}|\u{9B}");
    fuzz(2_000, |rng| {
        let mut bytes = files.choose(rng).unwrap().clone();
        mutate(&mut bytes, &words, rng);
        let read = Figure::parse(&bnv2::storage::decode(&bytes));
        match &read {
            Ok(figure) => assert_fits(figure),
            Err(flaw) => assert!(!flaw.describe().contains(char::is_control), "{flaw:?}"),
        }
        read.is_ok()
    });
}
