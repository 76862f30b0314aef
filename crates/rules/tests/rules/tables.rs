//! The tables of weapons and opponents.

use std::collections::BTreeSet;

use bnv2_rules::battle::{BadPart, BadTable, Costs, Level, Mode, Ruleset, Setup, Strategy, Weapon, WeaponTable};

fn with_a_row(id: &str, cost: u8, shape: &str) -> Result<WeaponTable, BadTable> {
    let row = format!("[[weapon]]\nid = '{id}'\ncost = {cost}\nshape = {shape}\nlook = 'fireball'\ncombo = 'WSWK'");
    WeaponTable::parse(&format!("{}\n{row}", WeaponTable::SOURCE))
}

/// Released copies and their recordings know these three only by their place in the table.
#[test]
fn the_standard_weapons_keep_their_order_and_their_shapes() {
    let along_the_row: Vec<(i8, i8)> = (0..10).map(|right| (right, 0)).collect();
    let released = [
        ("shoryuken", &[(0, 0), (1, 1), (2, 2)][..], false),
        ("tatsumaki", &[(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)], false),
        ("hadouken", &along_the_row, true),
    ];
    let standard = Costs::CURRENT.loadout();
    let found: Vec<_> = standard.iter().map(|it| (it.id(), it.offsets(), it.stops_at_a_hit())).collect();
    assert_eq!(found, released);
}

#[test]
fn a_new_match_has_the_costs_of_its_rules() {
    let rules = Ruleset::named("grand again weapons=1,9,12").unwrap();
    for mode in [Mode::Online, Mode::Solo(Level::EASY)] {
        let loadout = Setup { mode, rules, ..Setup::default() }.new_loadout().unwrap();
        let costs: Vec<u8> = loadout.iter().map(Weapon::cost).collect();
        assert_eq!(costs[..Costs::STANDARD_WEAPONS], [1, 9, 12]);
    }
    assert_eq!(Ruleset::named(&Ruleset::ARCADE.id()), Some(Ruleset::ARCADE));
}

#[test]
fn a_row_that_makes_no_weapon_is_refused_with_the_part_to_blame() {
    assert!(with_a_row("mine", 12, "[[0, 0]]").is_ok());
    let too_many_sectors = format!("{:?}", (0..26).map(|right| [right, 0]).collect::<Vec<_>>());
    for (id, cost, shape, part) in [
        ("", 1, "[[0, 0]]", BadPart::Id),
        ("Mine", 1, "[[0, 0]]", BadPart::Id),
        ("averyverylongname", 1, "[[0, 0]]", BadPart::Id),
        ("mine", 0, "[[0, 0]]", BadPart::Cost),
        ("mine", 13, "[[0, 0]]", BadPart::Cost),
        ("mine", 1, "[]", BadPart::Shape),
        ("mine", 1, "[[1, 0]]", BadPart::Shape),
        ("mine", 1, "[[0, 0], [1, 0], [1, 0]]", BadPart::Shape),
        ("mine", 1, &too_many_sectors, BadPart::Shape),
    ] {
        assert_eq!(with_a_row(id, cost, shape).err(), Some(BadTable::Row(id.to_owned(), part)));
    }
    assert_eq!(with_a_row("hadouken", 1, "[[0, 0]]").err(), Some(BadTable::NoLoadout));
    assert_eq!(WeaponTable::parse("weapon = []").err(), Some(BadTable::TooShort));
}

#[test]
fn the_released_levels_keep_their_ids_and_their_codes() {
    let released = [
        (Level::EASY, "easy", 2, Strategy::Random, false),
        (Level::NORMAL, "normal", 3, Strategy::CommonSense, false),
        (Level::HARD, "hard", 4, Strategy::Odds, false),
        (Level::RIVAL, "rival", 5, Strategy::Odds, true),
    ];
    for (level, id, code, strategy, learns_habits) in released {
        assert_eq!(
            (level.id(), level.code(), level.strategy(), level.learns_habits()),
            (id, code, strategy, learns_habits)
        );
    }
    assert!(released.map(|(level, ..)| level).is_sorted());
}

#[test]
fn no_two_levels_share_an_id_or_a_code() {
    let ids: BTreeSet<&str> = Level::all().iter().map(|level| level.id()).collect();
    // 0 and 1 are the codes of the matches against people.
    let codes: BTreeSet<u8> = Level::all().iter().map(|level| level.code()).filter(|&code| code > 1).collect();
    assert_eq!((ids.len(), codes.len()), (Level::all().len(), Level::all().len()));
}
