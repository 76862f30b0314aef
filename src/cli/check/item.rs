//! A file or a folder that was handed in, whether it lies on the disk or in a zip file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::rc::Rc;

use super::archive::{Archive, Member};
use super::obstacle::{ARCHIVE_BYTES, Obstacle};
use crate::storage::{self, FileError};
use crate::text::tr;

/// How much of a file is read to tell what it is.
const START_LENGTH: u64 = 4096;

pub struct Item {
    /// A zip file counts as a folder here: `bruno/tarea.zip/combo.replay`.
    pub path: PathBuf,
    pub name: String,
    place: Place,
}

enum Place {
    Disk,
    /// The entry with this index.
    ZippedFile(Rc<Archive>, usize),
    /// Everything under the folder, with paths that are relative to it.
    ZippedFolder(Rc<Archive>, Vec<Member>),
}

impl Item {
    pub fn on_disk(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { path, name, place: Place::Disk }
    }

    pub fn is_folder(&self) -> bool {
        match self.place {
            Place::Disk => self.path.is_dir(),
            Place::ZippedFile(..) => false,
            Place::ZippedFolder(..) => true,
        }
    }

    /// Where it leads, if it is a link on the disk.
    pub fn link_target(&self) -> Option<PathBuf> {
        let is_link = matches!(self.place, Place::Disk) && self.path.is_symlink();
        if is_link { self.path.canonicalize().ok() } else { None }
    }

    /// What a folder holds, in order of name.
    pub fn children(&self) -> Result<Vec<Self>, Obstacle> {
        let mut children = match &self.place {
            Place::Disk => {
                let listed: io::Result<Vec<fs::DirEntry>> = fs::read_dir(&self.path).and_then(Iterator::collect);
                let entries = listed.map_err(|error| self.unreadable(error))?;
                entries.iter().map(|entry| Self::on_disk(entry.path())).collect()
            }
            Place::ZippedFile(..) => Vec::new(),
            Place::ZippedFolder(archive, members) => self.zipped_children(archive, members),
        };
        children.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(children)
    }

    /// Enough of a file to tell what it is.
    pub fn start(&self) -> Result<Vec<u8>, Obstacle> {
        match &self.place {
            Place::ZippedFile(archive, index) => archive.start_of(*index, START_LENGTH),
            _ => start_on_disk(&self.path).map_err(|error| self.unreadable(error)),
        }
    }

    /// A whole file of at most `limit` bytes.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Obstacle> {
        match &self.place {
            Place::ZippedFile(archive, index) => archive.read(*index, limit, &self.path),
            _ => Ok(storage::read(&self.path, limit)?),
        }
    }

    /// Opens a zip file.
    pub fn archive(&self) -> Result<Archive, Obstacle> {
        let outer = match &self.place {
            Place::ZippedFile(outer, _) => Some(&**outer),
            _ => None,
        };
        Archive::open(self.read(ARCHIVE_BYTES)?, outer)
    }

    /// This zip file as a folder, whose children are the entries of `archive`.
    pub fn as_folder(&self, archive: Archive) -> Self {
        let members = archive.members();
        Self { path: self.path.clone(), name: self.name.clone(), place: Place::ZippedFolder(Rc::new(archive), members) }
    }

    fn zipped_children(&self, archive: &Rc<Archive>, members: &[Member]) -> Vec<Self> {
        let mut children = Vec::new();
        let mut folders: BTreeMap<&str, Vec<Member>> = BTreeMap::new();
        for member in members {
            match &member.names[..] {
                [] => {}
                [name] if member.is_folder && name.is_empty() => {}
                [name] if member.is_folder => _ = folders.entry(name).or_default(),
                [name] => children.push(self.child(name, Place::ZippedFile(archive.clone(), member.index))),
                [folder, rest @ ..] => {
                    folders.entry(folder).or_default().push(Member { names: rest.to_vec(), ..*member });
                }
            }
        }
        for (name, members) in folders {
            children.push(self.child(name, Place::ZippedFolder(archive.clone(), members)));
        }
        children
    }

    fn child(&self, name: &str, place: Place) -> Self {
        // `Path::join` would let a name such as `C:` take the place of the whole path.
        let mut path = self.path.clone().into_os_string();
        path.push(MAIN_SEPARATOR_STR);
        path.push(name);
        Self { path: path.into(), name: name.to_owned(), place }
    }

    fn unreadable(&self, error: io::Error) -> Obstacle {
        FileError::Read(self.path.clone(), error).into()
    }
}

fn start_on_disk(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe or a terminal would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other(tr!("cause-not-a-file")));
    }
    let mut start = Vec::new();
    File::open(path)?.take(START_LENGTH).read_to_end(&mut start)?;
    Ok(start)
}
