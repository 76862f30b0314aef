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
    /// Another tab has taken the files over. This one stores nothing more, and must send nothing more.
    Displaced,
}

impl Health {
    fn named(name: &str) -> Self {
        match name {
            "good" => Self::Good,
            "full" => Self::Full,
            "displaced" => Self::Displaced,
            _ => Self::Refused,
        }
    }
}

/// Waits until all that has been written so far is stored, or has failed to be. The health is good only if it was.
pub async fn committed() -> Health {
    Health::named(&script::committed().await.as_string().unwrap_or_default())
}

/// Calls `listener` whenever the health changes, and at once if it is not good. It hears of being displaced only if the
/// page stays open, because it holds something that was never stored.
pub fn watch_health(listener: impl Fn(Health) + 'static) {
    let listen = move |name: String| listener(Health::named(&name));
    script::watch_health(Closure::<dyn Fn(String)>::new(listen).into_js_value());
}

/// Sets what the page says once the game has been opened in another tab. `words` gives the notice, and the label of
/// the button that takes the game back.
pub fn set_notice_for_displaced_tab(words: impl Fn() -> [String; 2] + 'static) {
    script::set_notice_for_displaced_tab(
        Closure::<dyn Fn() -> Vec<String>>::new(move || words().into()).into_js_value(),
    );
}
