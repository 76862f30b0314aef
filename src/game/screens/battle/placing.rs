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

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live) {
    let rules = live.state.setup.rules;
    let start = ui.add_enabled_ui(live.status.phase == Phase::Confirming, |ui| ui.hero(&tr!("placing-start"), 52.0));
    page.on(start.inner, PlayerIntent(Intent::Ready));
    let random = tr!("placing-random", key = page.bindings.label(Key::Space));
    if rules.directions().len() > 1 {
        let buttons =
            [(random, Intent::Shuffle), (tr!("placing-turn", key = page.bindings.label(Key::K)), Intent::Turn)];
        panels::split::<2>(ui, |ui, index| {
            // There is no ship in hand to turn.
            if index == 1 && live.status.phase == Phase::Confirming {
                ui.disable();
            }
            page.on(ui.plain(&buttons[index].0), PlayerIntent(buttons[index].1.clone()))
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
