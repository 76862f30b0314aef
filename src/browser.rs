//! Starts the game in a web page, as `cli` does on a desktop.

use std::panic;

use wasm_bindgen::prelude::*;

use crate::game::{self, Opening, Profile, Screen, engine};
use crate::settings::Settings;
use crate::storage::{Folders, without_folders};
use crate::text::{Language, Locale};
use crate::{combo_file, log};

#[wasm_bindgen(raw_module = "./failures.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchForFailures)]
    fn watch_for_failures();

    #[wasm_bindgen(js_name = tellOfCrash)]
    fn tell_of_crash();
}

/// Starts the game on the page's canvas, and returns while it runs. The page's storage must be open by now.
#[wasm_bindgen]
pub fn play() {
    let folders = Folders::of_user();
    log::install(&folders);
    tell_of_failures();
    let profile = load_profile(folders);
    let mut app = engine::on_canvas();
    game::install(&mut app, profile, Opening::Screen(Screen::Menu));
    app.run();
}

/// A game that has stopped leaves its last picture on the canvas, so the page must say what happened.
fn tell_of_failures() {
    watch_for_failures();
    let log_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        tell_of_crash();
        log_panic(panic);
    }));
}

/// Reads the player's settings and combos, and chooses the language.
fn load_profile(folders: Folders) -> Profile {
    let (mut settings, settings_faults) = Settings::load(&folders);
    // A page may fill the screen only in answer to a click, so it never begins that way.
    settings.full_screen = false;
    let locale = Locale::new(settings.language.unwrap_or_else(Language::of_system));
    locale.clone().put_in_force_by_default();

    let (combos, combos_fault) = combo_file::load(&folders);
    let mut warnings: Vec<String> = settings_faults.iter().map(without_folders).collect();
    warnings.extend(combos_fault.iter().map(without_folders));
    Profile { settings, combos, warnings, locale, ..Profile::new(folders) }
}
