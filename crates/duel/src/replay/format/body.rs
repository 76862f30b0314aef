//! The presses of a key-sequence file, in each of the shapes that programs give them.

use std::iter;

use bnv2_rules::keys::Key;

/// The byte that begins a run.
pub const RUN: u8 = 0xFF;

/// How a press is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Plain,
    /// A key, then a time of so many bytes.
    Timed(usize),
    Packed,
    /// A key and a zero byte, in either order.
    Wide,
    /// A key and three zero bytes, in either order.
    Number,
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
    pub length: usize,
    pub sum: u32,
    pub xor: u8,
    /// The presses that are none of the ten keys, and the first of them.
    pub unknown: usize,
    pub first_unknown: Option<Run>,
    /// The sum of the presses that are keys, were small letters capitals.
    pub sum_of_keys: u32,
    /// The last run, if it goes past the count.
    pub overrun: Option<Run>,
}

impl Body<'_> {
    /// The runs that are whole, up to the count.
    pub fn runs(self) -> impl Iterator<Item = Run> {
        let (mut start, mut left) = (0, self.count);
        iter::from_fn(move || {
            let mut run = self.run_at(start).filter(|_| left > 0)?;
            run.presses = run.presses.min(left);
            (start, left) = (run.end, left - run.presses);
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
            totals.xor ^= run.key * (run.presses % 2) as u8;
            if let Some(key) = Key::from_byte(run.key.to_ascii_uppercase()) {
                totals.sum_of_keys = totals.sum_of_keys.wrapping_add(u32::from(key.byte()) * run.presses as u32);
            }
            if Key::from_byte(run.key).is_none() && run.presses > 0 {
                totals.unknown += run.presses;
                totals.first_unknown.get_or_insert(run);
            }
            last = Some(run);
        }
        totals.overrun = last.filter(|last| self.run_at(last.start).is_some_and(|whole| whole.presses > last.presses));
        totals
    }

    fn run_at(self, start: usize) -> Option<Run> {
        let (key, presses, time, length) = match (self.shape, &self.bytes[start..]) {
            (Shape::Timed(width), &[key, ..]) => (key, 1, Some(self.number_at(start + 1, width)?), 1 + width),
            (Shape::TimeFirst(width), rest) => (*rest.get(width)?, 1, Some(self.number_at(start, width)?), width + 1),
            (Shape::TimesLast(width), _) => {
                let index = start / (1 + width);
                (*self.bytes.get(index)?, 1, Some(self.number_at(self.count + index * width, width)?), 1 + width)
            }
            (Shape::Counted, &[key, presses @ 1..=u8::MAX, ..]) => (key, presses, None, 2),
            (Shape::Number, &[0, 0, 0, key, ..] | &[key, 0, 0, 0, ..]) => (key, 1, None, 4),
            (Shape::Packed, &[RUN, key, presses, ..]) => (key, presses, None, 3),
            (Shape::Wide, &[0, key, ..] | &[key, 0, ..]) => (key, 1, None, 2),
            (Shape::Packed, [RUN, ..]) | (Shape::Wide | Shape::Number | Shape::Counted, _) | (_, []) => return None,
            (_, &[key, ..]) => (key, 1, None, 1),
        };
        Some(Run { key, presses: presses.into(), time, start, end: start + length })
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
