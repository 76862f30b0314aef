//! The folders that hold a user's settings and data.

use std::path::{Path, PathBuf};

/// Where settings and recordings are kept.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data") }
    }

    pub fn recordings(&self) -> PathBuf {
        self.data.join("replays")
    }
}
