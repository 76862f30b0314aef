//! Lists the mistakes in a key file, leaving out those that only follow from another.
//!
//! Each [`Mistake`] is made from its cause, its offset, the bytes that were found there, and what should be there.

use bnv2_rules::keys::Key;

use super::body::{Shape, sum};
use super::footer::Excess;
use super::layout::{LENGTH_PREFIX, Numbers, RESERVED, RESERVED_AT};
use super::reading::Reading;
use super::{Format, MAGIC};
use crate::replay::mistake::{Cause, Expected, Mistake, Quote, Summed};

/// The mistakes, from the start of the file to its end.
pub fn mistakes(reading: &Reading) -> Vec<Mistake> {
    let mut mistakes = in_header(reading);
    mistakes.extend(in_shape(reading));
    mistakes.extend(in_keys(reading));
    mistakes.extend(in_times(reading));
    mistakes.extend(in_ending(reading));
    mistakes
}

fn in_header(reading: &Reading) -> Vec<Mistake> {
    let &Reading { file, layout, count, duration, .. } = reading;
    let mut mistakes = Vec::new();
    let reserved = &file[RESERVED_AT..layout.numbers_at()];
    if reserved != [0; RESERVED] {
        let cause =
            if reserved.len() == RESERVED { Cause::ReservedNotZero } else { Cause::ReservedLength(reserved.len()) };
        mistakes.push(Mistake::new(cause, RESERVED_AT, reserved, &[0; RESERVED]));
    }

    let at = layout.numbers_at();
    let right = [count.to_be_bytes(), duration.to_be_bytes()].concat();
    let in_numbers = |cause| Mistake::new(cause, at, &file[at..layout.header_end()], &right);
    if layout.little_endian {
        mistakes.push(in_numbers(Cause::LittleEndian));
    }
    match layout.numbers {
        Numbers::InOrder => {}
        Numbers::Swapped => mistakes.push(in_numbers(Cause::Swapped)),
        Numbers::LongDuration => mistakes.push(in_numbers(Cause::LongDuration)),
        Numbers::Short => mistakes.push(in_numbers(Cause::ShortNumbers)),
    }
    if duration < 0 || (duration == 0 && count > 0) {
        let field = layout.duration_field();
        let wanted = Expected::Duration;
        mistakes.push(Mistake::wanting(Cause::BadDuration(duration), field.start, &file[field], wanted));
    }
    mistakes
}

/// The mistake of a body whose presses are not written in the shape that the file's version calls for.
fn in_shape(reading: &Reading) -> Option<Mistake> {
    let &Reading { file, layout, body, body_at, .. } = reading;
    if layout.keys_have_length {
        let at = body_at - LENGTH_PREFIX;
        return Some(Mistake::new(Cause::KeysLength, at, &file[at..body_at], &[]));
    }
    let cause = match layout.shape {
        shape if shape == reading.declared => return None,
        Shape::Plain => {
            let version = &file[MAGIC.len()..RESERVED_AT];
            return Some(Mistake::new(Cause::PlainBody, MAGIC.len(), version, &[Format::Plain.version()]));
        }
        Shape::TwoBytes => Cause::TwoByteKeys,
        Shape::FourBytes => Cause::FourByteKeys,
        Shape::Packed | Shape::Counted => Cause::RunLengths,
        Shape::Timed(_) | Shape::TimeFirst(_) => Cause::Timestamps,
        Shape::TimesLast(width) => {
            let at = body_at + body.count;
            return Some(Mistake::new(Cause::Timestamps, at, &file[at..at + width], &[]));
        }
    };
    // The first run that is more than a plain key shows the mistake.
    let run = body.runs().find(|run| run.end - run.start > 1)?;
    let found = &body.bytes[run.start..run.end];
    let at = body_at + run.start;
    Some(match reading.declared {
        Shape::Timed(_) => Mistake::wanting(cause, at, found, Expected::TimedPress),
        _ => Mistake::new(cause, at, found, &vec![run.key; run.presses]),
    })
}

fn in_keys(reading: &Reading) -> Vec<Mistake> {
    let &Reading { body, body_at, totals, .. } = reading;
    let mut mistakes = Vec::new();
    if let Some(run) = totals.first_unknown {
        let mut bytes = Vec::new();
        for run in body.runs() {
            if Key::from_byte(run.key).is_none() && !bytes.contains(&run.key) {
                bytes.push(run.key);
            }
        }
        let cause = Cause::UnknownKeys { count: totals.unknown, bytes };
        let meant = if run.key == b'\n' { Some(Key::Enter) } else { Key::from_byte(run.key.to_ascii_uppercase()) };
        let wanted = match meant {
            Some(key) => Expected::bytes(&[key.byte()]),
            None => Expected::Key,
        };
        let after_run_mark = usize::from(body.shape == Shape::Packed && run.end - run.start > 1);
        mistakes.push(Mistake::wanting(cause, body_at + run.start + after_run_mark, &[run.key], wanted));
    }
    if let Some(run) = totals.run_past_count {
        let at = run.end - 1;
        mistakes.push(Mistake::new(Cause::RunTooLong, body_at + at, &body.bytes[at..run.end], &[run.presses as u8]));
    }
    mistakes
}

fn in_times(reading: &Reading) -> Vec<Mistake> {
    let &Reading { file, layout, body, body_at, duration, .. } = reading;
    let mut mistakes = Vec::new();
    if layout.shape != reading.declared {
        return mistakes;
    }
    let mut latest = 0;
    let mut previous = 0;
    let mut goes_back = None;
    for (press, run) in (1..).zip(body.runs()) {
        let Some(time) = run.time else { break };
        if time < previous && goes_back.is_none() {
            let wanted = Expected::AtLeast(Quote::of(&(previous as u16).to_be_bytes()));
            // The time follows the one byte of the key.
            let time_at = run.start + 1;
            let found = &body.bytes[time_at..run.end];
            goes_back = Some(Mistake::wanting(Cause::TimeGoesBack(press), body_at + time_at, found, wanted));
        }
        latest = latest.max(time);
        previous = time;
    }
    if duration > 0 && latest > duration as u64 {
        let field = layout.duration_field();
        let wanted = Expected::AtLeast(Quote::of(&(latest as u32).to_be_bytes()));
        mistakes.push(Mistake::wanting(Cause::PressAfterEnd(latest), field.start, &file[field], wanted));
    }
    mistakes.extend(goes_back);
    mistakes
}

/// What is wrong from the end of the presses on: their number, the checksum, and bytes left over.
fn in_ending(reading: &Reading) -> Vec<Mistake> {
    let &Reading { file, layout, totals, .. } = reading;
    let at = reading.body_end();
    let rest = reading.rest();
    let promised = reading.count as usize;
    let computed = totals.sum as u8;
    if let Some(held) = reading.true_count {
        let field = layout.count_field();
        let right = (held as u32).to_be_bytes();
        return vec![Mistake::new(Cause::WrongCount { held, promised }, field.start, &file[field], &right)];
    }
    if !reading.is_whole() {
        let wanted = Expected::MorePresses(promised - totals.presses);
        return vec![Mistake::wanting(Cause::CutShort { read: totals.presses, promised }, at, rest, wanted)];
    }
    let Some(footer) = reading.footer else { return vec![Mistake::new(Cause::NoChecksum, at, rest, &[computed])] };

    let (found, trailing) = rest.split_at(footer.length);
    let mut mistakes = Vec::new();
    if let Some(excess) = footer.excess {
        let cause = if excess == Excess::Sign { Cause::SignExtended } else { Cause::WholeSum };
        mistakes.push(Mistake::new(cause, at, found, &[computed]));
    } else if !reading.sum_is_explained() {
        let sums = [
            (sum(&file[..at]) as u8, Summed::WholeFile),
            (sum(&file[reading.body_at..at]) as u8, Summed::Body),
            (totals.xor, Summed::Xor),
        ];
        let summed = sums.into_iter().find(|&(sum, _)| sum == footer.stored).map(|(_, summed)| summed);
        let cause = Cause::WrongChecksum { stored: footer.stored, computed, summed };
        mistakes.push(Mistake::new(cause, at, found, &[computed]));
    }
    if !trailing.is_empty() {
        mistakes.push(Mistake::new(Cause::Trailing(trailing.len()), at + footer.length, trailing, &[]));
    }
    mistakes
}
