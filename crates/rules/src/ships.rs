//! The figures that a match draws its ships with.

use std::sync::{Arc, OnceLock};

use crate::battle::{Figures, FleetKind, Ruleset, Ship};
use crate::figure::Figure;

/// The figure that was given for `ship`, or else the built-in one.
pub fn figure(figures: &Figures, rules: Ruleset, ship: Ship) -> Arc<Figure> {
    figures.given(ship).unwrap_or_else(|| built_in(rules.fleet, ship))
}

/// Each built-in figure is parsed once, when it is first needed.
fn built_in(fleet: FleetKind, ship: Ship) -> Arc<Figure> {
    type FleetFigures = [OnceLock<Arc<Figure>>; Ship::COUNT];
    static PARSED: [FleetFigures; FleetKind::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];

    let parse = || Arc::new(Figure::parse(source(fleet, ship)).expect("the built-in figures parse"));
    PARSED[fleet as usize][ship.index()].get_or_init(parse).clone()
}

fn source(fleet: FleetKind, ship: Ship) -> &'static str {
    match (fleet, ship) {
        (FleetKind::Classic, Ship::Carrier) => include_str!("../../../assets/ships/classic/carrier.dat"),
        (FleetKind::Classic, Ship::Cruiser) => include_str!("../../../assets/ships/classic/cruiser.dat"),
        (FleetKind::Classic, Ship::Submarine) => include_str!("../../../assets/ships/classic/submarine.dat"),
        // The paper fleet borrows a figure of the right length for each of its ships, longest first.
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
