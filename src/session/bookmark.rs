//! What a page goes back to when it is opened again. A phone may reload or close a page at any moment.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::net::Code;
use crate::storage::{self, FileError, Folders};

/// The version of the file's format.
const VERSION: u32 = 1;
const SIZE_LIMIT: u64 = 64 << 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bookmark {
    /// Nothing was being played.
    #[default]
    Menu,
    /// A link that has not led to a match yet.
    Link(String),
    /// The match by this invitation. A rematch keeps the code, though it has a new recording.
    Invitation(Code),
    /// The match in this recording.
    Recording(PathBuf),
}

/// A bookmark as it is stored.
#[derive(Serialize, Deserialize)]
struct BookmarkFile {
    version: u32,
    place: Bookmark,
}

impl Bookmark {
    /// A file that is missing, damaged or from a newer release leads to the menu, which still offers to continue.
    pub fn load(folders: &Folders) -> Self {
        let bytes = storage::read(&path(folders), SIZE_LIMIT).unwrap_or_default();
        match serde_json::from_slice(&bytes) {
            Ok(BookmarkFile { version: VERSION, place }) => place,
            _ => Self::Menu,
        }
    }

    pub fn save(&self, folders: &Folders) -> Result<(), FileError> {
        let path = path(folders);
        let file = BookmarkFile { version: VERSION, place: self.clone() };
        let json = serde_json::to_vec(&file).map_err(|error| FileError::Write(path.clone(), error.into()))?;
        storage::write_private(&path, &json)
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("bookmark.json")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> Code {
        Code::try_from("ancla-faro-brisa-timon-coral-vela".to_owned()).unwrap()
    }

    fn load(stored: &[u8]) -> Bookmark {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        storage::write_private(&path(&folders), stored).unwrap();
        Bookmark::load(&folders)
    }

    #[test]
    fn version_1_opens() {
        assert_eq!(load(include_bytes!("../../tests/samples/bookmark-1.json")), Bookmark::Invitation(code()));
    }

    #[test]
    fn a_file_that_cannot_be_used_leads_to_the_menu() {
        for stored in ["", "{", r#"{"version":2,"place":{"link":"https://games.example/#daily"}}"#] {
            assert_eq!(load(stored.as_bytes()), Bookmark::Menu, "{stored}");
        }
    }

    #[test]
    fn each_kind_is_loaded_as_it_was_saved() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let link = Bookmark::Link("https://games.example/#daily".into());
        for bookmark in [link, Bookmark::Invitation(code()), Bookmark::Recording("a.replay".into()), Bookmark::Menu] {
            bookmark.save(&folders).unwrap();
            assert_eq!(Bookmark::load(&folders), bookmark);
        }
    }
}
