//! Weapons, as the table has them.

use bnv2_rules::battle::{Loadout, Weapon};

#[track_caller]
pub fn weapon(id: &str) -> Weapon {
    Weapon::named(id).unwrap()
}

pub fn loadout(ids: &[&str]) -> Loadout {
    let weapons: Vec<Weapon> = ids.iter().copied().map(weapon).collect();
    Loadout::new(&weapons).unwrap()
}

pub fn shoryuken() -> Weapon {
    Weapon::named("shoryuken").unwrap()
}

pub fn tatsumaki() -> Weapon {
    Weapon::named("tatsumaki").unwrap()
}

pub fn hadouken() -> Weapon {
    Weapon::named("hadouken").unwrap()
}
