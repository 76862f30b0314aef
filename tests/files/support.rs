//! Replays to test with.

use std::path::Path;
use std::sync::Arc;

use bnv2::battle::*;
use bnv2::figure::Figure;
use bnv2::keys::{ComboBook, Key, KeyClock, KeyEvent, KeyTrack, spell};
use bnv2::replay::{self, Opened, Replay};
use bnv2::replay_files;
use bnv2::{Millis, Timed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::Strategy;
use test_support::keys;
use test_support::matches::sector;

/// These keys, spread evenly over a duration.
pub fn spread(text: &str, duration: Millis) -> Replay {
    Replay::spread(&keys(text), duration, &ComboBook::built_in())
}

pub fn decode(bytes: &[u8]) -> Opened {
    replay::decode(bytes, &ComboBook::built_in()).unwrap()
}

pub fn open(path: &Path) -> Opened {
    replay_files::open(path, &ComboBook::built_in()).unwrap()
}

/// The keys of a replay, spelled out.
pub fn pressed(replay: &Replay) -> String {
    spell(&Vec::from_iter(replay.keys.presses().iter().map(|press| press.key)))
}

/// When each key of a replay went down.
pub fn times(replay: &Replay) -> Vec<Millis> {
    replay.keys.presses().iter().map(|press| press.at).collect()
}

pub fn track(events: impl IntoIterator<Item = (Millis, KeyEvent)>) -> KeyTrack {
    let mut track = KeyTrack::default();
    for (at, what) in events {
        track.apply(&Timed { at, what });
    }
    track
}

/// A kick, then a Hadouken with overlapping holds, then a block that is never released.
pub fn rolled_keys() -> KeyTrack {
    use KeyEvent::{Clock, Combo, Down, Up};
    track([
        (0, Clock(KeyClock::X11)),
        (100, Down(Key::K)),
        (150, Up(Key::K)),
        (1000, Down(Key::D)),
        (1070, Down(Key::S)),
        (1140, Up(Key::D)),
        (1140, Down(Key::D)),
        (1180, Up(Key::S)),
        (1210, Down(Key::J)),
        (1210, Combo { name: "Hadouken".into(), presses: 4 }),
        (1210, Down(Key::L)),
        (1250, Up(Key::D)),
        (1320, Up(Key::J)),
    ])
}

/// One event of every kind, in an order that a match could have.
pub fn every_event() -> Vec<Event> {
    let rules = Ruleset::GRAND;
    let upright = |(&ship, x)| Placement::new(rules, ship, sector(x, 2), Direction::Vertical).unwrap();
    let fleet = Fleet::of(rules, rules.ships().iter().zip(0..).map(upright)).unwrap();
    vec![
        Event::Began(Setup { mode: Mode::Online, rules, player: "Iñés".into() }),
        Event::Met("Bruno".into()),
        Event::Drawn(Ship::Cruiser, Arc::new(Figure::parse("0 0\n0.1 1e300\n\n-3 4").unwrap())),
        Event::Aimed(sector(3, 9)),
        Event::Turned(Direction::Vertical),
        Event::Placed(fleet.get(Ship::Submarine).unwrap()),
        Event::Lifted(Ship::Submarine),
        Event::Ready,
        Event::Pencilled(sector(7, 1), true),
        Event::Charged("Hadouken".into()),
        Event::Fired(Side::Player, sector(2, 4)),
        Event::Answered(Side::Player, Answer::Hit(Ship::Cruiser)),
        Event::Fired(Side::Opponent, sector(9, 0)),
        Event::Answered(Side::Opponent, Answer::Water),
        Event::Said(Side::Opponent, "¡Bien!".into()),
        Event::Revealed(fleet.into()),
        Event::Checked(Verdict::Cheated(Cheat::FalseAnswer { shot: 1 })),
        Event::Ended(Ending::Forfeit),
    ]
}

/// These events, 100 ms apart.
pub fn of_events(events: impl IntoIterator<Item = Event>) -> Replay {
    let events: Vec<_> = (0..).step_by(100).zip(events).map(|(at, what)| Timed { at, what }).collect();
    Replay { duration: 100 * events.len() as Millis, events, ..Replay::default() }
}

/// A recording with a record of every type.
pub fn recording() -> Replay {
    Replay { date: Some(1_700_000_000), keys: rolled_keys(), ..of_events(every_event()) }
}

pub fn any_key() -> impl Strategy<Value = Key> {
    select(&Key::ALL[..])
}

/// Keys in any order, sense or no sense, and a match of up to `events` events.
pub fn any_recording(events: usize) -> impl Strategy<Value = Replay> {
    let key_event = prop_oneof![
        4 => any_key().prop_map(KeyEvent::Down),
        4 => any_key().prop_map(KeyEvent::Up),
        1 => (1..5_u8).prop_map(|presses| KeyEvent::Combo { name: "Puño".into(), presses }),
    ];
    let any_sector = || (0..10_u8, 0..10_u8).prop_map(|(x, y)| sector(x, y));
    let event = prop_oneof![
        4 => select(every_event().split_off(1)),
        1 => any_sector().prop_map(Event::Aimed),
        1 => (select(&Side::BOTH[..]), any_sector()).prop_map(|(side, target)| Event::Fired(side, target)),
    ];
    (in_order(key_event, 60), in_order(event, events), any::<Option<i64>>()).prop_map(|(keys, events, date)| {
        let duration = keys.iter().map(|key| key.0).chain(events.iter().map(|event| event.0)).max().unwrap_or(0);
        let began = (0, every_event().remove(0));
        let events = [began].into_iter().chain(events).map(|(at, what)| Timed { at, what }).collect();
        Replay { duration, date, keys: track(keys), events }
    })
}

/// Values with times that never go back, and often coincide.
fn in_order<S: Strategy>(value: S, most: usize) -> impl Strategy<Value = Vec<(Millis, S::Value)>> {
    vec((0..3 as Millis, value), 0..most).prop_map(|mut values| {
        // Each time is drawn as the gap from the one before it.
        for index in 1..values.len() {
            values[index].0 += values[index - 1].0;
        }
        values
    })
}
