//! Which language a command or a window speaks, and how its threads find that out.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Language;

/// The locale of every thread that was given none of its own, such as a library's thread that reports a panic.
static PROGRAM_LOCALE: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static THREAD_LOCALE: RefCell<Option<Locale>> = const { RefCell::new(None) };
}

/// A choice of language. Its clones share the choice, so a change reaches every thread that uses one of them.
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
        let own = THREAD_LOCALE.try_with(|own| own.borrow().clone()).unwrap_or_default();
        own.or_else(|| PROGRAM_LOCALE.get().cloned()).unwrap_or_default()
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
        PROGRAM_LOCALE.get_or_init(|| self);
    }

    /// Makes this the locale that `tr!` uses on this thread from now on.
    pub fn put_in_force(&self) {
        replace_thread_locale(Some(self.clone()));
    }

    /// Makes this the locale that `tr!` uses on this thread until `work` is done.
    pub fn while_in_force<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = replace_thread_locale(Some(self.clone()));
        let result = work();
        replace_thread_locale(before);
        result
    }
}

/// Sets this thread's own locale, and gives the one that it had.
fn replace_thread_locale(locale: Option<Locale>) -> Option<Locale> {
    THREAD_LOCALE.try_with(|own| own.replace(locale)).unwrap_or_default()
}

/// Wraps `work` so that it uses this thread's locale, on whichever thread it is run.
///
/// Without this, the thread uses the process-wide locale, which is wrong when a test runs several Bevy apps, each
/// with its own.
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
    fn a_thread_goes_back_to_its_own_locale_after_work_in_another() {
        assert_eq!(Locale::new(spanish()).while_in_force(|| tr!("settings")), "Ajustes");
        assert_eq!(tr!("settings"), "Settings");
    }
}
