//! One voyage as it stands: its route, the battles fought so far, and the rewards chosen.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::outfit::is_about;
use super::{Battle, BattleReport, Choice, Effect, Kit, Outfit, Rank, Reward};
use crate::battle::{Captain, Weapon};

/// The battles of a voyage.
pub const PORTS: usize = 5;
/// How many rewards a win offers.
const OFFERED: usize = 3;
/// The chance that a reward is drawn for the favoured weapon, and not among all.
const FAVOUR: f64 = 0.5;

/// The route and each offer are kept once they are drawn, so that nothing can draw them again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voyage {
    seed: u64,
    rank: Rank,
    kit: Kit,
    route: [Captain; PORTS],
    /// The battles that have ended, in order.
    battles: Vec<BattleReport>,
    /// What the player took after each win.
    choices: Vec<Choice>,
    /// The rewards to choose from now. It is empty unless a choice is due.
    offer: Vec<Reward>,
}

/// What a voyage waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoyagePhase {
    Battle,
    Reward,
    Won,
    Lost,
}

/// A choice that was not on offer, or that drops no weapon where it must.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadChoice;

/// What random numbers are drawn for. Each purpose has its own at each port, so that one does not shift another.
#[derive(Clone, Copy)]
enum Purpose {
    Route,
    Battle,
    Offer,
}

impl Voyage {
    pub fn new(seed: u64, rank: Rank, kit: Kit) -> Self {
        let mut captains = Captain::all().to_vec();
        captains.shuffle(&mut rng(seed, Purpose::Route, 0));
        let (bosses, others): (Vec<Captain>, Vec<Captain>) = captains.into_iter().partition(|it| it.is_boss());
        let route = std::array::from_fn(|port| if port == PORTS - 1 { bosses[0] } else { others[port] });
        Self { seed, rank, kit, route, battles: Vec::new(), choices: Vec::new(), offer: Vec::new() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    pub fn kit(&self) -> Kit {
        self.kit
    }

    /// The captain of each port.
    pub fn route(&self) -> &[Captain; PORTS] {
        &self.route
    }

    pub fn battles(&self) -> &[BattleReport] {
        &self.battles
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn offer(&self) -> &[Reward] {
        &self.offer
    }

    pub fn wins(&self) -> usize {
        self.battles.iter().filter(|battle| battle.is_won).count()
    }

    /// The index of the port that it has reached: that of the next battle, or of the last one once it is over.
    pub fn port(&self) -> usize {
        self.wins().min(PORTS - 1)
    }

    /// The captain of the port that it has reached.
    pub fn captain(&self) -> Captain {
        self.route[self.port()]
    }

    pub fn phase(&self) -> VoyagePhase {
        if self.wins() < self.battles.len() {
            VoyagePhase::Lost
        } else if self.wins() == PORTS {
            VoyagePhase::Won
        } else if self.choices.len() < self.battles.len() {
            VoyagePhase::Reward
        } else {
            VoyagePhase::Battle
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), VoyagePhase::Won | VoyagePhase::Lost)
    }

    /// A choice that no longer applies, since a later release has changed the tables, is left out.
    pub fn outfit(&self) -> Outfit {
        let take = |outfit: Outfit, &choice: &Choice| outfit.with(choice).unwrap_or(outfit);
        self.choices.iter().fold(Outfit::new(self.kit), take)
    }

    /// The battle that is due, if one is. It is the same however often it is asked for.
    pub fn next_battle(&self) -> Option<Battle> {
        self.next_battle_with(&self.outfit())
    }

    pub(super) fn next_battle_with(&self, outfit: &Outfit) -> Option<Battle> {
        let is_due = self.phase() == VoyagePhase::Battle;
        let mut rng = rng(self.seed, Purpose::Battle, self.port());
        is_due.then(|| Battle::new(self.captain(), self.port(), self.rank, outfit, &mut rng))
    }

    /// Takes in how the battle that was due has ended, and after a win draws the rewards to offer.
    pub fn end_battle(&mut self, report: BattleReport) {
        self.end_battle_with(report, &self.outfit());
    }

    pub(super) fn end_battle_with(&mut self, report: BattleReport, outfit: &Outfit) {
        if self.phase() != VoyagePhase::Battle {
            return;
        }
        let beaten = self.captain();
        self.battles.push(report);
        if self.phase() == VoyagePhase::Reward {
            self.offer = draw_offer(beaten, outfit, &mut rng(self.seed, Purpose::Offer, self.port()));
        }
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), BadChoice> {
        self.choose_with(choice, &self.outfit()).map(drop)
    }

    /// Gives the outfit after the choice.
    pub(super) fn choose_with(&mut self, choice: Choice, outfit: &Outfit) -> Result<Outfit, BadChoice> {
        if !self.offer.contains(&choice.reward) {
            return Err(BadChoice);
        }
        let outfit = outfit.with(choice).ok_or(BadChoice)?;
        self.choices.push(choice);
        self.offer.clear();
        Ok(outfit)
    }

    /// Whether play could have led here. One that was read from a file must pass this before it is used.
    pub fn is_sound(&self) -> bool {
        let fought = self.battles.len();
        let went_on_after_a_loss = self.battles.iter().rev().skip(1).any(|battle| !battle.is_won);
        let has_a_choice_for_each_win = self.choices.len() == fought || self.choices.len() + 1 == fought;
        let outfit = self.outfit();
        let has_an_offer = self.offer.iter().any(|&reward| outfit.can_use(reward));
        let is_offer_timely = has_an_offer == (self.phase() == VoyagePhase::Reward) && self.offer.len() <= OFFERED;
        fought <= PORTS && !went_on_after_a_loss && has_a_choice_for_each_win && is_offer_timely
    }
}

/// A weapon, a change and a perk. The weapon is often the beaten captain's own, and the change is often for the
/// player's newest weapon. If none of the player's weapons has a change left, a second perk takes that place.
fn draw_offer(beaten: Captain, outfit: &Outfit, rng: &mut Xoshiro256PlusPlus) -> Vec<Reward> {
    let usable = |is_wanted: fn(&Effect) -> bool| {
        Reward::all().iter().copied().filter(move |&reward| is_wanted(reward.effect()) && outfit.can_use(reward))
    };
    let weapons = usable(|effect| matches!(effect, Effect::Weapon(_)));
    let changes = usable(|effect| matches!(effect, Effect::Change(_)));
    let perks = usable(|effect| matches!(effect, Effect::Perk { .. }));

    let mut offer = Vec::new();
    offer.extend(draw_favouring(Some(beaten.own_weapon()), weapons, rng));
    offer.extend(draw_favouring(outfit.newest_weapon(), changes, rng));
    offer.extend(perks.sample(rng, OFFERED - offer.len()));
    offer
}

/// One of `rewards`, which is often one that is about the `favoured` weapon.
fn draw_favouring(
    favoured: Option<Weapon>,
    rewards: impl Iterator<Item = Reward> + Clone,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Reward> {
    if let Some(weapon) = favoured
        && rng.random_bool(FAVOUR)
        && let Some(reward) = rewards.clone().filter(|&reward| is_about(reward, weapon)).choose(rng)
    {
        return Some(reward);
    }
    rewards.choose(rng)
}

fn rng(seed: u64, purpose: Purpose, port: usize) -> Xoshiro256PlusPlus {
    // The seed is scrambled first, so that voyages with nearby seeds share nothing.
    let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
    let stream = purpose as u64 * PORTS as u64 + port as u64;
    Xoshiro256PlusPlus::seed_from_u64(scrambled.wrapping_add(stream))
}
