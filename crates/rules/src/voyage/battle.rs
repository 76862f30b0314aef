//! One battle of a voyage: how it is set up, and what the voyage remembers of it.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{CaptainGunner, Outfit, Rank};
use crate::battle::{
    BySide, Captain, Encounter, Event, FULL_METER, Fleet, Loadout, Match, Mode, Outcome, Perk, Perks, Ruleset, Setup,
    Side, Weapon,
};

/// All that a battle begins with, but for the player's fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub encounter: Encounter,
    pub loadouts: BySide<Loadout>,
    pub perks: BySide<Perks>,
    /// The captain's fleet.
    pub fleet: Fleet,
    pub gunner: CaptainGunner,
}

impl Battle {
    pub const RULES: Ruleset = Ruleset::ARCADE;

    /// `port` is an index, from 0.
    pub(super) fn new(captain: Captain, port: usize, rank: Rank, outfit: &Outfit, rng: &mut impl Rng) -> Self {
        let mut captains_perks = captain.perks();
        captains_perks.add(Perk::HeadStart, rank.head_start());
        captains_perks.add(Perk::Armour, rank.armour());
        Self {
            encounter: Encounter { captain, port: port as u8 + 1, rank: rank.number() },
            loadouts: BySide { player: outfit.loadout(), opponent: captains_loadout(captain, rank.price_at(port)) },
            perks: BySide { player: outfit.perks(), opponent: captains_perks },
            fleet: captain.hiding_habit().fleet(rank.ships_out_of_habit(), Self::RULES, rng),
            gunner: CaptainGunner::new(captain.firing_habit(), rank.care_at(port), rng.random()),
        }
    }

    /// The setup of its match, for a player of this name.
    pub fn setup(&self, player: String) -> Setup {
        Setup { mode: Mode::Voyage(self.encounter), rules: Self::RULES, player }
    }

    /// The events that give each side its weapons and its perks, once the match has begun.
    pub fn equipment(&self) -> impl Iterator<Item = Event> {
        Side::BOTH.into_iter().flat_map(|side| {
            [Event::Equipped(side, self.loadouts[side].clone()), Event::Granted(side, self.perks[side])]
        })
    }
}

/// The captain's weapons, at `price` hundredths of what that captain usually pays for those that fire.
fn captains_loadout(captain: Captain, price: u16) -> Loadout {
    let priced = |weapon: Weapon| {
        if !weapon.fires() {
            return weapon;
        }
        let cost = (u16::from(weapon.cost()) * price + 50) / 100;
        weapon.with_cost(cost.min(FULL_METER.into()) as u8)
    };
    let weapons: Vec<Weapon> = captain.weapons().iter().map(|refit| priced(refit.weapon())).collect();
    Loadout::new(&weapons).expect("a captain has a few weapons, all different")
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleReport {
    #[serde(rename = "won")]
    pub is_won: bool,
    /// The turns that the player fired in.
    pub turns: u8,
    /// The sectors of the winner's fleet that were never hit.
    pub margin: u8,
}

impl BattleReport {
    /// `state` is a match in which a fleet is sunk, or which has ended.
    pub fn of(state: &Match) -> Self {
        let ending = state.ending.map(|ending| ending.what).or(state.sinking());
        let is_won = ending.is_some_and(|ending| ending.outcome() == Outcome::Won);
        let loser = if is_won { Side::Opponent } else { Side::Player };
        let margin = state.setup.rules.fleet_size().saturating_sub(state.chart(loser).struck().len());
        Self { is_won, turns: state.turns_of(Side::Player) as u8, margin: margin as u8 }
    }
}
