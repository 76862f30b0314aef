//! How the computer chooses a reward when it sails for the player.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::outfit::is_about;
use super::{Choice, Effect, Outfit, Reward};
use crate::battle::{Weapon, WeaponKind};

/// What two rewards that are good together add to the worth of each alone.
const PAIR_WORTH: u32 = 3;
/// Weapons that search vie for the same meter, so each but the best counts for only one part in this many.
const SPARE_WEAPON_DIVISOR: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choosing {
    /// For the outfit that is worth most, by the `worth` and the `good_with` of `assets/rewards.toml`.
    Well,
    /// Any reward on offer, and then any weapon to drop for it.
    AtRandom,
}

impl Choosing {
    pub const ALL: [Self; 2] = [Self::Well, Self::AtRandom];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Well => "well",
            Self::AtRandom => "random",
        }
    }

    /// There is no choice if nothing is on offer.
    pub fn choose(self, offer: &[Reward], outfit: &Outfit, rng: &mut impl Rng) -> Option<Choice> {
        match self {
            Self::Well => best_choice(offer, outfit),
            Self::AtRandom => outfit.ways_to_take(*offer.choose(rng)?).choose(rng).copied(),
        }
    }
}

/// The way to take one of these rewards that leaves the outfit worth most.
pub fn best_choice(offer: &[Reward], outfit: &Outfit) -> Option<Choice> {
    let choices = offer.iter().flat_map(|&reward| outfit.ways_to_take(reward));
    choices.min_by_key(|&choice| Reverse(outfit.with(choice).map(|after| worth(&after))))
}

fn worth(outfit: &Outfit) -> u32 {
    let (guards, others): (Vec<Weapon>, _) = outfit.weapons().iter().partition(|it| it.kind() == WeaponKind::Guard);
    let mut total = worth_of_weapons(&guards, outfit) + worth_of_weapons(&others, outfit);
    let rewards = outfit.rewards();
    for (index, &reward) in rewards.iter().enumerate() {
        if matches!(reward.effect(), Effect::Perk { .. }) {
            total += reward.worth();
        }
        let partners = rewards[..index].iter().filter(|&&earlier| earlier.is_good_with(reward));
        total += PAIR_WORTH * partners.count() as u32;
    }
    total
}

/// What weapons that do the same job are worth together, with their changes.
fn worth_of_weapons(weapons: &[Weapon], outfit: &Outfit) -> u32 {
    let mut best = 0;
    let mut all = 0;
    for &weapon in weapons {
        let rewards = outfit.rewards().iter().filter(|&&reward| is_about(reward, weapon));
        let worth: u32 = rewards.map(|reward| reward.worth()).sum();
        best = best.max(worth);
        all += worth;
    }
    best + (all - best) / SPARE_WEAPON_DIVISOR
}
