//! `figure`: what was read from a ship's figure.

use crate::cli::args::Inspect;
use crate::drawing::{Figure, Point};
use crate::figure_file;
use crate::output::{self, Failure};
use crate::storage::shown;
use crate::text::tr;

/// The size of the sketch in characters, each of which holds two dots, one above the other.
const COLUMNS: usize = 76;
const ROWS: usize = 16;
/// The fewest points of a closed outline: a triangle, and its first corner again.
const LEAST_OUTLINE: usize = 4;

pub fn figure(args: &Inspect) -> Result<(), Failure> {
    let (figure, warning) = figure_file::open(&args.file)?;
    if let Some(warning) = warning {
        output::warn(warning);
    }
    if args.json {
        return output::json(&figure);
    }
    let strokes = figure.strokes();
    let counts = tr!(
        "figure-counts",
        file = shown(&args.file),
        points = figure.points().count(),
        strokes = strokes.len(),
        closed = strokes.iter().filter(|stroke| is_closed(stroke)).count(),
    );
    let [x, y] = figure.bounds().map(|[least, most]| format!("{least:?} … {most:?}"));
    output::print(format_args!("{counts}\nx: {x}\ny: {y}\n\n{}", sketch(&figure)))
}

fn is_closed(stroke: &[Point]) -> bool {
    stroke.len() >= LEAST_OUTLINE && stroke.first() == stroke.last()
}

fn sketch(figure: &Figure) -> String {
    let mut sketch = Sketch { dots: [[false; COLUMNS]; 2 * ROWS] };
    for stroke in figure.fitted(Sketch::WIDTH, Sketch::HEIGHT) {
        let mut from = stroke[0];
        for to in stroke {
            sketch.draw_line(from, to);
            from = to;
        }
    }
    sketch.to_text()
}

/// A grid of dots with 0,0 in its middle, which is printed with half blocks.
struct Sketch {
    dots: [[bool; COLUMNS]; 2 * ROWS],
}

impl Sketch {
    /// From the first dot to the last.
    const WIDTH: f32 = (COLUMNS - 1) as f32;
    const HEIGHT: f32 = (2 * ROWS - 1) as f32;

    fn draw_line(&mut self, [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
        let across = to_x - from_x;
        let up = to_y - from_y;
        let steps = across.abs().max(up.abs()).ceil().max(1.0);
        for step in 0..=steps as usize {
            let share = step as f32 / steps;
            let column = (Self::WIDTH / 2.0 + from_x + across * share).round() as usize;
            let row = (Self::HEIGHT / 2.0 - from_y - up * share).round() as usize;
            self.dots[row][column] = true;
        }
    }

    /// The empty lines above and below the figure are left out.
    fn to_text(&self) -> String {
        let mut text = String::new();
        for rows in self.dots.chunks(2) {
            let line: String = (0..COLUMNS).map(|column| half_block(rows[0][column], rows[1][column])).collect();
            text.push_str(line.trim_end());
            text.push('\n');
        }
        format!("{}\n", text.trim_matches('\n'))
    }
}

fn half_block(has_upper_dot: bool, has_lower_dot: bool) -> char {
    match (has_upper_dot, has_lower_dot) {
        (false, false) => ' ',
        (true, false) => '▀',
        (false, true) => '▄',
        (true, true) => '█',
    }
}
