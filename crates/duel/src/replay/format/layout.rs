//! The ways that a program may have laid out a key file, which is not always as its version says.
//!
//! The header is the magic, the version, some reserved zeros, the count of presses and the duration. The presses are
//! the *body*.

use std::ops::Range;

use super::body::{Shape, unsigned};

/// Where the reserved bytes begin, after the magic and the version.
pub const RESERVED_AT: usize = 5;
/// How many of them the format has.
pub const RESERVED: usize = 3;
/// The bytes of the length that Java's `writeUTF` puts before a string.
pub const LENGTH_PREFIX: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// How many reserved bytes there are.
    pub reserved: usize,
    pub little_endian: bool,
    pub numbers: Numbers,
    /// How each press is written.
    pub shape: Shape,
    /// Whether the keys follow a [`LENGTH_PREFIX`].
    pub keys_have_length: bool,
    /// Whether the count is of the body's bytes rather than of its presses.
    pub counts_bytes: bool,
}

/// How the count and the duration are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Four bytes each, and the count first, as the format has it.
    InOrder,
    /// The duration comes first.
    Swapped,
    /// The duration has eight bytes.
    LongDuration,
    /// Each has two bytes.
    Short,
}

impl Layout {
    /// The layout that the format calls for, given the shape of its version's body.
    pub fn standard(shape: Shape) -> Self {
        let numbers = Numbers::InOrder;
        Self { reserved: RESERVED, little_endian: false, numbers, shape, keys_have_length: false, counts_bytes: false }
    }

    /// Where the count and the duration begin, after the reserved bytes.
    pub fn numbers_at(self) -> usize {
        RESERVED_AT + self.reserved
    }

    /// Where the count lies in the file.
    pub fn count_field(self) -> Range<usize> {
        let at = self.numbers_at();
        match self.numbers {
            Numbers::InOrder | Numbers::LongDuration => at..at + 4,
            Numbers::Swapped => at + 4..at + 8,
            Numbers::Short => at..at + 2,
        }
    }

    /// Where the duration lies in the file.
    pub fn duration_field(self) -> Range<usize> {
        let at = self.numbers_at();
        match self.numbers {
            Numbers::InOrder => at + 4..at + 8,
            Numbers::Swapped => at..at + 4,
            Numbers::LongDuration => at + 4..at + 12,
            Numbers::Short => at + 2..at + 4,
        }
    }

    pub fn header_end(self) -> usize {
        self.count_field().end.max(self.duration_field().end)
    }

    /// The number in a field, unless the file is too short to have it or it needs more than 32 bits.
    pub fn number_in(self, file: &[u8], field: Range<usize>) -> Option<i32> {
        let number = unsigned(file.get(field)?, self.little_endian);
        u32::try_from(number).ok().map(u32::cast_signed)
    }

    /// In how many ways it departs from the format, where the version calls for the `declared` shape.
    pub fn departures(self, declared: Shape) -> u32 {
        let departures = [
            self.reserved != RESERVED,
            self.little_endian,
            self.numbers != Numbers::InOrder,
            self.shape != declared,
            self.keys_have_length,
        ];
        departures.into_iter().map(u32::from).sum()
    }

    /// This body with each header that could come before it, the standard one first.
    pub fn with_each_header(self) -> Vec<Self> {
        let mut layouts = Vec::new();
        // 4 comes of writing the reserved bytes as one 32-bit zero, and 6 and 12 of writing three 16-bit or 32-bit
        // zeros.
        for reserved in [RESERVED, 0, 1, 2, 4, 6, 12] {
            for numbers in [Numbers::InOrder, Numbers::Swapped, Numbers::LongDuration, Numbers::Short] {
                for little_endian in [false, true] {
                    layouts.push(Self { reserved, numbers, little_endian, ..self });
                }
            }
        }
        layouts
    }

    /// This header with each body that could follow it, the likeliest first.
    pub fn with_each_body(self) -> Vec<Self> {
        let mut layouts = vec![self, Self { keys_have_length: true, ..self }];
        for shape in [Shape::Plain, Shape::TwoBytes, Shape::Packed, Shape::Timed(2), Shape::Timed(4), Shape::Timed(8)] {
            if shape != self.shape {
                layouts.push(Self { shape, counts_bytes: false, ..self });
                layouts.push(Self { shape, counts_bytes: true, ..self });
            }
        }
        layouts.push(Self { shape: Shape::FourBytes, ..self });
        layouts.push(Self { shape: Shape::Counted, ..self });
        for width in [2, 4, 8] {
            layouts.push(Self { shape: Shape::TimeFirst(width), ..self });
            layouts.push(Self { shape: Shape::TimesLast(width), ..self });
        }
        layouts
    }
}
