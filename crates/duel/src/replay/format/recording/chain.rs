//! What surrounds every record: its type, length and time, and a CRC that depends on all before it.

use bnv2_rules::Millis;

/// The bytes before a payload: one for the type, three for the length and four for the time.
const HEAD: usize = 8;
/// The bytes after a payload.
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

    /// Adds a record to `out`. `put_payload` writes its payload and gives its type.
    pub fn append(&mut self, out: &mut Vec<u8>, at: Millis, put_payload: impl FnOnce(&mut Vec<u8>) -> u8) {
        // The head is filled in once the payload's type and length are known.
        let start = out.len();
        out.extend([0; HEAD]);
        let kind = put_payload(out);
        // The longest payload is a figure, whose limit on points keeps its length within three bytes.
        let [_, high, middle, low] = ((out.len() - start - HEAD) as u32).to_be_bytes();
        let time = u32::try_from(at).unwrap_or(u32::MAX).to_be_bytes();
        out[start..start + HEAD].copy_from_slice([[kind, high, middle, low], time].as_flattened());
        *self = self.over(&out[start..]);
        out.extend(self.0.to_be_bytes());
    }

    /// The record at the start of `bytes`, if it is whole and follows on from this chain.
    pub fn read(self, bytes: &[u8]) -> Option<RawRecord<'_>> {
        let &[kind, high, middle, low, time @ ..] = bytes.first_chunk::<HEAD>()?;
        let payload_length = u32::from_be_bytes([0, high, middle, low]) as usize;
        let (head_and_payload, rest) = bytes.split_at_checked(HEAD + payload_length)?;
        let stored_crc = u32::from_be_bytes(*rest.first_chunk::<CRC>()?);
        let chain = self.over(head_and_payload);
        if stored_crc != chain.0 {
            return None;
        }
        Some(RawRecord {
            kind,
            at: u32::from_be_bytes(time).into(),
            payload: &head_and_payload[HEAD..],
            length: head_and_payload.len() + CRC,
            chain,
        })
    }

    /// The chain once it has taken in `bytes`.
    fn over(self, bytes: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(bytes);
        Self(hasher.finalize())
    }
}

/// Whether a sound record lies anywhere in `bytes`. That tells a file damaged in the middle from one that was cut short.
///
/// Any four bytes may be the CRC that a record goes on from, so every offset is tried.
pub fn has_record(bytes: &[u8]) -> bool {
    /// Most records are shorter than this. Looking no further keeps the search linear.
    const WINDOW: usize = 64;
    (0..bytes.len()).any(|start| {
        let window = &bytes[start..bytes.len().min(start + WINDOW)];
        let Some((&crc, rest)) = window.split_first_chunk::<CRC>() else { return false };
        Chain(u32::from_be_bytes(crc)).read(rest).is_some()
    })
}
