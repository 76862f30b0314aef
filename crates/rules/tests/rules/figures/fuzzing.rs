//! The figure reader, on mutated files.

use bnv2_rules::figure::Figure;
use rand::seq::IndexedRandom;
use test_support::fuzz::{assert_fits, fuzz, mutate, words};

const FILES: [&str; 6] = [
    include_str!("../../../../../assets/ships/classic/submarine.dat"),
    "Mi barco\r\nx;y\r\n0,5;1\r\n1,25;-3,125\r\n;;\r\n7;2\r\n",
    "\u{FEFF}\"x\",\"y\"\n0,1,2\n1.5,0,7\nNaN,NaN,0\n5,0,1",
    "5\n6 # peak\n\n1e3\n\n\n-3.\r1.5D2\r",
    "1e308 -1e-320\n-1.7e308\t4.9e-324\n",
    "3 3\n",
];
const WORDS: &str =
    " |\t|\n|\r|\n\n|,|;|.|#|\"|-|+|0|9|000|e|D|q|e308|e-323|NaN|nan(|)|inf|\0|−|ñ|½|\u{A0}|\u{FEFF}|\u{1B}";

#[test]
fn any_text_is_refused_or_gives_a_figure_that_fits_its_box_and_reads_back() {
    let words = words(WORDS);
    fuzz(5_000, |rng| {
        let mut bytes = FILES.choose(rng).unwrap().as_bytes().to_vec();
        mutate(&mut bytes, &words, rng);
        let Ok(figure) = Figure::parse(&String::from_utf8_lossy(&bytes)) else { return false };
        assert_fits(&figure);
        assert_eq!(Figure::parse(&written_out(&figure)), Ok(figure));
        true
    });
}

fn written_out(figure: &Figure) -> String {
    let mut text = String::new();
    for stroke in figure.strokes() {
        for [x, y] in stroke {
            text += &format!("{x:e} {y:e}\n");
        }
        text += "\n";
    }
    text
}
