//! The weapons that exist, read from the rows of `assets/weapons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{BadPart, Costs, Larger, Loadout, Offset, Weapon, WeaponKind, WeaponParts};

/// The weapons, and the combo that arms each one.
#[derive(Clone, Debug)]
pub struct WeaponTable {
    weapons: Vec<Weapon>,
    /// Those that are not optional.
    usual: Loadout,
    combos: Vec<WeaponCombo>,
}

/// How the keys arm one weapon. A recording stores the combos that were performed, so it needs none of this.
#[derive(Clone, Debug)]
pub struct WeaponCombo {
    pub weapon: Weapon,
    /// As a person would type them.
    pub keys: String,
    /// Whether the first key must be held for a while.
    pub first_key_is_held: bool,
    /// Whether the weapon is optional, so that the combo exists only for a side that carries it.
    pub is_optional: bool,
    /// Whether a player's own combo that clashes with this one is refused. Otherwise the player's replaces this one.
    pub is_reserved: bool,
    /// Whether the *quarter circle* arms the weapon too. That is the motion of fighting games: S, D and J, each
    /// pressed while the key before is still held.
    pub has_quarter_circle: bool,
}

/// Why a text is no table of weapons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTable {
    /// It is not TOML, or a row has a field that is missing, unknown or of the wrong type.
    Unreadable(toml_edit::de::Error),
    /// The row with this id makes no weapon.
    Row(String, BadPart),
    /// It has fewer rows than there are standard weapons.
    TooShort,
    /// Two rows share an id, or more than a loadout holds are not optional.
    NoLoadout,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    weapon: Vec<Row>,
}

/// The fields are explained at the top of `assets/weapons.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: String,
    #[serde(default)]
    kind: WeaponKind,
    cost: u8,
    #[serde(default)]
    shape: Vec<Offset>,
    larger: Option<LargerRow>,
    #[serde(default)]
    stops_at_a_hit: bool,
    look: String,
    combo: String,
    #[serde(default)]
    combo_is_reserved: bool,
    #[serde(default)]
    quarter_circle: bool,
    #[serde(default)]
    first_key_is_held: bool,
    #[serde(default)]
    optional: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LargerRow {
    cost: u8,
    extra: Vec<Offset>,
}

impl WeaponTable {
    /// The text of `assets/weapons.toml`.
    pub const SOURCE: &str = include_str!("../../../../assets/weapons.toml");

    pub fn built_in() -> &'static Self {
        static TABLE: LazyLock<WeaponTable> =
            LazyLock::new(|| WeaponTable::parse(WeaponTable::SOURCE).expect("the built-in weapons are sound"));
        &TABLE
    }

    pub fn parse(text: &str) -> Result<Self, BadTable> {
        let file: File = toml_edit::de::from_str(text).map_err(BadTable::Unreadable)?;
        let mut weapons: Vec<Weapon> = Vec::new();
        let mut usual = Vec::new();
        let mut combos = Vec::new();
        for row in file.weapon {
            let weapon = row.weapon().map_err(|part| BadTable::Row(row.id.clone(), part))?;
            if weapons.iter().any(|earlier| earlier.id() == weapon.id()) {
                return Err(BadTable::NoLoadout);
            }
            weapons.push(weapon);
            if !row.optional {
                usual.push(weapon);
            }
            combos.push(WeaponCombo {
                weapon,
                keys: row.combo,
                first_key_is_held: row.first_key_is_held,
                is_optional: row.optional,
                is_reserved: row.combo_is_reserved,
                has_quarter_circle: row.quarter_circle,
            });
        }
        if usual.len() < Costs::STANDARD_WEAPONS {
            return Err(BadTable::TooShort);
        }
        let usual = Loadout::new(&usual).ok_or(BadTable::NoLoadout)?;
        Ok(Self { weapons, usual, combos })
    }

    /// In the order of the rows.
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// The weapons that are not optional, in the order of the rows.
    pub fn usual(&self) -> &Loadout {
        &self.usual
    }

    /// In the order of the rows.
    pub fn combos(&self) -> &[WeaponCombo] {
        &self.combos
    }

    /// The weapon that the quarter circle arms.
    pub fn quarter_circle(&self) -> Option<Weapon> {
        let combo = self.combos.iter().find(|combo| combo.has_quarter_circle)?;
        Some(combo.weapon)
    }
}

impl Row {
    fn weapon(&self) -> Result<Weapon, BadPart> {
        Weapon::new(WeaponParts {
            id: &self.id,
            kind: self.kind,
            cost: self.cost,
            offsets: &self.shape,
            larger: self.larger.as_ref().map(|row| Larger { cost: row.cost, extra: &row.extra }),
            stops_at_a_hit: self.stops_at_a_hit,
            look: &self.look,
        })
    }
}
