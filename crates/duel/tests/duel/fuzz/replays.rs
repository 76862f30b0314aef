//! The readers of all four formats, and everything that is done with a replay that opens.

use bnv2_duel::duel::{Duel, Input, Options};
use bnv2_duel::protocol::proof::Token;
use bnv2_duel::replay::{Format, Opened, Replay, Timeline, decode, encode};
use bnv2_rules::Timed;
use bnv2_rules::battle::{Chart, Event, Fleet, Level, Match, Ruleset, Sector, Setup, Side};
use bnv2_rules::computer::{Gunner, Review};
use bnv2_rules::keys::ComboBook;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use test_support::SeededRng;
use test_support::fuzz::{fuzz, mutate, span};

const FILES: [&[u8]; 4] = [
    include_bytes!("../../../../../tests/samples/plain.replay"),
    include_bytes!("../../../../../tests/samples/timed.replay"),
    include_bytes!("../../../../../tests/samples/packed.replay"),
    include_bytes!("../../../../../tests/samples/recording.replay"),
];
/// Recordings of version 5.
const RULED: [&[u8]; 2] = [
    include_bytes!("../../../../../tests/samples/arcade.replay"),
    include_bytes!("../../../../../tests/samples/paper-salvo.replay"),
];
const WORDS: &[&[u8]] = &[
    b"\0",
    b"\x01",
    b"\x02",
    b"\x03",
    b"\x04",
    b"\x09",
    b"\xFF",
    b"DSDJ",
    b"\xFFJ\xFF",
    b"\0\0\0\0",
    b"\x7F\xFF\xFF\xFF",
    b"\x80\0\0\0",
    b"\xFF\xFF\xFF\xFF",
    b"\x7F\xEF",
    b"\x7F\xF0",
];

#[test]
fn any_bytes_give_a_replay_that_plays_and_converts_or_a_reason() {
    let book = ComboBook::built_in();
    let recordings = [FILES[3].to_vec(), short_match(Ruleset::CLASSIC), short_match(Ruleset::GRAND)];
    fuzz(2_000, |rng| {
        let bytes = if rng.random() {
            let mut bytes = FILES.choose(rng).unwrap().to_vec();
            mutate(&mut bytes, WORDS, rng);
            bytes
        } else {
            forge(recordings.choose(rng).unwrap(), rng)
        };
        let Ok(opened) = decode(&bytes, &book) else { return false };
        check_report(&opened, &bytes);
        check_playback(&opened.replay, rng);
        check_editing(&opened.replay, &book, rng);
        true
    });
}

#[test]
fn a_forged_match_under_any_rules_is_played_on_to_its_end_or_refused() {
    let book = ComboBook::built_in();
    fuzz(150, |rng| {
        let replay = decode(&forge(RULED.choose(rng).unwrap(), rng), &book).unwrap().replay;
        let (name, entropy, combos, habits) = (String::new(), Token::of(""), book.clone(), Default::default());
        let options = Options {
            name,
            auto: Some(Level::EASY),
            seed: 1,
            entropy,
            combos,
            habits,
            refusal_for_old_version: String::new(),
        };
        let shots = rng.random_range(0..100);
        let Some(mut duel) = Duel::take_over(&replay.events, shots, Level::EASY, options) else { return false };
        for _ in 0..=Sector::COUNT + 2 {
            duel.handle(Input::Tick, duel.now());
        }
        assert!(duel.is_settled(), "{:?}", duel.status());
        true
    });
}

/// A recording in which each side fires twenty shots.
fn short_match(rules: Ruleset) -> Vec<u8> {
    let fleet = Fleet::random(rules, &mut SeededRng::seed_from_u64(1));
    let mut events = vec![Event::Began(Setup { rules, ..Setup::default() })];
    events.extend(fleet.placements().map(Event::Placed).chain([Event::Ready]));
    let (mut chart, mut gunner) = (Chart::blank(rules), Gunner::new(Level::HARD, 1));
    for _ in 0..20 {
        let target = gunner.aim(&chart).unwrap();
        let answer = fleet.answer(target);
        chart.mark(target, answer);
        events.extend(Side::BOTH.into_iter().flat_map(|by| [Event::Fired(by, target), Event::Answered(by, answer)]));
    }
    events.push(Event::Revealed(fleet.into()));
    let events: Vec<_> = (0..).zip(events).map(|(at, what)| Timed { at, what }).collect();
    encode(&Replay { duration: 100, events, ..Replay::default() }, Format::Recording).unwrap()
}

/// Changes, drops and repeats the records of a recording, and then puts their lengths and CRCs right.
fn forge(recording: &[u8], rng: &mut SeededRng) -> Vec<u8> {
    let (header, mut rest) = recording.split_at(8);
    let mut records: Vec<(u8, u32, Vec<u8>)> = Vec::new();
    while let &[kind, high, middle, low, a, b, c, d, ref after @ ..] = rest {
        let length = u32::from_be_bytes([0, high, middle, low]) as usize;
        records.push((kind, u32::from_be_bytes([a, b, c, d]), after[..length].to_vec()));
        rest = &after[length + 4..];
    }
    for _ in 0..1 << rng.random_range(0..4) {
        let (here, there) = (span(records.len(), rng), span(records.len(), rng));
        match (rng.random_range(0..8), records.get_mut(here.start)) {
            (0, Some((kind, ..))) => *kind = rng.random_range(0..0x3B),
            (1, Some((_, at, _))) => *at = [0, u32::MAX, rng.random_range(0..2000)][rng.random_range(0..3)],
            (2 | 3, Some((.., payload))) => mutate(payload, WORDS, rng),
            // Small codes keep a record sound, so that the match is wrong rather than the file.
            (4 | 5, Some((.., payload))) if !payload.is_empty() => {
                let at = rng.random_range(0..payload.len());
                payload[at] = rng.random_range(0..5);
            }
            _ => _ = records.splice(here, records[there].to_vec()),
        }
    }
    let (mut file, mut crc) = (header.to_vec(), crc32fast::Hasher::new());
    crc.update(header);
    for (kind, at, payload) in records {
        let record = [&[kind], &(payload.len() as u32).to_be_bytes()[1..], &at.to_be_bytes(), &payload].concat();
        crc.update(&record);
        file.extend(record.into_iter().chain(crc.clone().finalize().to_be_bytes()));
    }
    file
}

fn check_report(opened: &Opened, bytes: &[u8]) {
    assert!(opened.sections.iter().flat_map(|section| section.bytes.clone()).eq(0..bytes.len()));
    assert!(opened.complete || !opened.warnings.is_empty());
}

fn check_playback(replay: &Replay, rng: &mut SeededRng) {
    let presses = replay.keys.presses();
    assert!(presses.is_sorted_by_key(|press| press.at) && replay.events.is_sorted_by_key(|event| event.at));
    assert!(presses.iter().all(|press| press.at + press.held.unwrap_or(0) <= replay.duration));

    let (timeline, time) = (Timeline::new(replay.clone()), rng.random_range(0..=replay.duration));
    assert_eq!(timeline.at(time).0, Match::after(replay.events.iter().take_while(|event| event.at <= time)));
    assert_eq!(&timeline.at(replay.duration).0, timeline.end());
    for event in &replay.events {
        if let Event::Drawn(_, figure) = &event.what {
            let fitted = figure.fitted(3.0, 1.0).concat();
            assert_eq!(fitted.len(), figure.points().count());
            assert!(fitted.iter().all(|[x, y]| x.abs() <= 1.501 && y.abs() <= 0.501), "{figure:?}");
        }
    }
    // A review takes as long as hundreds of other inputs.
    if !replay.events.is_empty() && rng.random_ratio(1, 50) {
        let review = Review::of(timeline.end());
        assert!((0.0..=100.0).contains(&review.accuracy) && review.luck.is_finite(), "{review:?}");
        assert!(review.shots.iter().all(|shot| (0.0..=shot.best_chance).contains(&shot.chance)));
    }
}

fn check_editing(replay: &Replay, book: &ComboBook, rng: &mut SeededRng) {
    let from = rng.random_range(0..=replay.duration);
    let stretch = replay.stretch(from, rng.random_range(from..=replay.duration + 1));
    let excerpt = replay.keys.combos().choose(rng).map(|combo| replay.excerpt(combo));
    for replay in [replay, &stretch].into_iter().chain(&excerpt) {
        let format = *Format::ALL.choose(rng).unwrap();
        let Ok(bytes) = encode(replay, format) else { continue };
        let again = decode(&bytes, book).unwrap();
        assert_eq!((again.complete, again.warnings), (true, vec![]));
        let keys = |replay: &Replay| Vec::from_iter(replay.keys.presses().iter().map(|press| press.key));
        assert_eq!(keys(&again.replay), keys(replay));
        if format == Format::Recording {
            assert_eq!(&again.replay, replay);
        } else if replay.losses(format).is_empty() {
            assert_eq!(again.replay.keys.presses(), replay.keys.presses());
        }
    }
}
