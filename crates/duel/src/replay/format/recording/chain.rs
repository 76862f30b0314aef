//! What surrounds every record: its type, length and time, and a CRC that depends on all before it.

use bnv2_rules::Millis;

const HEAD: usize = 8;
const CRC: usize = 4;

/// The CRC-32 of a file so far, leaving out the CRCs themselves.
///
/// Since each record's CRC goes on from the last, none can be dropped, repeated or moved unnoticed.
#[derive(Clone, Copy, Debug)]
pub struct Chain(u32);

/// A record whose CRC holds.
pub struct RawRecord<'a> {
    pub kind: u8,
    pub at: Millis,
    pub payload: &'a [u8],
    /// The bytes that it takes up in all.
    pub length: usize,
    /// The chain after it.
    pub chain: Chain,
}

impl Chain {
    pub fn after(header: &[u8]) -> Self {
        Self(0).over(header)
    }

    /// Adds a record to `out`. `payload` writes its payload and gives its type.
    pub fn append(&mut self, out: &mut Vec<u8>, at: Millis, payload: impl FnOnce(&mut Vec<u8>) -> u8) {
        let start = out.len();
        out.extend([0; 4]);
        out.extend(u32::try_from(at).unwrap_or(u32::MAX).to_be_bytes());
        let kind = payload(out);
        // The longest payload is a figure, whose limit on points keeps it within three bytes.
        let [_, high, middle, low] = ((out.len() - start - HEAD) as u32).to_be_bytes();
        out[start..start + 4].copy_from_slice(&[kind, high, middle, low]);
        *self = self.over(&out[start..]);
        out.extend(self.0.to_be_bytes());
    }

    /// The record at the start of `bytes`, if it is whole and follows on from this chain.
    pub fn read(self, bytes: &[u8]) -> Option<RawRecord<'_>> {
        let &[kind, high, middle, low, time @ ..] = bytes.first_chunk::<HEAD>()?;
        let (guarded, rest) = bytes.split_at_checked(HEAD + u32::from_be_bytes([0, high, middle, low]) as usize)?;
        let (stored, chain) = (u32::from_be_bytes(*rest.first_chunk()?), self.over(guarded));
        let at = u32::from_be_bytes(time).into();
        (stored == chain.0).then(|| RawRecord {
            kind,
            at,
            payload: &guarded[HEAD..],
            length: guarded.len() + CRC,
            chain,
        })
    }

    fn over(self, bytes: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(bytes);
        Self(hasher.finalize())
    }
}

/// Whether a sound record lies anywhere in `bytes`, which tells damage from a write that was torn.
///
/// Each record follows the CRC that it goes on from. Looking only for short ones keeps this linear.
pub fn has_record(bytes: &[u8]) -> bool {
    const SHORT: usize = 64;
    (0..bytes.len()).any(|start| {
        let window = &bytes[start..bytes.len().min(start + SHORT)];
        window.split_first_chunk().is_some_and(|(&crc, rest)| Chain(u32::from_be_bytes(crc)).read(rest).is_some())
    })
}
