//! Fitting a figure to the sectors of its ship.

use std::sync::Arc;

use bnv2_rules::battle::{Figures, Ruleset, Ship};
use bnv2_rules::figure::Figure;
use bnv2_rules::ships;
use proptest::collection::vec;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;
use test_support::fuzz::assert_fits;

#[test]
fn a_figure_of_any_size_is_centred_with_its_proportions_kept() {
    let fitted = |text: &str| Figure::parse(text).unwrap().fitted(4.0, 1.0).concat();
    assert_eq!(fitted("10 10\n12 11"), [[-1.0, -0.5], [1.0, 0.5]]);
    assert_eq!(fitted("0 7\n1e-320 7"), [[-2.0, 0.0], [2.0, 0.0]]);
    assert_eq!(fitted("1e308 0\n1e308 1e-300"), [[0.0, -0.5], [0.0, 0.5]]);
    assert_eq!(fitted("-1e308 -1e308\n1e308 1e308"), [[-0.5, -0.5], [0.5, 0.5]]);
    assert_eq!(fitted("3 3"), [[0.0, 0.0]]);
}

#[test]
fn each_built_in_ship_fills_its_length() {
    for rules in Ruleset::ORIGINAL {
        for &ship in rules.ships() {
            let room = f32::from(rules.length(ship)) - 0.12;
            let points = ships::figure(&Figures::default(), rules, ship).fitted(room, 0.8).concat();
            let bow = points.iter().map(|[x, _]| *x).fold(0.0, f32::max);
            assert!(2.0 * bow > 0.99 * room, "{rules:?} {ship:?}");
        }
    }
}

#[test]
fn a_players_own_figure_takes_the_place_of_the_built_in_one() {
    let own = Arc::new(Figure::parse("0 0\n1 1\n").unwrap());
    let mut figures = Figures::default();
    figures.set(Ship::Cruiser, own.clone());
    assert_eq!(ships::figure(&figures, Ruleset::CLASSIC, Ship::Cruiser), own);
}

proptest! {
    #[test]
    fn any_figure_stays_inside_its_box(points in vec([POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO; 2], 1..5)) {
        assert_fits(&Figure::new(vec![points]).unwrap());
    }
}
