//! What a first match teaches, one thing at a time.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::{Side, Weapon};
use crate::duel::Phase;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::widgets::Controls;
use crate::game::{Profile, Step, theme};
use crate::keys::Key;
use crate::sentences::weapon_name;
use crate::text::tr;

/// Each hint is shown until both sides have taken this many actions. The first explains the markers of hits and misses,
/// the second the pencil with which the player marks sectors, and the third combos.
const MARKERS_UNTIL: usize = 3;
const PENCIL_UNTIL: usize = 7;
const COMBO_UNTIL: usize = 12;
/// A player who uses a finger is told how to take a shot back, before the pencil.
const CANCELLING_UNTIL: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, retire.after(Step::Drive).run_if(resource_exists_and_changed::<Live>));
}

/// Turns hints off for good: the basic ones when a match has ended, and the weapon's once one has been fired.
fn retire(live: Res<Live>, mut profile: ResMut<Profile>) {
    if profile.settings.hints && live.state.ending.is_some() && !live.state.setup.mode.is_hunting() {
        profile.settings.hints = false;
    }
    if profile.settings.weapon_hint && live.state.shots_by(Side::Player).any(|shot| shot.part_of.weapon().is_some()) {
        profile.settings.weapon_hint = false;
    }
}

pub fn show(ui: &mut Ui, page: &Page, live: &Live, profile: &Profile) {
    if let Some(text) = now(page, live, profile) {
        let is_about_weapon = first_weapon(page, profile).is_some();
        ui.caption(&tr!("hint"));
        ui.paragraph(text, if is_about_weapon { theme::ACCENT } else { theme::TEXT });
    }
}

/// The hint for this moment, if there is one.
pub fn now(page: &Page, live: &Live, profile: &Profile) -> Option<String> {
    match first_weapon(page, profile) {
        // The basics speak of a fleet and of an opponent, which a hunter does not have.
        None if profile.settings.hints && !live.state.setup.mode.is_hunting() => basics(page, live, profile),
        about_weapon => about_weapon,
    }
}

/// How to arm the cheapest weapon, once the meter can pay for it.
fn first_weapon(page: &Page, profile: &Profile) -> Option<String> {
    let state = &page.stage.state;
    let weapon = state.loadout(Side::Player).iter().copied().filter(Weapon::fires).min_by_key(Weapon::cost)?;
    let price = weapon.price(profile.settings.same_price);
    if !profile.settings.weapon_hint || state.meter(Side::Player) < price || page.stage.view.armed.is_some() {
        return None;
    }
    let is_touch = page.bindings.is_touch();
    let combo = profile.combos.combo_for(weapon).filter(|_| profile.settings.combos_in_battle);
    let weapon = weapon_name(weapon);
    Some(match combo.map(|combo| page.bindings.combo_label(&combo)) {
        Some(keys) if is_touch => tr!("touch-hint-weapon-combo", weapon = weapon, keys = keys),
        None if is_touch => tr!("touch-hint-weapon", weapon = weapon),
        Some(keys) => tr!("hint-weapon-combo", weapon = weapon, keys = keys),
        None => tr!("hint-weapon", weapon = weapon),
    })
}

/// The hint for this stage of the match: about placing ships, and then the three that follow each other.
fn basics(page: &Page, live: &Live, profile: &Profile) -> Option<String> {
    let label = |key: Key| page.bindings.label(key);
    let is_touch = page.bindings.is_touch();
    match live.status.phase {
        // The prompt says all that a finger needs to know.
        phase if phase.is_placing() && is_touch => return None,
        Phase::Confirming => return Some(tr!("hint-placing", lift = label(Key::L))),
        Phase::Placing(_) if live.state.setup.rules.directions().len() > 1 => {
            return Some(tr!("hint-turning", lift = label(Key::L)));
        }
        Phase::Placing(_) => return Some(tr!("hint-lifting", lift = label(Key::L))),
        _ => {}
    }
    match live.state.action_count() as usize / 2 {
        0..MARKERS_UNTIL => Some(tr!("hint-markers")),
        MARKERS_UNTIL..CANCELLING_UNTIL if is_touch => Some(tr!("touch-hint-cancel")),
        MARKERS_UNTIL..PENCIL_UNTIL if is_touch => Some(tr!("touch-hint-pencil")),
        MARKERS_UNTIL..PENCIL_UNTIL => {
            Some(tr!("hint-pencil", pencil = label(Key::L), next = label(Key::Space), stride = label(Key::Shift)))
        }
        PENCIL_UNTIL..COMBO_UNTIL if live.state.setup.rules.weapons.is_none() && profile.settings.combos_in_battle => {
            let combo = profile.combos.iter().next()?;
            let keys = page.bindings.labels(&combo.keys);
            let name = combo.name.as_str();
            if is_touch {
                return Some(tr!("touch-hint-combo", keys = keys, name = name));
            }
            Some(tr!("hint-combo", keys = keys, name = name))
        }
        _ => None,
    }
}
