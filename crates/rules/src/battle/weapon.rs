//! One weapon: what it does, where, and what it costs.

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
/// The most sectors in a weapon's shape, the extra ones of its larger shape included.
const SHAPE_LIMIT: usize = 25;

/// The way from a weapon's aim to one of its sectors: so many to the right, and so many up.
pub type Offset = (i8, i8);

/// What a weapon does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    /// It fires a shot at each sector of its shape.
    #[default]
    Fire,
    /// It counts the ship sectors in its shape that have not been hit. It does not end the turn.
    Scan,
    /// Until its side's next turn, the other side's first hit ends that side's turn. It does not end the turn itself.
    Guard,
}

/// All that there is to know about a weapon in play, so a match never has to look one up in the table.
///
/// Some weapons have a *larger* shape, at a higher cost. A value stands for the weapon at one of its two sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weapon {
    id: ArrayString<WORD_LIMIT>,
    kind: WeaponKind,
    /// The cost of its plain shape.
    cost: u8,
    /// The plain shape, followed by the extra sectors of the larger one.
    offsets: ArrayVec<[Offset; SHAPE_LIMIT]>,
    /// How many of `offsets` make the plain shape.
    plain_length: u8,
    larger_cost: Option<u8>,
    is_larger: bool,
    stops_at_a_hit: bool,
    look: ArrayString<WORD_LIMIT>,
}

/// What a weapon is made from, as the table or a recording gives it. [`Weapon::new`] checks it.
#[derive(Clone, Copy, Debug)]
pub struct WeaponParts<'a> {
    pub id: &'a str,
    pub kind: WeaponKind,
    pub cost: u8,
    pub offsets: &'a [Offset],
    pub larger: Option<Larger<'a>>,
    pub stops_at_a_hit: bool,
    pub look: &'a str,
}

/// A weapon's larger shape.
#[derive(Clone, Copy, Debug)]
pub struct Larger<'a> {
    /// It is paid instead of the plain cost.
    pub cost: u8,
    /// The sectors that it covers after those of the plain shape.
    pub extra: &'a [Offset],
}

/// The part that keeps [`WeaponParts`] from making a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPart {
    /// It is empty or too long, or holds something other than the letters `a` to `z`.
    Id,
    /// It is 0, or more than a meter holds.
    Cost,
    /// It leaves out the aim, names a sector twice, or has too many sectors. Or a guard was given a shape.
    Shape,
    /// It adds no sector, or its cost is below the plain one or more than a meter holds.
    Larger,
    /// Its name is too long.
    Look,
}

impl Weapon {
    /// The weapon at its usual size.
    pub fn new(parts: WeaponParts) -> Result<Self, BadPart> {
        let WeaponParts { id, kind, cost, larger, stops_at_a_hit, look, .. } = parts;
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err(BadPart::Id);
        }
        if !(1..=FULL_METER).contains(&cost) {
            return Err(BadPart::Cost);
        }
        if larger.is_some_and(|larger| larger.extra.is_empty() || !(cost..=FULL_METER).contains(&larger.cost)) {
            return Err(BadPart::Larger);
        }
        Ok(Self {
            id: ArrayString::from(id).map_err(|_| BadPart::Id)?,
            kind,
            cost,
            offsets: parts.all_offsets().ok_or(BadPart::Shape)?,
            plain_length: parts.offsets.len() as u8,
            larger_cost: larger.map(|larger| larger.cost),
            is_larger: false,
            stops_at_a_hit,
            look: ArrayString::from(look).map_err(|_| BadPart::Look)?,
        })
    }

    /// What it was made from, whichever size it is at.
    pub fn parts(&self) -> WeaponParts<'_> {
        let (offsets, extra) = self.offsets.split_at(self.plain_length.into());
        WeaponParts {
            id: &self.id,
            kind: self.kind,
            cost: self.cost,
            offsets,
            larger: self.larger_cost.map(|cost| Larger { cost, extra }),
            stops_at_a_hit: self.stops_at_a_hit,
            look: &self.look,
        }
    }

    /// Every weapon of `assets/weapons.toml`. Those of a match are in [`super::Match::loadout`].
    pub fn all() -> &'static [Self] {
        WeaponTable::built_in().weapons()
    }

    /// What both sides carry against the computer, unless they are given others: every row of the table that is not
    /// marked `optional`. The standard weapons are the first three of these.
    pub fn usual() -> &'static Loadout {
        WeaponTable::built_in().usual()
    }

    /// The one of [`Self::all`] that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|weapon| weapon.id.eq_ignore_ascii_case(name))
    }

    pub fn kind(&self) -> WeaponKind {
        self.kind
    }

    /// Whether it fires shots. A scan and a guard do not, and so leave their side to act again.
    pub fn fires(&self) -> bool {
        self.kind == WeaponKind::Fire
    }

    /// The same weapon at its larger size, if it has one.
    pub fn larger(self) -> Option<Self> {
        self.larger_cost.is_some().then_some(Self { is_larger: true, ..self })
    }

    /// The same weapon at its usual size, as a loadout holds it.
    pub fn at_usual_size(self) -> Self {
        Self { is_larger: false, ..self }
    }

    pub fn is_larger(&self) -> bool {
        self.is_larger
    }

    /// The weapon at its usual size, and then at its larger one if it has that.
    pub fn sizes(self) -> impl Iterator<Item = Self> {
        std::iter::once(self.at_usual_size()).chain(self.larger())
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
        match self.larger_cost {
            Some(cost) if self.is_larger => cost,
            _ => self.cost,
        }
    }

    /// What it takes from the meter, given how it was armed. One that does not end the turn is never free.
    pub fn price(&self, by_combo: bool) -> u8 {
        let discount = if by_combo { COMBO_DISCOUNT } else { 0 };
        let least = if self.fires() { 0 } else { 1 };
        self.cost().saturating_sub(discount).max(least)
    }

    /// Its shape, in the order that it fires.
    pub fn offsets(&self) -> &[Offset] {
        if self.is_larger { &self.offsets } else { &self.offsets[..self.plain_length.into()] }
    }

    /// The sectors that it covers on an untouched board, in the order that it fires at them.
    pub fn shape(self, aim: Sector) -> impl Iterator<Item = Sector> {
        let length = self.offsets().len();
        self.offsets.into_iter().take(length).filter_map(move |(right, up)| aim.offset(right, up))
    }

    /// Whether it stops firing as soon as one of its shots hits.
    pub fn stops_at_a_hit(&self) -> bool {
        self.stops_at_a_hit
    }

    /// The same weapon at another plain cost, kept between 1 and a full meter. The larger shape's cost moves with it.
    pub fn with_cost(self, cost: u8) -> Self {
        let cost = cost.clamp(1, FULL_METER);
        let larger_cost = self.larger_cost.map(|larger| FULL_METER.min(cost + larger - self.cost));
        Self { cost, larger_cost, ..self }
    }
}

impl WeaponParts<'_> {
    /// The plain shape and then the extra sectors, if they make a shape for a weapon of this kind.
    fn all_offsets(&self) -> Option<ArrayVec<[Offset; SHAPE_LIMIT]>> {
        let extra = self.larger.map_or(&[][..], |larger| larger.extra);
        let mut all = ArrayVec::new();
        for &offset in self.offsets.iter().chain(extra) {
            if all.len() == SHAPE_LIMIT || all.contains(&offset) {
                return None;
            }
            all.push(offset);
        }
        let suits_its_kind = match self.kind {
            // The computer assumes that a weapon aimed at an untried sector covers that sector.
            WeaponKind::Fire | WeaponKind::Scan => self.offsets.contains(&(0, 0)),
            WeaponKind::Guard => all.is_empty(),
        };
        suits_its_kind.then_some(all)
    }
}

/// Its id with a capital. That is the name of its combo, and its own name unless a language gives it another.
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

/// An id is read as the usual weapon that has it.
impl<'de> Deserialize<'de> for Weapon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::usual().find(&id).ok_or_else(|| de::Error::custom("unknown weapon"))
    }
}
