//! All that the computer is told of a match.

use crate::battle::{Chart, Loadout, Match, Side};

/// What one side may know on its turn. There is no fleet in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    /// The answers to its own shots.
    pub chart: Chart,
    pub loadout: Loadout,
    pub meter: u8,
    /// How many sectors it chooses, where turns are salvos.
    pub salvo_size: usize,
}

impl Knowledge {
    pub fn of(state: &Match, side: Side) -> Self {
        Self {
            chart: *state.chart(side),
            loadout: state.loadout(side).clone(),
            meter: state.meter(side),
            salvo_size: state.salvo_size(side),
        }
    }
}
