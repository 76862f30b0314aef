//! What a side does with its turn.

use super::{Chart, Ruleset, Sector, Weapon};

/// Every action comes down to plain shots, each with its own answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Shot(Sector),
    Salvo(Vec<Sector>),
    Weapon { kind: Weapon, aim: Sector, by_combo: bool },
}

impl Action {
    /// What it fires at, in order, for a side that has this chart. A Hadouken may stop short.
    pub fn sectors(&self, chart: &Chart) -> Vec<Sector> {
        let open = chart.open();
        match self {
            Self::Shot(target) => vec![*target],
            Self::Salvo(targets) => targets.clone(),
            Self::Weapon { kind, aim, .. } => kind.shape(*aim).filter(|&sector| open.contains(sector)).collect(),
        }
    }

    /// What it takes from the meter.
    pub fn cost(&self, rules: Ruleset) -> u8 {
        match (self, rules.weapons) {
            (&Self::Weapon { kind, by_combo, .. }, Some(costs)) => costs.of(kind, by_combo),
            _ => 0,
        }
    }

    /// The weapon that it is, and where that is aimed.
    pub fn weapon(&self) -> Option<(Weapon, Sector)> {
        match *self {
            Self::Weapon { kind, aim, .. } => Some((kind, aim)),
            _ => None,
        }
    }
}

/// A weapon that the player holds ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armed {
    pub kind: Weapon,
    /// Whether it has the price of a combo.
    pub by_combo: bool,
}

impl Armed {
    pub fn aimed_at(self, aim: Sector) -> Action {
        Action::Weapon { kind: self.kind, aim, by_combo: self.by_combo }
    }
}
