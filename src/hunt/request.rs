//! Which hunt the player asks for.

use super::{Challenge, CodeError, calendar};
use crate::battle::Day;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Daily(Day),
    /// A fleet that is hidden at random.
    Random,
    Challenge(Box<Challenge>),
}

impl Request {
    pub fn today() -> Self {
        Self::Daily(calendar::today())
    }

    /// The hunt that a pasted text leads to: that of a code anywhere in it, or of a link to today's hunt.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        match Challenge::read(text) {
            Ok(challenge) => Ok(Self::Challenge(Box::new(challenge))),
            Err(CodeError::Missing) if text.to_ascii_lowercase().contains("#daily") => Ok(Self::today()),
            Err(error) => Err(error),
        }
    }
}
