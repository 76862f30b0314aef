//! A challenge: a fleet to hunt, and who sends it.

use bnv2_rules::battle::{Day, Fleet, Match};
use bnv2_rules::keys::KeyTrack;

use super::{Ghost, daily_fleet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub fleet: Fleet,
    /// The day whose daily hunt has this fleet, if it is one.
    pub day: Option<Day>,
    /// The name of whoever hunted or hid the fleet. It may be empty.
    pub name: String,
    /// That person's hunt. There is none from someone who hid the fleet, or who gave up.
    pub ghost: Option<Ghost>,
}

impl Challenge {
    /// A fleet with nobody's name or ghost.
    pub fn of_fleet(fleet: Fleet) -> Self {
        Self { fleet, day: None, name: String::new(), ghost: None }
    }

    pub fn daily(day: Day) -> Self {
        Self { day: Some(day), ..Self::of_fleet(daily_fleet(day)) }
    }

    /// The challenge that a hunt is played against. There is none for any other match.
    pub fn hunted_in(state: &Match) -> Option<Self> {
        Self::read(&state.hunt.as_ref()?.code).ok()
    }

    /// What the player of a finished hunt can send to a friend. `keys` are the presses of that hunt.
    pub fn after_hunt(state: &Match, keys: &KeyTrack) -> Option<Self> {
        state.ending?;
        let Self { fleet, day, .. } = Self::hunted_in(state)?;
        let ghost = Ghost::of_winner(state, keys, &fleet);
        Some(Self { fleet, day, name: state.setup.player.clone(), ghost })
    }

    /// What the player can send to a friend, once the fleet of this match is final.
    pub fn after_hiding(state: &Match) -> Self {
        Self { name: state.setup.player.clone(), ..Self::of_fleet(state.fleet.clone()) }
    }
}
