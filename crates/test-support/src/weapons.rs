//! The standard weapons, as the table has them.

use bnv2_rules::battle::Weapon;

pub fn shoryuken() -> Weapon {
    Weapon::named("shoryuken").unwrap()
}

pub fn tatsumaki() -> Weapon {
    Weapon::named("tatsumaki").unwrap()
}

pub fn hadouken() -> Weapon {
    Weapon::named("hadouken").unwrap()
}
