//! The meter that a side earned and never turned into weapons.

use crate::battle::{HUNT_METER_GAIN, Match, Shot, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WastedMeter {
    /// The points that were earned between its actions while the meter was full.
    pub overflowed: usize,
    /// The points that its last action left, if its fleet was then sunk and they would have bought a weapon.
    pub unspent: usize,
}

impl WastedMeter {
    pub fn of(state: &Match, side: Side) -> Self {
        if state.setup.rules.weapons.is_none() {
            return Self::default();
        }
        let left_after = |shot: &Shot| usize::from(shot.meter.saturating_sub(shot.part_of.cost()));

        let gain_per_turn = if state.setup.mode.is_hunting() { usize::from(HUNT_METER_GAIN) } else { 1 };

        let mut wasted = Self::default();
        let mut previous: Option<&Shot> = None;
        let mut hits_taken = 0;
        for action in state.shots.chunk_by(|one, next| one.action == next.action) {
            let first = &action[0];
            if first.by != side {
                let answers = action.iter().filter_map(|shot| shot.answer);
                hits_taken += answers.filter(|answer| answer.what.is_hit()).count();
                continue;
            }
            if let Some(previous) = previous {
                // A meter gains for each turn that ends, and a point for each hit that is taken.
                let turns_ended = usize::from(previous.turn != first.turn);
                let without_a_limit = left_after(previous) + turns_ended * gain_per_turn + hits_taken;
                wasted.overflowed += without_a_limit.saturating_sub(first.meter.into());
            }
            previous = Some(first);
            hits_taken = 0;
        }

        let left = previous.map_or(0, left_after);
        let buys_a_weapon = state.loadout(side).iter().any(|weapon| usize::from(weapon.cost()) <= left);
        if state.is_sunk(side) && buys_a_weapon {
            wasted.unspent = left;
        }
        wasted
    }
}
