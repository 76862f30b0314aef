//! The screen of a live match.

mod opponent;
mod prompt;
mod result;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::{Mode, Side};
use crate::duel::{Intent, Phase};
use crate::game::messages::PlayerIntent;
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, log, panels};
use crate::game::{Overlay, Profile, Screen, theme};
use crate::keys::{Combo, Key};
use crate::text::tr;
use opponent::OpponentPanel;

/// The shots after which the first match stops giving hints.
const HINTED_SHOTS: usize = 12;
const COMBOS_IN_VIEW: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Battle, show);
}

fn show(mut page: Page, live: If<Res<Live>>, mut profile: ResMut<Profile>, mut panel: Local<OpponentPanel>) {
    let ui = &mut page.window();
    if panels::top(ui, &prompt::heading(&live, &page.stage, &page.bindings), Some(tr!("menu"))) {
        page.navigator.open(Overlay::Pause);
    }
    panels::side(ui, |ui| {
        if live.state.setup.mode == Mode::Online && !opponent::is_alone(&live) {
            panel.chat(ui, &mut page, &live);
        }
        panels::scrolling(ui, |ui| {
            opponent::show(ui, &live);
            if page.stage.ending().is_some() {
                result::show(ui, &mut page, &live);
                if profile.settings.hints {
                    profile.settings.hints = false;
                }
            } else {
                if live.status.phase.is_placing() {
                    placing(ui, &mut page, &live);
                }
                panel.invitation(ui, &mut page, &live);
                if profile.settings.hints && !opponent::is_alone(&live) {
                    hint(ui, &page, &live, &profile);
                }
                combos(ui, &page, &profile);
            }
            log::shots(ui, &page.stage, usize::MAX);
        });
    });
    page.boards(ui, true);
}

fn placing(ui: &mut Ui, page: &mut Page, live: &Live) {
    ui.caption(&tr!("console-fleet"));
    let start = ui.add_enabled_ui(live.status.phase == Phase::Confirming, |ui| ui.primary(tr!("placing-start")));
    page.on(start.inner, PlayerIntent(Intent::Ready));
    page.on(ui.plain(tr!("placing-random", key = page.bindings.label(Key::Space))), PlayerIntent(Intent::Shuffle));
    if live.state.setup.rules.directions().len() > 1 {
        page.on(ui.plain(tr!("placing-turn", key = page.bindings.label(Key::K))), PlayerIntent(Intent::Turn));
    }
}

/// The combos that exist. A long list folds away, so that the log stays in view.
fn combos(ui: &mut Ui, page: &Page, profile: &Profile) {
    let list = |ui: &mut Ui, combos: &[Combo]| {
        for combo in combos {
            ui.pair(&combo.name, &page.bindings.labels(&combo.keys));
        }
    };
    let all = profile.combos.iter().as_slice();
    let (first, rest) = all.split_at(all.len().min(COMBOS_IN_VIEW));
    ui.caption(&tr!("combos"));
    list(ui, first);
    if !rest.is_empty() {
        ui.collapsing(tr!("combos-more", count = rest.len()), |ui| list(ui, rest));
    }
}

/// One thing worth knowing at this point of a first match.
fn hint(ui: &mut Ui, page: &Page, live: &Live, profile: &Profile) {
    let label = |key: Key| page.bindings.label(key);
    let text = match live.state.shots_by(Side::Player).count() {
        _ if live.status.phase.is_placing() => tr!("hint-placing", lift = label(Key::L)),
        0..3 => tr!("hint-markers"),
        3..7 => tr!("hint-pencil", pencil = label(Key::L), next = label(Key::Space), stride = label(Key::Shift)),
        7..HINTED_SHOTS => {
            let Some(combo) = profile.combos.iter().next() else { return };
            tr!("hint-combo", keys = page.bindings.labels(&combo.keys), name = combo.name.as_str())
        }
        _ => return,
    };
    ui.caption(&tr!("hint"));
    ui.paragraph(text, theme::TEXT);
}
