//! The captains that a voyage meets, read from the rows of `assets/captains.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Perk, Perks, Refit, Weapon};

/// One of the voyage's opponents. It stands for a row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Captain(&'static str);

/// Which battle of a voyage a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub captain: Captain,
    /// The number of the battle within its voyage, from 1.
    pub port: u8,
    /// The number of the voyage's rank, from 1.
    pub rank: u8,
}

/// Where a captain puts its ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HidingHabit {
    /// Along the edges of the board.
    Shore,
    /// Vertically, and reaching into the upper half.
    Upright,
    /// Horizontally, in the rows with even numbers.
    EvenRows,
    /// Across one of the board's two diagonals.
    Diagonals,
    /// With a sector in one of the two middle rows.
    Equator,
    /// In the lower half of the board.
    Depths,
    /// In a corner, or reaching to a sector beside one.
    Corners,
    /// Clear of every edge.
    Middle,
    /// Each in a band of two rows, with the largest ship in the top band and the smallest in the bottom one.
    Parade,
}

/// Where a captain searches first. It always follows up a hit before it searches on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FiringHabit {
    /// From the edges of the board towards its middle.
    Inwards,
    Outwards,
    Rightwards,
    Downwards,
    Upwards,
    /// Along the two diagonals, and then further and further from them.
    Diagonals,
    /// Where the player has just fired.
    Echo,
    /// Around the ships that it has sunk.
    Wrecks,
    /// Beside its own last shot.
    Creeping,
}

/// The portrait and the costume that a captain is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CaptainFace {
    Fisherman,
    Surveyor,
    Knitter,
    Pirate,
    RadioOperator,
    Diver,
    Wrecker,
    Queen,
    Marshal,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    captain: Vec<Row>,
}

/// The fields are explained at the top of `assets/captains.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: String,
    code: u8,
    #[serde(default)]
    boss: bool,
    face: CaptainFace,
    hides: HidingHabit,
    fires: FiringHabit,
    weapons: Vec<Refit>,
    #[serde(default)]
    head_start: u8,
    #[serde(default)]
    armour: u8,
    kit: Vec<Refit>,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let source = include_str!("../../../../assets/captains.toml");
    let file: File = toml_edit::de::from_str(source).expect("the built-in captains are sound");
    file.captain
});

impl Captain {
    /// Every captain, in the order of the table.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Captain>> = LazyLock::new(|| ROWS.iter().map(|row| Captain(&row.id)).collect());
        &ALL
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|captain| captain.id() == id)
    }

    /// Its name on the command line, in JSON and in the stored voyage.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// The byte that stands for it in a recording.
    pub fn code(self) -> u8 {
        self.row().code
    }

    /// Whether it waits at the last port. No other captain does.
    pub fn is_boss(self) -> bool {
        self.row().boss
    }

    pub fn face(self) -> CaptainFace {
        self.row().face
    }

    pub fn hiding_habit(self) -> HidingHabit {
        self.row().hides
    }

    pub fn firing_habit(self) -> FiringHabit {
        self.row().fires
    }

    /// The weapons that it fights with.
    pub fn weapons(self) -> &'static [Refit] {
        &self.row().weapons
    }

    /// The first of its weapons, which no other captain has.
    pub fn own_weapon(self) -> Weapon {
        self.weapons()[0].original()
    }

    /// The perks that it has at every rank.
    pub fn perks(self) -> Perks {
        let mut perks = Perks::default();
        perks.add(Perk::HeadStart, self.row().head_start);
        perks.add(Perk::Armour, self.row().armour);
        perks
    }

    /// The weapons that a player who has beaten it may start a voyage with.
    pub fn kit(self) -> &'static [Refit] {
        &self.row().kit
    }

    fn row(self) -> &'static Row {
        ROWS.iter().find(|row| row.id == self.0).expect("every captain has a row")
    }
}

/// A captain is written as its id.
impl Serialize for Captain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Captain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown captain"))
    }
}
