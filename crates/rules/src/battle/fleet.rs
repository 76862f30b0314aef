//! Where ships lie.

use std::sync::OnceLock;

use rand::{Rng, seq::IndexedRandom};

use super::{Answer, Direction, FleetKind, Refusal, Ruleset, Sector, Sectors, Ship};

/// One ship, lying wholly on the board in a way that its rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    ship: Ship,
    origin: Sector,
    direction: Direction,
    sectors: Sectors,
}

impl Placement {
    pub fn new(rules: Ruleset, ship: Ship, origin: Sector, direction: Direction) -> Result<Self, Refusal> {
        if !rules.ships().contains(&ship) {
            return Err(Refusal::NotInFleet(ship));
        }
        if !rules.directions().contains(&direction) {
            return Err(Refusal::MustBeHorizontal);
        }
        let length = rules.length(ship);
        let (dx, dy) = direction.step();
        let mut sectors = Sectors::NONE;
        for steps in 0..length as i8 {
            let sector = origin.offset(dx * steps, dy * steps).ok_or(Refusal::SticksOut { ship, length })?;
            sectors |= sector.into();
        }
        Ok(Self { ship, origin, direction, sectors })
    }

    pub fn ship(self) -> Ship {
        self.ship
    }

    /// Its leftmost, lowest sector.
    pub fn origin(self) -> Sector {
        self.origin
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    pub fn sectors(self) -> Sectors {
        self.sectors
    }
}

impl Ruleset {
    /// Every way for `ship` to lie on an empty board.
    pub fn placements(self, ship: Ship) -> &'static [Placement] {
        // The computer asks all the time, so each list is worked out once: by kind of fleet, and then by ship.
        static LISTS: [[OnceLock<Vec<Placement>>; Ship::COUNT]; FleetKind::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        LISTS[self.fleet as usize][ship.index()].get_or_init(|| self.list_placements(ship))
    }

    fn list_placements(self, ship: Ship) -> Vec<Placement> {
        // A ship of one sector lies the same either way.
        let directions = if self.length(ship) == 1 { &[Direction::Horizontal] } else { self.directions() };
        let mut placements = Vec::new();
        for &direction in directions {
            placements.extend(Sector::all().filter_map(|origin| Placement::new(self, ship, origin, direction).ok()));
        }
        placements
    }
}

/// The ships that one side has placed so far. They never overlap, nor touch where the rules keep them apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fleet {
    rules: Ruleset,
    ships: [Option<Placement>; Ship::COUNT],
}

impl Fleet {
    pub fn empty(rules: Ruleset) -> Self {
        Self { rules, ..Self::default() }
    }

    /// A whole fleet. Every legal one is equally likely, so there is no habit to learn.
    pub fn random(rules: Ruleset, rng: &mut impl Rng) -> Self {
        // Starting afresh after an overlap is what keeps it uniform: retrying one ship would not.
        loop {
            let drawn = rules.ships().iter().filter_map(|&ship| rules.placements(ship).choose(rng).copied());
            if let Ok(fleet) = Self::of(rules, drawn) {
                return fleet;
            }
        }
    }

    /// The fleet that these placements make, which may be only part of one.
    pub fn of(rules: Ruleset, placements: impl IntoIterator<Item = Placement>) -> Result<Self, Refusal> {
        let mut fleet = Self::empty(rules);
        for placement in placements {
            fleet.place(placement)?;
        }
        Ok(fleet)
    }

    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    /// The ships placed, largest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + '_ {
        self.ships.iter().flatten().copied()
    }

    /// The sectors that its ships lie on.
    pub fn sectors(&self) -> Sectors {
        self.placements().fold(Sectors::NONE, |sectors, placement| sectors | placement.sectors)
    }

    pub fn get(&self, ship: Ship) -> Option<Placement> {
        self.ships[ship.index()]
    }

    /// The largest ship still to be placed.
    pub fn next_ship(&self) -> Option<Ship> {
        self.rules.ships().iter().copied().find(|&ship| self.get(ship).is_none())
    }

    pub fn is_complete(&self) -> bool {
        self.next_ship().is_none()
    }

    /// How `ship` would lie from `origin`, or why it cannot.
    pub fn fit(&self, ship: Ship, origin: Sector, direction: Direction) -> Result<Placement, Refusal> {
        let placement = Placement::new(self.rules, ship, origin, direction)?;
        self.check_clear(placement)?;
        Ok(placement)
    }

    /// Puts a ship down, moving it if it was placed already.
    pub fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.check_clear(placement)?;
        self.ships[placement.ship.index()] = Some(placement);
        Ok(())
    }

    /// Takes a ship off the board.
    pub fn lift(&mut self, ship: Ship) {
        self.ships[ship.index()] = None;
    }

    /// The ship that lies on `sector`.
    pub fn at(&self, sector: Sector) -> Option<Placement> {
        self.placements().find(|placement| placement.sectors.contains(sector))
    }

    /// The true answer to a shot, leaving earlier shots aside. They matter only to whether a paper ship sinks.
    pub fn answer(&self, target: Sector) -> Answer {
        self.answer_after(Sectors::NONE, target)
    }

    /// The true answer to a shot at `target` that follows shots at `fired`.
    pub fn answer_after(&self, fired: Sectors, target: Sector) -> Answer {
        match self.at(target) {
            None => Answer::Water,
            Some(Placement { ship: Ship::Paper(_), sectors, .. }) => {
                Answer::Unnamed { sunk: (fired | target.into()).covers(sectors) }
            }
            Some(placement) => Answer::Hit(placement.ship),
        }
    }

    /// The true answer to a scan of `area`, which holds no sector that has been fired at.
    pub fn count_in(&self, area: Sectors) -> u8 {
        (self.sectors() & area).len() as u8
    }

    /// The index of the first of these answers that it would not have given.
    pub fn first_lie(&self, answers: impl IntoIterator<Item = (Sector, Answer)>) -> Option<usize> {
        let mut fired = Sectors::NONE;
        for (index, (target, answer)) in answers.into_iter().enumerate() {
            if self.answer_after(fired, target) != answer {
                return Some(index);
            }
            fired |= target.into();
        }
        None
    }

    /// Refuses a placement that overlaps another ship, or touches one where the rules forbid that.
    fn check_clear(&self, new: Placement) -> Result<(), Refusal> {
        let margin = if self.rules.apart { new.sectors.around() } else { Sectors::NONE };
        let is_in_the_way = |old: &Placement| old.ship != new.ship && old.sectors.overlaps(new.sectors | margin);
        match self.placements().find(is_in_the_way) {
            Some(old) if old.sectors.overlaps(new.sectors) => Err(Refusal::Overlaps(old.ship)),
            Some(old) => Err(Refusal::Touches(old.ship)),
            None => Ok(()),
        }
    }
}
