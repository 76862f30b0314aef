//! All that the computer is told of a match.

use crate::battle::{Chart, Loadout, Match, Side, Weapon, WeaponKind};

/// What one side may know on its turn. There is no fleet in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge {
    /// The answers to its own shots and scans.
    pub chart: Chart,
    pub loadout: Loadout,
    pub meter: u8,
    /// How many sectors it chooses, where turns are salvos.
    pub salvo_size: usize,
    /// Whether it has a guard up.
    pub is_guarded: bool,
    pub other_side: OtherSide,
}

/// What anyone can see of the other side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OtherSide {
    /// The answers that the other side has had.
    pub chart: Chart,
    pub loadout: Loadout,
    pub meter: u8,
    pub is_guarded: bool,
}

impl Knowledge {
    pub fn of(state: &Match, side: Side) -> Self {
        let other = side.other();
        Self {
            chart: *state.chart(side),
            loadout: state.loadout(side).clone(),
            meter: state.meter(side),
            salvo_size: state.salvo_size(side),
            is_guarded: state.is_guarded(side),
            other_side: OtherSide {
                chart: *state.chart(other),
                loadout: state.loadout(other).clone(),
                meter: state.meter(other),
                is_guarded: state.is_guarded(other),
            },
        }
    }

    /// Whether the meter pays for this weapon at its full price, and it is not a second guard.
    pub fn can_use(&self, weapon: Weapon) -> bool {
        let is_second_guard = self.is_guarded && weapon.kind() == WeaponKind::Guard;
        weapon.cost() <= self.meter && !is_second_guard
    }
}
