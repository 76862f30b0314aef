//! Everything that the program says, in each language that has a folder under `assets/text`.
//!
//! A [`Language`] is one folder of Fluent files. A [`Locale`] holds the language that a command or a window has
//! chosen, and is installed on each thread that works for it. That is how `tr!` knows the language with no
//! argument for it, and so how errors can turn themselves into sentences through `Display`.

mod format;
mod language;
mod locale;

pub use fluent_bundle::FluentArgs;

pub use format::{cause, clock, date, day, decimal, local_time};
pub use language::Language;
pub use locale::{Locale, in_this_locale};

pub use crate::untrusted::{is_unsafe_to_show, tidy};

/// The text with this id in the current language: `tr!("ship-hit", ship = name)`.
///
/// Ids are always literals, so that a test can prove that each one exists.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args = $crate::text::FluentArgs::from_iter::<[(&str, ::fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]);
        $crate::text::Language::current().say($id, &args)
    }};
}
pub(crate) use tr;
