//! Splits the text of a combos file into its entries, so that a mistake in one does not spoil the others.

use toml_edit::{Document, Item, TableLike};

use super::ComboFault;
use crate::battle::Weapon;
use crate::untrusted::tidy;

/// The most entries that are read. It is well above the most combos that a user may have, to leave room for bad ones.
const ENTRY_LIMIT: usize = 400;
/// The most characters of the user's text, or of the parser's, that a fault quotes.
const QUOTE_LIMIT: usize = 120;

/// One combo as a file writes it. Lines count from 1.
pub struct Entry {
    pub name: String,
    pub name_line: usize,
    pub keys: String,
    pub keys_line: usize,
    pub weapon: Option<Weapon>,
}

/// An entry that gives no combo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenEntry {
    /// The name that it was meant to have, as far as that can be told.
    pub name: Option<String>,
    pub line: usize,
    pub fault: ComboFault,
}

impl Entry {
    pub fn broken(&self, line: usize, fault: ComboFault) -> BrokenEntry {
        BrokenEntry { name: Some(self.name.clone()), line, fault }
    }
}

/// Each entry of the file in order, or what is wrong with it.
pub fn read(text: &str) -> Vec<Result<Entry, BrokenEntry>> {
    let mut entries = Vec::new();
    for section in sections(text) {
        entries.extend(section.entries());
        if entries.len() > ENTRY_LIMIT {
            entries.truncate(ENTRY_LIMIT);
            entries.push(Err(section.broken(0, ComboFault::TooMany)));
            break;
        }
    }
    entries
}

/// The line that holds the byte at this offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The lines from one `[` header to the next, which are parsed on their own.
struct Section {
    lines_before: usize,
    text: String,
}

fn sections(text: &str) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut section = Section { lines_before: 0, text: String::new() };
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if line.trim_start().starts_with('[') {
            sections.push(section);
            section = Section { lines_before: index, text: String::new() };
        }
        section.text.push_str(line);
    }
    sections.push(section);
    sections
}

impl Section {
    fn entries(&self) -> Vec<Result<Entry, BrokenEntry>> {
        let document = match Document::parse(&self.text) {
            Ok(document) => document,
            Err(error) => {
                let offset = error.span().unwrap_or_default().start;
                return vec![Err(self.broken(offset, ComboFault::Syntax(tidy(error.message(), QUOTE_LIMIT))))];
            }
        };
        let mut entries = Vec::new();
        for (key, item) in document.iter() {
            let offset = offset_of(document.as_table(), key);
            match tables_in(item) {
                Some(tables) if key == "combo" => {
                    entries.extend(tables.into_iter().map(|table| self.entry(table, offset)));
                }
                _ => entries.push(Err(self.broken(offset, ComboFault::UnknownField(tidy(key, QUOTE_LIMIT))))),
            }
        }
        entries
    }

    /// A missing field is reported at the offset `header`, where the entry begins.
    fn entry(&self, table: &dyn TableLike, header: usize) -> Result<Entry, BrokenEntry> {
        let broken = |offset: usize, fault: ComboFault| {
            let mut broken = self.broken(offset, fault);
            if let Some(name) = table.get("name").and_then(Item::as_str) {
                broken.name = Some(name.trim().to_owned());
            }
            broken
        };
        for (field, value) in table.iter() {
            let fault = match value.as_str() {
                _ if !["name", "keys", "weapon"].contains(&field) => ComboFault::UnknownField(tidy(field, QUOTE_LIMIT)),
                None => ComboFault::NotText(field.to_owned()),
                Some(text) if text.contains(char::REPLACEMENT_CHARACTER) => ComboFault::NotUtf8,
                Some(_) => continue,
            };
            return Err(broken(offset_of(table, field), fault));
        }
        let text_of = |field: &str| table.get(field).and_then(Item::as_str);
        let required = |field: &'static str| text_of(field).ok_or_else(|| broken(header, ComboFault::Missing(field)));
        let weapon = match text_of("weapon").map(str::trim) {
            None | Some("") => None,
            Some(name) => {
                let unknown = || broken(offset_of(table, "weapon"), ComboFault::NotAWeapon(tidy(name, QUOTE_LIMIT)));
                Some(Weapon::named(name).ok_or_else(unknown)?)
            }
        };
        Ok(Entry {
            name: required("name")?.trim().to_owned(),
            name_line: self.line_at(offset_of(table, "name")),
            keys: required("keys")?.to_owned(),
            keys_line: self.line_at(offset_of(table, "keys")),
            weapon,
        })
    }

    fn broken(&self, offset: usize, fault: ComboFault) -> BrokenEntry {
        BrokenEntry { name: self.intended_name(), line: self.line_at(offset), fault }
    }

    /// What follows `name =`, which can be read even where its quotes are wrong.
    fn intended_name(&self) -> Option<String> {
        let mut fields = self.text.lines().filter_map(|line| line.split_once(['=', ':']));
        let (_, value) = fields.find(|(field, _)| field.trim().eq_ignore_ascii_case("name"))?;
        let mut pieces = value.split(['"', '\'', '“', '”', '«', '»', '#']).map(str::trim);
        pieces.find(|piece| !piece.is_empty()).map(|name| tidy(name, QUOTE_LIMIT))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.lines_before + line_at(&self.text, offset)
    }
}

/// The tables of `[[combo]]` headers, or of `combo = [{ … }]`.
fn tables_in(item: &Item) -> Option<Vec<&dyn TableLike>> {
    if let Some(tables) = item.as_array_of_tables() {
        return Some(tables.iter().map(|table| table as &dyn TableLike).collect());
    }
    item.as_array()?.iter().map(|value| Some(value.as_inline_table()? as &dyn TableLike)).collect()
}

/// Where the name of a field is written in its section.
fn offset_of(table: &dyn TableLike, field: &str) -> usize {
    table.key(field).and_then(|key| key.span()).unwrap_or_default().start
}
