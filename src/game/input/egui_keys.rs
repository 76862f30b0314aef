//! Changes which keys egui sees: some are made up for it, and some are kept from it.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::Rebinding;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, withhold.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// Sends egui a press of this key, and its release.
pub fn tap(input: &mut EguiInput, key: egui::Key, modifiers: egui::Modifiers) {
    for pressed in [true, false] {
        input.events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }
}

/// Keeps from egui the key that is being bound. It also keeps back the repeats of a held Enter or Space, which would
/// click whatever button their first press brought up.
fn withhold(egui: Single<(&mut EguiInput, &mut EguiContext)>, rebinding: Res<Rebinding>) {
    let (mut input, mut context) = egui.into_inner();
    let mut still_held = context.get_mut().input(|input| input.keys_down.clone());
    for event in &input.events {
        if let egui::Event::Key { key, pressed: false, .. } = event {
            still_held.remove(key);
        }
    }
    input.events.retain(|event| {
        let egui::Event::Key { key, pressed: true, .. } = event else { return true };
        let is_repeated_click = matches!(key, egui::Key::Enter | egui::Key::Space) && still_held.contains(key);
        !is_repeated_click && !rebinding.is_waiting()
    });
}
