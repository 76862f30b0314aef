//! Whether the browser keeps what is written, and whether this is still the tab that plays.

use wasm_bindgen::closure::Closure;

use super::script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// What is written is kept.
    Good,
    /// The browser has no more room for this site.
    Full,
    /// The browser stores nothing for this site, or has failed.
    Refused,
}

/// Whether [`committed`] would end at once.
pub fn is_committed() -> bool {
    script::is_committed()
}

/// Waits until all that has been written so far is stored, or has failed to be. In a tab that another has displaced it
/// never ends, so that nothing is sent from there.
pub async fn committed() {
    script::committed().await;
}

/// Calls `listener` whenever the health changes, and at once if it is not good.
pub fn watch_health(listener: impl Fn(Health) + 'static) {
    let listen = move |name: String| {
        listener(match name.as_str() {
            "good" => Health::Good,
            "full" => Health::Full,
            _ => Health::Refused,
        });
    };
    script::watch_health(Closure::<dyn Fn(String)>::new(listen).into_js_value());
}

/// Sets what the page says once the game has been opened in another tab. `words` gives the notice, and the label of
/// the button that takes the game back.
pub fn when_displaced(words: impl Fn() -> [String; 2] + 'static) {
    script::when_displaced(Closure::<dyn Fn() -> Vec<String>>::new(move || words().into()).into_js_value());
}
