//! The forms for hosting and joining an online match, and the parts of them that a desktop and a browser share.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
#[cfg(target_family = "wasm")]
pub use browser::plugin;
#[cfg(not(target_family = "wasm"))]
pub use native::plugin;

use super::form::{Filled, NotReady};
use crate::battle::{NAME_LIMIT, Ruleset};
use crate::game::Profile;
use crate::game::widgets::Controls;
use crate::net::Code;
use crate::platform::IS_BROWSER;
use crate::session::{Against, SessionError};
use crate::text::{Language, tr};

/// The words in an invitation's code.
const CODE_WORDS: usize = 6;

/// The name that the friend will see. It is kept in the settings, unless the command line gave one.
fn ask_name(ui: &mut Ui, profile: &mut ResMut<Profile>) {
    let mut name = profile.overrides.name.clone().unwrap_or_else(|| profile.settings.name.clone());
    ui.caption(&tr!("settings-name"));
    if ui.field(&mut name, &tr!("setup-name-hint"), NAME_LIMIT).changed() {
        match &mut profile.overrides.name {
            Some(given) => *given = name,
            None => profile.settings.name = name,
        }
    }
}

/// A match by invitation, with a new code.
fn new_invitation(rules: Ruleset) -> Filled {
    match Code::random(Language::current()) {
        Ok(code) => Ok(Against::Invite { code, rules }),
        Err(error) => Err(NotReady::Mistake(SessionError::NoEntropy(error).to_string())),
    }
}

/// The match that the first field of the form for joining leads to, or why the form cannot be sent yet.
fn read_destination(text: &str, password: Option<String>, is_typing: bool) -> Filled {
    if text.trim().is_empty() {
        return Err(NotReady::Incomplete);
    }
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).count();
    let mistake = match Against::joining(text, password) {
        Ok(Against::Join { .. }) if IS_BROWSER => tr!("join-not-code"),
        Ok(against) => return Ok(against),
        Err(error) => error.to_string(),
    };
    // Half a code is no mistake yet.
    Err(if is_typing && words < CODE_WORDS { NotReady::Incomplete } else { NotReady::Mistake(mistake) })
}
