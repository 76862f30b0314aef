//! Versions 4 and 5: a chain of records that hold the keys and the whole match.

mod chain;
mod field;
mod record;

pub use chain::{Chain, has_record};

use bnv2_rules::battle::{Event, Ruleset};
use bnv2_rules::keys::KeyEvent;
use bnv2_rules::{Millis, Timed};

use self::chain::RawRecord;
use self::record::Record;
use super::{FILE_LIMIT, Format, HEADER, Opened, PRESS_LIMIT, Part, Warning};
use crate::replay::version::MAGIC;
use crate::replay::{EncodeError, Replay};

/// The most events in a match. Nearly all are moves of the cursor.
const EVENT_LIMIT: usize = 2_000_000;
/// The most shots in a match. A board has 100 sectors, but a classic peer may repeat them.
const SHOT_LIMIT: usize = 1_000;

/// Turns what happens into the bytes that are to be appended to a file.
#[derive(Debug)]
pub struct Writer {
    /// What has not reached the file yet.
    pub pending: Vec<u8>,
    chain: Chain,
}

impl Writer {
    pub fn new(date: Option<i64>) -> Self {
        let pending = Format::Recording.header();
        let mut writer = Self { chain: Chain::after(&pending), pending };
        if let Some(date) = date {
            writer.write(0, |out| record::put_date(date, out));
        }
        writer
    }

    /// Goes on with a file whose records end in `chain`.
    pub fn resuming(chain: Chain) -> Self {
        Self { pending: Vec::new(), chain }
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        self.write(event.at, |out| record::put_event(&event.what, out));
    }

    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        self.write(event.at, |out| record::put_key(&event.what, out));
    }

    pub fn close(&mut self, duration: Millis) {
        self.write(duration, |_| record::CLOSING);
    }

    fn write(&mut self, at: Millis, payload: impl FnOnce(&mut Vec<u8>) -> u8) {
        self.chain.append(&mut self.pending, at, payload);
    }
}

pub fn encode(replay: &Replay) -> Result<Vec<u8>, EncodeError> {
    if u32::try_from(replay.duration).is_err() {
        return Err(EncodeError::TooLong(replay.duration));
    }
    let mut writer = Writer::new(replay.date);
    let mut events = replay.events.iter().peekable();
    for key in replay.keys.events(0..replay.keys.presses().len()) {
        while let Some(event) = events.next_if(|event| event.at < key.at) {
            writer.event(event);
        }
        writer.key(&key);
    }
    for event in events {
        writer.event(event);
    }
    writer.close(replay.duration);
    Some(writer.pending).filter(|bytes| bytes.len() as u64 <= FILE_LIMIT).ok_or(EncodeError::TooLarge)
}

/// A recording, read as far as it is sound.
pub struct Decoded {
    pub opened: Opened,
    /// Where the last record before the closing one ends, and the chain there.
    pub end: usize,
    pub chain: Chain,
    /// Where the bytes that were not read begin.
    pub unread: usize,
}

/// Reads a file whose header is known to be that of a recording.
pub fn decode(bytes: &[u8]) -> Decoded {
    let mut opened = Opened::new(Format::Recording, bytes[MAGIC.len()], HEADER);
    let (mut reader, mut records) = (Reader::default(), 0);
    let (mut end, mut chain) = (HEADER, Chain::after(&bytes[..HEADER]));
    let closing = loop {
        let Some(raw) = chain.read(&bytes[end..]) else {
            break Err(if end == bytes.len() { Warning::NotClosed } else { Warning::Damaged(end) });
        };
        if raw.kind == record::CLOSING {
            break Ok(raw);
        }
        if reader.take(&raw).is_none() {
            break Err(Warning::Senseless(end));
        }
        (end, chain, records) = (end + raw.length, raw.chain, records + 1);
    };
    opened.replay = reader.replay;
    opened.mark(Part::Records(records), end);
    let unread = end + closing.as_ref().map_or(0, |raw| raw.length);
    match closing {
        Ok(raw) => {
            opened.replay.duration = opened.replay.duration.max(raw.at);
            opened.mark(Part::Closing(raw.at), unread);
            opened.warnings.extend((unread < bytes.len()).then(|| Warning::Trailing(bytes.len() - unread)));
        }
        Err(why) => opened.stop(why),
    }
    opened.mark(Part::Unread, bytes.len());
    Decoded { opened, end, chain, unread }
}

/// Builds a replay from records, and holds a forged file to what a match could have written.
#[derive(Default)]
struct Reader {
    replay: Replay,
    /// Known once the match has begun.
    rules: Option<Ruleset>,
    shots: usize,
    latest_key: Millis,
}

impl Reader {
    fn take(&mut self, raw: &RawRecord) -> Option<()> {
        match Record::read(raw.kind, raw.payload, self.rules.unwrap_or_default())? {
            Record::Date(date) => self.replay.date = Some(date),
            Record::Key(what) => self.key(raw.at, what)?,
            Record::Event(what) => self.event(raw.at, what)?,
            Record::Unknown => return Some(()),
        }
        self.replay.duration = self.replay.duration.max(raw.at);
        Some(())
    }

    fn key(&mut self, at: Millis, what: KeyEvent) -> Option<()> {
        if matches!(what, KeyEvent::Down(_)) && self.replay.keys.presses().len() == PRESS_LIMIT {
            return None;
        }
        self.latest_key = self.latest_key.max(at);
        self.replay.keys.apply(&Timed { at: self.latest_key, what });
        Some(())
    }

    fn event(&mut self, at: Millis, what: Event) -> Option<()> {
        match (&what, self.rules) {
            (Event::Began(setup), None) => self.rules = Some(setup.rules),
            (Event::Began(_), Some(_)) | (_, None) => return None,
            (Event::Fired(..), _) => self.shots += 1,
            _ => {}
        }
        let events = &mut self.replay.events;
        let at = events.last().map_or(at, |last| at.max(last.at));
        (self.shots <= SHOT_LIMIT && events.len() < EVENT_LIMIT).then(|| events.push(Timed { at, what }))
    }
}
