//! The settings. Each change applies at once.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Slider, Ui, vec2};

use crate::battle::NAME_LIMIT;
use crate::game::input::{Bindings, Rebinding, purpose};
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Fit, Lead, ROW, panels};
use crate::game::{Overlay, Profile, theme};
use crate::keys::Key;
use crate::net::Relays;
use crate::settings::{Device, Sea, Settings};
use crate::text::{Language, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Overlay::Settings), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None)
        .add_dialog(Overlay::Settings, show);
}

fn show(mut page: Page, mut profile: ResMut<Profile>, mut rebinding: ResMut<Rebinding>, mut is_pad: Local<bool>) {
    let (mut settings, mut language) = (profile.settings.clone(), Language::current());
    panels::dialog(&page.context(), &tr!("settings"), 920.0, |ui| {
        ui.spacing_mut().item_spacing = [26.0, 6.0].into();
        ui.columns_const(|[left, middle, right]| {
            for column in [&mut *left, &mut *middle, &mut *right] {
                column.spacing_mut().item_spacing.x = 4.0;
            }
            left.caption(&tr!("settings-language"));
            left.choice(&mut language, Language::offered(), Language::own_name);
            player(left, &mut settings);
            sight_and_sound(middle, &mut settings);
            right.caption(&tr!("settings-keys"));
            right.choice(&mut *is_pad, &[false, true], |is_pad| {
                if is_pad { tr!("settings-pad") } else { tr!("settings-keyboard") }
            });
            keys(
                right,
                if *is_pad { Device::Pad } else { Device::Keyboard },
                &page.bindings,
                &mut rebinding,
                &mut settings,
            );
        });
        ui.add_space(4.0);
        page.on(ui.primary(tr!("close")).lead(), Back);
    });
    if page.context().text_edit_focused() {
        rebinding.0 = None;
    }
    if settings != profile.settings {
        profile.settings = settings;
    }
    if language != Language::current() {
        profile.speak(language);
    }
}

fn player(ui: &mut Ui, settings: &mut Settings) {
    ui.caption(&tr!("settings-name"));
    ui.field(&mut settings.name, &tr!("settings-name-hint"), NAME_LIMIT);
    ui.caption(&tr!("settings-relay"));
    ui.field(&mut settings.relay, &tr!("settings-relay-hint"), 200);
    if let Some(error) = settings.relay.parse::<Relays>().err().filter(|_| !settings.relay.trim().is_empty()) {
        ui.paragraph(error.to_string(), theme::ALARM);
    }
    ui.caption(&tr!("guide-battle"));
    ui.check(&mut settings.combos_in_battle, tr!("settings-combos"));
    ui.check(&mut settings.same_price, tr!("settings-same-price"));
    ui.check(&mut settings.letters, tr!("settings-letters"));
    ui.check(&mut settings.hints, tr!("settings-hints"));
}

fn sight_and_sound(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().slider_width = ui.available_width() - 70.0;
    for (name, volume) in [(tr!("settings-volume"), &mut settings.volume), (tr!("settings-music"), &mut settings.music)]
    {
        ui.caption(&name);
        let slider = ui.add(Slider::new(volume, Settings::VOLUMES).step_by(5.0).suffix("%"));
        ui.ctx().accesskit_node_builder(slider.id, |node| node.set_label(name));
    }
    ui.caption(&tr!("settings-sea"));
    ui.choice(&mut settings.sea, &[Sea::Auto, Sea::Plain, Sea::Full], |sea| match sea {
        Sea::Auto => tr!("settings-sea-auto"),
        Sea::Plain => tr!("settings-sea-plain"),
        Sea::Full => tr!("settings-sea-full"),
    });
    ui.caption(&tr!("settings-scale"));
    // Not a slider, which would move under the pointer as it changed the scale.
    ui.choice(&mut settings.scale, &[75, 100, 125, 150], |percent| format!("{percent}%"));
    ui.note(tr!("settings-scale-limit"));
    ui.add_space(6.0);
    ui.check(&mut settings.full_screen, tr!("settings-full-screen"));
    ui.check(&mut settings.reduced_motion, tr!("settings-calm"));
}

fn keys(ui: &mut Ui, device: Device, bindings: &Bindings, rebinding: &mut Rebinding, settings: &mut Settings) {
    ui.spacing_mut().item_spacing = [4.0, 2.0].into();
    for key in Key::ALL {
        panels::split::<3>(ui, |ui, column| {
            let Some(slot) = column.checked_sub(1) else {
                let area = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
                ui.painter().fitted(
                    area.left_center(),
                    Align2::LEFT_CENTER,
                    &purpose(key),
                    theme::regular(13.0),
                    theme::QUIET,
                    area.width(),
                );
                return;
            };
            let is_waiting = rebinding.0 == Some((device, key, slot));
            let label = if is_waiting {
                tr!("settings-press")
            } else {
                bindings.slot_label(device, key, slot).unwrap_or_else(|| "–".into())
            };
            let button = ui.row(true, &[(&label, if is_waiting { theme::ACCENT } else { theme::TEXT }, 1.1)]);
            ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(format!("{}: {label}", purpose(key))));
            if button.clicked() {
                rebinding.0 = (!is_waiting).then_some((device, key, slot));
            }
        });
    }
    ui.add_space(4.0);
    if ui.vertical_centered_justified(|ui| ui.plain(tr!("settings-usual-keys"))).inner.clicked() {
        settings.reset_bindings(device);
    }
}
