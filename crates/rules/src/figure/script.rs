//! gnuplot scripts: which lines are commands, and which are the data written among them.

/// The lines that end the data of a `plot '-'`.
const INLINE_DATA_ENDS: [&str; 3] = ["e", "end", "eof"];

/// What a line of a script is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Data,
    /// A command that can be skipped.
    Command,
    /// If it were skipped, the figure would differ from what gnuplot draws.
    Unsupported,
}

/// Follows a script line by line.
#[derive(Default)]
pub struct Script<'a> {
    /// The word that will end the open `$name << WORD` block.
    block_end: Option<&'a str>,
    /// How many sets of data the latest `plot '-'` still waits for.
    inline_sets_left: usize,
    /// Whether the last line was part of a `plot`, and ended with a backslash.
    plot_continues: bool,
}

impl<'a> Script<'a> {
    /// The role of the next line.
    pub fn role(&mut self, line: &'a str) -> Role {
        let line = line.trim();
        if self.block_end.is_some() {
            self.role_in_block(line)
        } else if self.inline_sets_left > 0 && !self.plot_continues {
            self.role_in_inline_data(line)
        } else if self.plot_continues || is_plot(line) {
            self.role_in_plot(without_comment(line))
        } else if is_polar(line) || is_stray_point(line) {
            Role::Unsupported
        } else {
            self.block_end = block_end(line);
            Role::Command
        }
    }

    fn role_in_block(&mut self, line: &str) -> Role {
        if self.block_end != Some(line) {
            return Role::Data;
        }
        self.block_end = None;
        Role::Command
    }

    fn role_in_inline_data(&mut self, line: &str) -> Role {
        if !INLINE_DATA_ENDS.iter().any(|end| line.eq_ignore_ascii_case(end)) {
            return Role::Data;
        }
        self.inline_sets_left -= 1;
        Role::Command
    }

    fn role_in_plot(&mut self, line: &str) -> Role {
        self.inline_sets_left += count_inline_sets(line);
        self.plot_continues = line.ends_with('\\');
        if picks_other_columns(line) { Role::Unsupported } else { Role::Command }
    }
}

/// Whether the lines after this one are a script's own data.
pub fn begins_data(line: &str) -> bool {
    block_end(line).is_some() || (count_inline_sets(line) > 0 && is_plot(line))
}

/// Whether a line that is not a point reads as a gnuplot command.
pub fn is_command(line: &str) -> bool {
    let commands = ["set", "unset", "reset", "plot", "splot", "replot", "pause", "load"];
    first_word(line).is_some_and(|word| commands.contains(&word)) || begins_data(line)
}

fn first_word(line: &str) -> Option<&str> {
    line.trim_start().split(|c: char| !c.is_alphanumeric()).next()
}

/// Whether the line turns on polar coordinates. gnuplot lets `set polar` be shortened.
fn is_polar(line: &str) -> bool {
    line.starts_with("set pol")
}

/// Whether a line among the commands is a point, which no command reads.
fn is_stray_point(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic)
}

/// A comment's `#` has a space before it, unlike the one in a colour such as `"#ff0000"`.
fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(code, _)| code.trim_end())
}

/// Whether any command in the line is `plot`, which may be shortened, or `splot`.
fn is_plot(line: &str) -> bool {
    if line.trim_start().starts_with('#') {
        return false;
    }
    line.split(';').any(|command| matches!(first_word(command), Some("p" | "pl" | "plo" | "plot" | "splot")))
}

/// The word that will end the block of data that this line opens: `EOD`, in `$hull << EOD`.
fn block_end(line: &str) -> Option<&str> {
    let (_name, rest) = line.trim_start().strip_prefix('$')?.split_once("<<")?;
    rest.split_whitespace().next()
}

/// How many sets of data follow this line of a `plot`: one for each `'-'`, and one for each `''` that repeats it.
fn count_inline_sets(line: &str) -> usize {
    if !line.contains(['\'', '"']) {
        return 0;
    }
    let dashes = line.matches("'-'").count() + line.matches("\"-\"").count();
    if dashes == 0 && is_plot(line) {
        // Any `''` here repeats the name of a file.
        return 0;
    }
    let sources = line.split(',').map(str::trim_start);
    let repeats = sources.filter(|source| source.starts_with("''") || source.starts_with("\"\"")).count();
    dashes + repeats
}

/// Whether a `using`, which may be shortened, picks other columns than the first two.
fn picks_other_columns(line: &str) -> bool {
    let words: Vec<&str> = line.split([' ', '\t', ',', ';', '(']).filter(|word| !word.is_empty()).collect();
    let is_first_two = |columns: &str| ["1", "1:2"].contains(&columns) || columns.starts_with("1:2:");
    words.array_windows().any(|&[keyword, columns]| "using".starts_with(keyword) && !is_first_two(columns))
}
