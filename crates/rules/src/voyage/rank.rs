//! How hard a voyage is, read from the rows of `assets/ranks.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::PORTS;

/// One of the ranks. It stands for the row of this index, and a later row is harder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    rank: Vec<Row>,
}

/// The fields are explained at the top of `assets/ranks.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: String,
    care: [u8; PORTS],
    prices: [u16; PORTS],
    #[serde(default)]
    head_start: u8,
    #[serde(default)]
    strays: usize,
    #[serde(default)]
    armour: u8,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let source = include_str!("../../../../assets/ranks.toml");
    let file: File = toml_edit::de::from_str(source).expect("the built-in ranks are sound");
    file.rank
});

impl Rank {
    pub const FIRST: Self = Self(0);

    /// Every rank, the easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Rank>> = LazyLock::new(|| (0..ROWS.len() as u8).map(Rank).collect());
        &ALL
    }

    /// The rank that has this [`Self::number`].
    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().iter().copied().find(|rank| rank.number() == number)
    }

    /// Its place among the ranks, from 1. The command line and stored files know it by that.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The key of its texts.
    pub fn id(self) -> &'static str {
        &self.row().id
    }

    /// The rank above it, unless it is the last.
    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// In how many searches of a hundred the captain of the port at this index spaces its shots out.
    pub(super) fn care_at(self, port: usize) -> u8 {
        self.row().care[port]
    }

    /// What the captain of the port at this index pays for a weapon, in hundredths of its usual cost.
    pub(super) fn price_at(self, port: usize) -> u16 {
        self.row().prices[port]
    }

    /// The points that a captain's meter starts with.
    pub(super) fn head_start(self) -> u8 {
        self.row().head_start
    }

    /// How many of a captain's ships break its habit.
    pub(super) fn ships_out_of_habit(self) -> usize {
        self.row().strays
    }

    /// How many of the first hits on a captain do not keep the player's turn.
    pub(super) fn armour(self) -> u8 {
        self.row().armour
    }

    fn row(self) -> &'static Row {
        &ROWS[usize::from(self.0)]
    }
}

/// A rank is written as its number.
impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::numbered(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown rank"))
    }
}
