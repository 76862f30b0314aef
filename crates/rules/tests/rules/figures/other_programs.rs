//! Figures from R, pandas and gnuplot scripts.

use bnv2_rules::figure::{Figure, Flaw};

use super::strokes;

const HULL: [[f64; 2]; 3] = [[0.0, 1.0], [1.5, 0.0], [5.0, 0.0]];
const POINTS: &str = "0 1\n1.5 0\n5 0\n";

#[test]
fn the_names_of_rows_are_not_taken_for_x() {
    for text in [
        "\"\",\"x\",\"y\"\n\"1\",0,1\n\"2\",1.5,0\n\"3\",5,0\n",
        "\"\",\"x\",\"y\"\r\n\"stern\",0,1\r\n\"keel\",1.5,0\r\n\"bow\",5,0\r\n",
        "\"\";\"x\";\"y\"\n\"1\";0;1\n\"2\";1,5;0\n\"3\";5;0\n",
        "\"x\" \"y\"\n\"1\" 0 1\n\"2\" 1.5 0\n\"3\" 5 0\n",
        "\"1\",0,1\n\"2\",1.5,0\n\"3\",5,0\n",
        ",x,y\n0,0,1\n1,1.5,0\n2,5,0\n",
        ",0,1\n0,0,1\n1,1.5,0\n2,5,0\n",
        "\tx\ty\n0\t0\t1\n1\t1.5\t0\n2\t5\t0\n",
        "x y\n1 0 1\n2 1.5 0\n3 5 0\n",
        "    V1 V2\n1  0.0  1\n2  1.5  0\n3  5.0  0\n",
        "x,y\n1,0,1\n2,1.5,0\n3,5,0\n",
        "\"x\" \"y\"\n\"stern\" 0 1\n\"keel\" 1.5 0\n\"bow\" 5 0\n",
        // This has a third column, but no names.
        "x y\n0 1 7\n1.5 0 7\n5 0 7\n",
        // These have no names: the header is only indented.
        "\tx\ty\n0\t1\n1.5\t0\n5\t0\n",
        "\tx\ty\n\t0\t1\n\t1.5\t0\n\t5\t0\n",
    ] {
        assert_eq!(strokes(text), [HULL], "{text}");
    }
}

#[test]
fn a_comma_outside_quotes_parts_columns() {
    assert_eq!(strokes("0,1,\"2,5\"\n\"1,5\",0,3\n5,0,\"bow\"\n"), [HULL]);
    assert_eq!(strokes("\"0\",\"1\",\"7\"\n\"1.5\",\"0\",\"7\"\n\"5\",\"0\",\"7\"\n"), [HULL]);
}

#[test]
fn a_missing_value_from_r_is_a_gap() {
    assert_eq!(strokes("\"\",\"x\",\"y\"\n\"1\",0,1\n\"2\",NA,NA\n\"3\",5,0\n"), [[HULL[0]], [HULL[2]]]);
}

#[test]
fn the_data_inside_a_script_is_read() {
    for text in [
        format!("set size ratio -1\n$d << EOD\n{POINTS}EOD\nplot $d using 1:2 with lines\npause -1\n"),
        format!("set title 'Hull'\nplot '-' with lines\n{POINTS}e\npause -1 \"Enter\"\n"),
        format!("pl '-' w l # using 2:1\n{POINTS}e\n"),
        format!("set grid; plot \"-\" w l\n{POINTS}"),
    ] {
        assert_eq!(strokes(&text), [HULL], "{text}");
    }
    for plot in ["plot '-' w l, '-' w l", "plot '-' w l, \\\n  '' w l"] {
        assert_eq!(strokes(&format!("{plot}\n{POINTS}e\n{POINTS}e\npause 5\n")), [HULL, HULL], "{plot}");
    }
}

#[test]
fn a_script_with_nothing_that_can_be_read_is_called_a_script() {
    for (text, wanted) in [
        ("# hull\nset grid\nplot 'hull.dat' with lines\npause -1\n".to_owned(), 2),
        (format!("{POINTS}pause -1\n"), 4),
        (format!("$d << EOD\n{POINTS}EOD\nplot $d using 2:1\n"), 6),
        (format!("plot '-' us 2:1\n{POINTS}"), 1),
        (format!("plot '-' using($2):($1)\n{POINTS}"), 1),
        (format!("set polar\nplot '-'\n{POINTS}"), 1),
        (format!("plot '-'\n{POINTS}e\n{POINTS}"), 6),
    ] {
        let flaw = Figure::parse(&text).unwrap_err();
        assert!(matches!(flaw, Flaw::Script { line, .. } if line == wanted), "{text}: {flaw:?}");
    }
}

#[test]
fn a_slip_inside_a_scripts_data_is_blamed_on_its_own_line() {
    let flaw = Figure::parse("set grid\n$d << EOD\n0 1\n1 x\nEOD\npause -1\n").unwrap_err();
    assert_eq!(flaw, Flaw::NotNumbers { line: 4, text: "1 x".into() });
}

#[test]
fn a_title_that_begins_like_a_command_is_still_a_title() {
    assert_eq!(strokes(&format!("plot of my ship\nset two\n{POINTS}")), [HULL]);
}
