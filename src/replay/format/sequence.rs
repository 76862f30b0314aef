//! Versions 1 to 3: a count, a duration, the keys and a checksum.

use std::collections::BTreeSet;
use std::iter;

use super::{Checksum, Format, HEADER, Opened, PRESS_LIMIT, Part, Warning};
use crate::keys::{ComboBook, Key, KeyTrack};
use crate::replay::edit::even_time;
use crate::replay::{EncodeError, Fault, Replay};
use crate::{Millis, Timed};

/// The byte that begins a run in a `packed` file.
const RUN: u8 = 0xFF;
const SHORTEST_RUN: usize = 4;
/// The time for each press of a file whose duration is of no use.
const FALLBACK_PACE: Millis = 100;

pub fn encode(replay: &Replay, format: Format) -> Result<Vec<u8>, EncodeError> {
    let presses = replay.keys.presses();
    let keys: Vec<u8> = presses.iter().map(|press| press.key.byte()).collect();
    // A reader would not believe in presses that take no time.
    let duration = replay.duration.max(Millis::from(!keys.is_empty()));
    let mut bytes = format.header();
    bytes.extend((keys.len() as i32).to_be_bytes());
    bytes.extend(i32::try_from(duration).map_err(|_| EncodeError::TooLong(duration))?.to_be_bytes());
    match format {
        Format::Timed => {
            for press in presses {
                bytes.push(press.key.byte());
                bytes.extend(u16::try_from(press.at).map_err(|_| EncodeError::PressTooLate(press.at))?.to_be_bytes());
            }
        }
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

pub fn decode(bytes: &[u8], format: Format, book: &ComboBook) -> Result<Opened, Fault> {
    let int32 = |at: usize| Some(i32::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    let (count, duration) = int32(HEADER).zip(int32(HEADER + 4)).ok_or(Fault::CutInHeader)?;
    let count = usize::try_from(count).map_err(|_| Fault::NegativeCount(count))?;
    let mut opened = Opened::new(format);
    opened.mark(Part::Count(count), HEADER + 4);
    opened.mark(Part::Duration(duration), HEADER + 8);

    let mut body = Body::read(&bytes[HEADER + 8..], format, count)?;
    opened.mark(Part::Keys, bytes.len() - body.rest.len());
    if body.keys.len() > count {
        body.keys.truncate(count);
        opened.warnings.push(Warning::RunTooLong);
    }
    if body.keys.len() < count {
        opened.stop(Warning::CutShort { read: body.keys.len(), promised: count });
    } else {
        read_footer(&body, bytes.len(), &mut opened);
    }
    opened.mark(Part::Unread, bytes.len());
    opened.replay = body.replay(count, duration, book, &mut opened.warnings);
    Ok(opened)
}

/// The presses that are really there, unpacked but not yet judged.
struct Body<'a> {
    keys: Vec<u8>,
    /// Empty where the presses are spread evenly.
    times: Vec<u16>,
    rest: &'a [u8],
}

impl<'a> Body<'a> {
    fn read(bytes: &'a [u8], format: Format, count: usize) -> Result<Self, Fault> {
        let mut body = Self { keys: Vec::new(), times: Vec::new(), rest: bytes };
        while body.keys.len() < count {
            let (key, repeats, rest) = match (format, body.rest) {
                (Format::Timed, &[key, high, low, ref rest @ ..]) => {
                    body.times.push(u16::from_be_bytes([high, low]));
                    (key, 1, rest)
                }
                (Format::Packed, &[RUN, key, repeats, ref rest @ ..]) => (key, repeats, rest),
                (Format::Timed, _) | (Format::Packed, [RUN, ..]) | (_, []) => break,
                (_, &[key, ref rest @ ..]) => (key, 1, rest),
            };
            body.keys.extend(iter::repeat_n(key, repeats.into()));
            body.rest = rest;
            if body.keys.len() > PRESS_LIMIT {
                return Err(Fault::TooManyPresses);
            }
        }
        Ok(body)
    }

    fn replay(&self, count: usize, stated: i32, book: &ComboBook, warnings: &mut Vec<Warning>) -> Replay {
        let (count, duration) = match stated {
            1.. => (count, stated as Millis),
            _ => (self.keys.len(), self.keys.len() as Millis * FALLBACK_PACE),
        };
        let last = self.times.iter().max().map_or(0, |&at| at.into());
        if stated < 0 || (stated == 0 && count > 0) {
            warnings.push(Warning::BadDuration(stated));
        } else if last > duration {
            warnings.push(Warning::PressAfterEnd(last));
        }
        let goes_back = self.times.windows(2).position(|pair| pair[1] < pair[0]);
        warnings.extend(goes_back.map(|index| Warning::TimeGoesBack(index + 2)));

        let (mut skipped, mut unknown) = (0, BTreeSet::new());
        let taps = self.keys.iter().enumerate().filter_map(|(index, &byte)| {
            let Some(what) = Key::from_byte(byte) else {
                skipped += 1;
                unknown.insert(byte);
                return None;
            };
            let at = self.times.get(index).map_or_else(|| even_time(index, count, duration), |&at| at.into());
            Some(Timed { at, what })
        });
        let keys = KeyTrack::tapped(taps, book);
        if skipped > 0 {
            warnings.push(Warning::UnknownKeys { count: skipped, bytes: unknown.into_iter().collect() });
        }
        Replay { duration: duration.max(last), keys, ..Replay::default() }
    }
}

fn read_footer(body: &Body, length: usize, opened: &mut Opened) {
    let sum = sum(&body.keys);
    let (stored, trailing) = match *body.rest {
        [] => return opened.stop(Warning::NoChecksum),
        [stored, 0, 0, 0] => (stored, 0),
        // As an int32, it may come from an unsigned byte, from a signed one, or from the whole sum.
        [0, 0, 0, stored] | [0xFF, 0xFF, 0xFF, stored] => (stored, 0),
        [.., stored] if body.rest == sum.to_be_bytes() => (stored, 0),
        [stored, ref trailing @ ..] => (stored, trailing.len()),
    };
    let checksum = Checksum { stored, computed: sum as u8 };
    opened.mark(Part::Checksum(checksum), length - trailing);
    opened.warnings.extend((!checksum.holds()).then_some(Warning::WrongChecksum(checksum)));
    opened.warnings.extend((trailing > 0).then_some(Warning::Trailing(trailing)));
}

fn sum(keys: &[u8]) -> u32 {
    keys.iter().fold(0, |sum, &key| sum.wrapping_add(key.into()))
}
