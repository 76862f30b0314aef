//! Joins the lines of a data file into strokes.

use super::header::{NameColumn, has_row_numbers, names_other_columns, without_quoted_name, without_row_number};
use super::line::{Line, lines};
use super::number::{looks_numeric, parse_number};
use super::punctuation::{Punctuation, has_spaced_thousands};
use super::row::Row;
use super::script::{Role, Script, begins_data, is_command};
use super::{DoubtfulTitle, Figure, Flaw, POINT_LIMIT};
use crate::drawing::Point;

/// To gnuplot, this many blank lines in a row begin a new data set.
const BLANK_LINES_BETWEEN_SETS: u32 = 2;

pub fn read(text: &str) -> Result<(Figure, Option<DoubtfulTitle>), Flaw> {
    let has_row_numbers = has_row_numbers(lines(text).map(|line| line.text));
    let mut reader = Reader { has_row_numbers, ..Reader::default() };
    let is_script = lines(text).any(|line| begins_data(line.text));
    let mut script = Script::default();
    for line in lines(text) {
        let role = if is_script { script.role(line.text) } else { Role::Data };
        match role {
            Role::Data => reader.read(line)?,
            Role::Command => reader.end_data_set(),
            Role::Unsupported => return Err(unsupported_script(line)),
        }
    }

    if let Some(line) = reader.punctuation.ambiguous_line() {
        return Err(ambiguous(line));
    }
    let Some(figure) = Figure::new(reader.pen.strokes) else {
        let command = lines(text).find(|line| is_command(line.text));
        if text.contains('\0') {
            return Err(Flaw::NotText);
        }
        return Err(command.map_or(Flaw::NoPoints, unsupported_script));
    };
    Ok((figure, reader.doubtful_title.map(doubtful_title)))
}

#[derive(Default)]
struct Reader<'a> {
    pen: Pen,
    /// Until there is one, a line that is not numbers is a title or a header.
    first_point: Option<FirstPoint>,
    /// The `x` of the next point, in a file of one column.
    next_x: u32,
    /// How many blank lines have come since the last point.
    blank_lines: u32,
    punctuation: Punctuation<'a>,
    /// A line that was skipped as a title, but may be a mistyped point, or a header with `x` and `y` elsewhere.
    doubtful_title: Option<Line<'a>>,
    /// A first column that names the rows, if the header announced one. It is skipped.
    name_column: Option<NameColumn>,
    /// Whether each row begins with its number, in a column that has no heading.
    has_row_numbers: bool,
}

/// Every later point must have as many columns as this one.
#[derive(Clone, Copy)]
struct FirstPoint {
    line: usize,
    has_two_columns: bool,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: Line<'a>) -> Result<(), Flaw> {
        let comment_start = line.text.find('#');
        let data = &line.text[..comment_start.unwrap_or(line.text.len())];
        if self.first_point.is_none()
            && let Some(column) = NameColumn::of_header(data)
        {
            self.name_column = Some(column);
            self.doubtful_title = names_other_columns(data).then_some(line);
            return Ok(());
        }

        let data = self.without_row_name(data);
        let Some(row) = Row::split(data) else {
            if comment_start.is_none() {
                self.read_blank_line();
            }
            return Ok(());
        };
        match self.point_in(row) {
            Some(point) => self.read_point(point, row, data, line),
            None if self.first_point.is_none() && !row.resembles_a_point() => {
                let is_doubtful = row.columns().any(looks_numeric) || names_other_columns(data);
                self.doubtful_title = is_doubtful.then_some(line);
                Ok(())
            }
            None if is_command(line.text) => Err(unsupported_script(line)),
            None => Err(Flaw::NotNumbers { line: line.number, text: line.quoted() }),
        }
    }

    fn without_row_name(&self, data: &'a str) -> &'a str {
        if let Some(rest) = self.name_column.and_then(|column| column.strip(data)) {
            rest
        } else if self.has_row_numbers {
            without_row_number(data)
        } else {
            without_quoted_name(data).unwrap_or(data)
        }
    }

    fn point_in(&self, row: Row) -> Option<Point> {
        let first = parse_number(row.first)?;
        match row.second {
            Some(second) => Some([first, parse_number(second)?]),
            None => Some([self.next_x.into(), first]),
        }
    }

    /// `data` is the part of the line that `row` was split from.
    fn read_point(&mut self, point: Point, row: Row, data: &str, line: Line<'a>) -> Result<(), Flaw> {
        self.next_x += 1;
        self.blank_lines = 0;
        if !point.iter().all(|value| value.is_finite()) {
            self.pen.lift();
            return Ok(());
        }
        let has_two_columns = row.second.is_some();
        let first = *self.first_point.get_or_insert(FirstPoint { line: line.number, has_two_columns });
        if has_two_columns != first.has_two_columns {
            return Err(Flaw::MixedColumns { line: line.number, text: line.quoted(), first_point_line: first.line });
        }
        if has_spaced_thousands(data) {
            return Err(ambiguous(line));
        }
        self.punctuation.note(row, line);
        self.pen.draw_to(point)
    }

    fn read_blank_line(&mut self) {
        self.pen.lift();
        self.blank_lines += 1;
        if self.blank_lines == BLANK_LINES_BETWEEN_SETS {
            self.end_data_set();
        }
    }

    fn end_data_set(&mut self) {
        self.pen.lift();
        self.next_x = 0;
    }
}

/// Gathers points into strokes.
#[derive(Default)]
struct Pen {
    strokes: Vec<Vec<Point>>,
    point_count: usize,
    /// Whether the next point continues the last stroke.
    is_down: bool,
}

impl Pen {
    fn draw_to(&mut self, point: Point) -> Result<(), Flaw> {
        if self.point_count == POINT_LIMIT {
            return Err(Flaw::TooManyPoints);
        }
        match self.strokes.last_mut() {
            Some(stroke) if self.is_down => stroke.push(point),
            _ => self.strokes.push(vec![point]),
        }
        self.point_count += 1;
        self.is_down = true;
        Ok(())
    }

    fn lift(&mut self) {
        self.is_down = false;
    }
}

fn unsupported_script(line: Line) -> Flaw {
    Flaw::Script { line: line.number, text: line.quoted() }
}

fn ambiguous(line: Line) -> Flaw {
    Flaw::AmbiguousSeparator { line: line.number, text: line.quoted() }
}

fn doubtful_title(line: Line) -> DoubtfulTitle {
    DoubtfulTitle { line: line.number, text: line.quoted(), names_other_columns: names_other_columns(line.text) }
}
