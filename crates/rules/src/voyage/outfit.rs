//! What the player takes into a battle: the starting weapons, and all that the rewards have added or changed.

use serde::{Deserialize, Serialize};

use super::reward::usual_start;
use super::{Effect, Reward};
use crate::battle::{Captain, Loadout, Perks, Refit, Weapon};

/// The weapons that a voyage starts with: the usual ones, or those of a captain who has been beaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit(pub Option<Captain>);

impl Kit {
    /// The usual one, and then each captain's.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self(None)).chain(Captain::all().iter().map(|&captain| Self(Some(captain))))
    }

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.0.map_or("usual", Captain::id)
    }

    pub fn weapons(self) -> Vec<Weapon> {
        self.0.map_or(usual_start(), Captain::kit).iter().map(Refit::weapon).collect()
    }
}

/// A reward that the player takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub reward: Reward,
    /// The index of the weapon that is dropped to make room for it, if it is one weapon too many.
    pub dropped: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outfit {
    weapons: Vec<Weapon>,
    perks: Perks,
    /// The rewards that still count, oldest first. A weapon that is dropped takes its own with it.
    rewards: Vec<Reward>,
}

impl Outfit {
    /// The most weapons that the player carries.
    pub const WEAPON_LIMIT: usize = 3;

    pub fn new(kit: Kit) -> Self {
        Self { weapons: kit.weapons(), perks: Perks::default(), rewards: Vec::new() }
    }

    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// The weapon that a reward brought last, if one has.
    pub(super) fn newest_weapon(&self) -> Option<Weapon> {
        let last = *self.weapons.last()?;
        let brought_it = |&reward: &Reward| matches!(reward.effect(), Effect::Weapon(_)) && is_about(reward, last);
        self.rewards.iter().any(brought_it).then_some(last)
    }

    pub fn loadout(&self) -> Loadout {
        Loadout::new(&self.weapons).expect("an outfit has a few weapons, all different")
    }

    pub fn perks(&self) -> Perks {
        self.perks
    }

    pub fn rewards(&self) -> &[Reward] {
        &self.rewards
    }

    /// Whether `reward` would add something: it is not held, and it brings a new weapon or changes one that is carried.
    pub fn can_use(&self, reward: Reward) -> bool {
        let suits_the_weapons = match reward.effect() {
            Effect::Weapon(refit) => self.place_of(refit).is_none(),
            Effect::Change(refit) => self.place_of(refit).is_some(),
            Effect::Perk { .. } => true,
        };
        suits_the_weapons && !self.rewards.contains(&reward)
    }

    /// Whether a weapon has to be dropped to take `reward`.
    pub fn needs_room_for(&self, reward: Reward) -> bool {
        matches!(reward.effect(), Effect::Weapon(_)) && self.weapons.len() == Self::WEAPON_LIMIT
    }

    /// Every way to take `reward`: one for each weapon that could make room for it, or else just one.
    pub fn ways_to_take(&self, reward: Reward) -> Vec<Choice> {
        if !self.can_use(reward) {
            Vec::new()
        } else if self.needs_room_for(reward) {
            (0..self.weapons.len()).map(|index| Choice { reward, dropped: Some(index) }).collect()
        } else {
            vec![Choice { reward, dropped: None }]
        }
    }

    /// The weapon that `reward` brings or changes, as it would be once the reward is taken.
    pub fn weapon_after(&self, reward: Reward) -> Option<Weapon> {
        match reward.effect() {
            Effect::Weapon(refit) => Some(refit.weapon()),
            Effect::Change(refit) => Some(refit.applied_to(self.weapons[self.place_of(refit)?])),
            Effect::Perk { .. } => None,
        }
    }

    /// The outfit after `choice`, unless that is not one of the [ways to take](Self::ways_to_take) its reward.
    pub fn with(&self, choice: Choice) -> Option<Self> {
        if !self.ways_to_take(choice.reward).contains(&choice) {
            return None;
        }
        let mut outfit = self.clone();
        if let Some(index) = choice.dropped {
            let dropped = outfit.weapons.remove(index);
            outfit.rewards.retain(|&reward| !is_about(reward, dropped));
        }
        match choice.reward.effect() {
            Effect::Weapon(refit) => outfit.weapons.push(refit.weapon()),
            Effect::Change(refit) => {
                let place = self.place_of(refit)?;
                outfit.weapons[place] = refit.applied_to(self.weapons[place]);
            }
            &Effect::Perk { kind, amount } => outfit.perks.add(kind, amount),
        }
        outfit.rewards.push(choice.reward);
        Some(outfit)
    }

    /// The rewards that it holds which `reward` is good with.
    pub fn partners_of(&self, reward: Reward) -> impl Iterator<Item = Reward> {
        self.rewards.iter().copied().filter(move |&held| held.is_good_with(reward))
    }

    /// The changes that `weapon` has had.
    pub fn changes_to(&self, weapon: Weapon) -> impl Iterator<Item = Reward> {
        let is_change = |reward: &Reward| matches!(reward.effect(), Effect::Change(_));
        self.rewards.iter().copied().filter(is_change).filter(move |&change| is_about(change, weapon))
    }

    /// The index of the carried weapon that `refit` names.
    fn place_of(&self, refit: &Refit) -> Option<usize> {
        self.weapons.iter().position(|weapon| weapon.id() == refit.original().id())
    }
}

/// Whether `reward` brings or changes `weapon`.
pub(super) fn is_about(reward: Reward, weapon: Weapon) -> bool {
    match reward.effect() {
        Effect::Weapon(refit) | Effect::Change(refit) => refit.original().id() == weapon.id(),
        Effect::Perk { .. } => false,
    }
}
