//! The words and the order of the button that chooses which weapon a combo arms. Each click chooses the next weapon.

use crate::battle::Weapon;
use crate::sentences::weapon_name;
use crate::text::tr;

/// Says what a combo that is tied to this weapon does in a battle. With no weapon, it is only for show.
pub fn effect(weapon: Option<Weapon>) -> String {
    match weapon {
        Some(weapon) => tr!("combo-arms", weapon = weapon_name(weapon)),
        None => tr!("combo-for-show"),
    }
}

/// The choice that follows this one. They go round: no weapon, each weapon in turn, and no weapon again.
pub fn after(weapon: Option<Weapon>) -> Option<Weapon> {
    Weapon::usual().after(weapon).first().copied()
}
