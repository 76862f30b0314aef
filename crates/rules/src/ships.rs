//! The figures that a match draws its ships with.

use std::sync::{Arc, OnceLock};

use crate::battle::{Figures, FleetKind, Ruleset, Ship};
use crate::figure::Figure;

/// The figure that was given for `ship`, or else the built-in one.
pub fn figure(figures: &Figures, rules: Ruleset, ship: Ship) -> Arc<Figure> {
    static BUILT_IN: [[OnceLock<Arc<Figure>>; Ship::COUNT]; FleetKind::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    let parse = || Arc::new(Figure::parse(source(rules.fleet, ship)).expect("the built-in figures parse"));
    figures.given(ship).unwrap_or_else(|| BUILT_IN[rules.fleet as usize][ship.index()].get_or_init(parse).clone())
}

fn source(fleet: FleetKind, ship: Ship) -> &'static str {
    match (fleet, ship) {
        (FleetKind::Classic, Ship::Carrier) => include_str!("../../../assets/ships/classic/carrier.dat"),
        (FleetKind::Classic, Ship::Cruiser) => include_str!("../../../assets/ships/classic/cruiser.dat"),
        (FleetKind::Classic, Ship::Submarine) => include_str!("../../../assets/ships/classic/submarine.dat"),
        (_, Ship::Paper(0)) => source(FleetKind::Grand, Ship::Battleship),
        (_, Ship::Paper(1 | 2)) => source(FleetKind::Grand, Ship::Cruiser),
        (_, Ship::Paper(3..=5)) => source(FleetKind::Grand, Ship::Destroyer),
        (_, Ship::Paper(_)) => source(FleetKind::Classic, Ship::Submarine),
        (_, Ship::Carrier) => include_str!("../../../assets/ships/grand/carrier.dat"),
        (_, Ship::Battleship) => include_str!("../../../assets/ships/grand/battleship.dat"),
        (_, Ship::Cruiser) => include_str!("../../../assets/ships/grand/cruiser.dat"),
        (_, Ship::Submarine) => include_str!("../../../assets/ships/grand/submarine.dat"),
        (_, Ship::Destroyer) => include_str!("../../../assets/ships/grand/destroyer.dat"),
    }
}
