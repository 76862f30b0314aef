//! The things that make a sound.

use crate::game::stage::ComboStyle;
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Shot(Option<ComboStyle>),
    Splash,
    Blast,
    Sinking,
    Placed,
    YourTurn,
    Victory,
    Defeat,
    Move(Key),
    Combo(ComboStyle),
}
