//! The weapons that one side carries into a match.

use std::ops::Deref;
use std::sync::Arc;

use super::Weapon;

/// Weapons with different ids, in the order of their buttons. It is empty where the rules have no weapons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loadout(Arc<[Weapon]>);

impl Loadout {
    /// The most weapons in a loadout: one for each of the keys 1 to 9.
    pub const LIMIT: usize = 9;

    /// There is none if two of the weapons share an id, or there are too many.
    pub fn new(weapons: &[Weapon]) -> Option<Self> {
        if weapons.len() > Self::LIMIT {
            return None;
        }
        let loadout = Self(weapons.iter().map(|weapon| weapon.at_usual_size()).collect());
        let are_distinct = (0..weapons.len()).all(|index| loadout.place_of(weapons[index]) == Some(index));
        are_distinct.then_some(loadout)
    }

    pub fn find(&self, id: &str) -> Option<Weapon> {
        self.iter().copied().find(|weapon| weapon.id() == id)
    }

    /// The index of the weapon that has the same id as this one.
    pub fn place_of(&self, weapon: Weapon) -> Option<usize> {
        self.iter().position(|carried| carried.id() == weapon.id())
    }

    /// The weapons that come after `current`, or all of them if there is no current one.
    pub fn after(&self, current: Option<Weapon>) -> &[Weapon] {
        match current.and_then(|weapon| self.place_of(weapon)) {
            Some(place) => &self[place + 1..],
            None => self,
        }
    }

    /// Its own weapon of the same id and size, whose cost or shape may differ from the table's.
    /// A weapon that it does not carry comes back unchanged, for the referee to refuse.
    pub fn version_of(&self, weapon: Weapon) -> Weapon {
        match self.find(weapon.id()) {
            Some(carried) if weapon.is_larger() => carried.larger().unwrap_or(carried),
            Some(carried) => carried,
            None => weapon,
        }
    }

    /// The same weapons, with the standard ones at these costs. They must be its first three.
    pub(super) fn at_costs(&self, costs: Costs) -> Self {
        let mut weapons = self.to_vec();
        for (weapon, cost) in weapons.iter_mut().zip(costs.each()) {
            *weapon = weapon.with_cost(cost);
        }
        Self(weapons.into())
    }
}

impl Deref for Loadout {
    type Target = [Weapon];

    fn deref(&self) -> &[Weapon] {
        &self.0
    }
}

/// The costs of the standard weapons, which are the first three of the table.
///
/// They are part of a ruleset, so that two copies of the game with different tables play at the host's costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs {
    /// Costs that differ from those of `assets/weapons.toml`. `None` stands for the table's own, which are only read
    /// at run time. That lets a ruleset be a `const`.
    tuned: Option<[u8; Self::STANDARD_WEAPONS]>,
}

impl Costs {
    /// How many standard weapons there are.
    pub const STANDARD_WEAPONS: usize = 3;
    /// Those in the table, which a new match has.
    pub const CURRENT: Self = Self { tuned: None };

    pub fn new(each: [u8; Self::STANDARD_WEAPONS]) -> Self {
        if each == Self::CURRENT.each() { Self::CURRENT } else { Self { tuned: Some(each) } }
    }

    /// The cost of each standard weapon, in the order of the table.
    pub fn each(self) -> [u8; Self::STANDARD_WEAPONS] {
        self.tuned.unwrap_or_else(|| std::array::from_fn(|index| Weapon::all()[index].cost()))
    }

    /// The standard weapons, at these costs.
    pub fn loadout(self) -> Loadout {
        Loadout(Weapon::all()[..Self::STANDARD_WEAPONS].into()).at_costs(self)
    }
}
