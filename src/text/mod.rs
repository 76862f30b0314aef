//! Everything the program says, in Spanish and English.
//!
//! The texts are Fluent files under `assets/text`. As with a locale, the whole process speaks one
//! language at a time, so errors can turn themselves into sentences through `Display`.

mod format;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

pub use format::{cause, clock, date};

pub use crate::untrusted::{steers, tidy};

/// The text with this id in the current language: `tr!("ship-hit", ship = name)`.
///
/// Ids are always literals, so that a test can prove that each one exists in both languages.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args = $crate::text::FluentArgs::from_iter::<[(&str, ::fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]);
        $crate::text::Language::current().say($id, &args)
    }};
}
pub(crate) use tr;

macro_rules! source {
    ($language:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/text/", $language, "/", $file, ".ftl")), "\n"),*)
    };
    ($language:literal) => {
        source!($language: "battle", "classroom", "combos", "commands", "fight", "files", "invite", "online", "play", "record", "review", "rules", "window")
    };
}

/// The one place that holds the texts, and which of them the process speaks.
struct Locale {
    is_spanish: AtomicBool,
    /// For each [`Language`].
    bundles: [LazyLock<Bundle>; 2],
}

static LOCALE: Locale = Locale {
    is_spanish: AtomicBool::new(false),
    bundles: [LazyLock::new(|| bundle("es", source!("es"))), LazyLock::new(|| bundle("en", source!("en")))],
};

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Es,
    En,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        ["es", "en"][self as usize]
    }

    /// The first of the user's languages that the program speaks, or else English.
    pub fn of_system() -> Self {
        let spoken = |locale: String| match locale.split(['-', '_']).next()? {
            "es" => Some(Self::Es),
            "en" | "C" | "POSIX" => Some(Self::En),
            _ => None,
        };
        sys_locale::get_locales().find_map(spoken).unwrap_or(Self::En)
    }

    pub fn current() -> Self {
        if LOCALE.is_spanish.load(Ordering::Relaxed) { Self::Es } else { Self::En }
    }

    pub fn make_current(self) {
        LOCALE.is_spanish.store(self == Self::Es, Ordering::Relaxed);
    }

    /// The language's name for itself.
    pub fn endonym(self) -> &'static str {
        ["Español", "English"][self as usize]
    }

    /// Formats one text. An unknown id stands for itself.
    pub fn say(self, id: &str, args: &FluentArgs) -> String {
        let bundle = &LOCALE.bundles[self as usize];
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(locale: &str, source: &str) -> Bundle {
    let resource = FluentResource::try_new(source.to_owned()).expect("the built-in texts parse");
    let mut bundle = Bundle::new_concurrent(locale.parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    // Isolation marks show up as boxes in terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no built-in text is defined twice");
    bundle
}
