//! "How to play".

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Label, RichText, Ui};

use crate::battle::Weapon;
use crate::game::input::Bindings;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Sizing, panels};
use crate::game::{Overlay, Profile, theme};
use crate::keys::{COMBO_WINDOW, Key};
use crate::text::tr;

const WIDTH: f32 = 860.0;
const NARROWEST_COLUMN: f32 = 380.0;
/// This many combos are given as examples.
const EXAMPLES: usize = 3;
const KEYS_COLUMN_WIDTH: f32 = 96.0;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::Help, show);
}

fn show(mut page: Page, profile: Res<Profile>) {
    let is_closed = panels::closable_dialog(&page.context(), "help", &tr!("help"), WIDTH, |ui| {
        ui.spacing_mut().item_spacing = [28.0, 6.0].into();
        panels::grid(ui, 2, NARROWEST_COLUMN, |ui, column| {
            if column == 0 {
                introduction(ui, &page.bindings, &profile);
            } else if ui.is_touch() {
                gestures(ui);
            } else {
                controls(ui, &page.bindings);
            }
        });
    });
    if is_closed {
        page.send(Back);
    }
}

fn gestures(ui: &mut Ui) {
    ui.caption(&tr!("touch-guide-title"));
    for text in [tr!("touch-guide-board"), tr!("touch-guide-deck"), tr!("touch-guide-explain")] {
        ui.paragraph(text, theme::TEXT);
    }
}

fn introduction(ui: &mut Ui, bindings: &Bindings, profile: &Profile) {
    let mut examples = Vec::new();
    for combo in profile.combos.iter().take(EXAMPLES) {
        examples.push(format!("{}: {}.", combo.name, bindings.labels(&combo.keys)));
    }
    for (title, text) in [
        (tr!("guide-aim-title"), tr!("guide-aim")),
        (tr!("guide-boards-title"), tr!("guide-boards")),
        (tr!("combos"), tr!("guide-combos", limit = COMBO_WINDOW, examples = examples.join(" "))),
        (tr!("library"), tr!("guide-replays")),
    ] {
        ui.caption(&title);
        ui.paragraph(text, theme::TEXT);
    }
}

fn controls(ui: &mut Ui, bindings: &Bindings) {
    let mut weapon_keys: Vec<String> =
        Weapon::usual().iter().filter_map(|&weapon| bindings.weapon_label(weapon, Weapon::usual())).collect();
    weapon_keys.dedup();
    let battle = [
        (tr!("guide-click"), tr!("guide-click-does")),
        (tr!("guide-right-click"), tr!("guide-right-click-does")),
        (bindings.labels(&[Key::W, Key::A, Key::S, Key::D]), tr!("guide-move", stride = bindings.label(Key::Shift))),
        (bindings.label(Key::J), tr!("guide-click-does")),
        (bindings.label(Key::K), tr!("guide-turn")),
        (bindings.label(Key::L), tr!("guide-lift")),
        (bindings.label(Key::Space), tr!("guide-space")),
        (format!("{}, ESC", bindings.label(Key::Enter)), tr!("menu")),
        (weapon_keys.join(" "), tr!("guide-weapons")),
        ("TAB".into(), tr!("guide-tab")),
    ];
    let theatre = [
        ("SPACE".into(), tr!("guide-play")),
        ("← →".into(), tr!("guide-step")),
        ("↑ ↓".into(), tr!("guide-speed")),
        (tr!("guide-ends"), tr!("guide-ends-do")),
    ];
    let pad = [("RT".into(), tr!("guide-pad-weapon")), ("LT".into(), tr!("guide-tab")), ("SELECT".into(), tr!("back"))];
    table(ui, tr!("guide-battle"), &battle);
    table(ui, tr!("guide-theatre"), &theatre);
    table(ui, tr!("settings-pad"), &pad);
}

/// Each row has some keys, and what they do. One that has no keys is left out.
fn table(ui: &mut Ui, title: String, rows: &[(String, String)]) {
    ui.caption(&title);
    Grid::new(title).min_col_width(KEYS_COLUMN_WIDTH).min_row_height(16.0).spacing([8.0, 3.0]).show(ui, |ui| {
        for (keys, effect) in rows.iter().filter(|(keys, _)| !keys.is_empty()) {
            ui.label(RichText::new(keys).font(theme::bold(13.0)).color(theme::ACCENT));
            ui.add(Label::new(RichText::new(effect).size(13.0).color(theme::TEXT)).wrap());
            ui.end_row();
        }
    });
}
