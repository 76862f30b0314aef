//! What a player needs to know about a live match beyond its events.

use bnv2_rules::Millis;
use bnv2_rules::battle::{BySide, Ship, Weapon};

use super::{Countdown, Stall};
use crate::protocol::Route;

/// How a live match stands. None of this is recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    pub link: Link,
    /// How the bytes travel while there is a connection. The duel cannot know, so the session fills this in.
    pub route: Option<Route>,
    /// How many matches each side has won in this online series.
    pub score: BySide<u32>,
    pub rematch: Rematch,
    /// Why a classic battle is stuck, while its answer is late.
    pub stall: Option<Stall>,
    /// The time left for the action that is awaited, if the rules have a clock.
    pub clock: Option<Countdown>,
    pub combo_note: Option<ComboNote>,
}

/// Why the player's last combo did less than it might have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComboNote {
    /// Its last key came late, so this weapon is armed at the price of arming it by its button, not the combo's.
    Late(Weapon),
    /// The meter could not pay for its weapon, so its last key did what it always does.
    Unpaid { weapon: Weapon, cost: u8 },
}

/// What the player should do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The rules are not known until the host has answered.
    #[default]
    Joining,
    Placing(Ship),
    /// Every ship is placed, and may still be moved.
    Confirming,
    /// The player is ready, but the opponent is not there or not ready.
    AwaitingOpponent,
    YourTurn,
    AwaitingAnswer,
    TheirTurn,
    /// A fleet is sunk or a side has resigned. A last answer is awaited, or the opponent's fleet, to check its answers.
    Settling,
    Over,
}

impl Phase {
    /// Whether ships may still be moved.
    pub fn is_placing(self) -> bool {
        matches!(self, Self::Placing(_) | Self::Confirming)
    }

    /// Whether the next move is the player's.
    pub fn awaits_player(self) -> bool {
        self.is_placing() || self == Self::YourTurn
    }
}

/// The health of the connection with the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    /// The opponent is the computer.
    #[default]
    Local,
    /// There has been no connection yet.
    Connecting,
    /// The round trip is rounded coarsely, so that a steady link does not change the status.
    Up { round_trip: Option<Millis> },
    /// Connected, but nothing has been heard for a while.
    Quiet,
    /// Cut, and being restored.
    Reconnecting,
    /// The opponent has left on purpose, and may resume.
    Away,
    /// Closed for good: a side has left, a classic battle is over, or the match has failed.
    Closed,
}

/// Who has asked for another match on this link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rematch {
    /// Not an online match, not over, or the opponent has left.
    #[default]
    Unavailable,
    /// Nobody has asked yet.
    Open,
    OfferedByPlayer,
    OfferedByOpponent,
}
