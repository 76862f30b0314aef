//! Positions, fleets, charts and the referee.

use bnv2_rules::Timed;
use bnv2_rules::battle::{
    Action, Clash, Event, FleetKind, Level, Match, Mode, Preset, Sectors, Setup, Side, Turn, Turns,
};
use bnv2_rules::battle::{Answer, Chart, Direction, Fleet, Position, Refusal, Ruleset, Sector, Ship};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use test_support::weapons::{hadouken, shoryuken, tatsumaki};

fn at(x: u8, y: u8) -> Sector {
    Sector::new(x, y).unwrap()
}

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
    for line in ["3,4", "3 4", "(3,4)", "3:4", "3;4", "3.4", "34", "  3 , 4 \r", "3,4h"] {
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

/// A match in which both fleets lie along rows 0, 2, 4 and so on, from the left.
struct Drill(Match);

impl Drill {
    fn new(rules: Ruleset) -> Self {
        let mut drill = Self(Match::default());
        drill.apply(Event::Began(Setup { mode: Mode::Solo(Level::EASY), rules, player: String::new() }));
        for &ship in rules.ships() {
            let origins = (0..10).step_by(5).flat_map(|x| (0..10).step_by(2).map(move |y| at(x, y)));
            let placement = origins.flat_map(|origin| drill.0.fleet.fit(ship, origin, Direction::Horizontal)).next();
            drill.apply(Event::Placed(placement.unwrap()));
        }
        drill.apply(Event::Ready);
        drill
    }

    fn apply(&mut self, what: Event) {
        self.0.apply(&Timed { at: 0, what });
    }

    /// Plays an action of whoever is due, and gives the sectors that it fired at.
    fn play(&mut self, action: Action) -> Result<Vec<Sector>, Refusal> {
        let (side, before) = (self.0.turn().side().unwrap(), self.0.shots.len());
        self.0.check(side, &action)?;
        self.apply(action.by(side));
        loop {
            match self.0.turn() {
                Turn::Fire(side, target) => self.apply(Event::Fired(side, target)),
                Turn::Answer(side, target) => {
                    self.apply(Event::Answered(side, self.0.fleet.answer_after(self.0.chart(side).fired(), target)));
                }
                _ => return Ok(self.0.shots[before..].iter().map(|shot| shot.target).collect()),
            }
        }
    }

    fn shoot(&mut self, targets: &[(u8, u8)]) {
        for &(x, y) in targets {
            self.play(Action::Shot(at(x, y))).unwrap();
        }
    }
}

#[test]
fn a_ruleset_is_written_and_read_back_and_parts_that_clash_are_refused() {
    for preset in Preset::ALL {
        let rules = Ruleset { clock: Some(20), ..preset.rules() };
        assert_eq!((Ruleset::named(&rules.id()), rules.preset()), (Some(rules), Some(preset)));
    }
    assert_eq!(Ruleset::ORIGINAL.map(Ruleset::id), ["classic", "grand"]);
    assert_eq!(Ruleset { turns: Turns::Salvo, ..Ruleset::ARCADE }.checked(), Err(Clash::WeaponsInSalvo));
    assert_eq!(Ruleset { fleet: FleetKind::Paper, ..Ruleset::GRAND }.checked(), Err(Clash::PaperTouching));
    for id in ["", "paper", "grand clock=0", "grand weapons=1,2", "grand weapons=0,2,13", "grand fog"] {
        assert_eq!(Ruleset::named(id), None, "{id}");
    }
}

#[test]
fn a_hit_keeps_the_turn_and_fills_the_other_meter_which_pays_for_a_weapon() {
    let mut drill = Drill::new(Ruleset::ARCADE);
    let sweep = |by_combo| Action::Weapon { weapon: hadouken(), aim: at(0, 1), by_combo };
    let full = hadouken().cost();
    let hits: Vec<(u8, u8)> = (0..full - 1).map(|index| (index % 4, index / 4 * 2)).collect();
    drill.shoot(&hits);
    assert_eq!((drill.0.turn(), Side::BOTH.map(|side| drill.0.meter(side))), (Turn::Act(Side::Player), [0, full - 1]));
    drill.shoot(&[(9, 9)]);
    let low = Refusal::LowMeter { weapon: hadouken(), cost: full, meter: full - 1 };
    assert_eq!(drill.play(sweep(false)), Err(low));
    assert_eq!(drill.play(sweep(true)).unwrap().len(), 10);
    assert_eq!((drill.0.turn(), Side::BOTH.map(|side| drill.0.meter(side))), (Turn::Act(Side::Player), [1, 1]));
    let last = drill.0.shots.last().unwrap();
    assert_eq!((last.turn, last.action_number), (2, u32::from(full) + 1));
}

#[test]
fn a_weapon_leaves_out_what_is_closed_and_a_hadouken_stops_at_a_hit() {
    let costs = bnv2_rules::battle::Costs::new([1; 3]);
    let cheap = |weapon| costs.loadout().version_of(weapon);
    let mut drill = Drill::new(Ruleset { weapons: Some(costs), ..Ruleset::GRAND });
    let weapon = |weapon, x, y| Action::Weapon { weapon, aim: at(x, y), by_combo: true };
    drill.shoot(&[(9, 9), (0, 0)]);
    assert_eq!(drill.play(weapon(cheap(shoryuken()), 9, 9)), Err(Refusal::NothingInReach(cheap(shoryuken()))));
    assert_eq!(drill.play(weapon(cheap(tatsumaki()), 9, 9)), Ok(vec![at(8, 9), at(9, 8)]));
    assert_eq!(drill.play(weapon(cheap(hadouken()), 0, 0)), Ok(vec![at(1, 0)]));
    assert_eq!(Drill::new(Ruleset::GRAND).play(weapon(hadouken(), 0, 0)), Err(Refusal::NoWeapons));
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_is_answered_past_the_last_sinking() {
    let mut drill = Drill::new(Ruleset { turns: Turns::Salvo, ..Ruleset::CLASSIC });
    let salvo = |targets: &[(u8, u8)]| Action::Salvo(targets.iter().map(|&(x, y)| at(x, y)).collect());
    assert_eq!(drill.play(salvo(&[(0, 0), (0, 0), (1, 0)])), Err(Refusal::SalvoSize(3)));
    drill.play(salvo(&[(0, 0), (1, 0), (2, 0)])).unwrap();
    assert_eq!(drill.play(salvo(&[(9, 9), (8, 9), (7, 9)])), Err(Refusal::SalvoSize(2)));
    drill.play(salvo(&[(9, 9), (8, 9)])).unwrap();
    drill.play(salvo(&[(3, 0), (0, 2), (1, 2)])).unwrap();
    drill.play(Action::Shot(at(7, 9))).unwrap();
    assert_eq!(drill.play(salvo(&[(0, 4), (8, 9), (7, 9)])).unwrap().len(), 3);
    assert_eq!(drill.0.turn(), Turn::Over);
}

#[test]
fn a_paper_ship_is_never_named_and_the_water_around_its_wreck_is_marked() {
    let mut drill = Drill::new(Ruleset::PAPER);
    drill.shoot(&[(1, 6), (0, 6)]);
    let answers = Vec::from_iter(drill.0.answers(Side::Player).map(|(_, answer)| answer));
    assert_eq!(answers, [false, true].map(|sunk| Answer::Unnamed { sunk }));
    assert_eq!(drill.0.chart(Side::Player).known_water().len(), 7);
    assert_eq!(drill.play(Action::Shot(at(2, 7))), Err(Refusal::WaterBesideWreck(at(2, 7))));
    let touching = drill.0.fleet.fit(Ship::PAPER[9], at(4, 1), Direction::Horizontal);
    assert!(matches!(touching, Err(Refusal::Touches(_))));
    assert_eq!(Sectors::from(at(9, 4)).around().len(), 5);
}

#[test]
fn true_answers_are_always_admitted_where_ships_are_apart_and_impossible_ones_are_not() {
    for seed in 0..30 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = if seed % 3 == 0 { Ruleset { apart: true, ..Ruleset::GRAND } } else { Ruleset::PAPER };
        let (fleet, mut chart, mut answers) = (Fleet::random(rules, &mut rng), Chart::blank(rules), Vec::new());
        while !chart.all_sunk() {
            let target = chart.open().iter().choose(&mut rng).unwrap();
            let answer = fleet.answer_after(chart.fired(), target);
            assert!(chart.admits(target, answer), "seed {seed}");
            chart.mark(target, answer);
            answers.push((target, answer));
            assert_eq!(chart.some_fleet().map(|found| found.first_lie(answers.clone())), Some(None), "seed {seed}");
        }
    }
    let (hit, mut chart) = (Answer::Unnamed { sunk: false }, Chart::blank(Ruleset::PAPER));
    for x in 0..3 {
        chart.mark(at(x, 0), hit);
    }
    assert!(chart.admits(at(3, 0), Answer::Unnamed { sunk: true }));
    assert!(!chart.admits(at(3, 0), hit) && !chart.admits(at(3, 0), Answer::Water) && !chart.admits(at(3, 1), hit));
    assert!(!chart.admits(at(9, 9), Answer::Hit(Ship::Carrier)));
}
