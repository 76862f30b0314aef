//! Sets the bad lines of a TOML file aside, so that the rest can be read and edited, and puts them back.

use toml_edit::DocumentMut;

/// The most lines that one value is taken to span.
const LONGEST_VALUE: usize = 40;
/// Each line is tried along with all before it, so there have to be limits.
const MOST_LINES: usize = 1000;
const MOST_BAD_LINES: usize = 20;

/// A valid text, in which a comment stands for each bad line.
pub struct Sifted {
    pub text: String,
    pub bad_lines: Vec<BadLine>,
}

pub struct BadLine {
    pub number: usize,
    /// With the rest of its value, or of its table if it is a heading.
    pub text: String,
    /// The heading of the table that it is in, or nothing.
    pub heading: String,
}

impl Sifted {
    /// Keeps the lines with which the text stays valid. Gives `None` if that is hopeless.
    pub fn new(text: &str, is_valid: impl Fn(&str) -> bool) -> Option<Self> {
        if is_valid(text) {
            return Some(Self { text: text.to_owned(), bad_lines: Vec::new() });
        }
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        if lines.len() > MOST_LINES {
            return None;
        }
        let mut sifted = Self { text: String::new(), bad_lines: Vec::new() };
        let (mut start, mut heading) = (0, "");
        while start < lines.len() {
            let (rest, is_new_table) = (&lines[start..], is_heading(lines[start]));
            let mut length = statement_length(rest);
            let statement = rest[..length].concat();
            if is_valid(&format!("{}{statement}", sifted.text)) {
                sifted.text += &statement;
                heading = if is_new_table { rest[0] } else { heading };
            } else if sifted.bad_lines.len() < MOST_BAD_LINES {
                if is_new_table {
                    // Its lines would pass for those of the table before.
                    length += rest[1..].iter().take_while(|line| !is_heading(line)).count();
                }
                let bad = BadLine { number: start + 1, text: rest[..length].concat(), heading: heading.to_owned() };
                sifted.text += &format!("{}\n", bad.stand_in());
                sifted.bad_lines.push(bad);
            } else {
                return None;
            }
            start += length;
        }
        Some(sifted)
    }

    /// Puts the bad lines back into an `edited` copy of the text. Those that are outdated become comments.
    pub fn restore(&self, mut edited: String, is_outdated: impl Fn(&BadLine) -> bool) -> String {
        for bad in &self.bad_lines {
            let mark = if is_outdated(bad) { "# " } else { "" };
            let lines: Vec<String> = bad.text.lines().map(|line| format!("{mark}{line}")).collect();
            edited = edited.replace(&bad.stand_in(), &lines.join("\n"));
        }
        edited
    }
}

impl BadLine {
    /// The word that it begins with.
    pub fn name(&self) -> &str {
        self.text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).find(|it| !it.is_empty()).unwrap_or("")
    }

    /// Unicode sets U+FDD0 apart for such use.
    fn stand_in(&self) -> String {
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
