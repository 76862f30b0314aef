//! The meter that a side earned and never turned into weapons.

use crate::battle::{FULL_METER, HUNT_METER_GAIN, Match, PastAction, Shot, Side};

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
        let left_after = |action: PastAction| usize::from(action.meter().saturating_sub(action.cost()));

        let gain_per_turn = if state.setup.mode.is_hunting() { usize::from(HUNT_METER_GAIN) } else { 1 };

        let mut wasted = Self::default();
        let mut previous: Option<PastAction> = None;
        let mut hits_taken = 0;
        for action in state.history() {
            if action.by() != side {
                let answers = action.shots().iter().filter_map(|shot| shot.answer);
                hits_taken += answers.filter(|answer| answer.what.is_hit()).count();
                continue;
            }
            if let Some(previous) = previous
                && action.meter() == FULL_METER
            {
                // A meter gains for each turn that ends, unless a guard ended it, and a point for each hit that is taken.
                let was_blocked = previous.shots().iter().any(Shot::was_blocked);
                let turns_ended = usize::from(previous.turn() != action.turn() && !was_blocked);
                let without_a_limit = left_after(previous) + turns_ended * gain_per_turn + hits_taken;
                wasted.overflowed += without_a_limit.saturating_sub(FULL_METER.into());
            }
            previous = Some(action);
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
