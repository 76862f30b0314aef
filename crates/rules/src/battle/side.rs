//! The two sides of a match, and a value for each.

use std::ops::{Index, IndexMut};

/// One of the two sides. `Player` is the side of the program that plays or recorded the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }
}

/// One value for each side. A [`Side`] indexes it: `meters[side]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    pub player: T,
    pub opponent: T,
}

impl<T> BySide<T> {
    /// The same value for both sides.
    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self { player: value.clone(), opponent: value }
    }

    /// Makes the player's value, and then the opponent's.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { player: make(Side::Player), opponent: make(Side::Opponent) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { player: change(self.player), opponent: change(self.opponent) }
    }

    /// The same values, as the other side sees them.
    pub fn swapped(self) -> Self {
        Self { player: self.opponent, opponent: self.player }
    }

    /// The player's value, and then the opponent's.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        [&self.player, &self.opponent].into_iter()
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Opponent => &mut self.opponent,
        }
    }
}

impl<T> IntoIterator for BySide<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.player, self.opponent].into_iter()
    }
}
