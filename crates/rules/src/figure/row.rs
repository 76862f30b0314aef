//! One line of a data file, split into its columns.

/// The first two columns of a line, as they are written.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub first: &'a str,
    pub second: Option<&'a str>,
    /// The numbers in the line, where nothing but commas part them.
    pub comma_parted: Option<usize>,
}

impl<'a> Row<'a> {
    /// Splits a line that has no comment. There is no row in a blank one, or in a spreadsheet's `;;`.
    pub fn split(line: &'a str) -> Option<Self> {
        if let Some(&[first, second, ..]) = quoted_columns(line).as_deref() {
            return Some(Self { first, second: Some(second), comma_parted: None });
        }
        let line = line.trim_start_matches(is_padding).trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
        if line.is_empty() {
            return None;
        }
        let (first, rest) = word(line);
        let second = word(rest).0;
        // A comma is a decimal mark only where something else parts two numbers.
        let parted_otherwise = looks_numeric(second) && (number(first).is_some() || is_grouped(first));
        Some(match first.split_once(',') {
            Some((x, others)) if !parted_otherwise => {
                let numbers = first.split(',').take_while(|column| number(column).is_some()).count();
                Self { first: x, second: others.split(',').next(), comma_parted: Some(numbers) }
            }
            _ => Self { first, second: (!rest.is_empty()).then_some(second), comma_parted: None },
        })
    }

    pub fn columns(self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether it is a point with a slip in it, rather than a title or a header.
    pub fn resembles_a_point(self) -> bool {
        self.columns().all(looks_numeric) && self.columns().any(|column| number(column).is_some())
    }
}

/// A first column that names the rows. R and pandas write one, under an empty heading.
#[derive(Clone, Copy, Debug)]
pub struct RowNames {
    separator: char,
    separators: usize,
    /// Whether the header could as well be a point, after a column that is empty in every row.
    numbered: bool,
}

impl RowNames {
    pub fn of_header(line: &str) -> Option<Self> {
        let line = line.trim_start_matches('\u{FEFF}');
        let mut headings = line.strip_prefix("\"\"").unwrap_or(line).chars();
        let separator =
            headings.next().filter(|&c| matches!(c, ',' | ';' | '\t') || c == ' ' && line.starts_with('"'))?;
        let headings: Vec<&str> = headings.as_str().trim_end().split(separator).collect();
        let is_word = |heading: &&str| {
            let heading = heading.trim_matches(is_padding);
            !heading.is_empty() && !looks_numeric(heading)
        };
        // pandas numbers the columns that have no name.
        let numbered = line.starts_with(',') && headings.starts_with(&["0", "1"]);
        let is_header = headings.len() >= 2 && (numbered || headings.iter().all(is_word));
        is_header.then_some(Self { separator, separators: headings.len(), numbered })
    }

    /// A line without its name, if it has a column for one.
    pub fn strip(self, line: &str) -> Option<&str> {
        let (_, rest) = line.split_once(self.separator).filter(|(name, _)| !(self.numbered && name.is_empty()))?;
        (line.matches(self.separator).count() >= self.separators).then_some(rest)
    }
}

/// Whether a header has an `x` and a `y` that are not its first two columns, as `y,x` and `id,x,y` do.
pub fn names_other_columns(header: &str) -> bool {
    let headings = words(header);
    // R heads a column of row numbers with `X`, ahead of the real `x`.
    let place = |name: &str| headings.iter().take(3).rposition(|heading| heading.eq_ignore_ascii_case(name));
    match (place("x"), place("y")) {
        // Further apart, or further on, they are more likely words of a title.
        (Some(x), Some(y)) => (x, y) != (0, 1) && x.abs_diff(y) == 1,
        _ => false,
    }
}

/// Whether these lines are a header of `x` and `y`, and rows that each begin with their number, as R prints them.
pub fn are_numbered<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut rows = lines.map(words).filter(|words| !words.is_empty());
    let header = rows.next().unwrap_or_default();
    let names = header.iter().take(2).map(|name| name.to_lowercase()).collect::<String>();
    let number = |row: Vec<&str>| row[0].parse::<usize>().ok().filter(|_| row.len() > header.len());
    let numbers = ["xy", "v1v2"].contains(&&*names).then(|| rows.map(number).collect::<Option<Vec<usize>>>());
    numbers.flatten().is_some_and(|all| all.len() > 1 && all[0] <= 1 && all.is_sorted_by(|a, b| a + 1 == *b))
}

/// Drops the `1,` from `1,0,1`, and the `1` from `1 0 1`.
pub fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(is_padding).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.trim_start_matches('"');
    rest.strip_prefix([',', ';']).unwrap_or(rest)
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c| is_padding(c) || c == ',' || c == ';').filter(|word| !word.is_empty()).collect()
}

/// Drops the `"1"` from `"1" 0 1`. R quotes the name of a row, and not the numbers in it.
pub fn without_quoted_name(line: &str) -> &str {
    let Some((name, rest)) = line.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"')) else {
        return line;
    };
    let Some(separator) = rest.chars().next().filter(|c| matches!(c, ',' | ';' | ' ' | '\t')) else { return line };
    let numbers = rest[1..].split(separator).take(2).filter(|column| number(column.trim()).is_some()).count();
    if numbers == 2 && (name.parse::<u32>().is_ok() || !looks_numeric(name)) { &rest[1..] } else { line }
}

/// The columns of a line of CSV that has quotes, in which only the commas outside them part columns.
fn quoted_columns(line: &str) -> Option<Vec<&str>> {
    if !line.contains('"') {
        return None;
    }
    let (mut columns, mut rest) = (Vec::new(), line.trim_start_matches('\u{FEFF}').trim());
    while columns.len() < 2 {
        let (column, after) = match rest.strip_prefix('"') {
            Some(inside) => inside.split_once('"')?,
            None => rest.split_at(rest.find(',').unwrap_or(rest.len())),
        };
        let column = column.trim();
        // In `1,5;2;"bow"` it is something else that parts them.
        if column.is_empty() || column.contains(|c| is_padding(c) || c == ';') {
            return None;
        }
        columns.push(column);
        rest = if after.is_empty() { after } else { after.trim_start().strip_prefix(',')?.trim_start() };
    }
    Some(columns)
}

/// A number as C, Fortran or R writes it, or with a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    if text == "NA" {
        return Some(f64::NAN);
    }
    let as_in_c = |c| match c {
        'd' | 'D' | 'q' | 'Q' => 'e',
        ',' => '.',
        '−' => '-',
        other => other,
    };
    // C may say which kind of NaN it has: Windows prints `-nan(ind)`.
    let nan = || text.strip_suffix(')')?.split_once('(')?.0.parse().ok().filter(|value: &f64| value.is_nan());
    text.parse().or_else(|_| text.chars().map(as_in_c).collect::<String>().parse()).ok().or_else(nan)
}

/// Whether a space groups thousands, as in `1 250,5;2`, in a line that a spreadsheet has parted.
pub fn has_spaced_thousands(line: &str) -> bool {
    let is_group = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let is_spaced = |column: &str| {
        let parts = column.trim().split_once(char::is_whitespace);
        parts.is_some_and(|(high, low)| high.parse::<i16>().is_ok() && is_group(low))
    };
    let line = line.trim().trim_end_matches(';');
    let parted_by = |separator| line.contains(separator) && line.split(separator).take(2).any(is_spaced);
    // People mix spaces and tabs too, but not with a decimal comma or a no-break space.
    parted_by(';') || (line.contains([',', '\u{A0}', '\u{202F}']) && parted_by('\t'))
}

/// The first column of `text`, and what follows its separator.
fn word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(|c| is_padding(c) || c == ';').unwrap_or(text.len()));
    let rest = rest.trim_start_matches(is_padding);
    match word.strip_suffix(',') {
        Some(word) => (word, rest),
        None => (word, rest.strip_prefix([',', ';']).unwrap_or(rest).trim_start_matches(is_padding)),
    }
}

/// White space, the quotes of a CSV file, and the byte order marks of files that were joined.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || c == '\u{FEFF}'
}

/// Whether it is a number, or begins as one does.
pub fn looks_numeric(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '−', '.']).starts_with(char::is_numeric) || number(text).is_some()
}

/// Whether it is written in thousands, as `1,234.5` is.
fn is_grouped(text: &str) -> bool {
    let groups: Vec<&str> = text.split(['.', ',']).collect();
    matches!(&groups[..], [_, middle @ .., _] if !middle.is_empty() && middle.iter().all(|group| group.len() == 3))
}
