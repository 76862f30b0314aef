//! The checksum at the end of a key file, in each of the widths that students' programs give it.
//!
//! The right checksum is the lowest byte of the sum of the keys.

#[derive(Clone, Copy, Debug)]
pub struct Footer {
    /// The checksum that the file holds.
    pub stored: u8,
    /// The bytes that it takes up.
    pub length: usize,
    /// What the extra bytes hold, if the sum is right but has a width that the format does not allow.
    pub excess: Option<Excess>,
}

/// What the other bytes of a footer that is too wide hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// The higher bytes of the sum, or zeros.
    RestOfSum,
    /// The sign extension of the checksum, taken as a signed byte.
    Sign,
}

impl Footer {
    /// The footer that `rest` begins with, where the keys add up to `sum`.
    pub fn read(rest: &[u8], sum: u32) -> Option<Self> {
        let right = sum as u8;
        Self::right_in_four_bytes(rest, right)
            .or_else(|| Self::right_but_too_wide(rest, sum))
            .or_else(|| Self::guess_from_padding(rest, right))
    }

    /// A footer of a width that the format allows.
    fn allowed(stored: u8, length: usize) -> Self {
        Self { stored, length, excess: None }
    }

    /// The `right` checksum, padded with zeros to four bytes. The format's published description gives the footer as
    /// both one byte and four, so four are allowed.
    fn right_in_four_bytes(rest: &[u8], right: u8) -> Option<Self> {
        // Exactly eight bytes may be one long number, which is looked at next.
        let is_big_endian = rest.starts_with(&[0, 0, 0, right]) && rest.len() != 8;
        let is_little_endian = rest.starts_with(&[right, 0, 0, 0]);
        (is_big_endian || is_little_endian).then_some(Self::allowed(right, 4))
    }

    fn right_but_too_wide(rest: &[u8], sum: u32) -> Option<Self> {
        let right = sum as u8;
        let numbers = [
            (i64::from(sum), Excess::RestOfSum),
            (i64::from(right), Excess::RestOfSum),
            (i64::from(right.cast_signed()), Excess::Sign),
        ];
        for length in [8, 4, 2] {
            let Some(bytes) = rest.get(..length) else { continue };
            // If the first byte is right and the file goes on past this width, it is a plain footer with bytes left over.
            if bytes[0] == right && rest.len() > length {
                continue;
            }
            for (number, excess) in numbers {
                let is_big_endian = bytes == &number.to_be_bytes()[size_of::<i64>() - length..];
                let is_little_endian = bytes == &number.to_le_bytes()[..length];
                if is_big_endian || is_little_endian {
                    return Some(Self { stored: right, length, excess: Some(excess) });
                }
            }
        }
        None
    }

    /// Reads any other footer: one of one byte, or a wrong one of four. In four bytes, the padding (zeros, or a sign
    /// extension) shows which end holds the checksum.
    fn guess_from_padding(rest: &[u8], right: u8) -> Option<Self> {
        Some(match *rest {
            [] => return None,
            [stored, 0, 0, 0] | [0, 0, 0, stored] => Self::allowed(stored, 4),
            [stored, ..] if stored == right => Self::allowed(stored, 1),
            [0, 0, _, stored] | [0xFF, 0xFF, 0xFF, stored] if stored != right => Self::allowed(stored, 4),
            [stored, _, _, _] => Self::allowed(stored, 4),
            [stored, ..] => Self::allowed(stored, 1),
        })
    }
}
