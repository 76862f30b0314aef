//! Sets the bad lines of a TOML file aside, so that the rest can be read and edited, and puts them back.

use toml_edit::DocumentMut;

/// The most lines that one value is taken to span.
const LONGEST_VALUE: usize = 40;
/// Each line is parsed together with all those before it, so a file with mistakes has to be short.
const MOST_LINES: usize = 1000;
/// A file with more mistakes than this is not trusted at all.
const MOST_BAD_LINES: usize = 20;

/// A file, split into what can be used and what cannot.
#[derive(Default)]
pub struct SplitFile {
    /// The file with a placeholder comment in place of each bad line.
    pub valid_text: String,
    pub bad_lines: Vec<BadLine>,
}

pub struct BadLine {
    /// Counted from 1.
    pub number: usize,
    /// The line, with the rest of its value. A bad heading comes with all the lines of its table.
    pub text: String,
    /// The heading of the table that it is in. It is empty above the first heading.
    pub heading: String,
}

impl SplitFile {
    /// Goes through the headings and the `key = value` statements in order, and keeps each one if the text so far
    /// is still valid with it. Gives `None` if a file with mistakes has too many of them, or too many lines.
    pub fn new(text: &str, is_valid: impl Fn(&str) -> bool) -> Option<Self> {
        if is_valid(text) {
            return Some(Self { valid_text: text.to_owned(), bad_lines: Vec::new() });
        }
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        if lines.len() > MOST_LINES {
            return None;
        }

        let mut file = Self::default();
        let mut heading = "";
        let mut index = 0;
        while let Some(&line) = lines.get(index) {
            let rest = &lines[index..];
            let mut length = statement_length(rest);
            let with_statement = file.valid_text.clone() + &rest[..length].concat();
            if is_valid(&with_statement) {
                file.valid_text = with_statement;
                if is_heading(line) {
                    heading = line;
                }
            } else {
                if is_heading(line) {
                    // The lines under a bad heading go with it, or they would be read as part of the table above.
                    length = table_length(rest);
                }
                let text = rest[..length].concat();
                file.set_aside(BadLine { number: index + 1, text, heading: heading.to_owned() });
            }
            if file.bad_lines.len() > MOST_BAD_LINES {
                return None;
            }
            index += length;
        }
        Some(file)
    }

    /// Puts the bad lines back into an `edited` copy of the valid text. Those that are outdated become comments.
    pub fn restore(&self, mut edited: String, is_outdated: impl Fn(&BadLine) -> bool) -> String {
        for bad in &self.bad_lines {
            let prefix = if is_outdated(bad) { "# " } else { "" };
            let lines: Vec<String> = bad.text.lines().map(|line| format!("{prefix}{line}")).collect();
            edited = edited.replace(&bad.placeholder(), &lines.join("\n"));
        }
        edited
    }

    fn set_aside(&mut self, bad: BadLine) {
        self.valid_text.push_str(&bad.placeholder());
        self.valid_text.push('\n');
        self.bad_lines.push(bad);
    }
}

impl BadLine {
    /// The word that it begins with, which is probably the name of a setting.
    pub fn name(&self) -> &str {
        let is_part_of_name = |character: char| character.is_alphanumeric() || character == '_' || character == '-';
        let mut words = self.text.split(|character| !is_part_of_name(character));
        words.find(|word| !word.is_empty()).unwrap_or_default()
    }

    /// A comment that no user would write: Unicode reserves U+FDD0 for a program's internal use.
    fn placeholder(&self) -> String {
        format!("#\u{FDD0}{}\u{FDD0}", self.number)
    }
}

fn is_heading(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// How many of these lines it takes to make TOML, or one if they never do.
fn statement_length(lines: &[&str]) -> usize {
    let is_toml = |length: &usize| lines[..*length].concat().parse::<DocumentMut>().is_ok();
    (1..=lines.len().min(LONGEST_VALUE)).find(is_toml).unwrap_or(1)
}

/// How many of these lines, of which the first is a heading, come before the next heading.
fn table_length(lines: &[&str]) -> usize {
    1 + lines[1..].iter().take_while(|line| !is_heading(line)).count()
}
