//! One line of a data file, split into its columns.

use super::number::{has_thousands, is_number, looks_numeric};

/// The first two columns of a line, as they are written.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub first: &'a str,
    pub second: Option<&'a str>,
    /// How many numbers the line has, if commas alone separate them.
    pub numbers_between_commas: Option<usize>,
}

impl<'a> Row<'a> {
    /// Splits a line that has no comment. There is no row in a blank one, or in a spreadsheet's `;;`.
    pub fn split(line: &'a str) -> Option<Self> {
        if line.contains('"')
            && let Some(row) = Self::split_quoted(line)
        {
            return Some(row);
        }
        let line = line.trim_start_matches(is_padding).trim_end_matches(is_separator);
        if line.is_empty() {
            return None;
        }
        let (first, rest) = next_column(line);
        let (second, _) = next_column(rest);
        // A comma is a decimal mark only where something else separates two numbers.
        let has_other_separator = looks_numeric(second) && (is_number(first) || has_thousands(first));
        if !has_other_separator && let Some((x, others)) = first.split_once(',') {
            let numbers = first.split(',').take_while(|column| is_number(column)).count();
            return Some(Self { first: x, second: others.split(',').next(), numbers_between_commas: Some(numbers) });
        }
        let second = if rest.is_empty() { None } else { Some(second) };
        Some(Self { first, second, numbers_between_commas: None })
    }

    /// Splits a line of CSV, in which a comma between quotes separates nothing.
    fn split_quoted(line: &'a str) -> Option<Self> {
        let (first, rest) = next_csv_column(line.trim())?;
        let (second, _) = next_csv_column(rest)?;
        Some(Self { first, second: Some(second), numbers_between_commas: None })
    }

    pub fn columns(self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether it is a mistyped point, rather than a title or a header.
    pub fn resembles_a_point(self) -> bool {
        self.columns().all(looks_numeric) && self.columns().any(is_number)
    }
}

/// White space, and the quotes of a CSV file.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"'
}

/// Anything that may stand between two columns.
pub fn is_separator(character: char) -> bool {
    is_padding(character) || character == ',' || character == ';'
}

/// The text up to the first padding or semicolon, and what follows the separator there.
fn next_column(text: &str) -> (&str, &str) {
    let end = text.find(|c| is_padding(c) || c == ';').unwrap_or(text.len());
    let (column, rest) = text.split_at(end);
    let rest = rest.trim_start_matches(is_padding);
    if let Some(column) = column.strip_suffix(',') {
        return (column, rest);
    }
    let rest = rest.strip_prefix([',', ';']).unwrap_or(rest);
    (column, rest.trim_start_matches(is_padding))
}

/// The first column of a line of CSV, and what follows its comma. It is `None` if the line is not CSV.
fn next_csv_column(text: &str) -> Option<(&str, &str)> {
    let (column, rest) = match text.strip_prefix('"') {
        Some(inside) => inside.split_once('"')?,
        None => text.split_at(text.find(',').unwrap_or(text.len())),
    };
    let column = column.trim();
    // A line such as `1,5;2;"bow"` has quotes, but its separator is not the comma.
    if column.is_empty() || column.contains(|c| is_padding(c) || c == ';') {
        return None;
    }
    if rest.is_empty() {
        return Some((column, rest));
    }
    let rest = rest.trim_start().strip_prefix(',')?;
    Some((column, rest.trim_start()))
}
