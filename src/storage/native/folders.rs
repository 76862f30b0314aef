//! Where a user's folders are on the disk, and how they are made.

use std::path::Path;
use std::{fs, io};

use etcetera::BaseStrategy;

use crate::storage::{FileError, Folders};

/// The bits of a Unix mode that let the group and everyone else in.
#[cfg(unix)]
const OTHER_ACCOUNTS: u32 = 0o077;

impl Folders {
    /// The platform's usual folders, or `.bnv2` in the working folder for a user with no home.
    pub fn of_user() -> Self {
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => {
                // macOS keeps its config folder for property lists.
                let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
                Self { config: config.join("bnv2"), data: base.data_dir().join("bnv2") }
            }
            Err(_) => Self::under(Path::new(".bnv2")),
        }
    }

    /// Keeps other accounts out of the data folder, if it exists, since it holds the fleet of any match in progress.
    #[cfg(unix)]
    pub fn make_private(&self) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;

        let Ok(found) = self.data.metadata() else { return Ok(()) };
        let mode = found.permissions().mode();
        if found.is_dir() && mode & OTHER_ACCOUNTS != 0 {
            fs::set_permissions(&self.data, fs::Permissions::from_mode(mode & !OTHER_ACCOUNTS))?;
        }
        Ok(())
    }

    /// Windows already keeps a user's folders from other accounts.
    #[cfg(not(unix))]
    pub fn make_private(&self) -> io::Result<()> {
        Ok(())
    }
}

/// Makes the folder that `path` lies in. Each folder that this makes is its owner's alone.
pub fn make_parent(path: &Path) -> Result<(), FileError> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o777 & !OTHER_ACCOUNTS);
    builder.recursive(true).create(parent(path)).map_err(|error| FileError::Write(path.to_owned(), error))
}

/// The folder that `path` lies in.
pub(super) fn parent(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}
