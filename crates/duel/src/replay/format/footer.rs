//! The checksum at the end of a key-sequence file.

#[derive(Clone, Copy, Debug)]
pub struct Footer {
    pub stored: u8,
    pub length: usize,
    /// Set where it is the right sum, in a width that the format does not allow.
    pub excess: Option<Excess>,
}

/// What the other bytes of a footer that is too wide hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    RestOfSum,
    Sign,
}

impl Footer {
    /// The footer that `rest` begins with, where the keys add up to `sum`.
    pub fn read(rest: &[u8], sum: u32) -> Option<Self> {
        let right = sum as u8;
        let footer = |stored, length| Some(Self { stored, length, excess: None });
        if rest.starts_with(&[0, 0, 0, right]) && rest.len() != 8 || rest.starts_with(&[right, 0, 0, 0]) {
            return footer(right, 4);
        }
        let numbers = [
            (i64::from(sum), Excess::RestOfSum),
            (right.into(), Excess::RestOfSum),
            ((right as i8).into(), Excess::Sign),
        ];
        for length in [8, 4, 2] {
            // After a right first byte, anything but a footer of just this length is bytes left over.
            let Some(bytes) = rest.get(..length).filter(|_| rest.len() == length || rest[0] != right) else { continue };
            for (number, excess) in numbers {
                if bytes == &number.to_be_bytes()[8 - length..] || bytes == &number.to_le_bytes()[..length] {
                    return Some(Self { stored: right, length, excess: Some(excess) });
                }
            }
        }
        match *rest {
            [] => None,
            [stored, 0, 0, 0] | [0, 0, 0, stored] => footer(stored, 4),
            [stored, ..] if stored == right => footer(stored, 1),
            [0, 0, _, stored] | [0xFF, 0xFF, 0xFF, stored] if stored != right => footer(stored, 4),
            [stored, _, _, _] => footer(stored, 4),
            [stored, ..] => footer(stored, 1),
        }
    }
}
