//! A change to a weapon, as the voyage's tables give one.

use serde::Deserialize;

use super::{Larger, Offset, Weapon, WeaponParts};

/// Names a weapon, and says how it differs from what it was. With no other field it leaves the weapon as it is.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refit {
    /// The id of the weapon.
    id: String,
    /// Added to its cost.
    #[serde(default)]
    cost: i8,
    /// Added to its shape.
    #[serde(default)]
    extra: Vec<Offset>,
    /// Whether it goes on after a hit, though it used to stop there.
    #[serde(default)]
    pierces: bool,
}

impl Refit {
    /// The weapon that it names, as `assets/weapons.toml` has it.
    pub fn original(&self) -> Weapon {
        Weapon::named(&self.id).expect("the voyage's tables name only weapons that exist")
    }

    /// The weapon that it names, after the change.
    pub fn weapon(&self) -> Weapon {
        self.applied_to(self.original())
    }

    /// `weapon` after the change. It may have had others before.
    pub fn applied_to(&self, weapon: Weapon) -> Weapon {
        let parts = weapon.parts();
        let offsets = [parts.offsets, &self.extra].concat();
        // A sector that joins the plain shape is no longer an extra one of the larger shape.
        let mut larger_extra = parts.larger.map_or_else(Vec::new, |larger| larger.extra.to_vec());
        larger_extra.retain(|offset| !offsets.contains(offset));
        let larger = parts.larger.map(|larger| Larger { extra: &larger_extra, ..larger });
        let stops_at_a_hit = parts.stops_at_a_hit && !self.pierces;
        let changed = Weapon::new(WeaponParts { offsets: &offsets, larger, stops_at_a_hit, ..parts });
        let changed = changed.expect("the changes of the voyage's tables suit their weapons");
        changed.with_cost(parts.cost.saturating_add_signed(self.cost))
    }
}
