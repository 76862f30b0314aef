//! Finding combos among presses.

use bnv2_rules::battle::Weapon;
use bnv2_rules::keys::{ComboBook, Key, KeyEvent, KeyTrack, Recogniser, exercises};
use bnv2_rules::{Millis, Timed};

use super::{entry, tapped};

/// The names of the combos in these keys, when they are pressed `gap` apart.
fn combos_in(text: &str, gap: Millis, book: &ComboBook) -> Vec<String> {
    tapped(text, gap, book).combos().iter().map(|combo| combo.name.clone()).collect()
}

#[test]
fn each_press_must_come_within_250_ms() {
    assert_eq!(combos_in("KDSDJWDDJ", 250, &ComboBook::built_in()), ["Hadouken", "Shoryuken"]);
    assert!(combos_in("DSDJ", 251, &ComboBook::built_in()).is_empty());
    assert!(combos_in("DSKDJ", 10, &ComboBook::built_in()).is_empty());
}

#[test]
fn the_longest_combo_wins_and_no_press_counts_twice() {
    let book = ComboBook::with_own(&(entry("Super", "KDSDJ") + &entry("Follow", "JL")));
    assert_eq!(combos_in("KDSDJ", 50, &book), ["Super"]);
    assert_eq!(combos_in("DSDJLJL", 50, &book), ["Hadouken", "Follow"]);
    assert_eq!(combos_in(&("A".repeat(100) + "DSDJ"), 50, &book), ["Hadouken"]);
}

#[test]
fn a_combo_is_midway_from_its_first_press_until_its_last() {
    let mut recogniser = Recogniser::new(ComboBook::built_in());
    let presses = [(Key::K, 0), (Key::D, 9), (Key::S, 20), (Key::D, 30), (Key::J, 40), (Key::D, 50), (Key::S, 400)];
    let midway = presses.map(|(key, at)| {
        recogniser.press(key, at);
        recogniser.under_way().next().is_some()
    });
    assert_eq!(midway, [false, true, true, true, false, true, false]);
}

#[test]
fn the_history_shows_diagonals_and_the_gaps_that_decide_a_combo() {
    let book = ComboBook::built_in();
    let circle = &exercises(&book)[3].model;
    assert_eq!([0, 1, 2].map(|press| circle.stick(press)), [(0, -1), (1, -1), (1, 0)]);
    let taps = [(Key::K, 0), (Key::W, 50), (Key::D, 150), (Key::D, 450), (Key::L, 500)];
    let track = KeyTrack::tapped(taps.map(|(what, at)| Timed { at, what }), &book);
    let gaps = [0, 1, 2, 3, 4].map(|press| track.gap_before(press, &book).map(|gap| (gap.length, gap.in_time)));
    assert_eq!(gaps, [None, None, Some((100, true)), Some((300, false)), None]);
    assert_eq!(track.stick(2), (1, 0));
}

#[test]
fn with_every_weapon_carried_each_model_makes_its_own_combo_and_no_other() {
    let book = ComboBook::built_in();
    for exercise in exercises(&book) {
        let mut recogniser = Recogniser::with_quarter_circle(book.with_weapons(Weapon::all()));
        let mut found = Vec::new();
        for event in exercise.model.events(0..exercise.combo.keys.len()) {
            found.extend(recogniser.hold(event.at));
            match event.what {
                KeyEvent::Down(key) => found.extend(recogniser.press(key, event.at)),
                KeyEvent::Up(key) => recogniser.release(key, event.at),
                _ => {}
            }
        }
        assert_eq!(found, [exercise.combo]);
    }
}

#[test]
fn a_long_hold_must_be_long_and_lead_straight_into_the_rest() {
    let is_torpedo = |held: Millis, pause: Millis| {
        let mut recogniser = Recogniser::new(ComboBook::built_in().with_weapons(Weapon::all()));
        recogniser.press(Key::S, 0);
        recogniser.release(Key::S, held);
        recogniser.press(Key::W, held + pause);
        recogniser.press(Key::K, held + pause + 100).is_some_and(|combo| combo.name == "Torpedo")
    };
    assert!(is_torpedo(500, 250) && is_torpedo(9000, 0));
    assert!(!is_torpedo(499, 0) && !is_torpedo(500, 251) && !is_torpedo(50, 50));
}

#[test]
fn an_optional_weapons_combo_gives_way_to_the_users_own() {
    let sonar = Weapon::named("sonar").unwrap();
    assert!(ComboBook::built_in().combo_for(sonar).is_some());
    let book = ComboBook::with_own(&entry("Mine", "DSAK"));
    assert_eq!(book.combo_for(sonar), None);
    assert_eq!(combos_in("DSAK", 50, &book.with_weapons(&[sonar])), ["Mine"]);
}
