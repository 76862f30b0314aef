//! The words for the voyage: its captains, its rewards, and where it stands.

use super::Describe;
use crate::battle::Captain;
use crate::text::tr;

impl Describe for Captain {
    fn describe(&self) -> String {
        tr!("captain-name", captain = self.id())
    }
}
