//! The words for weapons, and for what scans and guards did.

use crate::battle::{FreeAction, Weapon};
use crate::text::tr;

/// What follows the name of a weapon at its larger size, on the screen and in the console.
pub const LARGER_SIGN: char = '+';

pub fn weapon_name(weapon: Weapon) -> String {
    let mut name = tr!("weapon-name", weapon = weapon.id(), name = weapon.to_string());
    if weapon.is_larger() {
        name.push(LARGER_SIGN);
    }
    name
}

/// Says what a weapon does, and what its larger shape costs if it has one.
pub fn weapon_effect(weapon: Weapon) -> String {
    let effect = tr!("weapon-effect", weapon = weapon.id());
    let Some(larger) = weapon.larger() else { return effect };
    let more = tr!("weapon-larger-effect", sectors = larger.offsets().len(), cost = larger.cost());
    format!("{effect} {more}")
}

/// What to call the combo of this name. One that is named after a weapon has that weapon's name in this language.
pub fn combo_name(name: &str) -> String {
    Weapon::all()
        .iter()
        .find(|weapon| weapon.to_string() == name)
        .map_or(name.to_owned(), |&weapon| weapon_name(weapon))
}

/// "Sonar: 2 ship sectors" once a scan is answered, and otherwise only the name of the weapon.
pub fn free_action_report(free: &FreeAction) -> String {
    let weapon = weapon_name(free.weapon);
    match free.count {
        Some(count) => tr!("scan-report", weapon = weapon, count = count),
        None => weapon,
    }
}
