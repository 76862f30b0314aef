//! The heat map and random fleets, against plain counting.

use std::collections::HashMap;

use bnv2_rules::battle::{Answer, Chart, Fleet, Level, Ruleset, Scan, Sector, Sectors, Ship};
use bnv2_rules::computer::{Chances, Gunner, likely_fleet};
use rand::seq::IteratorRandom;
use test_support::matches::{horizontal_fleet, sector};
use test_support::rng;
use test_support::weapons::weapon;

use crate::support::{chart, shots_to_sink};

/// Two exact calculations differ by no more than this.
const ROUNDING: f64 = 1e-12;

/// How many fleets there were, and how many of them had a ship on each sector.
struct Census {
    fleets: u32,
    ships_on: [u32; Sector::COUNT],
    /// A fleet is left out unless it gives the counts of these.
    scans: Vec<Scan>,
}

impl Census {
    const EMPTY: Self = Self { fleets: 0, ships_on: [0; _], scans: Vec::new() };

    /// Every fleet that gives these answers, one by one.
    fn of_all(rules: Ruleset, shots: &[(Sector, Answer)]) -> Self {
        Self::of_all_scanned(rules, shots, &[])
    }

    /// Every fleet that gives these answers and these counts, one by one.
    fn of_all_scanned(rules: Ruleset, shots: &[(Sector, Answer)], scans: &[Scan]) -> Self {
        let mut places_of_each_ship = Vec::new();
        for &ship in rules.ships() {
            let fits_the_answers = |place: &Sectors| {
                shots.iter().all(|&(target, answer)| place.contains(target) == (answer.ship() == Some(ship)))
            };
            let places = rules.placements(ship).iter().map(|placement| placement.sectors());
            places_of_each_ship.push(places.filter(fits_the_answers).collect());
        }
        let mut census = Self { scans: scans.to_vec(), ..Self::EMPTY };
        census.add_every_fleet(&places_of_each_ship, Sectors::NONE);
        census
    }

    fn of_sample(fleets: impl Iterator<Item = Fleet>) -> Self {
        let mut census = Self::EMPTY;
        for fleet in fleets {
            census.add(fleet.sectors());
        }
        census
    }

    /// Adds each way to give the remaining ships one of their places, off the sectors that are `taken`.
    fn add_every_fleet(&mut self, places: &[Vec<Sectors>], taken: Sectors) {
        let Some((first, rest)) = places.split_first() else { return self.add(taken) };
        for &place in first.iter().filter(|place| !place.overlaps(taken)) {
            self.add_every_fleet(rest, taken | place);
        }
    }

    fn add(&mut self, taken: Sectors) {
        if self.scans.iter().any(|scan| (scan.area & taken).len() != usize::from(scan.count)) {
            return;
        }
        self.fleets += 1;
        for sector in taken.iter() {
            self.ships_on[sector.index()] += 1;
        }
    }

    /// How far the heat map of `chart` is from this census, in its worst sector.
    fn distance(&self, chart: &Chart) -> f64 {
        let chances = Chances::of(chart);
        let share = |sector: Sector| match chart.answer(sector) {
            Some(_) => 0.0,
            None => f64::from(self.ships_on[sector.index()]) / f64::from(self.fleets),
        };
        Sector::all().map(|sector| (chances.at(sector) - share(sector)).abs()).max_by(f64::total_cmp).unwrap()
    }
}

/// A chart with water everywhere but in the lower left corner, and the shots that made it.
fn cornered(rules: Ruleset, width: u8, height: u8) -> (Chart, Vec<(Sector, Answer)>) {
    let outside = Sector::all().filter(|sector| sector.x() >= width || sector.y() >= height);
    let shots: Vec<_> = outside.map(|sector| (sector, Answer::Water)).collect();
    (chart(rules, &shots), shots)
}

#[test]
fn the_blank_classic_heat_map_equals_a_count_of_all_fleets() {
    let census = Census::of_all(Ruleset::CLASSIC, &[]);
    assert_eq!(census.fleets, 655_500);
    assert!(census.distance(&Chart::blank(Ruleset::CLASSIC)) < ROUNDING);
}

#[test]
fn the_classic_heat_map_equals_a_count_all_through_a_game() {
    let touching = horizontal_fleet(Ruleset::CLASSIC, &[(2, 4), (5, 4), (7, 4)]);
    let random = Fleet::random(Ruleset::CLASSIC, &mut rng(1));
    for (fleet, level) in [(touching, Level::NORMAL), (random, Level::EASY)] {
        let shots = shots_to_sink(&fleet, level, 2);
        for known in (1..=shots.len()).map(|count| &shots[..count]) {
            assert!(
                Census::of_all(Ruleset::CLASSIC, known).distance(&chart(Ruleset::CLASSIC, known)) < ROUNDING,
                "{known:?}"
            );
        }
    }
}

#[test]
fn with_scans_the_classic_heat_map_and_the_hard_level_follow_a_count_of_all_fleets() {
    let rules = Ruleset::CLASSIC;
    let weapons = [weapon("sonar").larger().unwrap(), weapon("lookout"), weapon("sonar")];
    for seed in 0..3 {
        let rng = &mut rng(seed);
        let fleet = Fleet::random(rules, rng);
        let mut hard = Gunner::new(Level::HARD, seed);
        let mut chart = Chart::blank(rules);
        let mut shots = Vec::new();
        let mut scans = Vec::new();
        while !chart.all_sunk() {
            if shots.len() % 2 == 0 {
                let area = chart.reach(weapons[scans.len() % weapons.len()], chart.open().iter().choose(rng).unwrap());
                let scan = Scan { area, count: fleet.count_in(area) };
                scans.push(scan);
                chart.add_scan(scan);
            }
            let census = Census::of_all_scanned(rules, &shots, &scans);
            assert!(census.distance(&chart) < ROUNDING, "{shots:?} {scans:?}");
            assert!(chart.fits_scans(chart.some_fleet().unwrap().sectors()));
            assert!(chart.fits_scans(likely_fleet(&chart, rng).unwrap().sectors()));

            let target = hard.aim(&chart).unwrap();
            assert!(census.ships_on[target.index()] > 0, "no fleet has a ship on {target}");
            shots.push((target, fleet.answer(target)));
            chart.mark(target, fleet.answer(target));
        }
    }
}

#[test]
fn the_blank_grand_heat_map_agrees_with_a_large_sample() {
    let mut rng = rng(3);
    let census = Census::of_sample((0..100_000).map(|_| Fleet::random(Ruleset::GRAND, &mut rng)));
    // A share of this sample has a standard error of up to 0.0013.
    assert!(census.distance(&Chart::blank(Ruleset::GRAND)) < 0.005);
}

#[test]
fn the_grand_heat_map_equals_a_count_once_few_fleets_are_left() {
    let mut compared = 0;
    for (seed, &level) in (0..).zip(Level::all()) {
        let shots = shots_to_sink(&Fleet::random(Ruleset::GRAND, &mut rng(seed)), level, seed + 10);
        for known in (1..=shots.len()).map(|count| &shots[..count]) {
            let chart = chart(Ruleset::GRAND, known);
            if Ship::ALL.iter().map(|&ship| chart.candidates(ship).count()).product::<usize>() < 200_000 {
                assert!(Census::of_all(Ruleset::GRAND, known).distance(&chart) < ROUNDING, "{known:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "only {compared} positions");
}

#[test]
fn the_grand_estimate_is_close_to_a_count_with_wounded_ships_in_each_others_way() {
    let water = Sector::all().filter(|sector| sector.y() >= 7).map(|sector| (sector, Answer::Water));
    let hits = [(sector(4, 3), Answer::Hit(Ship::Carrier)), (sector(5, 4), Answer::Hit(Ship::Battleship))];
    let shots: Vec<_> = water.chain(hits).collect();
    let distance = Census::of_all(Ruleset::GRAND, &shots).distance(&chart(Ruleset::GRAND, &shots));
    assert!(distance > ROUNDING, "this position no longer needs an estimate");
    assert!(distance < 0.03, "{distance}");
}

#[test]
fn a_ship_cannot_lie_where_another_must() {
    let shots = [
        (sector(2, 0), Answer::Water),
        (sector(3, 0), Answer::Hit(Ship::Carrier)),
        (sector(6, 0), Answer::Hit(Ship::Cruiser)),
    ];
    assert!(Chances::of(&chart(Ruleset::CLASSIC, &shots)).at(sector(7, 0)) > 1.0 - ROUNDING);
}

#[test]
fn random_fleets_show_no_habit() {
    let mut rng = rng(4);
    let census = Census::of_sample((0..200_000).map(|_| Fleet::random(Ruleset::CLASSIC, &mut rng)));
    // A share of this sample has a standard error of up to 0.0006.
    assert!(census.distance(&Chart::blank(Ruleset::CLASSIC)) < 0.0025);
}

#[test]
fn every_fleet_that_fits_is_drawn_equally_often() {
    const EACH: u32 = 100;
    let (chart, shots) = cornered(Ruleset::CLASSIC, 5, 2);
    let fleets = Census::of_all(Ruleset::CLASSIC, &shots).fleets;
    let mut rng = rng(5);
    let mut drawn = HashMap::<_, u32>::new();
    for _ in 0..fleets * EACH {
        let fleet = likely_fleet(&chart, &mut rng).unwrap();
        assert!(!fleet.sectors().overlaps(chart.fired()));
        *drawn.entry(fleet.placements().collect::<Vec<_>>()).or_default() += 1;
    }
    assert_eq!(drawn.len(), fleets as usize);
    // For fair draws, chi squared has a mean of about `fleets` and a variance of twice that. Allow four deviations.
    let chi_squared: f64 = drawn.values().map(|&times| f64::from(times.abs_diff(EACH).pow(2)) / f64::from(EACH)).sum();
    assert!(chi_squared < f64::from(fleets) + 4.0 * f64::from(2 * fleets).sqrt(), "{chi_squared} over {fleets} fleets");
}

#[test]
fn a_fleet_is_found_in_the_tightest_corner_and_none_where_there_is_no_room() {
    assert!(likely_fleet(&cornered(Ruleset::GRAND, 6, 3).0, &mut rng(6)).unwrap().is_complete());
    assert_eq!(likely_fleet(&cornered(Ruleset::GRAND, 8, 2).0, &mut rng(6)), None);
}

#[test]
fn ships_that_lie_apart_are_counted_exactly() {
    let rules = Ruleset { apart: true, ..Ruleset::CLASSIC };
    let (mut chart, _) = cornered(rules, 7, 4);
    chart.mark(sector(3, 1), Answer::Hit(Ship::Cruiser));
    let mut fleets = vec![Fleet::empty(rules)];
    for &ship in rules.ships() {
        fleets = fleets.iter().flat_map(|fleet| with_each_placement(fleet, ship, &chart)).collect();
    }
    fleets.retain(|fleet| fleet.answer(sector(3, 1)) == Answer::Hit(Ship::Cruiser));
    assert!(fleets.len() > 50);
    assert!(Census::of_sample(fleets.into_iter()).distance(&chart) < ROUNDING);
}

/// `fleet` with `ship` added, in each way that keeps it out of known water.
fn with_each_placement(fleet: &Fleet, ship: Ship, chart: &Chart) -> Vec<Fleet> {
    let water = chart.fired() - chart.struck();
    let placements = fleet.rules().placements(ship).iter().filter(|placement| !placement.sectors().overlaps(water));
    placements.flat_map(|&placement| Fleet::of(fleet.rules(), fleet.placements().chain([placement]))).collect()
}

#[test]
fn the_paper_heat_map_agrees_with_fleets_drawn_to_fit() {
    let shots = shots_to_sink(&Fleet::random(Ruleset::PAPER, &mut rng(7)), Level::HARD, 8);
    // The first position of the second half that has a ship hit and not sunk.
    let mut charts = (shots.len() / 2..).map(|count| chart(Ruleset::PAPER, &shots[..count]));
    let chart = charts.find(|chart| chart.struck() != chart.wrecks()).unwrap();
    let mut rng = rng(9);
    let census = Census::of_sample((0..2000).map(|_| likely_fleet(&chart, &mut rng).unwrap()));
    // A share of this sample has a standard error of up to 0.011.
    assert!(census.distance(&chart) < 0.04, "{}", census.distance(&chart));
}
