//! The card beside the board while ships are placed: the buttons, and the rules that they are placed for.

use bevy_egui::egui::Ui;

use crate::duel::{Intent, Phase};
use crate::game::messages::PlayerIntent;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, panels};
use crate::keys::Key;
use crate::sentences::Describe;
use crate::sentences::battle::explain_rules;
use crate::text::tr;

const START_BUTTON_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live) {
    let rules = live.state.setup.rules;
    let is_all_placed = live.status.phase == Phase::Confirming;
    // `hero` is the large button for the main thing that a screen is for.
    let start = ui.add_enabled_ui(is_all_placed, |ui| ui.hero(&tr!("placing-start"), START_BUTTON_HEIGHT));
    page.on(start.inner, PlayerIntent(Intent::Ready));
    let random = tr!("placing-random", key = page.bindings.label(Key::Space));
    if rules.directions().len() > 1 {
        let turn = tr!("placing-turn", key = page.bindings.label(Key::K));
        panels::side_by_side(ui, |[left, right]| {
            page.on(left.plain(random), PlayerIntent(Intent::Shuffle));
            // There is no ship in hand to turn.
            if is_all_placed {
                right.disable();
            }
            page.on(right.plain(turn), PlayerIntent(Intent::Turn));
        });
    } else {
        page.on(ui.plain(random), PlayerIntent(Intent::Shuffle));
    }
    ui.caption(&rules.describe());
    ui.spacing_mut().item_spacing.y = 5.0;
    for line in explain_rules(rules) {
        ui.paragraph(line, theme::TEXT);
    }
}
