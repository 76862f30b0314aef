//! Finds the commas, points (`.`) and spaces in a data file that could mean two things.
//!
//! Depending on the writer's country, such a mark may begin the decimals, group thousands or separate columns.

use super::line::Line;
use super::number::GROUP_DIGITS;
use super::row::Row;

const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// How a whole file uses commas and points. One line alone cannot show that they are ambiguous.
#[derive(Default)]
pub struct Punctuation<'a> {
    comma: UseInNumbers<'a>,
    point: UseInNumbers<'a>,
    /// The first line whose columns are separated by commas alone, and how many numbers it has.
    first_csv_line: Option<(Line<'a>, usize)>,
    /// The first such line that has another count of numbers.
    uneven_csv_line: Option<Line<'a>>,
}

impl<'a> Punctuation<'a> {
    /// Takes in a row that holds the coordinates of one point of the figure.
    pub fn note(&mut self, row: Row, line: Line<'a>) {
        for number in row.columns() {
            self.comma.note(',', number, line);
            self.point.note('.', number, line);
        }
        if let Some(count) = row.numbers_between_commas {
            let (_, usual_count) = *self.first_csv_line.get_or_insert((line, count));
            if count != usual_count {
                self.uneven_csv_line.get_or_insert(line);
            }
        }
    }

    /// A line that could be read in two ways, given the others.
    pub fn ambiguous_line(&self) -> Option<Line<'a>> {
        match (self.comma.first_line, self.point.first_line, self.first_csv_line) {
            // `1,5` alone, among lines such as `1,5 2,25`.
            (Some(_), _, Some((line, _))) => Some(line),
            // `1,500` beside `2.5`.
            (Some(line), Some(_), _) if !self.comma.is_surely_decimal => Some(line),
            // `1.500` beside `2,5`.
            (Some(_), Some(line), _) if !self.point.is_surely_decimal => Some(line),
            // `1,5,2` among lines such as `1,2`.
            (None, None, _) => self.uneven_csv_line,
            _ => None,
        }
    }
}

/// How the comma, or the point, is used inside numbers.
#[derive(Default)]
struct UseInNumbers<'a> {
    first_line: Option<Line<'a>>,
    /// Whether some number has it where it cannot be grouping thousands.
    is_surely_decimal: bool,
}

impl<'a> UseInNumbers<'a> {
    fn note(&mut self, mark: char, number: &str, line: Line<'a>) {
        let Some((before, after)) = number.trim_start_matches(['+', '-']).split_once(mark) else { return };
        self.first_line.get_or_insert(line);
        let could_be_thousands = (1..=GROUP_DIGITS).contains(&before.len()) && before != "0";
        if !could_be_thousands || after.len() != GROUP_DIGITS {
            self.is_surely_decimal = true;
        }
    }
}

/// Whether a space may be grouping thousands in a spreadsheet's line, as in `1 250,5;2`.
pub fn has_spaced_thousands(line: &str) -> bool {
    let line = line.trim().trim_end_matches(';');
    let has_them_between =
        |separator: char| line.contains(separator) && line.split(separator).take(2).any(is_spaced_number);
    // People mix spaces and tabs by hand too, but then they use no decimal comma and no no-break space.
    let is_from_a_spreadsheet = line.contains(',') || line.contains(NO_BREAK_SPACES);
    has_them_between(';') || (is_from_a_spreadsheet && has_them_between('\t'))
}

/// Whether a column is a small whole number, a space, and three digits.
fn is_spaced_number(column: &str) -> bool {
    let Some((thousands, rest)) = column.trim().split_once(char::is_whitespace) else { return false };
    let digits_after = rest.bytes().take_while(u8::is_ascii_digit).count();
    thousands.parse::<i16>().is_ok() && digits_after == GROUP_DIGITS
}
