//! The rules that a match is played by.

use std::ops::RangeInclusive;

use super::{Costs, Direction, FULL_METER, Ship};

/// Which ships make a fleet, and how they may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FleetKind {
    #[default]
    Classic,
    Grand,
    Paper,
}

impl FleetKind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Grand, Self::Paper];

    /// Its name on the command line, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        ["classic", "grand", "paper"][self as usize]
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
        ["alternate", "again", "salvo"][self as usize]
    }
}

/// One that comes from a user, a file or a peer must pass [`Ruleset::checked`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ruleset {
    pub fleet: FleetKind,
    pub turns: Turns,
    /// Whether ships may not touch, at a side or a corner.
    pub apart: bool,
    pub weapons: Option<Costs>,
    /// The seconds for each action.
    pub clock: Option<u16>,
}

/// Why some parts make no ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    WeaponsInSalvo,
    PaperTouching,
    /// A cost, or the clock.
    OutOfRange,
}

impl Ruleset {
    pub const CLASSIC: Self =
        Self { fleet: FleetKind::Classic, turns: Turns::Alternate, apart: false, weapons: None, clock: None };
    pub const GRAND: Self = Self { fleet: FleetKind::Grand, ..Self::CLASSIC };
    pub const ARCADE: Self = Self { turns: Turns::Again, weapons: Some(Costs::CURRENT), ..Self::GRAND };
    pub const PAPER: Self = Self { fleet: FleetKind::Paper, turns: Turns::Again, apart: true, ..Self::CLASSIC };
    pub const SALVO: Self = Self { turns: Turns::Salvo, ..Self::GRAND };
    /// Those that version 1 of the online protocol began with.
    pub const ORIGINAL: [Self; 2] = [Self::CLASSIC, Self::GRAND];
    pub const CLOCKS: RangeInclusive<u16> = 1..=3600;

    pub fn checked(self) -> Result<Self, Clash> {
        let is_payable = |costs: Costs| costs.0.iter().all(|cost| (1..=FULL_METER).contains(cost));
        if self.turns == Turns::Salvo && self.weapons.is_some() {
            Err(Clash::WeaponsInSalvo)
        } else if self.fleet == FleetKind::Paper && !self.apart {
            Err(Clash::PaperTouching)
        } else if self.weapons.is_none_or(is_payable) && self.clock.is_none_or(|clock| Self::CLOCKS.contains(&clock)) {
            Ok(self)
        } else {
            Err(Clash::OutOfRange)
        }
    }

    /// How the wire and the settings write it: `classic`, or `grand again weapons=3,4,6 clock=20`.
    pub fn id(self) -> String {
        let mut words = vec![self.fleet.id().to_owned()];
        words.extend((self.turns != Turns::Alternate).then(|| self.turns.id().to_owned()));
        words.extend(self.apart.then(|| "apart".to_owned()));
        words.extend(self.weapons.map(|Costs([one, two, three])| format!("weapons={one},{two},{three}")));
        words.extend(self.clock.map(|seconds| format!("clock={seconds}")));
        words.join(" ")
    }

    /// The ruleset that has this [`Self::id`].
    pub fn named(id: &str) -> Option<Self> {
        let mut words = id.split(' ');
        let fleet = words.next().and_then(|word| FleetKind::ALL.into_iter().find(|fleet| fleet.id() == word))?;
        let mut rules = Self { fleet, ..Self::CLASSIC };
        for word in words {
            match word.split_once('=') {
                Some(("weapons", costs)) => {
                    let costs: Vec<u8> = costs.split(',').map(|cost| cost.parse::<u8>().ok()).collect::<Option<_>>()?;
                    rules.weapons = Some(Costs(costs.try_into().ok()?));
                }
                Some(("clock", seconds)) => rules.clock = Some(seconds.parse().ok()?),
                None if word == "apart" => rules.apart = true,
                _ => rules.turns = Turns::ALL.into_iter().find(|turns| turns.id() == word)?,
            }
        }
        rules.checked().ok()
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
        ["arcade", "classic", "grand", "paper", "salvo"][self as usize]
    }

    pub fn rules(self) -> Ruleset {
        [Ruleset::ARCADE, Ruleset::CLASSIC, Ruleset::GRAND, Ruleset::PAPER, Ruleset::SALVO][self as usize]
    }
}
