//! The words for weapons, and for what scans and guards did.

use crate::battle::Weapon;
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
