//! What scans have told one side.

use tinyvec::ArrayVec;

use super::{Sector, Sectors};

/// The most unsettled scans that a chart keeps. One more pushes the oldest out.
pub const SCAN_LIMIT: usize = 12;

/// Some sectors that have not been fired at, and how many of them hold a ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scan {
    pub area: Sectors,
    pub count: u8,
}

impl Scan {
    /// How many of these sectors are in its area.
    pub fn share_of(&self, sectors: Sectors) -> u8 {
        (self.area & sectors).len() as u8
    }

    /// What is left of it once these sectors have been fired at, of which those in `struck` were hits.
    pub fn left_after(self, fired: Sectors, struck: Sectors) -> Self {
        Self { area: self.area - fired, count: self.count.saturating_sub(self.share_of(struck)) }
    }
}

/// All of one side's scans, kept up to date with its later shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Scans {
    /// Those that still have a ship sector to be found, oldest first.
    unsettled: ArrayVec<[Scan; SCAN_LIMIT]>,
    /// The areas of the others, which can hold nothing but water.
    cleared: Sectors,
}

impl Scans {
    pub fn unsettled(&self) -> &[Scan] {
        &self.unsettled
    }

    pub fn cleared(&self) -> Sectors {
        self.cleared
    }

    pub fn add(&mut self, scan: Scan) {
        if scan.count == 0 {
            self.cleared |= scan.area;
            return;
        }
        if self.unsettled.contains(&scan) {
            return;
        }
        if self.unsettled.len() == SCAN_LIMIT {
            self.unsettled.remove(0);
        }
        self.unsettled.push(scan);
    }

    /// Takes in the answer to a shot.
    pub fn mark(&mut self, sector: Sector, is_hit: bool) {
        let struck = if is_hit { sector.into() } else { Sectors::NONE };
        for scan in std::mem::take(&mut self.unsettled) {
            self.add(scan.left_after(sector.into(), struck));
        }
    }
}
