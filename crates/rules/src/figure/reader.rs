//! The lines of a data file, joined into strokes.

use std::borrow::Cow;

use super::row::{
    Row, RowNames, are_numbered, has_spaced_thousands, looks_numeric, names_other_columns, number, without_number,
    without_quoted_name,
};
use super::script::{Role, Script, begins_data, is_command};
use super::{DoubtfulTitle, Figure, Flaw, POINT_LIMIT};
use crate::untrusted::tidy;

pub fn read(text: &str) -> Result<(Figure, Option<DoubtfulTitle>), Flaw> {
    // NUL pads some files, and is half of each character in UTF-16 with no byte order mark.
    let text = if text.contains('\0') { Cow::from(text.replace('\0', "")) } else { text.into() };
    let mut reader = Reader { is_numbered: are_numbered(lines(&text).map(|line| line.text)), ..Reader::default() };
    let mut script = lines(&text).any(|line| begins_data(line.text)).then(Script::default);
    for line in lines(&text) {
        match script.as_mut().map_or(Role::Data, |script| script.role(line.text)) {
            Role::Data => reader.read(line)?,
            Role::Command => reader.end_data_set(),
            Role::Unsupported => return Err(line.of_script()),
        }
    }
    if let Some(line) = reader.marks.doubt() {
        return Err(Flaw::Ambiguous { line: line.number, text: line.quoted() });
    }
    let title = reader.doubtful_title.map(|line| DoubtfulTitle {
        line: line.number,
        text: line.quoted(),
        names_other_columns: names_other_columns(line.text),
    });
    let no_points = || lines(&text).find(|line| is_command(line.text)).map_or(Flaw::NoPoints, Line::of_script);
    Ok((Figure::new(reader.strokes).ok_or_else(no_points)?, title))
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = without_end_mark(text).split("\r\n").flat_map(|part| part.split(['\n', '\r']));
    (1..).zip(lines).map(|(number, text)| Line { number, text })
}

/// Drops the Ctrl-Z that ends a DOS file, and the `e` that ends data copied from a gnuplot script.
fn without_end_mark(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1A}');
    text.strip_suffix('e').filter(|rest| rest.ends_with(['\n', '\r'])).unwrap_or(text)
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn quoted(self) -> String {
        // The character at fault may be one that cannot be shown.
        tidy(&self.text.replace('\t', " ").replace(char::is_control, "\u{FFFD}"), 60)
    }

    fn of_script(self) -> Flaw {
        Flaw::Script { line: self.number, text: self.quoted() }
    }
}

#[derive(Default)]
struct Reader<'a> {
    strokes: Vec<Vec<[f64; 2]>>,
    points: usize,
    pen_down: bool,
    /// The line of the first point, and whether it had two columns.
    first: Option<(usize, bool)>,
    /// The `x` that the next point has in a file of one column.
    count: u32,
    blanks: u32,
    marks: Marks<'a>,
    doubtful_title: Option<Line<'a>>,
    row_names: Option<RowNames>,
    /// Whether each row begins with its number, in a column that has no heading.
    is_numbered: bool,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: Line<'a>) -> Result<(), Flaw> {
        let (data, has_comment) = line.text.split_once('#').map_or((line.text, false), |(data, _)| (data, true));
        if self.first.is_none()
            && let Some(names) = RowNames::of_header(data)
        {
            (self.row_names, self.doubtful_title) = (Some(names), names_other_columns(data).then_some(line));
            return Ok(());
        }
        let unnamed = if self.is_numbered { without_number } else { without_quoted_name };
        let data = self.row_names.and_then(|names| names.strip(data)).unwrap_or_else(|| unnamed(data));
        let Some(row) = Row::split(data) else {
            if !has_comment {
                self.lift_pen();
            }
            return Ok(());
        };
        let point = match (number(row.first), row.second.map(number)) {
            (Some(x), Some(Some(y))) => [x, y],
            (Some(y), None) => [self.count.into(), y],
            _ if self.first.is_none() && !row.resembles_a_point() => {
                self.doubtful_title = (row.columns().any(looks_numeric) || names_other_columns(data)).then_some(line);
                return Ok(());
            }
            _ if is_command(line.text) => return Err(line.of_script()),
            _ => return Err(Flaw::NotNumbers { line: line.number, text: line.quoted() }),
        };
        (self.count, self.blanks) = (self.count + 1, 0);
        if !point.iter().all(|value| value.is_finite()) {
            self.pen_down = false;
            return Ok(());
        }
        let (first, has_two) = *self.first.get_or_insert((line.number, row.second.is_some()));
        if has_two != row.second.is_some() {
            return Err(Flaw::MixedColumns { line: line.number, text: line.quoted(), first });
        }
        if has_spaced_thousands(data) {
            return Err(Flaw::Ambiguous { line: line.number, text: line.quoted() });
        }
        self.marks.note(row, line);
        self.draw(point)
    }

    fn lift_pen(&mut self) {
        (self.pen_down, self.blanks) = (false, self.blanks + 1);
        // To gnuplot, two blank lines begin a new data set.
        if self.blanks == 2 {
            self.count = 0;
        }
    }

    fn end_data_set(&mut self) {
        (self.pen_down, self.count) = (false, 0);
    }

    fn draw(&mut self, point: [f64; 2]) -> Result<(), Flaw> {
        if self.points == POINT_LIMIT {
            return Err(Flaw::TooManyPoints);
        }
        match self.strokes.last_mut() {
            Some(stroke) if self.pen_down => stroke.push(point),
            _ => self.strokes.push(vec![point]),
        }
        (self.points, self.pen_down) = (self.points + 1, true);
        Ok(())
    }
}

/// How a whole file uses commas and points. One line alone cannot show that they are in doubt.
#[derive(Default)]
struct Marks<'a> {
    comma: Mark<'a>,
    point: Mark<'a>,
    /// The first line that only commas part, and how many numbers it has.
    comma_parted: Option<(Line<'a>, usize)>,
    /// The first such line to have another count of numbers.
    ragged: Option<Line<'a>>,
}

/// The use of one character inside numbers.
#[derive(Default)]
struct Mark<'a> {
    first: Option<Line<'a>>,
    /// Somewhere it cannot be grouping thousands.
    is_decimal: bool,
}

impl<'a> Marks<'a> {
    fn note(&mut self, row: Row, line: Line<'a>) {
        for column in row.columns() {
            for (character, mark) in [(',', &mut self.comma), ('.', &mut self.point)] {
                if let Some((whole, fraction)) = column.trim_start_matches(['+', '-']).split_once(character) {
                    mark.first.get_or_insert(line);
                    mark.is_decimal |= fraction.len() != 3 || !(1..=3).contains(&whole.len()) || whole == "0";
                }
            }
        }
        if let Some(numbers) = row.comma_parted
            && self.comma_parted.get_or_insert((line, numbers)).1 != numbers
        {
            self.ragged.get_or_insert(line);
        }
    }

    fn doubt(&self) -> Option<Line<'a>> {
        match (self.comma.first, self.point.first) {
            // `1,5` alone, among lines such as `1,5 2,25`.
            (Some(_), _) if self.comma_parted.is_some() => self.comma_parted.map(|(line, _)| line),
            // `1,500` beside `2.5`, or `1.500` beside `2,5`.
            (Some(line), Some(_)) if !self.comma.is_decimal => Some(line),
            (Some(_), Some(line)) if !self.point.is_decimal => Some(line),
            // `1,5,2` among lines such as `1,2`.
            (None, None) => self.ragged,
            _ => None,
        }
    }
}
