//! The figures that a match draws its ships with.

use std::sync::{Arc, LazyLock};

use super::Figure;
use crate::battle::{Rules, Ship};

/// A figure for each kind of ship in a match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures([Option<Arc<Figure>>; Ship::ALL.len()]);

impl Figures {
    pub fn set(&mut self, ship: Ship, figure: Arc<Figure>) {
        self.0[ship as usize] = Some(figure);
    }

    /// The figure that was set, or else the built-in one.
    pub fn get(&self, rules: Rules, ship: Ship) -> Arc<Figure> {
        static BUILT_IN: LazyLock<[[Arc<Figure>; Ship::ALL.len()]; Rules::ALL.len()]> = LazyLock::new(|| {
            let parse = |bytes| Arc::new(Figure::parse(bytes).expect("the built-in figures parse"));
            Rules::ALL.map(|rules| Ship::ALL.map(|ship| parse(source(rules, ship))))
        });
        self.0[ship as usize].clone().unwrap_or_else(|| BUILT_IN[rules as usize][ship as usize].clone())
    }
}

fn source(rules: Rules, ship: Ship) -> &'static [u8] {
    match (rules, ship) {
        (Rules::Classic, Ship::Carrier) => include_bytes!("../../assets/ships/classic/carrier.dat"),
        (Rules::Classic, Ship::Cruiser) => include_bytes!("../../assets/ships/classic/cruiser.dat"),
        (Rules::Classic, Ship::Submarine) => include_bytes!("../../assets/ships/classic/submarine.dat"),
        (_, Ship::Carrier) => include_bytes!("../../assets/ships/grand/carrier.dat"),
        (_, Ship::Battleship) => include_bytes!("../../assets/ships/grand/battleship.dat"),
        (_, Ship::Cruiser) => include_bytes!("../../assets/ships/grand/cruiser.dat"),
        (_, Ship::Submarine) => include_bytes!("../../assets/ships/grand/submarine.dat"),
        (_, Ship::Destroyer) => include_bytes!("../../assets/ships/grand/destroyer.dat"),
    }
}
