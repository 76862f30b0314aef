//! The figure reader, and fitting what it reads.

use bnv2::figure::Figure;
use bnv2::sentences::Describe;
use rand::{RngExt, seq::IndexedRandom};

use crate::mutate::{mutate, words};
use crate::runner::fuzz;

const FILES: [&str; 6] = [
    include_str!("../../assets/ships/classic/submarine.dat"),
    "Mi barco\r\nx;y\r\n0,5;1\r\n1,25;-3,125\r\n;;\r\n7;2\r\n",
    "\u{FEFF}\"x\",\"y\"\n0,1,2\n1.5,0,7\nNaN,NaN,0\n5,0,1",
    "5\n6 # peak\n\n1e3\n\n\n-3.\r1.5D2\r",
    "1e308 -1e-320\n-1.7e308\t4.9e-324\n",
    "3 3\n",
];
const WORDS: &str =
    " |\t|\n|\r|\n\n|,|;|.|#|\"|-|+|0|9|000|e|D|q|e308|e-323|NaN|nan(|)|inf|\0|−|ñ|½|\u{A0}|\u{FEFF}|\u{1B}";

#[test]
fn any_bytes_give_a_figure_that_fits_its_box_or_a_reason() {
    let words = words(WORDS);
    fuzz(5_000, |dice| {
        let text = FILES.choose(dice).unwrap();
        let mut bytes = match dice.random_ratio(1, 10) {
            true => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.as_bytes().to_vec(),
        };
        mutate(&mut bytes, &words, dice);
        let read = Figure::parse(&bnv2::storage::decode(&bytes));
        match &read {
            Ok(figure) => check(figure),
            Err(flaw) => assert!(!flaw.describe().contains(char::is_control), "{flaw:?}"),
        }
        read.is_ok()
    });
}

fn check(figure: &Figure) {
    assert_fits(figure);
    let write = |stroke: &Vec<[f64; 2]>| stroke.iter().map(|[x, y]| format!("{x:e} {y:e}\n")).collect::<String>();
    let written = figure.strokes().iter().map(write).collect::<Vec<_>>().join("\n");
    assert_eq!(Figure::parse(&written).as_ref(), Ok(figure));
}

fn assert_fits(figure: &Figure) {
    let fitted = figure.fitted(3.0, 1.0).concat();
    assert_eq!(fitted.len(), figure.points().count());
    assert!(fitted.iter().all(|[x, y]| x.abs() <= 1.501 && y.abs() <= 0.501), "{figure:?} is fitted as {fitted:?}");
}
