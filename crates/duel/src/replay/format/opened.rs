//! What reading a file finds, besides the replay.

use std::ops::Range;

use bnv2_rules::Millis;

use super::{Format, MAGIC};
use crate::replay::{Mistake, Replay};

/// A file that was read, in whole or in part.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub replay: Replay,
    pub format: Format,
    pub version: u8,
    /// False when the file was cut short or damaged, and only part of it was read.
    pub complete: bool,
    pub warnings: Vec<Warning>,
    /// The file's structure. Together the sections hold every byte.
    pub sections: Vec<Section>,
}

impl Opened {
    /// A file that has been read up to the `end` of its reserved bytes.
    pub(super) fn new(format: Format, version: u8, end: usize) -> Self {
        let mut opened = Self {
            replay: Replay::default(),
            format,
            version,
            complete: true,
            warnings: Vec::new(),
            sections: Vec::new(),
        };
        opened.mark(Part::Magic, MAGIC.len());
        opened.mark(Part::Version(version), MAGIC.len() + 1);
        opened.mark(Part::Reserved, end);
        opened
    }

    /// Names the bytes from the last section up to `end`, if there are any.
    pub(super) fn mark(&mut self, part: Part, end: usize) {
        let start = self.sections.last().map_or(0, |section| section.bytes.end);
        if start < end {
            self.sections.push(Section { bytes: start..end, part });
        }
    }

    /// Notes why the rest of the file cannot be read.
    pub(super) fn stop(&mut self, why: Warning) {
        self.complete = false;
        self.warnings.push(why);
    }

    /// The checksum, if this is a key file and is long enough to have one.
    pub fn checksum(&self) -> Option<Checksum> {
        self.sections.iter().find_map(|section| match section.part {
            Part::Checksum(checksum) => Some(checksum),
            _ => None,
        })
    }
}

/// A stretch of a file, and what it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub bytes: Range<usize>,
    pub part: Part,
}

/// What some bytes of a file are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Magic,
    Version(u8),
    Reserved,
    /// The number of presses in a key file.
    Count(usize),
    Duration(i32),
    Keys,
    Checksum(Checksum),
    /// This many records, before the closing one.
    Records(usize),
    /// The closing record, with the duration that it gives.
    Closing(Millis),
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Checksum {
    pub stored: u8,
    pub computed: u8,
}

impl Checksum {
    /// Whether the file has the right checksum.
    pub fn holds(self) -> bool {
        self.stored == self.computed
    }
}

/// Something wrong with a file that opens all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A key file departs from its format.
    Mistake(Mistake),
    /// This many bytes follow the end of a recording.
    Trailing(usize),
    /// A recording ends after a whole record, but not the closing one.
    NotClosed,
    /// The record at this offset is cut short, or fails its CRC.
    Damaged(usize),
    /// The record at this offset passes its CRC, but no match could have written it.
    Senseless(usize),
}
