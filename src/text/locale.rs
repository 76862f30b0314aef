//! Which language a command or a window speaks, and how its threads come to know.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Language;

/// The locale of every thread that was given none of its own, such as a library's thread that reports a panic.
static OF_PROGRAM: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static OF_THREAD: RefCell<Option<Locale>> = const { RefCell::new(None) };
}

/// A choice of language. Its clones share the choice, so a change reaches every thread that has one in force.
#[derive(Clone, Debug)]
pub struct Locale {
    offered: &'static [Language],
    chosen: Arc<Mutex<Language>>,
}

impl Default for Locale {
    fn default() -> Self {
        Self::new(Language::fallback())
    }
}

impl Locale {
    /// A locale that speaks `language`, and offers those that are built in.
    pub fn new(language: Language) -> Self {
        Self::offering(Language::built_in(), language)
    }

    /// A locale that speaks `language`, and can be changed to any of `offered`.
    pub fn offering(offered: &'static [Language], language: Language) -> Self {
        Self { offered, chosen: Arc::new(Mutex::new(language)) }
    }

    /// The locale that is in force: this thread's own, or else the program's, or else one that speaks English.
    pub fn current() -> Self {
        // A thread that is ending may have dropped its own already.
        let own = OF_THREAD.try_with(|own| own.borrow().clone()).unwrap_or_default();
        own.or_else(|| OF_PROGRAM.get().cloned()).unwrap_or_default()
    }

    pub fn offered(&self) -> &'static [Language] {
        self.offered
    }

    pub fn language(&self) -> Language {
        *self.chosen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn choose(&self, language: Language) {
        *self.chosen.lock().unwrap_or_else(PoisonError::into_inner) = language;
    }

    /// Makes this the locale of every thread that has none of its own. Only the first call has an effect.
    pub fn put_in_force_by_default(self) {
        OF_PROGRAM.get_or_init(|| self);
    }

    /// Makes this thread speak for this locale from now on.
    pub fn put_in_force(&self) {
        replace_of_thread(Some(self.clone()));
    }

    /// Makes this thread speak for this locale until `work` is done.
    pub fn while_in_force<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = replace_of_thread(Some(self.clone()));
        let result = work();
        replace_of_thread(before);
        result
    }
}

/// Sets this thread's own locale, and gives the one that it had.
fn replace_of_thread(locale: Option<Locale>) -> Option<Locale> {
    OF_THREAD.try_with(|own| own.replace(locale)).unwrap_or_default()
}

/// Wraps `work` so that it speaks as this thread does, on whichever thread it is run.
///
/// Without this, another thread speaks for the program's locale, which is not the app's where a test runs several.
pub fn in_this_locale<T>(work: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
    let locale = Locale::current();
    move || locale.while_in_force(work)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::text::tr;

    fn spanish() -> Language {
        Language::named("es").unwrap()
    }

    #[test]
    fn a_thread_follows_the_locale_that_it_was_given_and_no_other() {
        let locale = Locale::default();
        locale.put_in_force();
        let follower = in_this_locale(|| tr!("settings"));
        locale.choose(spanish());
        assert_eq!(thread::spawn(follower).join().unwrap(), "Ajustes");
        assert_eq!(thread::spawn(|| tr!("settings")).join().unwrap(), "Settings");
    }

    #[test]
    fn a_borrowed_thread_goes_back_to_its_own_locale() {
        assert_eq!(Locale::new(spanish()).while_in_force(|| tr!("settings")), "Ajustes");
        assert_eq!(tr!("settings"), "Settings");
    }
}
