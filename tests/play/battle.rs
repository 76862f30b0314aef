//! Positions, fleets and charts.

use bnv2::battle::{Answer, Chart, Direction, Fleet, Position, Refusal, Ruleset, Sector, Ship};

use crate::support::sector as at;

#[test]
fn answers_that_no_fleet_could_give_are_noticed() {
    let carrier = Answer::Hit(Ship::Carrier);
    let mut chart = Chart::blank(Ruleset::CLASSIC);
    assert!(!chart.admits(at(0, 0), Answer::Hit(Ship::Destroyer)));
    chart.mark(at(0, 0), carrier);
    assert!(chart.admits(at(2, 0), carrier));
    assert!(!chart.admits(at(3, 0), carrier));
    assert!(!chart.admits(at(0, 1), carrier));
    assert!(!chart.admits(at(1, 0), Answer::Water));
}

#[test]
fn ships_that_fit_one_by_one_must_also_fit_together() {
    let mut chart = Chart::blank(Ruleset::CLASSIC);
    Sector::all().skip(6).for_each(|sector| chart.mark(sector, Answer::Water));
    assert!(chart.some_fleet().is_some());
    assert!(!chart.admits(at(5, 0), Answer::Water));
}

#[test]
fn ships_may_touch_but_not_overlap_or_stick_out() {
    let mut fleet = Fleet::empty(Ruleset::CLASSIC);
    fleet.place(fleet.fit(Ship::Carrier, at(1, 2), Direction::Horizontal).unwrap()).unwrap();
    let cruiser = |x, y, direction| fleet.fit(Ship::Cruiser, at(x, y), direction).err();
    assert_eq!(cruiser(4, 2, Direction::Horizontal), None);
    assert_eq!(cruiser(0, 2, Direction::Horizontal), Some(Refusal::Overlaps(Ship::Carrier)));
    assert_eq!(cruiser(9, 0, Direction::Horizontal), Some(Refusal::SticksOut { ship: Ship::Cruiser, length: 2 }));
    assert_eq!(cruiser(0, 0, Direction::Vertical), Some(Refusal::MustBeHorizontal));
    assert_eq!(fleet.answer(at(3, 2)), Answer::Hit(Ship::Carrier));
    assert_eq!(fleet.answer(at(4, 2)), Answer::Water);
}

#[test]
fn every_usual_spelling_means_the_same() {
    let sector = Sector::new(3, 4).unwrap();
    for line in ["3,4", "3 4", "(3,4)", "3:4", "3;4", "3.4", "34", "  3 , 4 \r", "\u{FEFF}3,4", "3,4h"] {
        assert_eq!(line.parse(), Ok(Position { sector, direction: Direction::Horizontal }), "{line}");
    }
    for line in ["3,4v", "34 V", "(3, 4) v", "3,4,v"] {
        assert_eq!(line.parse(), Ok(Position { sector, direction: Direction::Vertical }), "{line}");
    }
}

#[test]
fn a_bad_line_gets_its_reason() {
    for line in ["10,0", "-1,0", "3,400"] {
        assert_eq!(line.parse::<Position>(), Err(Refusal::OffBoard(line.into())));
    }
    for line in ["", "hola", "3", "345", "1,2,3", "ñ", "-1"] {
        assert_eq!(line.parse::<Position>(), Err(Refusal::NotAPosition(line.into())));
    }
}
