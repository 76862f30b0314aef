//! What a duel is started with.

use bnv2_rules::battle::{Level, Mode, Ruleset, Setup, Side};
use bnv2_rules::computer::Habits;
use bnv2_rules::keys::ComboBook;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::protocol::proof::Token;

/// What every kind of duel needs to know.
#[derive(Clone)]
pub struct Options {
    /// The player's name.
    pub name: String,
    /// If set, the computer places and fires for the player, at this level.
    pub auto: Option<Level>,
    /// Decides the computer's fleets and shots, and nothing else.
    pub seed: u64,
    /// True randomness, which every secret comes from.
    pub entropy: Token,
    pub combos: ComboBook,
    /// What the rival knows of the player. It is empty against any other opponent.
    pub habits: Habits,
    /// The reason that a host gives a guest too old to play. Such a guest shows it to its player as it stands.
    pub refusal_for_old_version: String,
}

impl Options {
    pub(super) fn setup(&self, mode: Mode, rules: Ruleset) -> Setup {
        Setup { mode, rules, player: self.name.clone() }
    }

    /// Each side gets random numbers of its own from the seed, so that two computers do not make the same moves.
    pub(super) fn rng(&self, side: Side) -> Xoshiro256PlusPlus {
        let seed = if side == Side::Player { self.seed } else { !self.seed };
        Xoshiro256PlusPlus::seed_from_u64(seed)
    }
}
