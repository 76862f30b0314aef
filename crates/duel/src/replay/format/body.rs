//! The presses of a key file, in each of the shapes that students' programs give them.

use std::iter;

use bnv2_rules::keys::Key;

/// In a [`Shape::Packed`] body, the byte that begins a run of presses of one key.
pub const RUN: u8 = 0xFF;

/// How a press is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A key.
    Plain,
    /// A key, then a time of so many bytes.
    Timed(usize),
    /// A key, or else [`RUN`], a key and how often it is pressed.
    Packed,
    /// A key and a zero byte, in either order.
    TwoBytes,
    /// A key and three zero bytes, in either order.
    FourBytes,
    /// A time of so many bytes, then a key.
    TimeFirst(usize),
    /// All the keys, and after them a time of so many bytes for each.
    TimesLast(usize),
    /// A key, then how often it is pressed.
    Counted,
}

/// One key, pressed so many times.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub key: u8,
    pub presses: usize,
    pub time: Option<u64>,
    /// Where it begins in the body, and where the next one does.
    pub start: usize,
    pub end: usize,
}

/// The bytes that follow a header, and how to read them.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub bytes: &'a [u8],
    pub shape: Shape,
    pub little_endian: bool,
    /// Reading stops at this many presses.
    pub count: usize,
}

/// What a body adds up to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub presses: usize,
    /// The bytes that they take up.
    pub length: usize,
    /// The sum of their key bytes.
    pub sum: u32,
    /// The exclusive or of their key bytes.
    pub xor: u8,
    /// How many presses are none of the ten keys.
    pub unknown: usize,
    pub first_unknown: Option<Run>,
    /// What `sum` would be with lower-case letters made upper-case, and any other unknown keys left out.
    pub sum_of_corrected_keys: u32,
    /// The last run, if it has more presses than [`Body::count`] leaves room for.
    pub run_past_count: Option<Run>,
}

impl Body<'_> {
    /// The runs that are whole, up to the count.
    pub fn runs(self) -> impl Iterator<Item = Run> {
        let mut start = 0;
        let mut presses_left = self.count;
        iter::from_fn(move || {
            if presses_left == 0 {
                return None;
            }
            let mut run = self.run_at(start)?;
            run.presses = run.presses.min(presses_left);
            presses_left -= run.presses;
            start = run.end;
            Some(run)
        })
    }

    pub fn totals(self) -> Totals {
        let mut totals = Totals::default();
        let mut last = None;
        for run in self.runs() {
            totals.presses += run.presses;
            totals.length = run.end;
            totals.sum = totals.sum.wrapping_add(u32::from(run.key) * run.presses as u32);
            if run.presses % 2 == 1 {
                totals.xor ^= run.key;
            }
            if let Some(key) = Key::from_byte(run.key.to_ascii_uppercase()) {
                totals.sum_of_corrected_keys =
                    totals.sum_of_corrected_keys.wrapping_add(u32::from(key.byte()) * run.presses as u32);
            }
            if Key::from_byte(run.key).is_none() && run.presses > 0 {
                totals.unknown += run.presses;
                totals.first_unknown.get_or_insert(run);
            }
            last = Some(run);
        }
        totals.run_past_count =
            last.filter(|last| self.run_at(last.start).is_some_and(|whole| whole.presses > last.presses));
        totals
    }

    /// The run that begins at this offset of the body, if the bytes there make one.
    fn run_at(self, start: usize) -> Option<Run> {
        let rest = &self.bytes[start..];
        let untimed = |key: u8, presses: u8, length: usize| {
            Some(Run { key, presses: presses.into(), time: None, start, end: start + length })
        };
        let timed = |key_at: usize, time_at: usize, width: usize| {
            let key = *self.bytes.get(key_at)?;
            let time = self.number_at(time_at, width)?;
            Some(Run { key, presses: 1, time: Some(time), start, end: start + 1 + width })
        };
        match (self.shape, rest) {
            (Shape::Timed(width), _) => timed(start, start + 1, width),
            (Shape::TimeFirst(width), _) => timed(start + width, start, width),
            (Shape::TimesLast(width), _) => {
                // A key and its time lie apart, so `start` only tells how many presses came before.
                let index = start / (1 + width);
                timed(index, self.count + index * width, width)
            }
            (Shape::Packed, &[RUN, key, presses, ..]) => untimed(key, presses, 3),
            (Shape::Packed, &[RUN, ..]) => None,
            (Shape::Plain | Shape::Packed, &[key, ..]) => untimed(key, 1, 1),
            (Shape::Counted, &[key, presses @ 1..=u8::MAX, ..]) => untimed(key, presses, 2),
            (Shape::TwoBytes, &[0, key, ..] | &[key, 0, ..]) => untimed(key, 1, 2),
            (Shape::FourBytes, &[0, 0, 0, key, ..] | &[key, 0, 0, 0, ..]) => untimed(key, 1, 4),
            _ => None,
        }
    }

    fn number_at(self, at: usize, width: usize) -> Option<u64> {
        Some(unsigned(self.bytes.get(at..at + width)?, self.little_endian))
    }
}

/// A number of up to eight bytes.
pub fn unsigned(bytes: &[u8], little_endian: bool) -> u64 {
    let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
    if little_endian { bytes.iter().rev().fold(0, append) } else { bytes.iter().fold(0, append) }
}

/// The sum that a checksum is the last byte of.
pub fn sum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}
