//! The card beside the board while ships are placed: the buttons, and the rules that they are placed for.

use bevy_egui::egui::Ui;

use crate::battle::Mode;
use crate::duel::{Intent, Phase};
use crate::game::messages::PlayerIntent;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::screens::voyage::{self, OpenLogbook};
use crate::game::theme;
use crate::game::widgets::{Controls, Sizing, panels};
use crate::keys::Key;
use crate::sentences::Describe;
use crate::sentences::battle::explain_rules;
use crate::text::tr;

const START_BUTTON_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live, logbook: &OpenLogbook) {
    start_button(ui, page, live, START_BUTTON_HEIGHT);
    if may_turn(live) {
        panels::side_by_side(ui, |[left, right]| {
            random_button(left, page);
            turn_button(right, page, live);
        });
    } else {
        random_button(ui, page);
    }
    rules(ui, live, logbook);
}

pub fn may_turn(live: &Live) -> bool {
    live.state.setup.rules.directions().len() > 1
}

fn is_all_placed(live: &Live) -> bool {
    live.status.phase == Phase::Confirming
}

pub fn start_button(ui: &mut Ui, page: &mut Page, live: &Live, height: f32) {
    // `hero` is the large button for the main thing that a screen is for.
    let words = if live.state.setup.mode.is_hiding() { tr!("hunt-hide-done") } else { tr!("placing-start") };
    let start = ui.add_enabled_ui(is_all_placed(live), |ui| ui.hero(&words, height));
    page.on(start.inner, PlayerIntent(Intent::Ready));
}

/// Whether a button should name its key. That is of no use to a finger, and a phone has no room for it.
fn names_keys(ui: &Ui) -> bool {
    !ui.is_touch() && !ui.is_phone()
}

pub fn random_button(ui: &mut Ui, page: &mut Page) {
    let key = page.bindings.label(Key::Space);
    let words = if names_keys(ui) { tr!("placing-random", key = key) } else { tr!("placing-random-short") };
    page.on(ui.plain(words), PlayerIntent(Intent::Shuffle));
}

pub fn turn_button(ui: &mut Ui, page: &mut Page, live: &Live) {
    let key = page.bindings.label(Key::K);
    let words = if names_keys(ui) { tr!("placing-turn", key = key) } else { tr!("placing-turn-short") };
    // There is no ship in hand to turn.
    if is_all_placed(live) {
        ui.disable();
    }
    page.on(ui.plain(words), PlayerIntent(Intent::Turn));
}

/// In a battle of a voyage, what is known of the captain takes the place of the rules. A hunt explains itself.
pub fn rules(ui: &mut Ui, live: &Live, logbook: &OpenLogbook) {
    match live.state.setup.mode {
        Mode::Voyage(encounter) => return voyage::battle::notes(ui, encounter.captain, &live.state, logbook),
        mode if mode.is_hiding() => return ui.paragraph(tr!("hunt-hide-about"), theme::TEXT),
        Mode::Hunt(_) => return,
        _ => {}
    }
    let rules = live.state.setup.rules;
    ui.caption(&rules.describe());
    ui.spacing_mut().item_spacing.y = 5.0;
    for line in explain_rules(rules) {
        ui.paragraph(line, theme::TEXT);
    }
}
