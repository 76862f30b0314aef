//! The habits of the normal level.

use bnv2_rules::battle::{
    Action, Answer, Chart, FULL_METER, Level, Match, Preset, Ruleset, Sector, Sectors, Ship, Side,
};
use bnv2_rules::computer::{Arena, Gunner, Knowledge, Tally};
use test_support::matches::sector;

use crate::support::chart;

const CARRIER: Answer = Answer::Hit(Ship::Carrier);
const UNNAMED: Answer = Answer::Unnamed { sunk: false };

/// Every sector that it fires a plain shot at in this position, over many seeds.
fn targets(rules: Ruleset, shots: &[(Sector, Answer)]) -> Sectors {
    let chart = chart(rules, shots);
    (0..600).filter_map(|seed| Gunner::new(Level::NORMAL, seed).aim(&chart)).collect()
}

fn sectors(list: &[(u8, u8)]) -> Sectors {
    list.iter().map(|&(x, y)| sector(x, y)).collect()
}

/// Each action of some whole matches in each preset, with what it knew before.
fn actions_in_matches() -> Vec<(Knowledge, Action)> {
    let mut actions = Vec::new();
    for preset in Preset::ALL {
        let arena = Arena { against: Some(Level::NORMAL), ..Arena::new(Level::NORMAL, preset.rules(), 30, 5) };
        for game in 0..arena.games {
            actions.extend(actions_of(&arena.play(game, &mut Tally::default())));
        }
    }
    actions
}

fn actions_of(state: &Match) -> Vec<(Knowledge, Action)> {
    let shots: Vec<_> = state.shots_by(Side::Player).collect();
    let mut chart = Chart::blank(state.setup.rules);
    let mut actions = Vec::new();
    for action in shots.chunk_by(|one, next| one.action_number == next.action_number) {
        let loadout = state.loadout(Side::Player).clone();
        let knowledge = Knowledge {
            chart,
            loadout,
            meter: action[0].meter_before,
            salvo_size: action.len(),
            ..Knowledge::default()
        };
        actions.push((knowledge, action[0].part_of.clone()));
        for shot in action {
            chart.mark(shot.target, shot.answer.unwrap().what);
        }
    }
    actions
}

#[test]
fn it_tries_the_sides_of_one_hit_that_the_rules_allow() {
    let hit = [(sector(4, 4), CARRIER)];
    assert_eq!(targets(Ruleset::GRAND, &hit), sectors(&[(3, 4), (5, 4), (4, 3), (4, 5)]));
    assert_eq!(targets(Ruleset::CLASSIC, &hit), sectors(&[(3, 4), (5, 4)]));
}

#[test]
fn it_follows_a_line_of_hits_in_every_preset() {
    for preset in Preset::ALL {
        let hit = if preset == Preset::Paper { UNNAMED } else { CARRIER };
        let line = [(sector(4, 4), hit), (sector(5, 4), hit)];
        assert_eq!(targets(preset.rules(), &line), sectors(&[(3, 4), (6, 4)]), "{preset:?}");
        let blocked = [line[0], line[1], (sector(6, 4), Answer::Water)];
        assert_eq!(targets(preset.rules(), &blocked), sectors(&[(3, 4)]), "{preset:?}");
    }
}

#[test]
fn it_fills_a_gap_between_two_hits_first() {
    assert_eq!(targets(Ruleset::ARCADE, &[(sector(4, 4), CARRIER), (sector(4, 6), CARRIER)]), sectors(&[(4, 5)]));
}

#[test]
fn it_does_not_take_hits_on_two_ships_for_one_line() {
    let shots = [(sector(4, 4), CARRIER), (sector(4, 5), CARRIER), (sector(5, 4), Answer::Hit(Ship::Cruiser))];
    assert_eq!(targets(Ruleset::GRAND, &shots), sectors(&[(4, 3), (4, 6)]));
}

#[test]
fn it_searches_elsewhere_once_the_ship_is_sunk() {
    let wreck: Vec<_> = (2..7).map(|x| (sector(x, 4), CARRIER)).collect();
    let targets = targets(Ruleset::GRAND, &wreck);
    assert!(targets.len() > 70);
    assert!(!targets.overlaps(chart(Ruleset::GRAND, &wreck).wrecks().around()));
}

#[test]
fn it_does_search_beside_a_wreck_when_a_ship_fits_nowhere_else() {
    let wreck: Sectors = (2..5).map(|x| sector(x, 4)).collect();
    let mut shots: Vec<_> = wreck.iter().map(|sector| (sector, CARRIER)).collect();
    shots.extend((!(wreck | wreck.around())).iter().map(|sector| (sector, Answer::Water)));
    assert_eq!(targets(Ruleset::CLASSIC, &shots), wreck.around());
}

#[test]
fn it_leaves_a_side_that_is_too_short_for_the_ship() {
    let shots = [(sector(1, 4), CARRIER), (sector(3, 4), Answer::Water)];
    assert_eq!(targets(Ruleset::GRAND, &shots), sectors(&[(1, 3), (1, 5)]));
}

#[test]
fn a_salvo_takes_both_ends_of_a_line() {
    let chart = chart(Ruleset::SALVO, &[(sector(4, 4), CARRIER), (sector(5, 4), CARRIER)]);
    for seed in 0..20 {
        let salvo =
            Gunner::new(Level::NORMAL, seed).act(&Knowledge { chart, salvo_size: 3, ..Knowledge::default() }).unwrap();
        assert!(salvo.sectors(&chart).into_iter().collect::<Sectors>().covers(sectors(&[(3, 4), (6, 4)])));
    }
}

#[test]
fn in_whole_matches_it_never_aims_where_no_ship_fits() {
    for (Knowledge { chart, .. }, action) in actions_in_matches() {
        let placements = chart.afloat().flat_map(|ship| chart.candidates(ship));
        let fits = placements.flat_map(|placement| placement.sectors().iter()).collect::<Sectors>() & chart.open();
        let aimed: Sectors = match action.weapon() {
            Some((_, aim)) => aim.into(),
            None => action.sectors(&chart).into_iter().collect(),
        };
        // A salvo may have more shots than there are such sectors left.
        assert!(fits.covers(aimed) || aimed.covers(fits), "{action:?} in {}", chart.rules().id());
    }
}

#[test]
fn in_whole_matches_it_never_sits_on_a_full_meter() {
    let mut on_a_full_meter = actions_in_matches();
    on_a_full_meter.retain(|(knowledge, _)| knowledge.meter == FULL_METER);
    assert!(on_a_full_meter.len() >= 5);
    assert!(on_a_full_meter.iter().all(|(_, action)| action.weapon().is_some()));
}

#[test]
fn a_full_meter_is_spent_on_the_line_that_it_follows() {
    let chart = chart(Ruleset::ARCADE, &[(sector(4, 4), CARRIER), (sector(4, 5), CARRIER)]);
    for seed in 0..20 {
        let act = |meter| {
            Gunner::new(Level::NORMAL, seed)
                .act(&Knowledge {
                    chart,
                    loadout: chart.rules().standard_loadout(),
                    meter,
                    salvo_size: 1,
                    ..Knowledge::default()
                })
                .unwrap()
        };
        let (_, aim) = act(FULL_METER).weapon().unwrap();
        assert!([sector(4, 3), sector(4, 6)].contains(&aim));
        assert_eq!(act(FULL_METER - 1).weapon(), None);
    }
}
