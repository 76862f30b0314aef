//! What one side has learned from the answers to its shots and scans.

use super::scan::Scans;
use super::{Answer, Placement, Ruleset, Scan, Sector, Sectors, Ship, Weapon};

/// The answers that one side has had, and nothing else about the fleet that gave them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chart {
    rules: Ruleset,
    fired: Sectors,
    struck: Sectors,
    /// The hits whose answer said that a paper ship sank.
    sinking_hits: Sectors,
    wrecks: Sectors,
    /// The hits on each ship, by [`Ship::index`].
    hits: [Sectors; Ship::COUNT],
    scans: Scans,
}

impl Chart {
    pub fn blank(rules: Ruleset) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    /// Notes an answer. The first one for a sector stands.
    pub fn mark(&mut self, sector: Sector, answer: Answer) {
        if self.fired.contains(sector) {
            return;
        }
        self.fired |= sector.into();
        if answer.is_hit() {
            self.struck |= sector.into();
        }
        self.scans.mark(sector, answer.is_hit());
        match answer {
            Answer::Hit(ship) => self.add_hits(ship, sector.into()),
            Answer::Unnamed { sunk: true } => self.sink_paper_ship(sector),
            Answer::Water | Answer::Unnamed { sunk: false } => {}
        }
    }

    /// Notes the answer to a scan, whose area holds no sector that has been fired at.
    pub fn add_scan(&mut self, scan: Scan) {
        self.scans.add(scan);
    }

    /// The scans that still have a ship sector to be found, less the sectors that have been fired at since.
    pub fn scans(&self) -> &[Scan] {
        self.scans.unsettled()
    }

    /// Whether a fleet on these sectors would have given the answers to the scans.
    pub fn fits_scans(&self, fleet: Sectors) -> bool {
        !fleet.overlaps(self.cleared()) && self.scans().iter().all(|scan| scan.share_of(fleet) == scan.count)
    }

    /// The open sectors in the shape of a weapon that is aimed here.
    pub fn reach(&self, weapon: Weapon, aim: Sector) -> Sectors {
        weapon.shape(aim).collect::<Sectors>() & self.open()
    }

    /// Works out which paper ship sank, since the answer does not say. Paper ships never touch, so the hits joined
    /// to the last one are the whole ship, and its length tells which.
    fn sink_paper_ship(&mut self, last_hit: Sector) {
        self.sinking_hits |= last_hit.into();
        let wreck = self.hits_joined_to(last_hit);
        let sunk = self.afloat().find(|&ship| usize::from(self.rules.length(ship)) == wreck.len());
        if let Some(ship) = sunk {
            self.add_hits(ship, wreck);
        }
    }

    fn add_hits(&mut self, ship: Ship, sectors: Sectors) {
        self.hits[ship.index()] |= sectors;
        if self.is_sunk(ship) {
            self.wrecks |= self.hits(ship);
        }
    }

    /// The sectors that have an answer.
    pub fn fired(&self) -> Sectors {
        self.fired
    }

    /// The sectors whose answer was a hit.
    pub fn struck(&self) -> Sectors {
        self.struck
    }

    /// The sectors of the ships that are sunk.
    pub fn wrecks(&self) -> Sectors {
        self.wrecks
    }

    /// The sectors that were never fired at, and that a scan has shown to be water.
    pub fn cleared(&self) -> Sectors {
        self.scans.cleared() - self.fired
    }

    /// The sectors that were never fired at, but are known to be water: those that a scan has cleared, and those
    /// beside a sunk ship if the rules forbid ships to touch.
    pub fn known_water(&self) -> Sectors {
        let beside_wrecks = if self.rules.apart { self.wrecks.around() - self.fired } else { Sectors::NONE };
        beside_wrecks | self.cleared()
    }

    /// The sectors that may still be fired at.
    pub fn open(&self) -> Sectors {
        !(self.fired | self.known_water())
    }

    /// The hits known to be on `ship`.
    ///
    /// A paper ship has none until it sinks. A chart numbers the paper ships of one length in the order that they
    /// sank, which need not be their order in the fleet. To tell whether a fleet's ship is sunk, use [`Self::wrecks`].
    pub fn hits(&self, ship: Ship) -> Sectors {
        self.hits[ship.index()]
    }

    /// The answer that a shot at `sector` had, if it has had one.
    pub fn answer(&self, sector: Sector) -> Option<Answer> {
        if !self.fired.contains(sector) {
            return None;
        }
        let named = Ship::ALL.into_iter().find(|&ship| self.hits(ship).contains(sector));
        Some(match named {
            Some(ship) => Answer::Hit(ship),
            None if self.struck.contains(sector) => Answer::Unnamed { sunk: self.sinking_hits.contains(sector) },
            None => Answer::Water,
        })
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.hits(ship).len() >= self.rules.length(ship).into()
    }

    /// The ships that are not sunk, largest first.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> + '_ {
        self.rules.ships().iter().copied().filter(|&ship| !self.is_sunk(ship))
    }

    pub fn all_sunk(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// Where `ship` may lie, leaving aside the other ships that are still hidden.
    pub fn candidates(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<> {
        let Self { rules, struck, scans, .. } = *self;
        let own_hits = self.hits(ship);
        // Any hit that belongs to no wreck may be on a paper ship that is still afloat.
        let is_paper_afloat = matches!(ship, Ship::Paper(_)) && own_hits.is_empty();
        let possible_hits = if is_paper_afloat { struck - self.wrecks - self.sinking_hits } else { own_hits };
        let ruled_out = (self.fired - possible_hits) | self.cleared();
        rules.placements(ship).iter().copied().filter(move |placement| {
            let sectors = placement.sectors();
            let would_have_sunk = is_paper_afloat && struck.covers(sectors);
            let touches_another = rules.apart && sectors.around().overlaps(struck);
            let fits_the_shots = sectors.covers(own_hits) && !sectors.overlaps(ruled_out);
            let fits_the_scans = || scans.unsettled().iter().all(|scan| scan.share_of(sectors) <= scan.count);
            fits_the_shots && !would_have_sunk && !touches_another && fits_the_scans()
        })
    }

    /// `sector`, and every hit that a chain of touching hits leads to from it.
    fn hits_joined_to(&self, sector: Sector) -> Sectors {
        let mut joined = Sectors::from(sector);
        while joined.around().overlaps(self.struck) {
            joined |= joined.around() & self.struck;
        }
        joined
    }
}
