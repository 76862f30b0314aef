//! Changes the text of a combos file without disturbing what the user wrote.

use std::fmt;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::entries::line_at;
use super::{BrokenEntry, Combo, ComboBook, ComboFault, spell};
use crate::battle::Weapon;
use crate::untrusted::tidy;

/// The most characters of the parser's message that a fault quotes.
const QUOTE_LIMIT: usize = 200;

/// The text of a combos file, with its comments and layout. `Display` writes it back.
pub struct ComboDocument {
    toml: DocumentMut,
    was_empty: bool,
}

/// A combo cannot be changed on its own, because another one names it or shares a line with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TiedToAnotherCombo;

impl ComboDocument {
    /// Refuses a text that could not be written back as it is.
    pub fn parse(text: &str) -> Result<Self, BrokenEntry> {
        let broken = |offset: usize, fault: ComboFault| BrokenEntry { name: None, line: line_at(text, offset), fault };
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(broken(offset, ComboFault::NotUtf8));
        }
        let toml = text.parse::<DocumentMut>().map_err(|error| {
            let offset = error.span().unwrap_or_default().start;
            broken(offset, ComboFault::Syntax(tidy(error.message(), QUOTE_LIMIT)))
        })?;
        if let Some(combos) = toml.get("combo")
            && !is_list_of_tables(combos)
        {
            let offset = text.find("combo").unwrap_or_default();
            return Err(broken(offset, ComboFault::UnknownField("combo".to_owned())));
        }
        Ok(Self { toml, was_empty: text.is_empty() })
    }

    /// The built-in combos, and those of this text.
    pub fn book(&self) -> ComboBook {
        ComboBook::with_own(&self.to_string())
    }

    /// Adds a combo at the end, or says why it clashes with the others.
    pub fn add(&mut self, mut combo: Combo) -> Result<(), ComboFault> {
        combo.name = combo.name.trim().to_owned();
        self.book().admit(combo.clone())?;

        let mut table = Table::from_iter([("name", value(&combo.name)), ("keys", value(spell(&combo.keys)))]);
        set_weapon(&mut table, combo.weapon);
        // The comments at the end of the file stay above the new entry.
        let blank_line = if self.was_empty { "" } else { "\n" };
        table.decor_mut().set_prefix(format!("{}{blank_line}", self.last_comments()));
        self.toml.set_trailing("");

        let written = self.toml.remove("combo").and_then(|combos| combos.into_array_of_tables().ok());
        let mut tables = written.unwrap_or_default();
        tables.push(table);
        self.toml["combo"] = Item::ArrayOfTables(tables);
        Ok(())
    }

    /// Makes a combo arm this weapon, or none.
    pub fn tie(&mut self, name: &str, weapon: Option<Weapon>) -> Result<(), TiedToAnotherCombo> {
        let table = self.tables()?.iter_mut().find(|table| has_name(table, name)).ok_or(TiedToAnotherCombo)?;
        set_weapon(table, weapon);
        Ok(())
    }

    /// The text without a combo's lines. The comments above them stay.
    pub fn without(mut self, name: &str) -> Result<Self, TiedToAnotherCombo> {
        let before = self.book();
        let tables = self.tables()?;
        let index = tables.iter().position(|table| has_name(table, name)).ok_or(TiedToAnotherCombo)?;
        let comments = comments_above(&tables.remove(index));
        if let Some(next) = tables.get_mut(index) {
            let comments = comments + &comments_above(next);
            next.decor_mut().set_prefix(comments);
        } else {
            let comments = comments + self.last_comments();
            self.toml.set_trailing(comments);
        }

        let after = self.book();
        let breaks_another = before.own().iter().any(|combo| combo.name != name && !after.is_own(combo));
        if breaks_another { Err(TiedToAnotherCombo) } else { Ok(self) }
    }

    /// The `[[combo]]` tables. Combos that are written inline, as `combo = [{ … }]`, share their lines.
    fn tables(&mut self) -> Result<&mut ArrayOfTables, TiedToAnotherCombo> {
        self.toml.get_mut("combo").and_then(Item::as_array_of_tables_mut).ok_or(TiedToAnotherCombo)
    }

    fn last_comments(&self) -> &str {
        self.toml.trailing().as_str().unwrap_or_default()
    }
}

impl fmt::Display for ComboDocument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.toml.fmt(f)
    }
}

fn is_list_of_tables(item: &Item) -> bool {
    let is_empty_list = item.as_array().is_some_and(|list| list.is_empty());
    is_empty_list || item.clone().into_array_of_tables().is_ok()
}

fn has_name(table: &Table, name: &str) -> bool {
    table.get("name").and_then(Item::as_str).map(str::trim) == Some(name)
}

fn set_weapon(table: &mut Table, weapon: Option<Weapon>) {
    match weapon {
        Some(weapon) => table["weapon"] = value(weapon.id()),
        None => _ = table.remove("weapon"),
    }
}

fn comments_above(table: &Table) -> String {
    table.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned()
}
