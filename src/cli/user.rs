//! What every command may need to know of the user.

use super::args::Options;
use crate::session::{Against, Plan};
use crate::settings::Settings;
use crate::storage::Folders;

/// Who is playing, and what they asked for.
pub struct User {
    pub options: Options,
    pub folders: Folders,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub settings_faults: Vec<String>,
}

impl User {
    pub fn plan(&self, against: Against) -> Plan {
        self.options.overrides().plan(against, &self.settings, &self.folders)
    }
}
