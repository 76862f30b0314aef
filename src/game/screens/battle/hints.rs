//! What a first match teaches, one thing at a time.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::Side;
use crate::duel::Phase;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::widgets::Controls;
use crate::game::{Profile, Step, theme};
use crate::keys::Key;
use crate::text::tr;

/// Each hint is shown until both sides have taken this many actions. The first explains the markers of hits and misses,
/// the second the pencil with which the player marks sectors, and the third combos.
const MARKERS_UNTIL: usize = 3;
const PENCIL_UNTIL: usize = 7;
const COMBO_UNTIL: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, retire.after(Step::Drive).run_if(resource_exists_and_changed::<Live>));
}

/// Turns hints off for good: the basic ones when a match has ended, and the weapon's once one has been fired.
fn retire(live: Res<Live>, mut profile: ResMut<Profile>) {
    if profile.settings.hints && live.state.ending.is_some() {
        profile.settings.hints = false;
    }
    if profile.settings.weapon_hint && live.state.shots_by(Side::Player).any(|shot| shot.part_of.weapon().is_some()) {
        profile.settings.weapon_hint = false;
    }
}

pub fn show(ui: &mut Ui, page: &Page, live: &Live, profile: &Profile) {
    if let Some(text) = first_weapon(page, profile) {
        ui.caption(&tr!("hint"));
        ui.paragraph(text, theme::ACCENT);
    } else if profile.settings.hints
        && let Some(text) = basics(page, live, profile)
    {
        ui.caption(&tr!("hint"));
        ui.paragraph(text, theme::TEXT);
    }
}

/// How to arm the cheapest weapon, once the meter can pay for it.
fn first_weapon(page: &Page, profile: &Profile) -> Option<String> {
    let state = &page.stage.state;
    let weapon = *state.loadout(Side::Player).first()?;
    let price = weapon.price(profile.settings.same_price);
    if !profile.settings.weapon_hint || state.meter(Side::Player) < price || page.stage.view.armed.is_some() {
        return None;
    }
    Some(match profile.combos.keys_of(weapon).filter(|_| profile.settings.combos_in_battle) {
        Some(keys) => tr!("hint-weapon-combo", weapon = weapon.to_string(), keys = page.bindings.labels(keys)),
        None => tr!("hint-weapon", weapon = weapon.to_string()),
    })
}

/// The hint for this stage of the match: about placing ships, and then the three that follow each other.
fn basics(page: &Page, live: &Live, profile: &Profile) -> Option<String> {
    let label = |key: Key| page.bindings.label(key);
    match live.status.phase {
        Phase::Confirming => return Some(tr!("hint-placing", lift = label(Key::L))),
        Phase::Placing(_) if live.state.setup.rules.directions().len() > 1 => {
            return Some(tr!("hint-turning", lift = label(Key::L)));
        }
        Phase::Placing(_) => return Some(tr!("hint-lifting", lift = label(Key::L))),
        _ => {}
    }
    match live.state.actions() as usize / 2 {
        0..MARKERS_UNTIL => Some(tr!("hint-markers")),
        MARKERS_UNTIL..PENCIL_UNTIL => {
            Some(tr!("hint-pencil", pencil = label(Key::L), next = label(Key::Space), stride = label(Key::Shift)))
        }
        PENCIL_UNTIL..COMBO_UNTIL if live.state.setup.rules.weapons.is_none() && profile.settings.combos_in_battle => {
            let combo = profile.combos.iter().next()?;
            Some(tr!("hint-combo", keys = page.bindings.labels(&combo.keys), name = combo.name.as_str()))
        }
        _ => None,
    }
}
