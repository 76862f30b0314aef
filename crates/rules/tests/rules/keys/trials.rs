//! Practising a combo against a model of it.

use bnv2_rules::Millis;
use bnv2_rules::battle::Weapon;
use bnv2_rules::keys::{ComboBook, Exercise, Key, KeyEvent, Slip, Trial, TrialRank, exercises};
use test_support::keys;

use super::{entry, tapped};

/// A trial whose model presses these keys 100 ms apart.
fn trial_of(text: &str) -> Trial {
    Trial::new(&tapped(text, 100, &ComboBook::built_in()))
}

#[test]
fn a_trial_says_how_early_or_late_each_press_was() {
    let mut trial = trial_of("DSDJ");
    trial.press(Key::K, 10);
    assert_eq!(trial.verdict(), Some(Err(Slip::WrongKey { wanted: Key::D, pressed: Key::K })));
    for (key, at) in [(Key::D, 1000), (Key::S, 1090), (Key::D, 1230)] {
        trial.press(key, at);
    }
    assert_eq!(trial.attempt(), &[0, -10, 40][..]);
    assert_eq!(trial.verdict(), None);
    trial.press(Key::J, 1300);
    trial.press(Key::K, 1400);
    assert_eq!(trial.attempt().len(), 4);
    assert_eq!(trial.verdict(), Some(Ok(())));
    assert_eq!(trial.error(), 26);
    assert_eq!(trial.score(), Some(87));
    trial.press(Key::D, 2000);
    assert_eq!(trial.attempt(), &[0][..]);
    assert_eq!(trial.verdict(), None);
}

#[test]
fn a_trial_says_why_it_failed_and_hurries_only_within_a_combo() {
    let mut trial = trial_of("KDSDJ");
    for (key, at) in [(Key::K, 0), (Key::D, 900), (Key::S, 1000), (Key::D, 1310)] {
        trial.press(key, at);
    }
    assert_eq!(trial.verdict(), Some(Err(Slip::TooSlow { from: Key::S, to: Key::D, took: 310 })));
    trial.press(Key::K, 2000);
    trial.press(Key::A, 2010);
    assert_eq!(trial.verdict(), Some(Err(Slip::WrongKey { wanted: Key::D, pressed: Key::A })));
}

#[test]
fn a_slow_attempt_keeps_its_reason_to_its_last_press() {
    let mut trial = trial_of("Hadouken");
    for (key, at) in keys("DSDJ").into_iter().zip((0..).step_by(320)) {
        trial.press(key, at);
    }
    assert_eq!(trial.verdict(), Some(Err(Slip::TooSlow { from: Key::D, to: Key::S, took: 320 })));
    for (key, at) in keys("DSDJ").into_iter().zip((1200..).step_by(100)) {
        trial.press(key, at);
    }
    assert_eq!(trial.verdict(), Some(Ok(())));
}

#[test]
fn every_model_passes_its_own_trial_in_full() {
    let course = exercises(&ComboBook::with_own(&entry("Mine", "KKL")));
    // There is one for each weapon, one for the quarter circle, and the user's own.
    assert_eq!(course.len(), Weapon::all().len() + 2);
    for exercise in course {
        let mut trial = Trial::new(&exercise.model);
        for event in exercise.model.events(0..exercise.combo.keys.len()) {
            match event.what {
                KeyEvent::Down(key) => trial.press(key, event.at),
                KeyEvent::Up(key) => trial.release(key, event.at),
                _ => {}
            }
        }
        assert_eq!(
            trial.score().map(|score| (score, TrialRank::of(score))),
            Some((100, TrialRank::S)),
            "{}",
            exercise.id
        );
    }
}

#[test]
fn a_trial_scores_the_rhythm_and_a_quarter_circle_must_be_rolled() {
    let course = exercises(&ComboBook::built_in());
    let without_holding = |exercise: &Exercise| {
        let mut trial = Trial::new(&exercise.model);
        for (&key, at) in exercise.combo.keys.iter().zip((0..).step_by(200)) {
            trial.press(key, at);
            trial.release(key, at);
        }
        trial
    };
    assert_eq!(
        without_holding(&course[0]).score().map(|score| (score, TrialRank::of(score))),
        Some((70, TrialRank::B))
    );
    let circle = without_holding(&course[3]);
    assert_eq!(circle.verdict(), Some(Err(Slip::LetGo { held: Key::S, until: Key::D })));
    assert_eq!(circle.score(), None);
}

#[test]
fn a_trial_asks_for_the_long_holds_of_its_weapon() {
    let course = exercises(&ComboBook::built_in());
    let verdict = |id: &str, holds: &[Millis]| {
        let exercise = course.iter().find(|exercise| exercise.id == id).unwrap();
        let mut trial = Trial::new(&exercise.model);
        let mut now = 0;
        for (&key, hold) in exercise.combo.keys.iter().zip(holds) {
            trial.press(key, now);
            trial.release(key, now + hold);
            now += hold + 70;
        }
        trial.verdict().unwrap()
    };
    assert_eq!(verdict("Torpedo", &[3000, 70, 70]), Ok(()));
    assert_eq!(verdict("Torpedo", &[499, 70, 70]), Err(Slip::TooShort { key: Key::S, held: 499 }));
    assert_eq!(verdict("Sonar", &[70, 70, 70, 500]), Ok(()));
    assert_eq!(verdict("Sonar", &[70, 70, 70, 70]), Err(Slip::TooShort { key: Key::K, held: 70 }));
    assert_eq!(verdict("Smokescreen", &[500]), Ok(()));
    assert_eq!(verdict("Smokescreen", &[100]), Err(Slip::TooShort { key: Key::L, held: 100 }));
}
