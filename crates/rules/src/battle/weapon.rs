//! One weapon: what it fires at, and what it costs.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tinyvec::ArrayVec;

use super::{Loadout, Sector, WeaponTable};

/// The most that a meter holds.
pub const FULL_METER: u8 = 12;
/// How much less a weapon costs when its combo arms it.
const COMBO_DISCOUNT: u8 = 1;
/// The most bytes in a weapon's id, and in the name of its look.
const WORD_LIMIT: usize = 16;
/// The most sectors in a weapon's shape.
const SHAPE_LIMIT: usize = 20;

/// The way from a weapon's aim to one of its sectors: so many to the right, and so many up.
pub type Offset = (i8, i8);

/// All that there is to know about a weapon in play, so a match never has to look one up in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weapon {
    id: ArrayString<WORD_LIMIT>,
    cost: u8,
    offsets: ArrayVec<[Offset; SHAPE_LIMIT]>,
    stops_at_a_hit: bool,
    look: ArrayString<WORD_LIMIT>,
}

/// What a weapon is made from, as the table or a recording gives it. [`Weapon::new`] checks it.
#[derive(Clone, Copy, Debug)]
pub struct WeaponParts<'a> {
    pub id: &'a str,
    pub cost: u8,
    pub offsets: &'a [Offset],
    pub stops_at_a_hit: bool,
    pub look: &'a str,
}

/// The part that keeps [`WeaponParts`] from making a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPart {
    /// It is empty or too long, or holds something other than the letters `a` to `z`.
    Id,
    /// It is 0, or more than a meter holds.
    Cost,
    /// It leaves out the aim, names a sector twice, or has too many sectors.
    Shape,
    /// Its name is too long.
    Look,
}

impl Weapon {
    pub fn new(parts: WeaponParts) -> Result<Self, BadPart> {
        let WeaponParts { id, cost, offsets, stops_at_a_hit, look } = parts;
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err(BadPart::Id);
        }
        if !(1..=FULL_METER).contains(&cost) {
            return Err(BadPart::Cost);
        }
        let offsets = ArrayVec::<[Offset; SHAPE_LIMIT]>::try_from(offsets).map_err(|_| BadPart::Shape)?;
        let repeats_a_sector = offsets.iter().enumerate().any(|(index, offset)| offsets[..index].contains(offset));
        // The shape must include the aim: the computer assumes that a weapon aimed at an untried sector fires a shot.
        if repeats_a_sector || !offsets.contains(&(0, 0)) {
            return Err(BadPart::Shape);
        }
        let id = ArrayString::from(id).map_err(|_| BadPart::Id)?;
        let look = ArrayString::from(look).map_err(|_| BadPart::Look)?;
        Ok(Self { id, cost, offsets, stops_at_a_hit, look })
    }

    /// Every weapon of `assets/weapons.toml`. Those of a match are in [`super::Match::loadout`].
    pub fn all() -> &'static Loadout {
        WeaponTable::built_in().weapons()
    }

    /// The one of [`Self::all`] that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(&name.to_ascii_lowercase())
    }

    /// Its name in the console, on the wire and in JSON.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name of the style that it is drawn in, such as `fireball`. It has no effect on the rules.
    pub fn look(&self) -> &str {
        &self.look
    }

    /// What it takes from the meter when a button arms it, or the computer fires it.
    pub fn cost(&self) -> u8 {
        self.cost
    }

    /// What it takes from the meter, given how it was armed.
    pub fn price(&self, by_combo: bool) -> u8 {
        if by_combo { self.cost.saturating_sub(COMBO_DISCOUNT) } else { self.cost }
    }

    /// Its shape, in the order that it fires.
    pub fn offsets(&self) -> &[Offset] {
        &self.offsets
    }

    /// The sectors that it covers on an untouched board, in the order that it fires at them.
    pub fn shape(self, aim: Sector) -> impl Iterator<Item = Sector> {
        self.offsets.into_iter().filter_map(move |(right, up)| aim.offset(right, up))
    }

    /// Whether it stops firing as soon as one of its shots hits.
    pub fn stops_at_a_hit(&self) -> bool {
        self.stops_at_a_hit
    }

    pub(super) fn with_cost(self, cost: u8) -> Self {
        Self { cost, ..self }
    }
}

/// Its id with a capital. That is its name in every language, and the name of its combo.
impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut name = self.id;
        name[..1].make_ascii_uppercase();
        f.pad(&name)
    }
}

/// A weapon is written as its id.
impl Serialize for Weapon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// An id is read as the weapon that has it in the table.
impl<'de> Deserialize<'de> for Weapon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::all().find(&id).ok_or_else(|| de::Error::custom("unknown weapon"))
    }
}
