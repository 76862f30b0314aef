//! One sector of a board, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

/// One sector of a board. It is always on the board: `x` runs rightwards and `y` upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sector {
    x: u8,
    y: u8,
}

impl Sector {
    /// Sectors along each side of a board.
    pub const SIDE: u8 = 10;
    /// Sectors on a board.
    pub const COUNT: usize = 100;
    /// Where the cursor starts.
    pub const MIDDLE: Self = Self { x: 4, y: 5 };

    pub fn new(x: impl TryInto<u8>, y: impl TryInto<u8>) -> Option<Self> {
        let (x, y) = (x.try_into().ok()?, y.try_into().ok()?);
        (x < Self::SIDE && y < Self::SIDE).then_some(Self { x, y })
    }

    /// Every sector, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self::at_index)
    }

    pub fn x(self) -> u8 {
        self.x
    }

    pub fn y(self) -> u8 {
        self.y
    }

    /// `10 × y + x`.
    pub fn index(self) -> usize {
        usize::from(self.y * Self::SIDE + self.x)
    }

    /// The sector this far away, if it is on the board.
    pub fn offset(self, dx: i8, dy: i8) -> Option<Self> {
        Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?)
    }

    /// The sector this far away, coming back in at the opposite edge.
    pub fn wrapping_offset(self, dx: i8, dy: i8) -> Self {
        let wrap = |from: u8, by: i8| (i16::from(from) + i16::from(by)).rem_euclid(Self::SIDE.into()) as u8;
        Self { x: wrap(self.x, dx), y: wrap(self.y, dy) }
    }

    fn at_index(index: u8) -> Self {
        Self { x: index % Self::SIDE, y: index / Self::SIDE }
    }
}

impl fmt::Display for Sector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The way a ship lies from its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards greater `x`.
    #[default]
    Horizontal,
    /// Towards greater `y`.
    Vertical,
}

impl Direction {
    pub fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The step from one of a ship's sectors to the next.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
        }
    }
}

/// A set of sectors, with one bit for each [`Sector::index`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sectors(u128);

impl Sectors {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Sector::COUNT) - 1);
    const FIRST_ROW: u128 = (1 << Sector::SIDE) - 1;
    /// Dividing ten rows of ones by one row of ones leaves the first bit of each row.
    const FIRST_COLUMN: u128 = Self::ALL.0 / Self::FIRST_ROW;
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (Sector::SIDE - 1);

    pub fn contains(self, sector: Sector) -> bool {
        self.overlaps(sector.into())
    }

    /// Whether every sector of `other` is one of these.
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The sectors that touch these, at a side or a corner.
    pub fn around(self) -> Self {
        let to_the_left = (self.0 & !Self::FIRST_COLUMN) >> 1;
        let to_the_right = (self.0 & !Self::LAST_COLUMN) << 1;
        let widened = self.0 | to_the_left | to_the_right;
        let below = widened >> Sector::SIDE;
        let above = widened << Sector::SIDE;
        (Self(widened | below | above) & Self::ALL) - self
    }

    /// The sectors from which one step in `direction` leads to one of these.
    pub fn before(self, direction: Direction) -> Self {
        match direction {
            Direction::Horizontal => Self((self.0 & !Self::FIRST_COLUMN) >> 1),
            Direction::Vertical => Self(self.0 >> Sector::SIDE),
        }
    }

    /// The members, in the order of [`Sector::index`].
    pub fn iter(self) -> impl Iterator<Item = Sector> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as u8;
            // This clears the lowest bit that is set.
            rest &= rest - 1;
            Some(Sector::at_index(lowest))
        })
    }
}

impl From<Sector> for Sectors {
    fn from(sector: Sector) -> Self {
        Self(1 << sector.index())
    }
}

impl FromIterator<Sector> for Sectors {
    fn from_iter<I: IntoIterator<Item = Sector>>(sectors: I) -> Self {
        sectors.into_iter().fold(Self::NONE, |all, sector| all | sector.into())
    }
}

impl BitOr for Sectors {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Sectors {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Sectors {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Sectors {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Sectors {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}
