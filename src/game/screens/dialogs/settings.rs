//! The settings. Each change applies at once.

use std::fmt::Display;
use std::str::FromStr;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Slider, Ui, vec2};

use crate::battle::NAME_LIMIT;
use crate::game::input::{Bindings, Rebinding, Slot, purpose};
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Fit, Sizing, panels};
use crate::game::{Overlay, Profile, theme};
use crate::keys::Key;
use crate::net::{Relays, Site};
use crate::platform::{self, IS_BROWSER};

use crate::settings::{Device, Sea, Settings};
use crate::text::{Language, tr};

const WIDTH: f32 = 920.0;
const NARROWEST_SECTION: f32 = 270.0;
/// The most characters in the field for an address.
const ADDRESS_LIMIT: usize = 200;
/// The room beside a slider for its number.
const SLIDER_NUMBER: f32 = 70.0;
const VOLUME_STEP: f64 = 5.0;
/// The sizes that the interface can be drawn at, in percent.
const SCALES: [u8; 4] = [75, 100, 125, 150];

/// The settings stand in columns, side by side as far as they fit.
#[derive(Clone, Copy)]
enum Section {
    Player,
    SightAndSound,
    Keys,
}

impl Section {
    const ALL: [Self; 3] = [Self::Player, Self::SightAndSound, Self::Keys];
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Overlay::Settings), |mut rebinding: ResMut<Rebinding>| rebinding.cancel())
        .add_dialog(Overlay::Settings, show);
}

fn show(
    mut page: Page,
    mut profile: ResMut<Profile>,
    mut rebinding: ResMut<Rebinding>,
    mut device: Local<Option<Device>>,
) {
    // These are copies, so that the profile counts as changed only when they do change.
    let mut settings = profile.settings.clone();
    let mut language = Language::current();
    let device = device.get_or_insert(Device::Keyboard);
    let is_closed = panels::closable_dialog(&page.context(), "settings", &tr!("settings"), WIDTH, |ui| {
        ui.spacing_mut().item_spacing = [26.0, 6.0].into();
        panels::grid(ui, Section::ALL.len(), NARROWEST_SECTION, |ui, index| {
            ui.spacing_mut().item_spacing.x = 4.0;
            match Section::ALL[index] {
                Section::Player => player(ui, &mut language, &mut settings),
                Section::SightAndSound => {
                    sight_and_sound(ui, &mut settings);
                    super::backup::buttons(ui, &mut page);
                }
                Section::Keys => keys(ui, device, &page.bindings, &mut rebinding, &mut settings),
            }
        });
    });
    if is_closed {
        page.send(Back);
    }
    if page.context().text_edit_focused() {
        rebinding.cancel();
    }
    if settings != profile.settings {
        profile.settings = settings;
    }
    if language != Language::current() {
        profile.speak(language);
    }
}

fn player(ui: &mut Ui, language: &mut Language, settings: &mut Settings) {
    ui.caption(&tr!("settings-language"));
    ui.choice(language, Language::offered(), Language::own_name);
    ui.caption(&tr!("settings-name"));
    ui.field(&mut settings.name, &tr!("settings-name-hint"), NAME_LIMIT);
    ui.caption(&tr!("settings-relay"));
    address_field::<Relays>(ui, &mut settings.relay, &tr!("settings-relay-hint"));
    if !IS_BROWSER {
        ui.caption(&tr!("settings-site"));
        address_field::<Site>(ui, &mut settings.site, &tr!("settings-site-hint"));
    }
    ui.caption(&tr!("guide-battle"));
    ui.check(&mut settings.combos_in_battle, tr!("settings-combos"));
    ui.check(&mut settings.same_price, tr!("settings-same-price"));
    ui.check(&mut settings.letters, tr!("settings-letters"));
    ui.check(&mut settings.hints, tr!("settings-hints"));
}

/// A field that may be empty, and otherwise says why it does not hold an `Address`.
fn address_field<Address: FromStr<Err: Display>>(ui: &mut Ui, text: &mut String, hint: &str) {
    ui.field(text, hint, ADDRESS_LIMIT);
    if !text.trim().is_empty()
        && let Err(error) = text.parse::<Address>()
    {
        ui.paragraph(error.to_string(), theme::ALARM);
    }
}

fn sight_and_sound(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().slider_width = ui.available_width() - SLIDER_NUMBER;
    for (name, volume) in [(tr!("settings-volume"), &mut settings.volume), (tr!("settings-music"), &mut settings.music)]
    {
        ui.caption(&name);
        let slider = ui.add(Slider::new(volume, Settings::VOLUMES).step_by(VOLUME_STEP).suffix("%"));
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
    ui.choice(&mut settings.scale, &SCALES, |percent| format!("{percent}%"));
    ui.note(tr!("settings-scale-limit"));
    ui.add_space(6.0);
    if platform::can_fill_screen() {
        ui.check(&mut settings.full_screen, tr!("settings-full-screen"));
    }
    ui.check(&mut settings.reduced_motion, tr!("settings-calm"));
}

fn keys(ui: &mut Ui, device: &mut Device, bindings: &Bindings, rebinding: &mut Rebinding, settings: &mut Settings) {
    ui.caption(&tr!("settings-keys"));
    ui.choice(device, &[Device::Keyboard, Device::Pad], |device| match device {
        Device::Keyboard => tr!("settings-keyboard"),
        Device::Pad => tr!("settings-pad"),
    });
    let device = *device;
    ui.spacing_mut().item_spacing = [4.0, 2.0].into();
    for key in Key::ALL {
        panels::side_by_side(ui, |[name, first, second]| {
            let (_, area) = name.allocate_space(vec2(name.available_width(), name.row_height()));
            let font = theme::regular(13.0);
            name.painter().fitted(
                area.left_center(),
                Align2::LEFT_CENTER,
                &purpose(key),
                font,
                theme::QUIET,
                area.width(),
            );
            slot_button(first, Slot { device, key, index: 0 }, bindings, rebinding);
            slot_button(second, Slot { device, key, index: 1 }, bindings, rebinding);
        });
    }
    ui.add_space(4.0);
    if ui.vertical_centered_justified(|ui| ui.plain(tr!("settings-usual-keys"))).inner.clicked() {
        settings.reset_bindings(device);
    }
}

/// Shows what is bound in a slot. A click waits for a press to bind there, and another click stops waiting.
fn slot_button(ui: &mut Ui, slot: Slot, bindings: &Bindings, rebinding: &mut Rebinding) {
    let is_waiting = rebinding.slot() == Some(slot);
    let label =
        if is_waiting { tr!("settings-press") } else { bindings.slot_label(slot).unwrap_or_else(|| "–".into()) };
    let ink = if is_waiting { theme::ACCENT } else { theme::TEXT };
    // A row of one cell. Its share of the width is over 1, so that the label may run a little into the padding.
    let button = ui.row(true, &[(&label, ink, 1.1)]);
    ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(format!("{}: {label}", purpose(slot.key))));
    if button.clicked() {
        if is_waiting {
            rebinding.cancel();
        } else {
            rebinding.begin(slot);
        }
    }
}
