//! The choice of rules: a card for each preset, and controls that set the fleet, turns and clock one by one.

use bevy_egui::egui::{self, Align, Align2, Ui, Vec2, text::LayoutJob, vec2};

use crate::battle::{Costs, FleetKind, Preset, Ruleset, Turns};
use crate::game::theme;
use crate::game::widgets::{Controls, Fit, panels, pictures};
use crate::sentences::Describe;
use crate::text::tr;

/// The time limits that are offered, in seconds for each action. `None` is no limit.
const CLOCKS: [Option<u16>; 4] = [None, Some(5), Some(15), Some(30)];
/// The room round a card's picture, and under it for its words.
const PICTURE_MARGIN: f32 = 8.0;
const WORDS_HEIGHT: f32 = 78.0;
/// How much narrower than the card its words are.
const WORDS_MARGIN: f32 = 10.0;
const NARROWEST_CARD: f32 = 148.0;
/// The least width of the controls for one part of a ruleset.
const NARROWEST_PART: f32 = 260.0;

pub fn choose(ui: &mut Ui, rules: &mut Ruleset) {
    panels::grid(ui, Preset::ALL.len(), NARROWEST_CARD, |cell, index| {
        let preset = Preset::ALL[index];
        if card(cell, preset, rules.preset() == Some(preset)).clicked() {
            *rules = Ruleset { clock: rules.clock, ..preset.rules() };
        }
    });
    mix(ui, rules);
}

fn card(ui: &mut Ui, preset: Preset, is_chosen: bool) -> egui::Response {
    let about = match preset {
        Preset::Arcade => tr!("preset-arcade"),
        Preset::Classic => tr!("preset-classic"),
        Preset::Grand => tr!("preset-grand"),
        Preset::Paper => tr!("preset-paper"),
        Preset::Salvo => tr!("preset-salvo"),
    };
    let sector_size = ((ui.available_width() - 2.0 * PICTURE_MARGIN) / pictures::PRESET.x).floor();
    let size = pictures::PRESET * sector_size;
    let name = preset.describe();
    let height = PICTURE_MARGIN + size.y + WORDS_HEIGHT;
    ui.tile(is_chosen, height, &format!("{name}. {about}"), |painter, area| {
        let picture = Align2::CENTER_TOP.anchor_size(area.center_top() + vec2(0.0, PICTURE_MARGIN), size);
        pictures::preset(painter, picture, preset);
        let ink = if is_chosen { theme::ACCENT } else { theme::TEXT };
        let under_picture = picture.center_bottom() + vec2(0.0, 5.0);
        let written = painter.fitted(under_picture, Align2::CENTER_TOP, &name, theme::loud(18.0), ink, size.x);
        let mut lines =
            LayoutJob::simple(about.clone(), theme::regular(12.0), theme::TEXT, area.width() - WORDS_MARGIN);
        lines.halign = Align::Center;
        painter.galley(written.center_bottom() + vec2(0.0, 2.0), painter.layout_job(lines), theme::TEXT);
    })
}

/// The controls for the separate parts of a ruleset. They keep it valid: paper ships may never touch, and salvos allow
/// no weapons.
fn mix(ui: &mut Ui, rules: &mut Ruleset) {
    ui.spacing_mut().item_spacing = vec2(20.0, 6.0);
    let parts = [choose_fleet, choose_turns, choose_clock];
    panels::grid(ui, parts.len(), NARROWEST_PART, |column, index| {
        column.spacing_mut().item_spacing.x = 4.0;
        parts[index](column, rules);
    });
    ui.spacing_mut().item_spacing = Vec2::splat(theme::SPACING);
}

fn choose_fleet(ui: &mut Ui, rules: &mut Ruleset) {
    ui.caption(&tr!("setup-fleet"));
    ui.choice(&mut rules.fleet, &FleetKind::ALL, |fleet| {
        tr!("setup-ships", count = Ruleset { fleet, ..Ruleset::CLASSIC }.ships().len())
    });
    rules.apart |= rules.fleet == FleetKind::Paper;
    ui.add_enabled_ui(rules.fleet != FleetKind::Paper, |ui| ui.check(&mut rules.apart, tr!("setup-apart")));
}

fn choose_turns(ui: &mut Ui, rules: &mut Ruleset) {
    ui.caption(&tr!("setup-turns"));
    ui.choice(&mut rules.turns, &Turns::ALL, |turns| match turns {
        Turns::Alternate => tr!("setup-alternate"),
        Turns::Again => tr!("setup-again"),
        Turns::Salvo => tr!("setup-salvo"),
    });
    let mut has_weapons = rules.weapons.is_some() && rules.turns != Turns::Salvo;
    ui.add_enabled_ui(rules.turns != Turns::Salvo, |ui| ui.check(&mut has_weapons, tr!("setup-weapons")));
    rules.weapons = has_weapons.then_some(Costs::CURRENT);
}

fn choose_clock(ui: &mut Ui, rules: &mut Ruleset) {
    ui.caption(&tr!("setup-clock"));
    ui.choice(&mut rules.clock, &CLOCKS, |clock| {
        clock.map_or_else(|| tr!("setup-no-clock"), |seconds| format!("{seconds} s"))
    });
}
