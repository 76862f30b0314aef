//! The choice of rules: a card for each preset, and the parts to mix.

use bevy_egui::egui::{self, Align, Align2, Rect, Ui, text::LayoutJob, vec2};

use crate::battle::{Costs, FleetKind, Preset, Ruleset, Turns};
use crate::game::theme;
use crate::game::widgets::{Controls, Fit, panels, pictures};
use crate::sentences::Describe;
use crate::text::tr;

const CLOCKS: [Option<u16>; 4] = [None, Some(5), Some(15), Some(30)];

pub fn choose(ui: &mut Ui, rules: &mut Ruleset) {
    panels::split::<{ Preset::ALL.len() }>(ui, |ui, index| {
        let preset = Preset::ALL[index];
        if card(ui, preset, rules.preset() == Some(preset)).clicked() {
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
    let picture = pictures::PRESET * ((ui.available_width() - 16.0) / pictures::PRESET.x).floor();
    ui.tile(is_chosen, picture.y + 86.0, &format!("{}. {about}", preset.describe()), |painter, area| {
        let place = Rect::from_center_size(area.center_top() + vec2(0.0, 8.0 + picture.y / 2.0), picture);
        pictures::preset(painter, place, preset);
        let ink = if is_chosen { theme::ACCENT } else { theme::TEXT };
        let name = painter.fitted(
            place.center_bottom() + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
            &preset.describe(),
            theme::loud(18.0),
            ink,
            picture.x,
        );
        let line = LayoutJob {
            halign: Align::Center,
            ..LayoutJob::simple(about.clone(), theme::regular(12.0), theme::TEXT, picture.x + 6.0)
        };
        painter.galley(name.center_bottom() + vec2(0.0, 2.0), painter.layout_job(line), theme::TEXT);
    })
}

/// A part that the others rule out cannot be chosen, so the mix is always a ruleset.
fn mix(ui: &mut Ui, rules: &mut Ruleset) {
    ui.spacing_mut().item_spacing = vec2(20.0, 6.0);
    ui.columns_const(|[fleet, turns, clock]| {
        for (ui, caption) in
            [(&mut *fleet, tr!("setup-fleet")), (&mut *turns, tr!("setup-turns")), (&mut *clock, tr!("setup-clock"))]
        {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.caption(&caption);
        }
        fleet.choice(&mut rules.fleet, &FleetKind::ALL, |fleet| {
            tr!("setup-ships", count = Ruleset { fleet, ..Ruleset::CLASSIC }.ships().len())
        });
        rules.apart |= rules.fleet == FleetKind::Paper;
        fleet.add_enabled_ui(rules.fleet != FleetKind::Paper, |ui| ui.check(&mut rules.apart, tr!("setup-apart")));

        turns.choice(&mut rules.turns, &Turns::ALL, |turns| match turns {
            Turns::Alternate => tr!("setup-alternate"),
            Turns::Again => tr!("setup-again"),
            Turns::Salvo => tr!("setup-salvo"),
        });
        let mut has_weapons = rules.weapons.is_some() && rules.turns != Turns::Salvo;
        turns.add_enabled_ui(rules.turns != Turns::Salvo, |ui| ui.check(&mut has_weapons, tr!("setup-weapons")));
        rules.weapons = has_weapons.then_some(Costs::CURRENT);

        clock.choice(&mut rules.clock, &CLOCKS, |clock| {
            clock.map_or_else(|| tr!("setup-no-clock"), |seconds| format!("{seconds} s"))
        });
    });
    ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
}
