//! A language: the texts of one folder.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unic_langid::LanguageIdentifier;

use super::{Locale, tr};

/// The name of each folder under `assets/text`, and the text of all its files. `build.rs` makes the list.
const FOLDERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/text_folders.rs"));

/// The folder that has every text.
const FALLBACK: &str = "en";

/// The languages, in the order in which they are offered: the translations by their ids, and then the fallback.
static BUILT_IN: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<Language> = FOLDERS.iter().map(|&(id, source)| Language::new(id, source)).collect();
    languages.sort_by_key(|language| (language.id() == FALLBACK, language.id()));
    languages
});

/// A language that the program can speak. It is stored and compared as its id.
#[derive(Clone, Copy)]
pub struct Language(&'static Texts);

struct Texts {
    id: &'static str,
    source: &'static str,
    /// Parsed when the first text is needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    /// The language of a folder named `id`, whose files hold `source`. It lasts as long as the process.
    pub fn new(id: &'static str, source: &'static str) -> Self {
        Self(Box::leak(Box::new(Texts { id, source, bundle: OnceLock::new() })))
    }

    /// One for each folder under `assets/text`.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// English, which stands in for a language or a text that is missing.
    pub fn fallback() -> Self {
        *BUILT_IN.last().expect("assets/text has the fallback's folder")
    }

    /// The language that this thread speaks.
    pub fn current() -> Self {
        Locale::current().language()
    }

    /// The languages that the player can choose from. They are the built-in ones, unless a test has supplied others.
    pub fn offered() -> &'static [Self] {
        Locale::current().offered()
    }

    /// The offered language that has this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::offered().iter().copied().find(|language| language.id() == id)
    }

    /// The first of the user's languages that is offered, or else the fallback.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or_else(Self::fallback)
    }

    /// The offered language for a system's tag, such as `pt-BR`: that of its region if there is one, or else `pt`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        if tag == "C" || tag == "POSIX" {
            return Some(Self::fallback());
        }
        let tag = tag.replace('_', "-");
        let without_region = tag.split('-').next()?;
        let find = |id: &str| Self::offered().iter().copied().find(|language| language.id().eq_ignore_ascii_case(id));
        find(&tag).or_else(|| find(without_region))
    }

    /// The name of its folder, which is also its name for `--lang` and in the settings.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// What its speakers call it.
    pub fn own_name(self) -> String {
        Locale::new(self).while_in_force(|| tr!("language-name"))
    }

    /// The offered language after this one. After the last comes the first.
    pub fn next(self) -> Self {
        let offered = Self::offered();
        let mut later = offered.iter().skip_while(|&&language| language != self).skip(1);
        later.next().or(offered.first()).copied().unwrap_or(self)
    }

    /// Formats one text. A text that this language lacks is said in the fallback, and an unknown id stands for itself.
    pub fn say(self, id: &str, args: &FluentArgs) -> String {
        self.format(id, args).or_else(|| Self::fallback().format(id, args)).unwrap_or_else(|| id.to_owned())
    }

    fn format(self, id: &str, args: &FluentArgs) -> Option<String> {
        let bundle = self.0.bundle.get_or_init(|| self.parse());
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }

    /// A text that does not parse is left out, and so comes from the fallback.
    fn parse(self) -> FluentBundle<FluentResource> {
        let resource = FluentResource::try_new(self.0.source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        // The id chooses the rules for plurals.
        let tag: LanguageIdentifier = self.id().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks show up as boxes in terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id).ok_or_else(|| de::Error::custom("not a language that is offered"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;

    #[test]
    fn each_folder_of_texts_is_a_language_with_a_name_of_its_own() {
        let folders = fs::read_dir("assets/text").unwrap().map(|entry| entry.unwrap().file_name());
        let folders: BTreeSet<String> = folders.map(|name| name.into_string().unwrap()).collect();
        let ids: BTreeSet<String> = Language::built_in().iter().map(|language| language.id().to_owned()).collect();
        let names: BTreeSet<String> = Language::built_in().iter().map(|language| language.own_name()).collect();
        assert_eq!(ids, folders);
        assert_eq!(names.len(), folders.len());
        assert_eq!(Language::fallback().id(), FALLBACK);
    }

    #[test]
    fn every_built_in_text_parses() {
        for &(id, source) in FOLDERS {
            let faults = FluentResource::try_new(source.to_owned()).err().map(|(_, faults)| faults);
            assert_eq!(faults, None, "in assets/text/{id}");
        }
    }

    #[test]
    fn a_text_that_a_language_lacks_or_garbles_is_said_in_english() {
        let partial = Locale::new(Language::new("it", "help = Aiuto\nclose = { \n"));
        let said = partial.while_in_force(|| [tr!("help"), tr!("close"), tr!("settings")]);
        assert_eq!(said, ["Aiuto", "Close", "Settings"]);
    }

    #[test]
    fn a_systems_tag_is_matched_with_or_without_its_region() {
        let id_of = |tag| Language::of_tag(tag).map(Language::id);
        assert_eq!(["es", "es-MX", "es_ES"].map(id_of), [Some("es"); 3]);
        assert_eq!(["en-GB", "C", "POSIX"].map(id_of), [Some("en"); 3]);
        assert_eq!(["tlh", ""].map(id_of), [None; 2]);
    }

    #[test]
    fn a_language_of_the_systems_own_region_is_preferred() {
        let offered = vec![Language::new("pt", ""), Language::new("pt-BR", "")].leak();
        let id_of = |tag| Language::of_tag(tag).map(Language::id);
        let locale = Locale::offering(offered, Language::fallback());
        let ids = locale.while_in_force(|| ["pt-BR", "pt_br", "pt-PT"].map(id_of));
        assert_eq!(ids, [Some("pt-BR"), Some("pt-BR"), Some("pt")]);
    }
}
