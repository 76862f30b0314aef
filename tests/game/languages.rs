//! A language is data, and each app speaks its own.

use bnv2::game::{Profile, Screen};
use bnv2::settings::Settings;
use bnv2::text::{self, Language, Locale};

use crate::rig::Rig;

/// The texts of a folder `assets/text/pt` whose translator has only begun.
const PORTUGUESE: &str = "
language-name = Português
format-decimal-mark = ,
format-date = { $month }/{ $year }
settings = Definições
";

/// The menu of a game that offers Portuguese between Spanish and English.
fn menu_with_portuguese() -> (Rig, Language) {
    let portuguese = Language::new("pt", PORTUGUESE);
    let offered = vec![Language::named("es").unwrap(), portuguese, Language::fallback()].leak();
    let mut rig = Rig::new(Screen::Menu);
    rig.app.world_mut().resource_mut::<Profile>().locale = Locale::offering(offered, Language::fallback());
    rig.settle();
    (rig, portuguese)
}

#[test]
fn a_third_language_is_chosen_in_the_settings_spoken_and_saved() {
    let (mut rig, portuguese) = menu_with_portuguese();
    rig.click("settings");
    rig.click_words("Português");
    assert!(rig.sees("Definições"));
    assert!(rig.sees("Close"), "what is not translated is in English");
    assert_eq!(text::decimal(2.5, 2), "2,50");
    assert_eq!(text::day(1_000_000_000), "09/2001");
    rig.until(|rig| Settings::load(&rig.folders).0.language == Some(portuguese));
    assert_eq!(Language::of_tag("pt_BR"), Some(portuguese));
}

#[test]
fn the_menus_button_goes_round_every_language() {
    let (mut rig, _) = menu_with_portuguese();
    for (button, settings) in [("Español", "Ajustes"), ("Português", "Definições"), ("English", "Settings")] {
        rig.click_words(button);
        assert!(rig.sees(settings), "after {button}: {:?}", rig.texts());
    }
}

#[test]
fn two_apps_speak_different_languages_at_once() {
    let mut spanish = Rig::new(Screen::Menu);
    let mut english = Rig::new(Screen::Menu);
    spanish.click_words("Español");
    english.settle();
    spanish.settle();
    assert!(spanish.sees("Ajustes"));
    assert!(english.sees("Settings"));
}
