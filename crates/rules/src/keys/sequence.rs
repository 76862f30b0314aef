//! Keys as a person types them: `WWAASSJJK`, `<SHIFT>D`, `hadouken`.

use std::collections::HashSet;
use std::{iter, slice};

use super::Key;
use crate::battle::Weapon;

/// Keys that make a named move when they are pressed quickly in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combo {
    pub name: String,
    pub keys: Vec<Key>,
    /// The weapon that it arms. With none it is for show.
    pub weapon: Option<Weapon>,
}

/// What a line of text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    pub keys: Vec<Key>,
    /// The characters that mean nothing, once each.
    pub skipped: Vec<char>,
}

impl Sequence {
    pub fn parse(text: &str, book: &[Combo]) -> Self {
        let all_keys = Key::ALL;
        let key_names = all_keys.iter().map(|key| (key.name(), slice::from_ref(key)));
        let mut words: Vec<_> = key_names.chain(book.iter().map(|combo| (&*combo.name, &*combo.keys))).collect();
        words.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));

        let (mut sequence, mut seen) = (Self::default(), HashSet::new());
        // The spaces since the last word, while that word is a bare letter.
        let mut spaces = None;
        let mut rest = text.trim().chars();
        loop {
            if let Some(word) = words.iter().find_map(|&(name, keys)| Word::at(rest.as_str(), name, keys)) {
                let between_letters = spaces.filter(|_| word.is_letter).unwrap_or(0);
                sequence.keys.extend(iter::repeat_n(Key::Space, between_letters).chain(word.keys.iter().copied()));
                spaces = word.is_letter.then_some(0);
                rest = word.rest.chars();
                continue;
            }
            match rest.next() {
                Some(' ') => spaces = spaces.map(|spaces| spaces + 1),
                Some(other) => sequence.skipped.extend(seen.insert(other).then_some(other)),
                None => return sequence,
            }
        }
    }
}

/// The text that [`Sequence::parse`] reads as these keys.
pub fn spell(keys: &[Key]) -> String {
    let spelled = |key: &Key| if key.name().len() == 1 { ["", key.name(), ""] } else { ["<", key.name(), ">"] };
    keys.iter().flat_map(spelled).collect()
}

/// The name of a key or a combo, found at the start of some text.
struct Word<'a> {
    keys: &'a [Key],
    is_letter: bool,
    rest: &'a str,
}

impl<'a> Word<'a> {
    fn at(text: &'a str, name: &str, keys: &'a [Key]) -> Option<Self> {
        match text.strip_prefix('<') {
            Some(inside) => Some(Self { keys, is_letter: false, rest: after(inside, name)?.strip_prefix('>')? }),
            None => Some(Self { keys, is_letter: keys.len() == 1 && name.len() == 1, rest: after(text, name)? }),
        }
    }
}

/// What follows `name`, in any case, at the start of `text`.
fn after<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let same = |wanted: char| rest.next().is_some_and(|found| found.to_lowercase().eq(wanted.to_lowercase()));
    name.chars().all(same).then_some(rest.as_str())
}
