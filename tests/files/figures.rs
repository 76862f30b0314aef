//! Reading ship figures, and fitting them to their sectors.

use std::sync::Arc;

use bnv2::battle::Figures;
use bnv2::battle::{Ruleset, Ship};
use bnv2::figure::{Figure, Flaw, POINT_LIMIT};
use bnv2::figure_file;
use bnv2::sentences::Describe;
use proptest::collection::vec;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;

const CLEAN: &str = "0 2\n1.5 0\n7 -0.25\n\n4 1\n4 3\n";

fn strokes(text: &str) -> Vec<Vec<[f64; 2]>> {
    Figure::parse(text).unwrap_or_else(|flaw| panic!("{text:?}: {flaw:?}")).strokes().to_vec()
}

#[test]
fn every_way_to_write_the_columns_reads_the_same() {
    let clean = vec![vec![[0.0, 2.0], [1.5, 0.0], [7.0, -0.25]], vec![[4.0, 1.0], [4.0, 3.0]]];
    let commas = CLEAN.replace('.', ",");
    let mut forms = Vec::from([" ", "\t", ",", ", ", " ,", ";", " ; ", "\u{A0}"].map(|gap| CLEAN.replace(' ', gap)));
    forms.extend([" ", "\t", ";", ", ", "\",\""].map(|gap| commas.replace(' ', gap)));
    forms.extend(["\r\n", "\r", " # keel\n"].map(|end| CLEAN.replace('\n', end).replace("\n # keel", "\n")));
    forms.extend(
        [" \t", ";;", "NaN NaN", "3 inf", "nan", "3 -nan(ind)"].map(|gap| CLEAN.replace("\n\n", &format!("\n{gap}\n"))),
    );
    forms.extend(["\u{FEFF}", "My ship\n\nx;y\n", "3 masts\n2024-01-05\n"].map(|top| format!("{top}{CLEAN}")));
    forms.extend(["7 -0.25 9 bow", "7,-0.25,bow 2", "  # note\n7 -0.25"].map(|row| CLEAN.replace("7 -0.25", row)));
    forms.extend(["e\n", "\u{1A}", "\0\0\0"].map(|end| format!("{CLEAN}{end}")));
    forms.push(CLEAN.trim_end().into());
    for form in forms {
        assert_eq!(strokes(&form), clean, "{form:?}");
    }
}

#[test]
fn utf16_and_latin1_read_the_same() {
    let mut files = vec![[b"# avi\xF3n\n", CLEAN.as_bytes()].concat()];
    for text in ["\u{FEFF}", ""].map(|mark| format!("{mark}# avión\n{CLEAN}").replace('\n', "\r\n")) {
        files.extend([u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect()));
    }
    for bytes in files {
        assert_eq!(Figure::parse(&bnv2::storage::decode(&bytes)), Figure::parse(CLEAN));
    }
}

#[test]
fn numbers_are_read_as_c_and_fortran_write_them() {
    assert_eq!(strokes("1e3 1.5D2\n1q2 +.5\n-3. 2,5e-1"), [[[1000.0, 150.0], [100.0, 0.5], [-3.0, 0.25]]]);
}

#[test]
fn one_column_is_counted_as_gnuplot_counts_it() {
    assert_eq!(strokes("y\n5\n\n6\nNaN\n7\n\n\n8"), [[[0.0, 5.0]], [[1.0, 6.0]], [[3.0, 7.0]], [[0.0, 8.0]]]);
}

#[test]
fn a_line_that_is_not_a_point_is_named() {
    for (text, wanted) in [("0 0\n\nbow stern\n1 1", 3), ("0 0\r1;;2", 2), ("0 1O\n1 1", 1), ("0 0\n1,234.5 2", 2)] {
        assert!(matches!(Figure::parse(text), Err(Flaw::NotNumbers { line, .. }) if line == wanted), "{text}");
    }
    assert!(matches!(Figure::parse("#\n0 0\n5\n"), Err(Flaw::MixedColumns { line: 3, first: 2, .. })));
    for text in ["", "# nothing\n", "x y\nNaN 1\n"] {
        assert_eq!(Figure::parse(text), Err(Flaw::NoPoints));
    }
}

#[test]
fn an_end_mark_is_one_only_at_the_end() {
    let flaw = |text: &str| Flaw::NotNumbers { line: 2, text: text.into() };
    assert_eq!(Figure::parse("0 0\ne\n1 1\n"), Err(flaw("e")));
    assert_eq!(Figure::parse("0 0\n1 1e\n"), Err(flaw("1 1e")));
    assert_eq!(Figure::parse("0 0\n1 1\x1A\n2 2\n"), Err(flaw("1 1\u{FFFD}")));
}

#[test]
fn a_title_that_could_be_a_mistyped_point_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (title, doubtful) in [("O 1", true), ("1.5f 2f", true), ("x y", false)] {
        std::fs::write(&file, format!("# hull\n{title}\n{CLEAN}")).unwrap();
        let (figure, doubt) = figure_file::open(file.path()).unwrap();
        assert_eq!(figure.strokes(), strokes(CLEAN));
        assert_eq!(doubt.map(|doubt| doubt.title.line), doubtful.then_some(2), "{title}");
    }
}

#[test]
fn a_mark_that_could_mean_two_things_is_not_guessed_at() {
    let spaced = ["0;1\n1 250,5;2", "0\t1\n1 250,5\t2", "0\t1\n2\t1\u{A0}250"];
    for text in ["0.5 1\n1,500 2", "0,5;1\n1.500;2", "0,5 1\n2,5", "0,1\n1,5,2"].into_iter().chain(spaced) {
        assert!(matches!(Figure::parse(text), Err(Flaw::Ambiguous { line: 2, .. })), "{text}");
    }
    assert_eq!(strokes("1 250\t2"), [[[1.0, 250.0]]]);
}

#[test]
fn too_many_points_are_refused() {
    assert_eq!(Figure::parse(&"1\n".repeat(POINT_LIMIT + 1)), Err(Flaw::TooManyPoints));
}

#[test]
fn a_figure_of_any_size_is_centred_with_its_proportions_kept() {
    let fitted = |text: &str| Figure::parse(text).unwrap().fitted(4.0, 1.0).concat();
    assert_eq!(fitted("10 10\n12 11"), [[-1.0, -0.5], [1.0, 0.5]]);
    assert_eq!(fitted("0 7\n1e-320 7"), [[-2.0, 0.0], [2.0, 0.0]]);
    assert_eq!(fitted("1e308 0\n1e308 1e-300"), [[0.0, -0.5], [0.0, 0.5]]);
    assert_eq!(fitted("-1e308 -1e308\n1e308 1e308"), [[-0.5, -0.5], [0.5, 0.5]]);
    assert_eq!(fitted("3 3"), [[0.0, 0.0]]);
}

#[test]
fn each_built_in_ship_fills_its_length_until_another_is_set() {
    let mut figures = Figures::default();
    for (rules, &ship) in
        Ruleset::ORIGINAL.into_iter().flat_map(|rules| rules.ships().iter().map(move |ship| (rules, ship)))
    {
        let room = f32::from(rules.length(ship)) - 0.12;
        let bow = bnv2::ships::figure(&figures, rules, ship)
            .fitted(room, 0.8)
            .concat()
            .iter()
            .map(|point| point[0])
            .fold(0.0, f32::max);
        assert!(2.0 * bow > 0.99 * room, "{rules:?} {ship:?}");
    }
    let own = Arc::new(Figure::parse(CLEAN).unwrap());
    figures.set(Ship::Cruiser, own.clone());
    assert_eq!(bnv2::ships::figure(&figures, Ruleset::CLASSIC, Ship::Cruiser), own);
}

proptest! {
    #[test]
    fn any_figure_stays_inside_its_box(points in vec([POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO; 2], 1..5)) {
        let fitted = Figure::new(vec![points]).unwrap().fitted(3.0, 1.0).concat();
        prop_assert!(fitted.iter().all(|[x, y]| x.abs() <= 1.501 && y.abs() <= 0.501), "{fitted:?}");
    }

    #[test]
    fn any_text_gives_finite_points_or_a_reason(text in "([0-9]{1,3}|[-+.,;\"#eDñ− \t\r\n]|inf){0,30}") {
        match Figure::parse(&text) {
            Ok(figure) => prop_assert!(figure.points().flatten().all(f64::is_finite)),
            Err(flaw) => prop_assert!(!flaw.describe().is_empty()),
        }
    }
}
