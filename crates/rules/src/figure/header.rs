//! The header of a data file, and the first column of row names that R and pandas write.

use super::number::{is_number, looks_numeric};
use super::row::{is_padding, is_separator};

/// An `x` or a `y` further into a line than this many words is more likely part of a title.
const HEADINGS_SEARCHED: usize = 3;

/// Whether a header has `x` and `y` side by side, but not as its first and second columns, as `y,x` and `id,x,y` do.
pub fn names_other_columns(header: &str) -> bool {
    let mut headings = words(header);
    headings.truncate(HEADINGS_SEARCHED);
    // The last one counts, because R may head a column of row numbers with `X`, ahead of the real `x`.
    let column_of = |name: &str| headings.iter().rposition(|heading| heading.eq_ignore_ascii_case(name));
    match (column_of("x"), column_of("y")) {
        (Some(0), Some(1)) => false,
        (Some(x), Some(y)) => x.abs_diff(y) == 1,
        _ => false,
    }
}

/// A first column that names the rows, under an empty heading.
#[derive(Clone, Copy, Debug)]
pub struct NameColumn {
    separator: char,
    /// How many columns follow it.
    data_columns: usize,
    /// Whether the header is `,0,1`, as pandas writes it for columns with no names. That could also be a point
    /// in a file whose first column is empty.
    has_numbers_for_headings: bool,
}

impl NameColumn {
    /// The column that this line announces, if the line is a header whose first heading is empty.
    pub fn of_header(line: &str) -> Option<Self> {
        let mut rest = line.strip_prefix("\"\"").unwrap_or(line).chars();
        let separator = match rest.next()? {
            separator @ (',' | ';' | '\t') => separator,
            ' ' if line.starts_with('"') => ' ',
            _ => return None,
        };
        let headings: Vec<&str> = rest.as_str().trim_end().split(separator).collect();
        let has_numbers_for_headings = line.starts_with(',') && headings.starts_with(&["0", "1"]);
        let has_words_for_headings = headings.len() >= 2 && headings.iter().all(|heading| is_word(heading));
        if !has_numbers_for_headings && !has_words_for_headings {
            return None;
        }
        Some(Self { separator, data_columns: headings.len(), has_numbers_for_headings })
    }

    /// A line without its first column, the row's name. It is `None` if the line has no such column.
    pub fn strip(self, line: &str) -> Option<&str> {
        let (name, data) = line.split_once(self.separator)?;
        if self.has_numbers_for_headings && name.is_empty() {
            return None;
        }
        if data.split(self.separator).count() < self.data_columns {
            return None;
        }
        Some(data)
    }
}

/// Whether these lines are a table as R prints it: a header, and rows that each begin with their number.
pub fn has_row_numbers<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut rows = lines.map(words).filter(|words| !words.is_empty());
    let Some(header) = rows.next() else { return false };
    // R calls columns that have no names `V1` and `V2`.
    let first_headings: String = header.iter().take(2).map(|heading| heading.to_lowercase()).collect();
    if first_headings != "xy" && first_headings != "v1v2" {
        return false;
    }

    let mut numbers: Vec<usize> = Vec::new();
    for row in rows {
        match row[0].parse() {
            Ok(number) if row.len() > header.len() => numbers.push(number),
            _ => return false,
        }
    }
    // There must be at least two rows, which count up in ones from 0 or 1.
    matches!(numbers[..], [0 | 1, _, ..]) && numbers.is_sorted_by(|one, next| one + 1 == *next)
}

/// Drops the `1,` from `1,0,1`, the `"1",` from `"1",0,1`, and the `1` from `1 0 1`.
pub fn without_row_number(line: &str) -> &str {
    let rest = line.trim_start_matches(is_padding).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.trim_start_matches('"');
    rest.strip_prefix([',', ';']).unwrap_or(rest)
}

/// Drops the `"1"` from `"1" 0 1`. R quotes the name of a row, and not the numbers in it.
pub fn without_quoted_name(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().strip_prefix('"')?.split_once('"')?;
    let data = rest.strip_prefix([',', ';', ' ', '\t'])?;
    let separator = rest.chars().next()?;
    let mut columns = data.split(separator).map(str::trim);
    let has_a_point = is_number(columns.next()?) && is_number(columns.next()?);
    let is_a_name = name.parse::<u32>().is_ok() || !looks_numeric(name);
    (has_a_point && is_a_name).then_some(data)
}

fn is_word(heading: &str) -> bool {
    let heading = heading.trim_matches(is_padding);
    !heading.is_empty() && !looks_numeric(heading)
}

fn words(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}
