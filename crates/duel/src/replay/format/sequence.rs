//! Writes and reads key files, which are versions 1 to 3: a count of presses, a duration, the keys and a checksum.

use std::iter;

use bnv2_rules::keys::{ComboBook, DURATION_LIMIT, Key, KeyTrack};
use bnv2_rules::{Millis, Timed};

use super::body::{RUN, Run, Shape, sum};
use super::diagnosis::mistakes;
use super::reading::Reading;
use super::{Checksum, Format, Opened, PRESS_LIMIT, Part, Warning};
use crate::replay::edit::even_time;
use crate::replay::{DecodeError, EncodeError, PACKED_LIMIT, Replay};

/// The packed format writes a run of one key as three bytes: [`RUN`], the key and the count. So fewer presses than
/// this are written one by one.
const SHORTEST_RUN: usize = 4;
/// The time that each press is given in a file whose duration is zero or negative.
const FALLBACK_PACE: Millis = 100;

pub fn encode(replay: &Replay, format: Format) -> Result<Vec<u8>, EncodeError> {
    let presses = replay.keys.presses();
    let keys: Vec<u8> = presses.iter().map(|press| press.key.byte()).collect();
    // A file that has presses gets at least 1 ms, because `decode` would warn of a duration of 0.
    let duration = if keys.is_empty() { replay.duration } else { replay.duration.max(1) };
    let stored_duration = i32::try_from(duration).map_err(|_| EncodeError::TooLong(duration))?;
    let mut bytes = format.header();
    bytes.extend((keys.len() as i32).to_be_bytes());
    bytes.extend(stored_duration.to_be_bytes());
    match format {
        Format::Timed => {
            for press in presses {
                let time = u16::try_from(press.at).map_err(|_| EncodeError::PressTooLate(press.at))?;
                bytes.push(press.key.byte());
                bytes.extend(time.to_be_bytes());
            }
        }
        Format::Packed if keys.len() > PACKED_LIMIT => return Err(EncodeError::TooManyToPack),
        Format::Packed => {
            for run in keys.chunk_by(u8::eq).flat_map(|run| run.chunks(u8::MAX.into())) {
                match run.len() {
                    ..SHORTEST_RUN => bytes.extend(run),
                    length => bytes.extend([RUN, run[0], length as u8]),
                }
            }
        }
        _ => bytes.extend(&keys),
    }
    bytes.push(sum(&keys) as u8);
    Ok(bytes)
}

/// Reads a file as its writer meant it, with a warning for each way in which it departs from its format.
pub fn decode(bytes: &[u8], format: Format, book: &ComboBook) -> Result<Opened, DecodeError> {
    let shape = match format {
        Format::Timed => Shape::Timed(size_of::<u16>()),
        Format::Packed => Shape::Packed,
        _ => Shape::Plain,
    };
    // Students' programs often lay a file out wrongly. This tries the likely layouts, and keeps the one that fits best.
    let reading = Reading::best(bytes, shape).ok_or(DecodeError::CutInHeader)?;
    if reading.count < 0 {
        return Err(DecodeError::NegativeCount(reading.count));
    }
    let limit = if reading.body.shape == Shape::Packed { PACKED_LIMIT } else { PRESS_LIMIT };
    if reading.totals.presses > limit {
        return Err(DecodeError::TooManyPresses(limit));
    }
    let mut opened = Opened::new(format, format.version(), reading.layout.numbers_at());
    mark_sections(&reading, &mut opened);
    opened.complete = reading.footer.is_some();
    opened.warnings = mistakes(&reading).into_iter().map(Warning::Mistake).collect();
    opened.replay = replay(&reading, book);
    Ok(opened)
}

/// Notes which part of the format each stretch of the file's bytes is. Each `mark` gives the offset where one ends.
fn mark_sections(reading: &Reading, opened: &mut Opened) {
    let count = reading.layout.count_field();
    let duration = reading.layout.duration_field();
    // A faulty file may have the duration before the count.
    let mut fields =
        [(count.end, Part::Count(reading.count as usize)), (duration.end, Part::Duration(reading.duration))];
    fields.sort_by_key(|&(end, _)| end);
    for (end, part) in fields {
        opened.mark(part, end);
    }
    opened.mark(Part::Unread, reading.body_at);
    opened.mark(Part::Keys, reading.body_end());
    if let Some(footer) = reading.footer {
        let checksum = Checksum { stored: footer.stored, computed: reading.totals.sum as u8 };
        opened.mark(Part::Checksum(checksum), reading.body_end() + footer.length);
    }
    opened.mark(Part::Unread, reading.file.len());
}

fn replay(reading: &Reading, book: &ComboBook) -> Replay {
    let read = reading.totals.presses;
    // Presses with no time of their own are spread evenly, as `count` presses over `duration`. A file that is cut short
    // uses its header's count, so that the presses that remain keep their times. That count is no use if it counts
    // bytes, or if the checksum showed it to be wrong, which sets `true_count`.
    let (count, duration) = match reading.duration {
        ..=0 => (read, read as Millis * FALLBACK_PACE),
        stated if reading.layout.counts_bytes || reading.true_count.is_some() => (read, stated as Millis),
        stated => (reading.count as usize, stated as Millis),
    };
    let time = |run: Run| run.time.map(|time| time.min(DURATION_LIMIT));
    let presses = reading.body.runs().flat_map(|run| iter::repeat_n(run, run.presses));
    let taps = presses.enumerate().filter_map(|(index, run)| {
        let at = time(run).unwrap_or_else(|| even_time(index, count, duration));
        Some(Timed { at, what: Key::from_byte(run.key)? })
    });
    let latest = reading.body.runs().map_while(time).max().unwrap_or(0);
    Replay { duration: duration.max(latest), keys: KeyTrack::tapped(taps, book), ..Replay::default() }
}
