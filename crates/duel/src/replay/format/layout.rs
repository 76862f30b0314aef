//! Works out how a key-sequence file was laid out, which is not always as its version says.
//!
//! Each layout that a program might have used is tried, and the one that leaves least to explain wins.

use std::ops::Range;

use bnv2_rules::keys::Key;

use super::body::{Body, Run, Shape, Totals, sum, unsigned};
use super::footer::Footer;

/// Where the reserved bytes begin, after the magic and the version.
pub const RESERVED_AT: usize = 5;
pub const RESERVED: usize = 3;

/// The weights by which readings are compared. One departure from the format that explains
/// the whole file must weigh less than the damage that it would otherwise look like.
const DEPARTURE: u32 = 2;
const SMALL_DAMAGE: u32 = 2;
const DAMAGE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub reserved: usize,
    pub little_endian: bool,
    pub numbers: Numbers,
    pub shape: Shape,
    /// Two bytes of length come before the keys.
    pub keys_have_length: bool,
    /// The count is of the body's bytes rather than of its presses.
    pub counts_bytes: bool,
}

/// How the count and the duration are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    InOrder,
    Swapped,
    /// The duration has eight bytes.
    LongDuration,
    /// Each has two bytes.
    Short,
}

impl Layout {
    fn standard(shape: Shape) -> Self {
        let numbers = Numbers::InOrder;
        Self { reserved: RESERVED, little_endian: false, numbers, shape, keys_have_length: false, counts_bytes: false }
    }

    /// Where the count and the duration lie.
    pub fn fields(self) -> [Range<usize>; 2] {
        let at = RESERVED_AT + self.reserved;
        match self.numbers {
            Numbers::InOrder => [at..at + 4, at + 4..at + 8],
            Numbers::Swapped => [at + 4..at + 8, at..at + 4],
            Numbers::LongDuration => [at..at + 4, at + 4..at + 12],
            Numbers::Short => [at..at + 2, at + 2..at + 4],
        }
    }

    pub fn header_end(self) -> usize {
        let [count, duration] = self.fields();
        count.end.max(duration.end)
    }

    /// The count and the duration, if the file is long enough to have them.
    fn read_numbers(self, bytes: &[u8]) -> Option<[i32; 2]> {
        let number = |field: Range<usize>| u32::try_from(unsigned(bytes.get(field)?, self.little_endian)).ok();
        let [count, duration] = self.fields();
        Some([number(count)? as i32, number(duration)? as i32])
    }

    fn departures(self, declared: Shape) -> u32 {
        let header = [self.reserved != RESERVED, self.little_endian, self.numbers != Numbers::InOrder];
        header.into_iter().chain([self.shape != declared, self.keys_have_length]).map(u32::from).sum()
    }

    /// This header with each body that could follow it.
    fn with_each_body(self) -> Vec<Self> {
        let mut layouts = vec![self, Self { keys_have_length: true, ..self }];
        for shape in [Shape::Plain, Shape::Wide, Shape::Packed, Shape::Timed(2), Shape::Timed(4), Shape::Timed(8)] {
            if shape != self.shape {
                layouts.extend([false, true].map(|counts_bytes| Self { shape, counts_bytes, ..self }));
            }
        }
        layouts.extend([Shape::Number, Shape::Counted].map(|shape| Self { shape, ..self }));
        for width in [2, 4, 8] {
            layouts.extend([Shape::TimeFirst(width), Shape::TimesLast(width)].map(|shape| Self { shape, ..self }));
        }
        layouts
    }
}

/// A file, read by one layout.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    pub file: &'a [u8],
    /// The shape that the file's version calls for.
    pub declared: Shape,
    pub layout: Layout,
    pub count: i32,
    pub duration: i32,
    pub body_at: usize,
    pub body: Body<'a>,
    pub totals: Totals,
    pub footer: Option<Footer>,
    /// The number of presses, where the checksum shows that the header has it wrong.
    pub true_count: Option<usize>,
}

impl<'a> Reading<'a> {
    /// The reading that explains the file best, unless no layout finds a whole header in it.
    /// No layout is believed that has more than `most` presses.
    pub fn best(file: &'a [u8], declared: Shape, most: usize) -> Option<Self> {
        let standard = Layout::standard(declared);
        let mut best = Self::by(standard, file, declared, most);
        let mut least = best.map_or(u32::MAX, |reading| reading.weight(most));
        for header in headers(standard) {
            if least <= DEPARTURE {
                break;
            }
            if !header.read_numbers(file).is_some_and(|[count, _]| (1..=most as i32).contains(&count)) {
                continue;
            }
            for layout in header.with_each_body() {
                let Some(reading) = Self::by(layout, file, declared, most).filter(Self::is_credible) else { continue };
                if reading.weight(most) < least {
                    (best, least) = (Some(reading), reading.weight(most));
                }
            }
        }
        best
    }

    fn by(layout: Layout, file: &'a [u8], declared: Shape, most: usize) -> Option<Self> {
        let [count, duration] = layout.read_numbers(file)?;
        let wanted = usize::try_from(count).unwrap_or(0);
        let mut body_at = layout.header_end();
        if layout.keys_have_length {
            file.get(body_at..body_at + 2).filter(|length| unsigned(length, false) == wanted as u64)?;
            body_at += 2;
        }
        let Layout { shape, little_endian, .. } = layout;
        // One press more than the limit is enough to tell that it is passed.
        let mut body = Body { bytes: &file[body_at..], shape, little_endian, count: wanted.min(most + 1) };
        if layout.counts_bytes {
            (body.bytes, body.count) = (body.bytes.get(..wanted)?, most + 1);
        }
        let totals = body.totals();
        let mut reading =
            Self { file, declared, layout, count, duration, body_at, body, totals, footer: None, true_count: None };
        if reading.is_whole() {
            reading.footer = Footer::read(reading.rest(), totals.sum);
        }
        if shape == Shape::Plain && !reading.sum_is_explained() {
            reading.find_true_count();
        }
        Some(reading)
    }

    /// Looks for a body of another length that the file's last bytes are the checksum of.
    fn find_true_count(&mut self) {
        let after_header = &self.file[self.body_at..];
        let held = after_header.iter().take_while(|&&byte| Key::from_byte(byte).is_some()).count();
        // The checksum may itself look like a key. In a file that is cut short, it more likely is one.
        let last_is_sum = held == after_header.len() && held > self.body.count + 1;
        let (keys, rest) = after_header.split_at(held - usize::from(last_is_sum));
        let is_their_sum = |footer: Footer| footer.stored == sum(keys) as u8 && footer.length == rest.len();
        if keys.is_empty() || keys.len() == self.body.count || !Footer::read(rest, sum(keys)).is_some_and(is_their_sum)
        {
            return;
        }
        self.true_count = Some(keys.len());
        self.footer = None;
        if keys.len() < self.body.count {
            self.body.bytes = keys;
            self.totals = self.body.totals();
        }
    }

    /// Whether it has all the presses that the header promises.
    pub fn is_whole(&self) -> bool {
        if self.layout.counts_bytes { self.totals.length == self.body.bytes.len() } else { self.missing() == 0 }
    }

    fn missing(&self) -> usize {
        usize::try_from(self.count).unwrap_or(0).saturating_sub(self.totals.presses)
    }

    pub fn body_end(&self) -> usize {
        self.body_at + self.totals.length
    }

    /// What follows the presses.
    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.body_end()..]
    }

    /// Whether the checksum is right, or is wrong only for a mistake in the body.
    pub fn sum_is_explained(&self) -> bool {
        let of_bytes = || sum(&self.file[self.body_at..self.body_end()]) as u8;
        self.footer.is_some_and(|Footer { stored, .. }| {
            stored == self.totals.sum as u8
                || stored == self.totals.sum_of_keys as u8
                || self.layout.shape != self.declared && stored == of_bytes()
        })
    }

    /// Whether there is enough sense in it to prefer it to the file's own word.
    fn is_credible(&self) -> bool {
        let Layout { shape, numbers, counts_bytes, .. } = self.layout;
        let is_plausible_when_cut = shape == self.declared && !matches!(numbers, Numbers::Swapped | Numbers::Short);
        // Any three bytes would pass for a key and its time.
        let is_late = |run: Run| run.time.is_some_and(|time| time > self.duration as u64);
        let needs_proof = counts_bytes || matches!(shape, Shape::TimeFirst(_) | Shape::TimesLast(_));
        2 * self.totals.unknown < self.totals.presses
            && (is_plausible_when_cut || self.is_whole() && self.totals.overrun.is_none())
            && !(needs_proof && self.body.runs().any(is_late))
    }

    fn weight(&self, most: usize) -> u32 {
        let trailing = self.footer.map_or(0, |footer| self.rest().len() - footer.length);
        let ending = match self.footer {
            _ if self.true_count.is_some() => DAMAGE,
            None if self.is_whole() => SMALL_DAMAGE,
            None => DAMAGE,
            Some(_) if self.sum_is_explained() => 0,
            Some(_) => SMALL_DAMAGE,
        };
        let damage = [
            !(0..=most as i32).contains(&self.count),
            self.totals.unknown > 0,
            2 * self.totals.unknown > self.totals.presses,
            self.totals.overrun.is_some(),
            trailing > 0,
        ];
        let is_too_wide = self.footer.is_some_and(|footer| footer.excess.is_some());
        DEPARTURE * (self.layout.departures(self.declared) + u32::from(is_too_wide))
            + DAMAGE * damage.into_iter().map(u32::from).sum::<u32>()
            + ending
    }
}

/// Every header that might have been written, the standard one first.
fn headers(standard: Layout) -> Vec<Layout> {
    let mut headers = Vec::new();
    // The longer ones are a whole number, or three zeros of two or four bytes each.
    for reserved in [RESERVED, 0, 1, 2, 4, 6, 12] {
        for numbers in [Numbers::InOrder, Numbers::Swapped, Numbers::LongDuration, Numbers::Short] {
            headers.extend([false, true].map(|little_endian| Layout { reserved, numbers, little_endian, ..standard }));
        }
    }
    headers
}
