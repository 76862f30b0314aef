//! The combos that exist: the built-in ones, and the user's own.

use std::ops::Deref;

use super::entries::{self, Entry};
use super::{BrokenEntry, Combo, ComboFault, Key, Sequence};
use crate::battle::{Weapon, WeaponCombo, WeaponTable};

/// A list of combos in which no two share a name or keys, and none would be completed partway through another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComboBook {
    /// The built-in ones come first.
    combos: Vec<Combo>,
    built_in_count: usize,
    /// The entries of the user's file that were left out.
    broken: Vec<BrokenEntry>,
}

impl Deref for ComboBook {
    type Target = [Combo];

    fn deref(&self) -> &[Combo] {
        &self.combos
    }
}

impl From<&WeaponCombo> for Combo {
    fn from(row: &WeaponCombo) -> Self {
        Self {
            name: row.weapon.to_string(),
            keys: Sequence::parse(&row.keys, &[]).keys,
            weapon: Some(row.weapon),
            first_key_is_held: row.first_key_is_held,
        }
    }
}

impl ComboBook {
    pub fn built_in() -> Self {
        Self::of_weapons(WeaponTable::built_in()).expect("the combos of the built-in weapons can be told apart")
    }

    /// A book whose built-in combos are those of the table's usual weapons, in order of name.
    pub fn of_weapons(table: &WeaponTable) -> Result<Self, ComboFault> {
        let mut book = Self { combos: Vec::new(), built_in_count: 0, broken: Vec::new() };
        for row in table.combos().iter().filter(|row| !row.is_optional) {
            let keys = book.keys_in_file(&row.keys)?;
            book.admit(Combo { keys, ..Combo::from(row) })?;
        }
        book.combos.sort_by(|one, other| one.name.cmp(&other.name));
        book.built_in_count = book.combos.len();
        Ok(book)
    }

    /// The built-in combos, and those in the text of a user's file. A bad entry is left out, and the rest still count.
    pub fn with_own(text: &str) -> Self {
        let mut book = Self::built_in();
        book.read(text);
        book
    }

    /// The same book, with the combos of the optional ones among `weapons`. One that clashes with a combo of the user's
    /// is left out.
    pub fn with_weapons(&self, weapons: &[Weapon]) -> Self {
        let mut book = self.clone();
        for combo in weapons.iter().filter_map(|&weapon| self.optional_combo(weapon)) {
            book.combos.insert(book.built_in_count, combo);
            book.built_in_count += 1;
        }
        book
    }

    /// The combos from the user's file.
    pub fn own(&self) -> &[Combo] {
        &self.combos[self.built_in_count..]
    }

    pub fn is_own(&self, combo: &Combo) -> bool {
        self.own().contains(combo)
    }

    /// The entries of the user's file that were left out, in the order of the file.
    pub fn broken(&self) -> &[BrokenEntry] {
        &self.broken
    }

    /// The combo that arms a weapon for a side that carries it: the user's own, if there is one.
    pub fn combo_for(&self, weapon: Weapon) -> Option<Combo> {
        let in_book = self.iter().rfind(|combo| combo.weapon.is_some_and(|tied| tied.id() == weapon.id()));
        in_book.cloned().or_else(|| self.optional_combo(weapon))
    }

    /// The table's combo for an optional weapon, unless it clashes with one of the book.
    fn optional_combo(&self, weapon: Weapon) -> Option<Combo> {
        let rows = WeaponTable::built_in().combos();
        let combo = Combo::from(rows.iter().find(|row| row.is_optional && row.weapon.id() == weapon.id())?);
        self.iter().all(|other| combo.check_beside(other).is_ok()).then_some(combo)
    }

    /// Reads keys as a person types them. The name of a broken combo is refused, since it would
    /// otherwise be taken for whichever of its letters are keys.
    pub fn sequence(&self, text: &str) -> Result<Sequence, ComboFault> {
        for name in self.broken.iter().filter_map(|entry| entry.name.as_deref()) {
            if self.mentions(text, name) {
                return Err(ComboFault::UsesBroken(name.to_owned()));
            }
        }
        Ok(Sequence::parse(text, self))
    }

    /// Whether `text` would use a combo of this name, if there were one.
    fn mentions(&self, text: &str, name: &str) -> bool {
        let is_spelled_with_keys = Sequence::parse(name, &[]).skipped.is_empty();
        if is_spelled_with_keys {
            return text.split_whitespace().any(|word| word.eq_ignore_ascii_case(name));
        }
        let mut with_it = self.combos.clone();
        with_it.push(Combo::quick(name.to_owned(), Vec::new(), None));
        Sequence::parse(text, &with_it) != Sequence::parse(text, self)
    }

    /// Adds a combo, or says why it clashes with the others.
    pub(super) fn admit(&mut self, mut combo: Combo) -> Result<(), ComboFault> {
        let replaced = self.giving_way_to(&combo);
        let mut others = self.combos.clone();
        if let Some(index) = replaced {
            let displaced = others.remove(index);
            if displaced.keys == combo.keys || displaced.name.eq_ignore_ascii_case(&combo.name) {
                combo.weapon = combo.weapon.or(displaced.weapon);
            }
        }
        combo.check(&others, self.own().len())?;
        if replaced.is_some() {
            self.built_in_count -= 1;
        }
        self.combos = others;
        self.combos.push(combo);
        Ok(())
    }

    /// The index of a built-in combo that clashes with this one, and is not reserved. A user's file may be older
    /// than a weapon, so a new weapon's combo gives way to the user's.
    fn giving_way_to(&self, combo: &Combo) -> Option<usize> {
        let weapon_combos = WeaponTable::built_in().combos();
        let is_reserved =
            |other: &Combo| weapon_combos.iter().any(|row| row.is_reserved && other.weapon == Some(row.weapon));
        let built_in = &self.combos[..self.built_in_count];
        built_in.iter().position(|other| !is_reserved(other) && combo.check_beside(other).is_err())
    }

    fn read(&mut self, text: &str) {
        for entry in entries::read(text) {
            if let Err(broken) = entry.and_then(|entry| self.admit_entry(&entry)) {
                self.broken.push(broken);
            }
        }
    }

    fn admit_entry(&mut self, entry: &Entry) -> Result<(), BrokenEntry> {
        let keys = self.keys_in_file(&entry.keys).map_err(|fault| entry.broken(entry.keys_line, fault))?;
        let combo = Combo::quick(entry.name.clone(), keys, entry.weapon);
        self.admit(combo).map_err(|fault| {
            let line = if fault.is_about_the_name() { entry.name_line } else { entry.keys_line };
            entry.broken(line, fault)
        })
    }

    /// A file is read more strictly than typed text, because no report shows the user how it was understood.
    fn keys_in_file(&self, text: &str) -> Result<Vec<Key>, ComboFault> {
        let Sequence { keys, skipped } = Sequence::parse(text, self);
        if let Some(&character) = skipped.first() {
            // If the character comes from the name of a broken combo, that is the fault to report.
            self.sequence(text)?;
            return Err(ComboFault::NotAKey(character));
        }
        // If the spaces added keys, they were read as the SPACE key, though the user may have meant them as gaps.
        let unspaced = Sequence::parse(&text.replace(' ', ""), self);
        if unspaced.skipped.is_empty() && unspaced.keys.len() < keys.len() {
            return Err(ComboFault::DoubtfulSpace);
        }
        Ok(keys)
    }
}
