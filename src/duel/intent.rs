//! What a player can ask for.

use crate::battle::{Position, Sector};

/// What a player asks for, by mouse, button or console. The ten keys turn into these too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Moves the cursor.
    Aim(Sector),
    /// A click on the fleet board: picks up the ship there, or else puts down the ship in hand.
    Touch(Sector),
    /// Puts down the ship in hand. The last one starts the battle, with nothing to confirm.
    Place(Position),
    /// Turns the ship in hand, where the rules allow it.
    Turn,
    /// Places the whole fleet at random.
    Shuffle,
    /// Makes the fleet final.
    Ready,
    Fire(Sector),
    /// Pencils a sector out, or back in.
    Pencil(Sector),
    Say(String),
    Resign,
    /// Offers or accepts another match on the same link.
    Rematch,
}
