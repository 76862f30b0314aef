//! What each side looks like. The portrait in the top bar and the figure on deck both follow this.

use crate::battle::{CaptainFace, Face, HuntRole, Level, Mode, Side};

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
    /// A captain of the voyage, with the face that `assets/captains.toml` gives it.
    Captain(CaptainFace),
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
            (Side::Opponent, Mode::Hunt(HuntRole::RacingComputer)) => Self::Computer(Level::HARD.face()),
            (Side::Opponent, Mode::Online | Mode::Hunt(_)) => Self::Friend,
            (Side::Opponent, Mode::Voyage(encounter)) => Self::Captain(encounter.captain.face()),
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
            Self::Captain(face) => return captain_colours::of(face),
        };
        Colours { ground, coat, trousers, skin }
    }
}

/// The colours that a captain's portrait and its figure on deck share.
pub mod captain_colours {
    use super::Colours;
    use crate::battle::CaptainFace;

    pub const BLACK_HAIR: u32 = 0x1E1A22;
    pub const GREY_HAIR: u32 = 0xC9CED6;
    pub const RED_HAIR: u32 = 0xC2542B;
    pub const SEA_HAIR: u32 = 0x3FA7A0;
    pub const ROUGE: u32 = 0xC9666A;
    pub const PLUM: u32 = 0x4B2F5E;
    pub const WOOD: u32 = 0x5A3A22;
    pub const STEEL: u32 = 0x8C99A6;
    pub const OILSKIN: u32 = 0xE8C23A;
    pub const OILSKIN_SHADE: u32 = 0xC39A22;
    pub const BRASS: u32 = 0xC98F4A;
    pub const BRASS_SHADE: u32 = 0x8F5E2C;

    pub fn of(face: CaptainFace) -> Colours {
        let (ground, coat, trousers, skin) = match face {
            CaptainFace::Fisherman => (0x4F7482, OILSKIN, 0x3B4A3A, 0xE0A884),
            CaptainFace::Surveyor => (0x9AA58C, 0x3A3F4A, 0x7C8088, 0xF0D0B4),
            CaptainFace::Knitter => (0x7FA08E, 0x9A6AA0, 0x5A4A66, 0xEFC7A8),
            CaptainFace::Pirate => (0xC9A35E, 0x9C2F35, 0x2B2B33, 0xEDBE98),
            CaptainFace::RadioOperator => (0xD08A5A, 0x2F7F86, 0x26303C, 0x9A6644),
            CaptainFace::Diver => (0x1F5560, 0x9C9478, 0x7F785F, 0xD9B08C),
            CaptainFace::Wrecker => (0x8C9BB0, 0x23202B, 0xDDE2E6, 0xCF9E74),
            CaptainFace::Queen => (0x3A2F6B, 0x1F5F7A, 0x184558, 0xB9D6CF),
            CaptainFace::Marshal => (0x7A2F2F, 0x4A525C, 0x2E343B, 0xD9A07C),
        };
        Colours { ground, coat, trousers, skin }
    }
}
