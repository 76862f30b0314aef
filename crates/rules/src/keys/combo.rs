//! The checks that a combo must pass to enter the *book*, which lists all combos, and the faults that they find.

use super::{Combo, Sequence};
use crate::untrusted::tidy;

/// The most characters in a combo's name.
pub const COMBO_NAME_LIMIT: usize = 32;
/// The fewest keys in a combo.
const FEWEST_KEYS: usize = 2;
/// The most keys in a combo.
pub const COMBO_KEYS_LIMIT: usize = 32;
/// The most combos of the user's in a book.
pub const OWN_COMBOS_LIMIT: usize = 200;

impl Combo {
    /// Whether it can be named and performed beside the combos of `book`, of which `own_count` are the user's.
    pub(super) fn check(&self, book: &[Combo], own_count: usize) -> Result<(), ComboFault> {
        let name = &self.name;
        if name.is_empty() || *name != tidy(name, COMBO_NAME_LIMIT) || name.contains(['<', '>']) {
            return Err(ComboFault::BadName);
        }
        if Sequence::parse(name, &[]).skipped.is_empty() {
            return Err(ComboFault::NameIsKeys(name.clone()));
        }
        let fewest_keys = if self.first_key_is_held { 1 } else { FEWEST_KEYS };
        if !(fewest_keys..=COMBO_KEYS_LIMIT).contains(&self.keys.len()) {
            return Err(ComboFault::Length);
        }
        if own_count >= OWN_COMBOS_LIMIT {
            return Err(ComboFault::TooMany);
        }
        book.iter().try_for_each(|other| self.check_beside(other))
    }

    /// Refuses it if it cannot be in the same book as `other`.
    pub(super) fn check_beside(&self, other: &Self) -> Result<(), ComboFault> {
        if self.name.to_lowercase() == other.name.to_lowercase() {
            return Err(ComboFault::NameTaken(other.name.clone()));
        }
        if self.keys == other.keys && self.first_key_is_held == other.first_key_is_held {
            return Err(ComboFault::KeysTaken(other.name.clone()));
        }
        for (inner, outer) in [(self, other), (other, self)] {
            if inner.interrupts(outer) {
                return Err(ComboFault::Interrupts { inner: inner.name.clone(), outer: outer.name.clone() });
            }
        }
        Ok(())
    }

    /// Whether it is complete before the last key of `outer`, and so takes presses that `outer` needs.
    /// A long hold has no place among the quick presses of another combo.
    pub(super) fn interrupts(&self, outer: &Self) -> bool {
        !self.first_key_is_held && outer.keys.windows(self.keys.len() + 1).any(|keys| keys.starts_with(&self.keys))
    }
}

/// What is wrong with a combo, or with the way that a file writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComboFault {
    /// The file is not TOML of the right shape. The parser's own words say how.
    Syntax(String),
    /// The text has bytes that could not be decoded.
    NotUtf8,
    /// A combo has no field of this name.
    UnknownField(String),
    /// This field is not there.
    Missing(&'static str),
    /// The value of this field is not in quotes.
    NotText(String),
    /// No weapon has this name.
    NotAWeapon(String),
    /// The keys are written with the name of this other combo, which was itself left out of the book for a fault.
    UsesBroken(String),
    /// The name is empty or too long, or has an angle bracket or a control character.
    BadName,
    /// Typed in a sequence, this name could not be told from the keys that spell it.
    NameIsKeys(String),
    /// This combo has the same name.
    NameTaken(String),
    /// This character, among the keys, is neither a key nor part of a combo's name.
    NotAKey(char),
    /// A space between two letters, which could be a gap or the SPACE key.
    DoubtfulSpace,
    /// It has too few keys, or too many.
    Length,
    /// This combo has the same keys.
    KeysTaken(String),
    /// `inner` would be complete partway through `outer`, which could then never be performed.
    Interrupts { inner: String, outer: String },
    /// The book is full.
    TooMany,
}

impl ComboFault {
    pub(super) fn is_about_the_name(&self) -> bool {
        matches!(self, Self::BadName | Self::NameIsKeys(_) | Self::NameTaken(_))
    }
}
