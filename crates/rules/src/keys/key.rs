//! The ten keys.

use std::fmt;

/// One of the ten keys that are recorded, whichever physical key is bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Key {
    W,
    A,
    S,
    D,
    J,
    K,
    L,
    Space,
    Shift,
    Enter,
}

impl Key {
    pub const ALL: [Self; 10] =
        [Self::W, Self::A, Self::S, Self::D, Self::J, Self::K, Self::L, Self::Space, Self::Shift, Self::Enter];

    /// Its byte in a `.replay` file.
    pub fn byte(self) -> u8 {
        match self {
            Self::W => b'W',
            Self::A => b'A',
            Self::S => b'S',
            Self::D => b'D',
            Self::J => b'J',
            Self::K => b'K',
            Self::L => b'L',
            Self::Space => b' ',
            Self::Shift => 0x10,
            Self::Enter => b'\r',
        }
    }

    pub fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.byte() == byte)
    }

    /// Its name in every language.
    pub fn name(self) -> &'static str {
        ["W", "A", "S", "D", "J", "K", "L", "SPACE", "SHIFT", "ENTER"][self as usize]
    }

    /// The way that it points, with `x` rightwards and `y` upwards. Zeros for a key that is no direction.
    pub fn direction(self) -> (i8, i8) {
        match self {
            Self::W => (0, 1),
            Self::A => (-1, 0),
            Self::S => (0, -1),
            Self::D => (1, 0),
            _ => (0, 0),
        }
    }

    pub fn is_direction(self) -> bool {
        self.direction() != (0, 0)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
