//! What one side has learned from the answers to its shots.

use super::{Answer, Fleet, Placement, Ruleset, Sector, Sectors, Ship};

/// The answers that one side has had, and nothing else about the fleet that gave them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chart {
    rules: Ruleset,
    fired: Sectors,
    hits: [Sectors; Ship::ALL.len()],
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
        if let (false, Answer::Hit(ship)) = (self.fired.contains(sector), answer) {
            self.hits[ship as usize] |= sector.into();
        }
        self.fired |= sector.into();
    }

    /// The sectors that have an answer.
    pub fn fired(&self) -> Sectors {
        self.fired
    }

    pub fn hits(&self, ship: Ship) -> Sectors {
        self.hits[ship as usize]
    }

    pub fn answer(&self, sector: Sector) -> Option<Answer> {
        let ship = Ship::ALL.into_iter().find(|&ship| self.hits(ship).contains(sector));
        self.fired.contains(sector).then_some(ship.map_or(Answer::Water, Answer::Hit))
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.hits(ship).len() >= self.rules.length(ship).into()
    }

    pub fn all_sunk(&self) -> bool {
        self.rules.ships().iter().all(|&ship| self.is_sunk(ship))
    }

    /// Where `ship` may lie, leaving aside the other ships that are still hidden.
    pub fn candidates(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<> {
        let (fired, hits) = (self.fired, self.hits(ship));
        self.rules.placements(ship).iter().copied().filter(move |placement| placement.sectors() & fired == hits)
    }

    /// A legal fleet that would have given these answers, if there is one.
    pub fn some_fleet(&self) -> Option<Fleet> {
        fn extend(fleet: &mut Fleet, choices: &[Vec<Placement>]) -> bool {
            let Some((first, rest)) = choices.split_first() else { return true };
            first.iter().any(|&placement| {
                let fits = fleet.place(placement).is_ok() && extend(fleet, rest);
                if !fits {
                    fleet.lift(placement.ship());
                }
                fits
            })
        }
        let ships = self.rules.ships();
        if Ship::ALL.iter().any(|ship| !ships.contains(ship) && !self.hits(*ship).is_empty()) {
            return None;
        }
        let mut choices: Vec<Vec<Placement>> = ships.iter().map(|&ship| self.candidates(ship).collect()).collect();
        choices.sort_by_key(Vec::len);
        let mut fleet = Fleet::empty(self.rules);
        extend(&mut fleet, &choices).then_some(fleet)
    }

    /// Whether some legal fleet could have given these answers, and `answer` for `sector` too.
    pub fn admits(mut self, sector: Sector, answer: Answer) -> bool {
        self.mark(sector, answer);
        self.some_fleet().is_some()
    }
}
