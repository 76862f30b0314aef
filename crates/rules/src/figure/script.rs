//! gnuplot scripts: which lines are commands, and which are the data written among them.

/// What a line of a script is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Data,
    Command,
    /// Passing over it would draw something else than gnuplot does.
    Unsupported,
}

/// A place in a script.
#[derive(Default)]
pub struct Script<'a> {
    /// The word that ends the open `$name << WORD` block.
    block_end: Option<&'a str>,
    /// The `'-'` of the latest `plot` whose data has not ended yet.
    inline: usize,
    /// Whether a `plot` goes on in the next line.
    continues: bool,
}

impl<'a> Script<'a> {
    /// The role of the next line.
    pub fn role(&mut self, line: &'a str) -> Role {
        let line = line.trim();
        if let Some(end) = self.block_end {
            if line != end {
                return Role::Data;
            }
            self.block_end = None;
        } else if self.inline > 0 && !self.continues {
            if !["e", "end", "eof"].iter().any(|end| line.eq_ignore_ascii_case(end)) {
                return Role::Data;
            }
            self.inline -= 1;
        } else if self.continues || is_plot(line) {
            let line = without_comment(line);
            self.inline += inline_sources(line);
            self.continues = line.ends_with('\\');
            if picks_other_columns(line) {
                return Role::Unsupported;
            }
        } else if line.starts_with("set pol") {
            return Role::Unsupported;
        } else if line.starts_with(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic) {
            // A point that no command reads.
            return Role::Unsupported;
        } else {
            self.block_end = block_end(line);
        }
        Role::Command
    }
}

/// Whether the lines after this one are a script's own data.
pub fn begins_data(line: &str) -> bool {
    block_end(line).is_some() || inline_sources(line) > 0 && is_plot(line)
}

/// Whether a line that is not a point reads as a gnuplot command.
pub fn is_command(line: &str) -> bool {
    let commands = ["set", "unset", "reset", "plot", "splot", "replot", "pause", "load"];
    first_word(line).is_some_and(|word| commands.contains(&word)) || begins_data(line)
}

fn first_word(line: &str) -> Option<&str> {
    line.trim_start().split(|c: char| !c.is_alphanumeric()).next()
}

/// A `#` with a space before it. The one of a colour has a quote there.
fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(code, _)| code.trim_end())
}

fn is_plot(line: &str) -> bool {
    let code = line.trim_start();
    !code.starts_with('#')
        && code.split(';').any(|part| matches!(first_word(part), Some("p" | "pl" | "plo" | "plot" | "splot")))
}

/// `EOD`, in `$hull << EOD`.
fn block_end(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('$')?.split_once("<<")?.1.split_whitespace().next()
}

/// How many sets of data follow a `plot`. An empty name stands for the one before.
fn inline_sources(line: &str) -> usize {
    if !line.contains(['\'', '"']) {
        return 0;
    }
    let named = line.matches("'-'").count() + line.matches("\"-\"").count();
    let is_repeat = |part: &&str| ["''", "\"\""].iter().any(|empty| part.trim_start().starts_with(empty));
    let of_a_file = named == 0 && is_plot(line);
    named + if of_a_file { 0 } else { line.split(',').filter(is_repeat).count() }
}

fn picks_other_columns(line: &str) -> bool {
    let words: Vec<&str> = line.split([' ', '\t', ',', ';', '(']).filter(|word| !word.is_empty()).collect();
    let is_first_two = |columns: &str| ["1", "1:2"].contains(&columns) || columns.starts_with("1:2:");
    words.windows(2).any(|pair| "using".starts_with(pair[0]) && !is_first_two(pair[1]))
}
