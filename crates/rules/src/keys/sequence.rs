//! Keys as a person types them: `WWAASSJJK`, `<SHIFT>D`, `hadouken`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::{iter, slice};

use super::Key;
use crate::battle::Weapon;

/// Keys that make a named move when they are pressed quickly in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combo {
    pub name: String,
    pub keys: Vec<Key>,
    /// The weapon that it arms. A combo without one only plays its animation.
    pub weapon: Option<Weapon>,
    /// Whether its first key must be a long hold.
    pub first_key_is_held: bool,
}

impl Combo {
    /// A combo that needs no long hold, as all of the user's own are.
    pub fn quick(name: String, keys: Vec<Key>, weapon: Option<Weapon>) -> Self {
        Self { name, keys, weapon, first_key_is_held: false }
    }
}

/// The keys that a line of text spells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    pub keys: Vec<Key>,
    /// The characters that mean nothing, once each.
    pub skipped: Vec<char>,
}

impl Sequence {
    /// Reads the names of keys and of the combos in `book`, in any letter case. A space counts as the SPACE key
    /// only between two letter keys.
    pub fn parse(text: &str, book: &[Combo]) -> Self {
        let names = names_longest_first(book);
        let mut sequence = Self::default();
        let mut already_skipped = HashSet::new();
        let mut follows_a_letter = false;
        let mut spaces = 0;
        let mut rest = text.trim();
        while let Some(character) = rest.chars().next() {
            if let Some(word) = names.iter().find_map(|name| name.read_from(rest)) {
                if follows_a_letter && word.is_letter {
                    sequence.keys.extend(iter::repeat_n(Key::Space, spaces));
                }
                sequence.keys.extend(word.keys);
                follows_a_letter = word.is_letter;
                spaces = 0;
                rest = word.rest;
                continue;
            }
            if character == ' ' {
                spaces += 1;
            } else if already_skipped.insert(character) {
                sequence.skipped.push(character);
            }
            rest = &rest[character.len_utf8()..];
        }
        sequence
    }
}

/// The text that [`Sequence::parse`] reads as these keys.
pub fn spell(keys: &[Key]) -> String {
    let mut text = String::new();
    for key in keys {
        match key.name() {
            letter if letter.len() == 1 => text.push_str(letter),
            name => text.extend(["<", name, ">"]),
        }
    }
    text
}

/// The name of a key or of a combo, and the keys that it stands for.
struct Name<'a> {
    text: &'a str,
    keys: &'a [Key],
}

/// A name that was found at the start of some text.
struct Word<'a> {
    keys: &'a [Key],
    /// Whether it is a letter key, with no angle brackets around it.
    is_letter: bool,
    /// The text after it.
    rest: &'a str,
}

impl<'a> Name<'a> {
    /// Finds this name at the start of `text`, with or without angle brackets.
    fn read_from(&self, text: &'a str) -> Option<Word<'a>> {
        if let Some(inside) = text.strip_prefix('<') {
            let rest = strip_prefix_in_any_case(inside, self.text)?.strip_prefix('>')?;
            return Some(Word { keys: self.keys, is_letter: false, rest });
        }
        let rest = strip_prefix_in_any_case(text, self.text)?;
        Some(Word { keys: self.keys, is_letter: self.keys.len() == 1 && self.text.len() == 1, rest })
    }
}

/// In this order `SHIFT` is found before `S`.
fn names_longest_first(book: &[Combo]) -> Vec<Name<'_>> {
    let of_keys = Key::ALL.as_slice().iter().map(|key| Name { text: key.name(), keys: slice::from_ref(key) });
    let of_combos = book.iter().map(|combo| Name { text: &combo.name, keys: &combo.keys });
    let mut names: Vec<Name> = of_keys.chain(of_combos).collect();
    names.sort_by_key(|name| Reverse(name.text.len()));
    names
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    for wanted in prefix.chars() {
        if !rest.next()?.to_lowercase().eq(wanted.to_lowercase()) {
            return None;
        }
    }
    Some(rest.as_str())
}
