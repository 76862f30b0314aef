//! What one side has learned from the answers to its shots.

use super::{Answer, Placement, Ruleset, Sector, Sectors, Ship};

/// The answers that one side has had, and nothing else about the fleet that gave them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chart {
    rules: Ruleset,
    fired: Sectors,
    struck: Sectors,
    /// Where a paper ship was said to sink.
    last_blows: Sectors,
    wrecks: Sectors,
    hits: [Sectors; Ship::COUNT],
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
        let (ship, sectors) = match answer {
            Answer::Hit(ship) => (Some(ship), sector.into()),
            Answer::Unnamed { sunk: true } => {
                self.last_blows |= sector.into();
                let wreck = self.hits_joined_to(sector);
                (self.afloat().find(|&ship| usize::from(self.rules.length(ship)) == wreck.len()), wreck)
            }
            _ => return,
        };
        if let Some(ship) = ship {
            self.hits[ship.index()] |= sectors;
            if self.is_sunk(ship) {
                self.wrecks |= self.hits(ship);
            }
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

    /// The water that was never fired at, but lies beside a sunk ship where ships are apart.
    pub fn marked(&self) -> Sectors {
        if self.rules.apart { self.wrecks.around() - self.fired } else { Sectors::NONE }
    }

    /// The sectors that may still be fired at.
    pub fn open(&self) -> Sectors {
        !(self.fired | self.marked())
    }

    /// The hits known to be on `ship`.
    ///
    /// A paper ship has none until it sinks. Those of one length are numbered here as they sink, and
    /// in their fleet as they were placed, so ask [`Self::wrecks`] about a ship of a known fleet.
    pub fn hits(&self, ship: Ship) -> Sectors {
        self.hits[ship.index()]
    }

    pub fn answer(&self, sector: Sector) -> Option<Answer> {
        let named = Ship::ALL.into_iter().find(|&ship| self.hits(ship).contains(sector));
        self.fired.contains(sector).then(|| match named {
            Some(ship) => Answer::Hit(ship),
            None if self.struck.contains(sector) => Answer::Unnamed { sunk: self.last_blows.contains(sector) },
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
        let (apart, struck, hits) = (self.rules.apart, self.struck, self.hits(ship));
        let is_unnamed = matches!(ship, Ship::Paper(_)) && hits.is_empty();
        let may_be_its_own = if is_unnamed { struck - self.wrecks - self.last_blows } else { hits };
        let closed = self.fired - may_be_its_own;
        self.rules.placements(ship).iter().copied().filter(move |placement| {
            let sectors = placement.sectors();
            let would_have_sunk = is_unnamed && struck.covers(sectors);
            let touches = apart && sectors.around().overlaps(struck);
            sectors.covers(hits) && !sectors.overlaps(closed) && !would_have_sunk && !touches
        })
    }

    fn hits_joined_to(&self, sector: Sector) -> Sectors {
        let mut joined = Sectors::from(sector);
        while joined.around().overlaps(self.struck) {
            joined |= joined.around() & self.struck;
        }
        joined
    }
}
