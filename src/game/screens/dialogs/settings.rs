//! The settings. Each change applies at once.

use bevy::prelude::*;
use bevy_egui::egui::{Slider, Ui};

use crate::battle::NAME_LIMIT;
use crate::game::input::{Bindings, Rebinding};
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Profile, theme};
use crate::keys::Key;
use crate::settings::Settings;
use crate::text::{Language, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Overlay::Settings), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None)
        .add_dialog(Overlay::Settings, show);
}

fn show(mut page: Page, mut profile: ResMut<Profile>, mut rebinding: ResMut<Rebinding>) {
    let (mut settings, mut language) = (profile.settings.clone(), Language::current());
    panels::dialog(&page.context(), &tr!("settings"), 760.0, |ui| {
        ui.spacing_mut().item_spacing.x = 32.0;
        ui.columns_const(|[left, right]| {
            left.spacing_mut().item_spacing.x = 8.0;
            left.caption(&tr!("settings-language"));
            left.choice(&mut language, &[Language::Es, Language::En], |language| language.endonym().into());
            general(left, &mut settings);
            keys(right, &page.bindings, &mut rebinding, &mut settings);
        });
        ui.add_space(4.0);
        page.on(ui.primary(tr!("close")).lead(), Back);
    });
    if settings != profile.settings {
        profile.settings = settings;
    }
    if language != Language::current() {
        profile.speak(language);
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    ui.caption(&tr!("settings-name"));
    ui.field(&mut settings.name, &tr!("settings-name-hint"), NAME_LIMIT);
    ui.caption(&tr!("settings-volume"));
    ui.spacing_mut().slider_width = ui.available_width() - 80.0;
    ui.add(Slider::new(&mut settings.volume, Settings::VOLUMES).step_by(5.0).suffix("%"));
    ui.caption(&tr!("settings-scale"));
    // Not a slider, which would move under the pointer as it changed the scale.
    ui.choice(&mut settings.scale, &[75, 100, 125, 150], |percent| format!("{percent}%"));
    ui.note(tr!("settings-scale-limit"));
    ui.add_space(6.0);
    ui.check(&mut settings.full_screen, tr!("settings-full-screen"));
    ui.check(&mut settings.reduced_motion, tr!("settings-calm"));
    ui.check(&mut settings.hints, tr!("settings-hints"));
}

fn keys(ui: &mut Ui, bindings: &Bindings, rebinding: &mut Rebinding, settings: &mut Settings) {
    ui.caption(&tr!("settings-keys"));
    ui.spacing_mut().item_spacing = [4.0, 2.0].into();
    for key in Key::ALL {
        panels::split::<3>(ui, |ui, column| {
            let Some(slot) = column.checked_sub(1) else {
                ui.add_space(7.0);
                return ui.paragraph(purpose(key), theme::QUIET);
            };
            let is_waiting = rebinding.0 == Some((key, slot));
            let label = match bindings.codes(key).get(slot) {
                _ if is_waiting => tr!("settings-press"),
                Some(&code) => bindings.code_label(code),
                None => "–".into(),
            };
            if ui.row(true, &[(&label, if is_waiting { theme::ACCENT } else { theme::TEXT }, 1.1)]).clicked() {
                rebinding.0 = (!is_waiting).then_some((key, slot));
            }
        });
    }
    ui.add_space(4.0);
    if ui.vertical_centered_justified(|ui| ui.plain(tr!("settings-usual-keys"))).inner.clicked() {
        settings.keys.clear();
    }
}

/// What a key does in a battle, and where that differs, in the dojo.
fn purpose(key: Key) -> String {
    match key {
        Key::J => tr!("purpose-fire"),
        Key::K => tr!("purpose-turn"),
        Key::L => tr!("purpose-pencil"),
        Key::Space => tr!("purpose-next"),
        _ => key.meaning(),
    }
}
