//! Looks for a legal fleet that would have given the answers of a chart.

use super::{Answer, Chart, Fleet, FleetKind, Placement, Sector, Sectors};

/// How many placements one search may try. A peer could choose answers that would take far more.
const BUDGET: usize = 400_000;

impl Chart {
    /// A legal fleet that would have given these answers, if one is found.
    pub fn some_fleet(&self) -> Option<Fleet> {
        Search::over(self).fleet()
    }

    /// Whether some legal fleet could have given these answers, and `answer` for `sector` too.
    /// A search that runs out of budget has proved nothing, so it says yes.
    pub fn admits(mut self, sector: Sector, answer: Answer) -> bool {
        let hits_name_their_ship = self.rules().fleet != FleetKind::Paper;
        if answer.is_hit() && answer.ship().is_some() != hits_name_their_ship {
            return false;
        }
        self.mark(sector, answer);
        let mut search = Search::over(&self);
        search.fleet().is_some() || search.budget == 0
    }
}

/// A backtracking search, which puts the ships down one at a time.
struct Search<'a> {
    chart: &'a Chart,
    /// Paper ships of the same length, called *twins*, are next to each other in this list.
    ships: Vec<ShipChoices>,
    /// How many more placements it may try.
    budget: usize,
}

/// Where one ship may lie, and where the search has put it.
struct ShipChoices {
    candidates: Vec<Placement>,
    /// An index into `candidates`.
    chosen: Option<usize>,
}

impl ShipChoices {
    fn placement(&self) -> Option<Placement> {
        self.chosen.map(|index| self.candidates[index])
    }
}

impl<'a> Search<'a> {
    fn over(chart: &'a Chart) -> Self {
        let rules = chart.rules();
        let mut ships = Vec::new();
        for &ship in rules.ships() {
            ships.push(ShipChoices { candidates: chart.candidates(ship).collect(), chosen: None });
        }
        if rules.fleet != FleetKind::Paper {
            // A dead end shows soonest if the ship with the fewest choices goes first.
            ships.sort_by_key(|ship| ship.candidates.len());
        }
        Self { chart, ships, budget: BUDGET }
    }

    fn fleet(&mut self) -> Option<Fleet> {
        let each_ship_fits = self.ships.iter().all(|ship| !ship.candidates.is_empty());
        if !each_ship_fits || !self.place_the_rest(Sectors::NONE, None) {
            return None;
        }
        Fleet::of(self.chart.rules(), self.ships.iter().filter_map(ShipChoices::placement)).ok()
    }

    /// Places the remaining ships clear of `taken`, and says whether it could: first on the hits, then in
    /// the areas of scans that lack ship sectors, then anywhere.
    /// `previous` is the index of the ship that was just placed, if it went on open water, which means that it
    /// had nothing to explain.
    fn place_the_rest(&mut self, taken: Sectors, previous: Option<usize>) -> bool {
        let placements = self.ships.iter().filter_map(ShipChoices::placement);
        let placed = placements.fold(Sectors::NONE, |all, placement| all | placement.sectors());
        let scans = self.chart.scans();
        if scans.iter().any(|scan| scan.share_of(placed) > scan.count) {
            return false;
        }
        let unexplained_hit = (self.chart.struck() - taken).iter().next().map(Sectors::from);
        let unexplained_scan = scans.iter().find(|scan| scan.share_of(placed) < scan.count).map(|scan| scan.area);
        match unexplained_hit.or(unexplained_scan) {
            Some(sectors) => self.explain(sectors, taken),
            None => self.place_on_open_water(taken, previous),
        }
    }

    /// Tries each remaining ship on one or more of the `unexplained` sectors.
    fn explain(&mut self, unexplained: Sectors, taken: Sectors) -> bool {
        let mut last_tried = None;
        for ship in 0..self.ships.len() {
            let is_placed = self.ships[ship].chosen.is_some();
            let twin_has_failed = last_tried.is_some_and(|other| self.are_twins(ship, other));
            if is_placed || twin_has_failed {
                continue;
            }
            if self.try_candidates(ship, 0, taken, Some(unexplained)) {
                return true;
            }
            last_tried = Some(ship);
        }
        false
    }

    /// Every hit and scan is explained, so the next ship goes wherever it fits.
    fn place_on_open_water(&mut self, taken: Sectors, previous: Option<usize>) -> bool {
        let Some(ship) = self.ships.iter().position(|ship| ship.chosen.is_none()) else { return true };
        // Twins could swap places, so a ship only tries the candidates from its twin's onwards.
        let first = match previous {
            Some(other) if self.are_twins(ship, other) => self.ships[other].chosen.unwrap_or(0),
            _ => 0,
        };
        self.try_candidates(ship, first, taken, None)
    }

    /// Tries the candidates of `ship` from the index `first`, until one leads to a whole fleet.
    /// If there are `unexplained` sectors, the ship must lie on one of them.
    fn try_candidates(&mut self, ship: usize, first: usize, taken: Sectors, unexplained: Option<Sectors>) -> bool {
        let previous = if unexplained.is_none() { Some(ship) } else { None };
        for index in first..self.ships[ship].candidates.len() {
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            let sectors = self.ships[ship].candidates[index].sectors();
            if sectors.overlaps(taken) || unexplained.is_some_and(|wanted| !sectors.overlaps(wanted)) {
                continue;
            }
            let margin = if self.chart.rules().apart { sectors.around() } else { Sectors::NONE };
            self.ships[ship].chosen = Some(index);
            if self.place_the_rest(taken | sectors | margin, previous) {
                return true;
            }
            self.ships[ship].chosen = None;
        }
        false
    }

    /// Twins are paper ships afloat of the same length, which no answer tells apart.
    fn are_twins(&self, one: usize, other: usize) -> bool {
        let rules = self.chart.rules();
        let one = self.ships[one].candidates[0].ship();
        let other = self.ships[other].candidates[0].ship();
        let are_afloat = !self.chart.is_sunk(one) && !self.chart.is_sunk(other);
        rules.fleet == FleetKind::Paper && are_afloat && rules.length(one) == rules.length(other)
    }
}
