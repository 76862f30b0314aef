//! What every command may need to know of the user.

use std::path::Path;

use super::args::Options;
use crate::session::{Against, Plan};
use crate::settings::Settings;
use crate::storage::{self, FileError, Folders};

/// Who is playing, and what they asked for.
pub struct User {
    pub options: Options,
    pub folders: Folders,
    pub settings: Settings,
    /// What was wrong with the settings file, or with another that was read before the window opens.
    pub settings_faults: Vec<String>,
}

impl User {
    /// All that is needed to start a match with the opponent `against`, from the options and the settings.
    pub fn plan(&self, against: Against) -> Plan {
        self.options.overrides().plan(against, &self.settings, &self.folders)
    }

    /// Refuses a `--record` that names a file which the command reads.
    pub fn check_not_recorded_over(&self, input: &Path) -> Result<(), FileError> {
        match &self.options.record {
            Some(recording) => storage::check_not_input(recording, input),
            None => Ok(()),
        }
    }
}
