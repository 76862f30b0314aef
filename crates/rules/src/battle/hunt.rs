//! What a match knows of being a *hunt*: a search for one hidden fleet, with nobody firing back.

use super::{Costs, Ruleset};

/// What the meter gains when a turn of a hunt ends. With no hits to take, it has no other source.
pub const HUNT_METER_GAIN: u8 = 2;

/// What the standard weapons cost in a hunt. Scores and codes from every release are compared, so these never change.
const HUNT_COSTS: [u8; Costs::STANDARD_WEAPONS] = [3, 4, 6];

impl Ruleset {
    /// The rules of every hunt.
    pub fn hunt() -> Self {
        Self { weapons: Some(Costs::new(HUNT_COSTS)), ..Self::ARCADE }
    }
}

/// What the player does in a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntRole {
    /// Hunts, in a race against the ghost of the level `hard`.
    RacingComputer,
    /// Hunts, in a race against the ghost of a person.
    RacingFriend,
    /// Places a fleet for a friend to hunt. Nobody fires, and nothing is recorded.
    Hiding,
}

/// Which hunt a match is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntSetup {
    /// The day whose daily hunt it is, if it is one.
    pub day: Option<Day>,
    /// Whether it is the player's first try at that day's fleet, which is the one that counts.
    pub is_first_try: bool,
    /// A random number that tells this try from any other.
    pub try_number: u32,
    /// The turns that `hard` needs for this fleet.
    pub par: u8,
    /// The fleet and the ghost, in the form in which they are sent to a friend.
    pub code: String,
}

/// A date of the calendar, with no time and no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    /// 1970-01-01.
    pub const FIRST: Self = Self(0);
    /// 9998-12-31. The last year of four digits is left out, so that every day has a next month to show.
    pub const LAST: Self = Self(2_932_531);

    /// The day that comes this many days after [`Self::FIRST`], unless that is out of range.
    pub fn numbered(number: i32) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    /// How many days it comes after [`Self::FIRST`].
    pub fn number(self) -> i32 {
        self.0
    }

    pub fn previous(self) -> Option<Self> {
        Self::numbered(self.0 - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }
}
