//! Looks for a legal fleet that would have given the answers of a chart.

use super::{Answer, Chart, Fleet, Placement, Sector, Sectors, Ship};

/// The placements that one search may try. A peer could choose answers that would take far more.
const BUDGET: usize = 400_000;

impl Chart {
    /// A legal fleet that would have given these answers, if one is found.
    pub fn some_fleet(&self) -> Option<Fleet> {
        Search::over(self).fleet()
    }

    /// Whether some legal fleet could have given these answers, and `answer` for `sector` too.
    /// Only proof makes it `false`.
    pub fn admits(mut self, sector: Sector, answer: Answer) -> bool {
        let is_unnamed = matches!(self.rules().ships(), [Ship::Paper(_), ..]);
        let is_of_this_fleet = !answer.is_hit() || answer.ship().is_none() == is_unnamed;
        self.mark(sector, answer);
        let mut search = Search::over(&self);
        is_of_this_fleet && (search.fleet().is_some() || search.budget == 0)
    }
}

struct Search<'a> {
    chart: &'a Chart,
    /// The candidates of each ship, and its place once it has one. Paper ships of one length are neighbours.
    ships: Vec<(Vec<Placement>, Option<usize>)>,
    budget: usize,
}

impl<'a> Search<'a> {
    fn over(chart: &'a Chart) -> Self {
        let rules = chart.rules();
        let mut ships: Vec<(Vec<_>, _)> =
            rules.ships().iter().map(|&ship| (chart.candidates(ship).collect(), None)).collect();
        if rules.ships() != Ship::PAPER {
            ships.sort_by_key(|(candidates, _)| candidates.len());
        }
        Self { chart, ships, budget: BUDGET }
    }

    fn fleet(&mut self) -> Option<Fleet> {
        let may_succeed = self.ships.iter().all(|(candidates, _)| !candidates.is_empty());
        if !may_succeed || !self.complete(Sectors::NONE, None) {
            return None;
        }
        let placements = self.ships.iter().filter_map(|(candidates, chosen)| Some(candidates[(*chosen)?]));
        Fleet::of(self.chart.rules(), placements).ok()
    }

    /// Places the remaining ships clear of `taken`: first on the hits, then anywhere.
    /// `last` is the ship that was last placed on open water.
    fn complete(&mut self, taken: Sectors, last: Option<usize>) -> bool {
        let bare_hit = (self.chart.struck() - taken).iter().next();
        let mut tried = None;
        for ship in 0..self.ships.len() {
            let (candidates, None) = &self.ships[ship] else { continue };
            if tried.is_some_and(|other| self.are_twins(ship, other)) {
                continue;
            }
            // Twins could swap places, so only one of their orders is tried.
            let first = last.filter(|&other| self.are_twins(ship, other)).and_then(|other| self.ships[other].1);
            for choice in first.unwrap_or(0)..candidates.len() {
                if self.budget == 0 {
                    return false;
                }
                self.budget -= 1;
                let sectors = self.ships[ship].0[choice].sectors();
                if sectors.overlaps(taken) || bare_hit.is_some_and(|hit| !sectors.contains(hit)) {
                    continue;
                }
                let margin = if self.chart.rules().apart { sectors.around() } else { Sectors::NONE };
                self.ships[ship].1 = Some(choice);
                if self.complete(taken | sectors | margin, bare_hit.is_none().then_some(ship)) {
                    return true;
                }
                self.ships[ship].1 = None;
            }
            if bare_hit.is_none() {
                return false;
            }
            tried = Some(ship);
        }
        bare_hit.is_none()
    }

    /// Whether nothing tells two ships apart.
    fn are_twins(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|ship| self.ships[ship].0[0]);
        let is_unnamed = |it: Placement| matches!(it.ship(), Ship::Paper(_)) && !self.chart.is_sunk(it.ship());
        is_unnamed(one) && is_unnamed(other) && one.sectors().len() == other.sectors().len()
    }
}
