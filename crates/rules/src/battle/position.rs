//! A position as a person types it: `3,4`, `3 4`, `(3, 4)` or `34`, and then `v` for a vertical ship.

use std::str::FromStr;

use super::{Direction, Refusal, Sector};

/// A sector, and the way that a ship would lie from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub sector: Sector,
    pub direction: Direction,
}

impl FromStr for Position {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let (numbers, direction) = split_direction(line.trim_matches(is_separator));
        let (x, y) = two_numbers(numbers).ok_or_else(|| Refusal::NotAPosition(line.to_owned()))?;
        let sector = Sector::new(x, y).ok_or_else(|| Refusal::OffBoard(line.to_owned()))?;
        Ok(Self { sector, direction })
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",:;.()[]".contains(character)
}

/// Takes a final `v` or `h` off the text. With neither, the direction is horizontal.
fn split_direction(text: &str) -> (&str, Direction) {
    match text.strip_suffix(['v', 'V']) {
        Some(rest) => (rest, Direction::Vertical),
        None => (text.strip_suffix(['h', 'H']).unwrap_or(text), Direction::Horizontal),
    }
}

fn two_numbers(text: &str) -> Option<(i64, i64)> {
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (x, y) = match words[..] {
        [x, y] => (x, y),
        [two_digits] if two_digits.len() == 2 => two_digits.split_at_checked(1)?,
        _ => return None,
    };
    Some((x.parse().ok()?, y.parse().ok()?))
}
