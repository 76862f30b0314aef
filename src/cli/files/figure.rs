//! `figure`: what was read from a ship's figure.

use crate::cli::args::Inspect;
use crate::figure::Figure;
use crate::figure_file;
use crate::output::{self, Failure};
use crate::storage::shown;
use crate::text::tr;

/// The size of the sketch in characters, each of which holds two dots, one above the other.
const COLUMNS: usize = 76;
const ROWS: usize = 16;

pub fn figure(args: &Inspect) -> Result<(), Failure> {
    let (figure, title) = figure_file::open(&args.file)?;
    title.into_iter().for_each(output::warn);
    if args.json {
        return output::json(&figure);
    }
    let strokes = figure.strokes();
    let counts = tr!(
        "figure-counts",
        file = shown(&args.file),
        points = figure.points().count(),
        strokes = strokes.len(),
        closed = strokes.iter().filter(|stroke| stroke.len() > 3 && stroke.first() == stroke.last()).count(),
    );
    let [x, y] = figure.bounds().map(|[least, most]| format!("{least:?} … {most:?}"));
    output::print(format_args!("{counts}\nx: {x}\ny: {y}\n\n{}", sketch(&figure)))
}

/// The figure's lines, drawn with half blocks.
fn sketch(figure: &Figure) -> String {
    let (width, height) = ((COLUMNS - 1) as f32, (2 * ROWS - 1) as f32);
    let mut dots = [[0; COLUMNS]; ROWS];
    for stroke in figure.fitted(width, height) {
        let mut from = stroke[0];
        for to in stroke {
            let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
            let steps = dx.abs().max(dy.abs()).ceil().max(1.0);
            for share in (0..=steps as usize).map(|step| step as f32 / steps) {
                let column = (width / 2.0 + from[0] + dx * share).round() as usize;
                let row = (height / 2.0 - from[1] - dy * share).round() as usize;
                dots[row / 2][column] |= 1 << (row % 2);
            }
            from = to;
        }
    }
    let line = |row: &[usize; COLUMNS]| String::from_iter(row.map(|dots| [' ', '▀', '▄', '█'][dots]));
    let lines = dots.iter().map(|row| line(row).trim_end().to_owned() + "\n");
    lines.collect::<String>().trim_matches('\n').to_owned() + "\n"
}
