//! The statistics of the arena, which measures a level by playing many games.

use std::collections::BTreeMap;
use std::time::Duration;

use super::histogram::Histogram;
use crate::battle::{Action, Match, Side, Weapon};

/// Slower moves count as this slow, so that the histogram cannot grow without end.
const SLOWEST_MOVE_MICROS: u64 = 1_000_000;

/// The totals of some games. Shots, moves, wins and weapons are those of the level being measured.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The shots of each game.
    pub shots: Histogram,
    /// The microseconds that it took to choose each action, rounded up.
    pub move_micros: Histogram,
    /// The turns of each game's winner.
    pub turns: Histogram,
    wins: u64,
    first_mover_wins: u64,
    /// How often each weapon was fired, by its id.
    weapons: BTreeMap<String, u64>,
}

impl Tally {
    pub fn win_share(&self) -> f64 {
        share(self.wins, self.shots.count())
    }

    pub fn first_mover_share(&self) -> f64 {
        share(self.first_mover_wins, self.shots.count())
    }

    /// Its share of the weapons fired. It is 0 if none were.
    pub fn weapon_share(&self, weapon: Weapon) -> f64 {
        let fired = self.weapons.get(weapon.id()).copied().unwrap_or(0);
        share(fired, self.weapons.values().sum())
    }

    pub(super) fn add_move(&mut self, action: &Action, time: Duration) {
        let micros = time.as_nanos().div_ceil(1000).min(SLOWEST_MOVE_MICROS.into());
        self.move_micros.add(micros as u64, 1);
        if let Some((weapon, _)) = action.weapon() {
            *self.weapons.entry(weapon.id().to_owned()).or_default() += 1;
        }
    }

    pub(super) fn add_game(&mut self, state: &Match, starter: Side) {
        let winner = if state.is_sunk(Side::Opponent) { Side::Player } else { Side::Opponent };
        self.shots.add(state.shots_by(Side::Player).count() as u64, 1);
        self.turns.add(state.turns_of(winner) as u64, 1);
        self.wins += u64::from(winner == Side::Player);
        self.first_mover_wins += u64::from(winner == starter);
    }

    pub fn merge(&mut self, other: &Self) {
        self.shots.merge(&other.shots);
        self.move_micros.merge(&other.move_micros);
        self.turns.merge(&other.turns);
        self.wins += other.wins;
        self.first_mover_wins += other.first_mover_wins;
        for (id, fired) in &other.weapons {
            *self.weapons.entry(id.clone()).or_default() += fired;
        }
    }
}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
