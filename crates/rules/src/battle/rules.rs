//! The rules that a match is played by.

use std::ops::RangeInclusive;

use super::{Costs, Direction, FULL_METER, Loadout, Ship};

/// Which ships make a fleet, and how they may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FleetKind {
    /// Three ships, all horizontal.
    #[default]
    Classic,
    /// Five ships.
    Grand,
    /// The ten ships of the pencil-and-paper game. An answer does not say which was hit.
    Paper,
}

impl FleetKind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Grand, Self::Paper];

    /// Its name on the command line, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Grand => "grand",
            Self::Paper => "paper",
        }
    }
}

/// How long a turn lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turns {
    /// One action.
    #[default]
    Alternate,
    /// For as long as each action hits.
    Again,
    /// One shot for each own ship afloat, all chosen before any is answered.
    Salvo,
}

impl Turns {
    pub const ALL: [Self; 3] = [Self::Alternate, Self::Again, Self::Salvo];

    /// Its name on the command line, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Alternate => "alternate",
            Self::Again => "again",
            Self::Salvo => "salvo",
        }
    }
}

/// The rules of one match. A ruleset that comes from a user, a file or a peer must pass [`Ruleset::checked`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ruleset {
    pub fleet: FleetKind,
    pub turns: Turns,
    /// Whether ships may not touch, at a side or a corner.
    pub apart: bool,
    /// Whether there are meters and weapons, and if so what the standard weapons cost.
    pub weapons: Option<Costs>,
    /// The seconds for each action.
    pub clock: Option<u16>,
}

/// Why the fields of a [`Ruleset`] do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Weapons cannot be used where turns are salvos.
    WeaponsInSalvo,
    /// The paper fleet can only be played where ships may not touch.
    PaperTouching,
    /// A cost or the clock is out of its range.
    OutOfRange,
}

impl Ruleset {
    pub const CLASSIC: Self =
        Self { fleet: FleetKind::Classic, turns: Turns::Alternate, apart: false, weapons: None, clock: None };
    pub const GRAND: Self = Self { fleet: FleetKind::Grand, ..Self::CLASSIC };
    pub const ARCADE: Self = Self { turns: Turns::Again, weapons: Some(Costs::CURRENT), ..Self::GRAND };
    pub const PAPER: Self = Self { fleet: FleetKind::Paper, turns: Turns::Again, apart: true, ..Self::CLASSIC };
    pub const SALVO: Self = Self { turns: Turns::Salvo, ..Self::GRAND };
    /// The two rulesets that every release can play online.
    pub const ORIGINAL: [Self; 2] = [Self::CLASSIC, Self::GRAND];
    /// The seconds that a clock may give.
    pub const CLOCKS: RangeInclusive<u16> = 1..=3600;

    /// The same ruleset, if its parts go together.
    pub fn checked(self) -> Result<Self, Clash> {
        if self.turns == Turns::Salvo && self.weapons.is_some() {
            return Err(Clash::WeaponsInSalvo);
        }
        if self.fleet == FleetKind::Paper && !self.apart {
            return Err(Clash::PaperTouching);
        }
        let are_payable = |costs: Costs| costs.each().iter().all(|cost| (1..=FULL_METER).contains(cost));
        let is_clock_in_range = self.clock.is_none_or(|seconds| Self::CLOCKS.contains(&seconds));
        if !self.weapons.is_none_or(are_payable) || !is_clock_in_range {
            return Err(Clash::OutOfRange);
        }
        Ok(self)
    }

    /// How the wire and the settings write it: `classic`, or `grand again weapons=3,4,6 clock=20`.
    pub fn id(self) -> String {
        let mut words = vec![self.fleet.id().to_owned()];
        if self.turns != Turns::Alternate {
            words.push(self.turns.id().to_owned());
        }
        if self.apart {
            words.push("apart".to_owned());
        }
        if let Some(costs) = self.weapons {
            let costs = costs.each().map(|cost| cost.to_string());
            words.push(format!("weapons={}", costs.join(",")));
        }
        if let Some(seconds) = self.clock {
            words.push(format!("clock={seconds}"));
        }
        words.join(" ")
    }

    /// The ruleset that has this [`Self::id`].
    pub fn named(id: &str) -> Option<Self> {
        let mut words = id.split(' ');
        let first = words.next()?;
        let fleet = FleetKind::ALL.into_iter().find(|fleet| fleet.id() == first)?;
        let mut rules = Self { fleet, ..Self::CLASSIC };
        for word in words {
            match word.split_once('=') {
                Some(("weapons", costs)) => rules.weapons = Some(parse_costs(costs)?),
                Some(("clock", seconds)) => rules.clock = Some(seconds.parse().ok()?),
                None if word == "apart" => rules.apart = true,
                _ => rules.turns = Turns::ALL.into_iter().find(|turns| turns.id() == word)?,
            }
        }
        rules.checked().ok()
    }

    /// The standard weapons at the costs of these rules. It is empty if they have no weapons.
    pub fn standard_loadout(self) -> Loadout {
        self.weapons.map(Costs::loadout).unwrap_or_default()
    }

    /// The ships, largest first.
    pub fn ships(self) -> &'static [Ship] {
        match self.fleet {
            FleetKind::Classic => &[Ship::Carrier, Ship::Cruiser, Ship::Submarine],
            FleetKind::Grand => &Ship::ALL,
            FleetKind::Paper => &Ship::PAPER,
        }
    }

    /// The sectors that `ship` takes up: none if it is not in this fleet.
    pub fn length(self, ship: Ship) -> u8 {
        // By `Ship::index`: the five named ships, and then the paper ones.
        let lengths: &[u8] = match self.fleet {
            FleetKind::Classic => &[3, 0, 2, 1],
            FleetKind::Grand => &[5, 4, 3, 3, 2],
            FleetKind::Paper => &[0, 0, 0, 0, 0, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        };
        lengths.get(ship.index()).copied().unwrap_or(0)
    }

    /// The sectors that a whole fleet takes up.
    pub fn fleet_size(self) -> usize {
        self.ships().iter().map(|&ship| usize::from(self.length(ship))).sum()
    }

    pub fn directions(self) -> &'static [Direction] {
        match self.fleet {
            FleetKind::Classic => &[Direction::Horizontal],
            FleetKind::Grand | FleetKind::Paper => &[Direction::Horizontal, Direction::Vertical],
        }
    }

    /// The preset that it is, whatever its clock and its costs.
    pub fn preset(self) -> Option<Preset> {
        let plain = Self { weapons: self.weapons.map(|_| Costs::CURRENT), clock: None, ..self };
        Preset::ALL.into_iter().find(|preset| preset.rules() == plain)
    }
}

/// Reads `3,4,6`.
fn parse_costs(text: &str) -> Option<Costs> {
    let mut costs: Vec<u8> = Vec::new();
    for cost in text.split(',') {
        costs.push(cost.parse().ok()?);
    }
    Some(Costs::new(costs.try_into().ok()?))
}

/// A ruleset with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Preset {
    Arcade,
    Classic,
    Grand,
    Paper,
    Salvo,
}

impl Preset {
    /// In the order of the menu.
    pub const ALL: [Self; 5] = [Self::Arcade, Self::Classic, Self::Grand, Self::Paper, Self::Salvo];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Arcade => "arcade",
            Self::Classic => "classic",
            Self::Grand => "grand",
            Self::Paper => "paper",
            Self::Salvo => "salvo",
        }
    }

    pub fn rules(self) -> Ruleset {
        match self {
            Self::Arcade => Ruleset::ARCADE,
            Self::Classic => Ruleset::CLASSIC,
            Self::Grand => Ruleset::GRAND,
            Self::Paper => Ruleset::PAPER,
            Self::Salvo => Ruleset::SALVO,
        }
    }
}
