//! Versions 4 and 5: a chain of records that hold the keys and the whole match.

mod chain;
mod field;
mod payload;

pub use chain::{Chain, has_record};

use bnv2_rules::battle::{BySide, Event};
use bnv2_rules::keys::KeyEvent;
use bnv2_rules::{Millis, Timed};

use self::chain::RawRecord;
use self::payload::{MatchSoFar, Payload};
use super::{FILE_LIMIT, Format, HEADER, Opened, PRESS_LIMIT, Part, Warning};
use crate::replay::version::MAGIC;
use crate::replay::{EncodeError, Replay};

/// The most events in a match. Nearly all are moves of the cursor.
const EVENT_LIMIT: usize = 2_000_000;
/// The most shots, scans and guards in a match. A board has 100 sectors, but a classic peer may repeat them.
const SHOT_LIMIT: usize = 1_000;

/// Turns what happens into the bytes that are to be appended to a file.
#[derive(Debug)]
pub struct Writer {
    /// What has not reached the file yet.
    pub pending: Vec<u8>,
    chain: Chain,
}

impl Writer {
    /// Starts a new file. `date` is in seconds since the Unix epoch.
    pub fn new(date: Option<i64>) -> Self {
        let pending = Format::Recording.header();
        let mut writer = Self { chain: Chain::after(&pending), pending };
        if let Some(date) = date {
            writer.write(0, |out| payload::put_date(date, out));
        }
        writer
    }

    /// Goes on with an existing file. `chain` is the running CRC after its last record.
    pub fn resuming(chain: Chain) -> Self {
        Self { pending: Vec::new(), chain }
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        self.write(event.at, |out| payload::put_event(&event.what, out));
    }

    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        self.write(event.at, |out| payload::put_key(&event.what, out));
    }

    pub fn close(&mut self, duration: Millis) {
        self.write(duration, |_| payload::CLOSING);
    }

    fn write(&mut self, at: Millis, put_payload: impl FnOnce(&mut Vec<u8>) -> u8) {
        self.chain.append(&mut self.pending, at, put_payload);
    }
}

pub fn encode(replay: &Replay) -> Result<Vec<u8>, EncodeError> {
    if u32::try_from(replay.duration).is_err() {
        return Err(EncodeError::TooLong(replay.duration));
    }
    let mut writer = Writer::new(replay.date);
    // The keys and the events of the match are merged in order of time.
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
    if writer.pending.len() as u64 > FILE_LIMIT {
        return Err(EncodeError::TooLarge);
    }
    Ok(writer.pending)
}

/// A recording, read as far as it is sound.
pub struct Decoded {
    pub opened: Opened,
    /// Where the last record before the closing one ends.
    pub end: usize,
    /// The running CRC at `end`, which the next record's goes on from.
    pub chain: Chain,
    /// Where the bytes that were not read begin.
    pub unread: usize,
}

/// Reads a file whose header is known to be that of a recording.
pub fn decode(bytes: &[u8]) -> Decoded {
    let mut opened = Opened::new(Format::Recording, bytes[MAGIC.len()], HEADER);
    let mut reader = Reader::default();
    let mut records = 0;
    let mut end = HEADER;
    let mut chain = Chain::after(&bytes[..HEADER]);
    let closing = loop {
        let Some(record) = chain.read(&bytes[end..]) else {
            break Err(if end == bytes.len() { Warning::NotClosed } else { Warning::Damaged(end) });
        };
        if record.kind == payload::CLOSING {
            break Ok(record);
        }
        if reader.take(&record).is_none() {
            break Err(Warning::Senseless(end));
        }
        records += 1;
        end += record.length;
        chain = record.chain;
    };
    opened.replay = reader.replay;
    opened.mark(Part::Records(records), end);

    let mut unread = end;
    match closing {
        Ok(record) => {
            unread += record.length;
            opened.replay.duration = opened.replay.duration.max(record.at);
            opened.mark(Part::Closing(record.at), unread);
            if unread < bytes.len() {
                opened.warnings.push(Warning::Trailing(bytes.len() - unread));
            }
        }
        Err(why) => opened.stop(why),
    }
    opened.mark(Part::Unread, bytes.len());
    Decoded { opened, end, chain, unread }
}

/// Builds a replay from records. Each method gives `None` for a record that no match could have written.
#[derive(Default)]
struct Reader {
    replay: Replay,
    /// The rules and the weapons, which later records cannot be read without.
    so_far: MatchSoFar,
    shots: usize,
    latest_key: Millis,
}

impl Reader {
    fn take(&mut self, record: &RawRecord) -> Option<()> {
        match Payload::read(record.kind, record.payload, &self.so_far)? {
            Payload::Date(date) => self.replay.date = Some(date),
            Payload::Key(what) => self.take_key(record.at, what)?,
            Payload::Event(what) => self.take_event(record.at, what)?,
            Payload::Unknown => return Some(()),
        }
        self.replay.duration = self.replay.duration.max(record.at);
        Some(())
    }

    fn take_key(&mut self, at: Millis, what: KeyEvent) -> Option<()> {
        if matches!(what, KeyEvent::Down(_)) && self.replay.keys.presses().len() == PRESS_LIMIT {
            return None;
        }
        self.latest_key = self.latest_key.max(at);
        self.replay.keys.apply(&Timed { at: self.latest_key, what });
        Some(())
    }

    fn take_event(&mut self, at: Millis, what: Event) -> Option<()> {
        let events = &mut self.replay.events;
        // A match begins with its first event, and only then.
        if matches!(what, Event::Began(_)) != events.is_empty() {
            return None;
        }
        match &what {
            Event::Began(setup) => {
                let loadouts = BySide::both(setup.rules.standard_loadout());
                self.so_far = MatchSoFar { rules: setup.rules, loadouts };
            }
            Event::Equipped(side, loadout) => {
                if self.so_far.rules.weapons.is_none() || self.shots > 0 {
                    return None;
                }
                self.so_far.loadouts[*side] = loadout.clone();
            }
            Event::Granted(..) if self.so_far.rules.weapons.is_none() || self.shots > 0 => return None,
            Event::Fired(..) => self.shots += 1,
            Event::Declared(_, action) if action.is_free() => self.shots += 1,
            _ => {}
        }
        if self.shots > SHOT_LIMIT || events.len() >= EVENT_LIMIT {
            return None;
        }
        // Time never runs backwards.
        let at = events.last().map_or(at, |last| at.max(last.at));
        events.push(Timed { at, what });
        Some(())
    }
}
