//! What a side does with its turn.

use super::{Chart, Loadout, Sector, Weapon};

/// Every action but a scan or a guard comes down to plain shots, each with its own answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Shot(Sector),
    Salvo(Vec<Sector>),
    // `by_combo` says that the weapon was armed by its combo, which makes it cheaper. A guard ignores `aim`.
    Weapon { weapon: Weapon, aim: Sector, by_combo: bool },
}

impl Action {
    /// What it fires at, in order, for a side that has this chart. A weapon that stops at a hit may not fire them all.
    pub fn sectors(&self, chart: &Chart) -> Vec<Sector> {
        let open = chart.open();
        match self {
            Self::Shot(target) => vec![*target],
            Self::Salvo(targets) => targets.clone(),
            Self::Weapon { weapon, .. } if !weapon.fires() => Vec::new(),
            Self::Weapon { weapon, aim, .. } => weapon.shape(*aim).filter(|&sector| open.contains(sector)).collect(),
        }
    }

    /// Whether it is a scan or a guard, which fire no shot and leave their side to act again.
    pub fn is_free(&self) -> bool {
        self.weapon().is_some_and(|(weapon, _)| !weapon.fires())
    }

    /// What it takes from the meter.
    pub fn cost(&self) -> u8 {
        match self {
            Self::Weapon { weapon, by_combo, .. } => weapon.price(*by_combo),
            Self::Shot(_) | Self::Salvo(_) => 0,
        }
    }

    /// The same action, with this loadout's weapon of the same id, whose cost or shape may differ.
    pub fn with_weapon_from(self, loadout: &Loadout) -> Self {
        match self {
            Self::Weapon { weapon, aim, by_combo } => {
                Self::Weapon { weapon: loadout.version_of(weapon), aim, by_combo }
            }
            Self::Shot(_) | Self::Salvo(_) => self,
        }
    }

    /// The weapon that it is, and where that is aimed.
    pub fn weapon(&self) -> Option<(Weapon, Sector)> {
        match *self {
            Self::Weapon { weapon, aim, .. } => Some((weapon, aim)),
            _ => None,
        }
    }
}

/// A weapon that the player holds ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armed {
    pub weapon: Weapon,
    /// Whether it is paid for at the lower price that its combo earns.
    pub by_combo: bool,
}

impl Armed {
    /// Arms this loadout's weapon that has the id of `weapon`. Its cost or shape may differ.
    pub fn from_loadout(loadout: &Loadout, weapon: Weapon, by_combo: bool) -> Self {
        Self { weapon: loadout.version_of(weapon), by_combo }
    }

    /// What firing it takes from the meter.
    pub fn price(self) -> u8 {
        self.weapon.price(self.by_combo)
    }

    pub fn aimed_at(self, aim: Sector) -> Action {
        Action::Weapon { weapon: self.weapon, aim, by_combo: self.by_combo }
    }
}
