//! What each side looks like. The portrait in the top bar and the figure on deck both follow this.

use crate::battle::{Face, Mode, Side};

// The colours that several characters share, as hexadecimal sRGB.
pub const WHITE: u32 = 0xF1F4F7;
pub const NAVY: u32 = 0x26447E;
pub const GOLD: u32 = 0xF2B544;
pub const INK: u32 = 0x10151C;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Character {
    /// The player.
    Sailor,
    /// Another person, in an online match.
    Friend,
    /// The peer of a classic battle, which is usually a student's program.
    Robot,
    /// A level of the computer, with the face that `assets/opponents.toml` gives it.
    Computer(Face),
}

/// A character's colours, as hexadecimal sRGB.
pub struct Colours {
    /// What lies behind the portrait.
    pub ground: u32,
    pub coat: u32,
    pub trousers: u32,
    pub skin: u32,
}

impl Character {
    /// Who plays this side in this kind of match.
    pub fn of(side: Side, mode: Mode) -> Self {
        match (side, mode) {
            (Side::Player, _) => Self::Sailor,
            (Side::Opponent, Mode::Solo(level)) => Self::Computer(level.face()),
            (Side::Opponent, Mode::Classic) => Self::Robot,
            (Side::Opponent, Mode::Online) => Self::Friend,
        }
    }

    pub fn colours(self) -> Colours {
        let (ground, coat, trousers, skin) = match self {
            Self::Sailor => (0x3C6E8F, WHITE, NAVY, 0xE9B98F),
            Self::Friend => (0x7A5A86, 0xE2C25A, 0x2F5F66, 0xB9825A),
            Self::Robot => (0x36505C, 0x8496A5, 0x5D6E7C, 0xAEBBC6),
            Self::Computer(Face::Cadet) => (0x5E9482, 0xD9D2BC, 0x7A6A4E, 0xF3CBA5),
            Self::Computer(Face::Officer) => (0xA57C4A, 0x35589C, 0xDDE2E6, 0xC9936A),
            Self::Computer(Face::Admiral) => (0x8A4450, 0x7C2F3E, 0xCFC6B0, 0xDDAE8C),
            Self::Computer(Face::Masked) => (0x7A66AC, 0x45386E, 0x2A2340, 0xC9B6C4),
        };
        Colours { ground, coat, trousers, skin }
    }
}
