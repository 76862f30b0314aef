//! What a win can bring, read from the rows of `assets/rewards.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::battle::{Perk, Refit};

/// One of the rewards. It stands for a row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward(&'static str);

/// What a reward gives.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Effect {
    /// One more weapon.
    Weapon(Refit),
    /// A change to a weapon that the player carries.
    Change(Refit),
    Perk {
        kind: Perk,
        amount: u8,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    start: Vec<Refit>,
    reward: Vec<Row>,
}

/// The fields are explained at the top of `assets/rewards.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: String,
    gives: Effect,
    worth: u8,
    #[serde(default)]
    good_with: Vec<String>,
}

static TABLE: LazyLock<File> = LazyLock::new(|| {
    let source = include_str!("../../../../assets/rewards.toml");
    toml_edit::de::from_str(source).expect("the built-in rewards are sound")
});

/// The weapons that a voyage starts with, unless the player has chosen a captain's.
pub(super) fn usual_start() -> &'static [Refit] {
    &TABLE.start
}

impl Reward {
    /// Every reward, in the order of the table.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Reward>> = LazyLock::new(|| TABLE.reward.iter().map(|row| Reward(&row.id)).collect());
        &ALL
    }

    /// Its name on the command line, in JSON and in the stored voyage.
    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn effect(self) -> &'static Effect {
        &self.row().gives
    }

    /// Whether the two do more together than apart. It is the same either way round.
    pub fn is_good_with(self, other: Self) -> bool {
        let names = |one: Self, another: Self| one.row().good_with.iter().any(|id| id == another.id());
        names(self, other) || names(other, self)
    }

    /// How much the computer likes it, when it chooses.
    pub(super) fn worth(self) -> u32 {
        self.row().worth.into()
    }

    fn row(self) -> &'static Row {
        TABLE.reward.iter().find(|row| row.id == self.0).expect("every reward has a row")
    }
}

/// A reward is written as its id.
impl Serialize for Reward {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Reward {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        let reward = Self::all().iter().copied().find(|reward| reward.id() == id);
        reward.ok_or_else(|| de::Error::custom("unknown reward"))
    }
}
