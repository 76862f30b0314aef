//! The ways in which people write points.

use bnv2_rules::figure::{Figure, Flaw, POINT_LIMIT};

use super::strokes;

const CLEAN: &str = "0 2\n1.5 0\n7 -0.25\n\n4 1\n4 3\n";

#[test]
fn every_way_to_write_the_columns_reads_the_same() {
    let clean = vec![vec![[0.0, 2.0], [1.5, 0.0], [7.0, -0.25]], vec![[4.0, 1.0], [4.0, 3.0]]];
    let commas = CLEAN.replace('.', ",");
    // What stands between the columns.
    let mut forms = Vec::from([" ", "\t", ",", ", ", " ,", ";", " ; ", "\u{A0}"].map(|gap| CLEAN.replace(' ', gap)));
    // The same, with decimal commas.
    forms.extend([" ", "\t", ";", ", ", "\",\""].map(|gap| commas.replace(' ', gap)));
    // The ends of lines.
    forms.extend(["\r\n", "\r", " # keel\n"].map(|end| CLEAN.replace('\n', end).replace("\n # keel", "\n")));
    // Lines that part two strokes.
    forms.extend(
        [" \t", ";;", "NaN NaN", "3 inf", "nan", "3 -nan(ind)"].map(|gap| CLEAN.replace("\n\n", &format!("\n{gap}\n"))),
    );
    // Titles.
    forms.extend(["My ship\n\nx;y\n", "3 masts\n2024-01-05\n"].map(|top| format!("{top}{CLEAN}")));
    // Further columns, and a comment.
    forms.extend(["7 -0.25 9 bow", "7,-0.25,bow 2", "  # note\n7 -0.25"].map(|row| CLEAN.replace("7 -0.25", row)));
    // Marks at the end of the file.
    forms.extend(["e\n", "\u{1A}"].map(|end| format!("{CLEAN}{end}")));
    forms.push(CLEAN.trim_end().into());
    for form in forms {
        assert_eq!(strokes(&form), clean, "{form:?}");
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
    assert!(matches!(Figure::parse("#\n0 0\n5\n"), Err(Flaw::MixedColumns { line: 3, first_point_line: 2, .. })));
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
fn a_mark_that_could_mean_two_things_is_not_guessed_at() {
    let spaced = ["0;1\n1 250,5;2", "0\t1\n1 250,5\t2", "0\t1\n2\t1\u{A0}250"];
    for text in ["0.5 1\n1,500 2", "0,5;1\n1.500;2", "0,5 1\n2,5", "0,1\n1,5,2"].into_iter().chain(spaced) {
        assert!(matches!(Figure::parse(text), Err(Flaw::AmbiguousSeparator { line: 2, .. })), "{text}");
    }
    assert_eq!(strokes("1 250\t2"), [[[1.0, 250.0]]]);
}

#[test]
fn too_many_points_are_refused() {
    assert_eq!(Figure::parse(&"1\n".repeat(POINT_LIMIT + 1)), Err(Flaw::TooManyPoints));
}
