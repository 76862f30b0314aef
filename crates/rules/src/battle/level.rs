//! The computer's levels, read from the rows of `assets/opponents.toml`.

use std::cmp::Ordering;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the computer's levels. It stands for a row of the table, and a later row is a greater level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(&'static str);

/// How a level chooses its shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Any open sector.
    Random,
    /// As a sensible person does: it follows up its hits, and works out no odds.
    CommonSense,
    /// By the odds of every place that each ship could lie in.
    Odds,
}

/// The portrait and the costume that a level is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Cadet,
    Officer,
    Admiral,
    Masked,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    opponent: Vec<Row>,
}

/// The fields are explained at the top of `assets/opponents.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: String,
    code: u8,
    strategy: Strategy,
    #[serde(default)]
    learns_habits: bool,
    face: Face,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let source = include_str!("../../../../assets/opponents.toml");
    let file: File = toml_edit::de::from_str(source).expect("the built-in opponents are sound");
    file.opponent
});

impl Level {
    // The levels that the code has to name, such as the default one. A new row of the table needs no constant here.
    pub const EASY: Self = Self("easy");
    pub const NORMAL: Self = Self("normal");
    pub const HARD: Self = Self("hard");
    pub const RIVAL: Self = Self("rival");

    /// Every level, the weakest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| ROWS.iter().map(|row| Level(&row.id)).collect());
        &ALL
    }

    /// Its name on the command line, in JSON and in the settings, and its key in the player's record.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// The byte that stands for it in a recording.
    pub fn code(self) -> u8 {
        self.row().code
    }

    pub fn strategy(self) -> Strategy {
        self.row().strategy
    }

    /// Whether it remembers how the player placed ships and opened fire in earlier matches.
    pub fn learns_habits(self) -> bool {
        self.row().learns_habits
    }

    pub fn face(self) -> Face {
        self.row().face
    }

    /// The level above it, unless it is the last.
    pub fn next(self) -> Option<Self> {
        Self::all().get(self.place() + 1).copied()
    }

    /// The index of its row.
    fn place(self) -> usize {
        ROWS.iter().position(|row| row.id == self.0).expect("every level has a row")
    }

    fn row(self) -> &'static Row {
        &ROWS[self.place()]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A level is written as its id.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        let level = Self::all().iter().copied().find(|level| level.id() == id);
        level.ok_or_else(|| de::Error::custom("unknown level"))
    }
}
