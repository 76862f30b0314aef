//! A position as a person types it.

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
        let separates = |c: char| c.is_whitespace() || "\u{FEFF},:;.()[]".contains(c);
        let text = line.trim_matches(separates);
        let (text, direction) = match text.strip_suffix(['v', 'V']) {
            Some(rest) => (rest, Direction::Vertical),
            None => (text.strip_suffix(['h', 'H']).unwrap_or(text), Direction::Horizontal),
        };
        let words: Vec<&str> = text.split(separates).filter(|word| !word.is_empty()).collect();
        let pair = match words[..] {
            [x, y] => Some((x, y)),
            [both] if both.len() == 2 => both.split_at_checked(1),
            _ => None,
        };
        let numbers = pair.and_then(|(x, y)| x.parse::<i64>().ok().zip(y.parse::<i64>().ok()));
        let (x, y) = numbers.ok_or_else(|| Refusal::NotAPosition(line.to_owned()))?;
        let sector = Sector::new(x, y).ok_or_else(|| Refusal::OffBoard(line.to_owned()))?;
        Ok(Self { sector, direction })
    }
}
