//! What a player can ask for.

use bnv2_rules::battle::{Action, Position, Sector, Weapon};
use bnv2_rules::keys::Key;

use super::Preferences;

/// What a player asks for, by mouse, button or console. The ten keys turn into these too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Moves the cursor.
    Aim(Sector),
    /// Picks up the ship that lies on this sector.
    Lift(Sector),
    /// Puts down the ship in hand, as it is turned.
    PutDown(Sector),
    /// Puts down the ship in hand, in this direction. Placing the last ship this way makes the fleet final too.
    Place(Position),
    /// Turns the ship in hand, where the rules allow it.
    Turn,
    /// Places the whole fleet at random.
    Shuffle,
    /// Makes the fleet final.
    Ready,
    /// A click on the opponent's board: fires a shot or the armed weapon, or chooses or drops a sector of a salvo.
    Fire(Sector),
    /// A whole action at once.
    Act(Action),
    /// Arms a weapon by its button, or raises a guard. If it is the armed one, it takes its larger shape or is put away.
    Arm(Weapon),
    /// Puts away an armed weapon, drops the sectors chosen for a salvo, and cancels the special drawing that a combo
    /// gave the next shot.
    Undo,
    /// Moves the cursor one more step while a direction key is held. It is not recorded as a press.
    Step(Key),
    /// Stops or restarts the clock and the computer of a solo match.
    Pause(bool),
    /// Whether the window is still opening, so that the player cannot see the match. The clock waits meanwhile.
    WindowOpening(bool),
    /// Changes the settings that bear on the match.
    Prefer(Preferences),
    /// Sets or clears the player's own mark on a sector that has not been fired at.
    Pencil(Sector),
    /// Writes a line of chat.
    Say(String),
    Resign,
    /// Offers or accepts another match on the same link.
    Rematch,
}
