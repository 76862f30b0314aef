//! The button that ties a combo to a weapon. Each click moves it on to the next.

use crate::battle::Weapon;
use crate::text::tr;

/// What a combo that is tied to this weapon does in a battle.
pub fn effect(weapon: Option<Weapon>) -> String {
    match weapon {
        Some(weapon) => tr!("combo-arms", weapon = weapon.to_string()),
        None => tr!("combo-for-show"),
    }
}

/// After the last weapon comes none.
pub fn after(weapon: Option<Weapon>) -> Option<Weapon> {
    Weapon::all().after(weapon).first().copied()
}
