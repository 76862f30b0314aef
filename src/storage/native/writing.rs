//! The guarded way in which every file is written.
//!
//! No file is replaced unless that was asked for, and a recording in progress is never replaced. The guards look
//! at the file itself, so they hold whatever path or link leads to it.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::folders::parent;
use super::{lock, make_parent, resolved};
use crate::storage::{Existing, FileError, check_name, vacant};
use crate::text::tr;

/// The Unix mode of a file that only its owner can read and write.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readers {
    /// Whoever could read the file that is replaced, or whoever the system lets read a new one.
    Usual,
    Owner,
}

/// Writes a whole file or nothing.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    check_name(path)?;
    write_whole(path, bytes, existing, Readers::Usual).map_err(|error| unwritable(path, error))
}

/// Writes a whole file that only this user can read, making its folder if need be.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_parent(path)?;
    write_whole(path, bytes, Existing::Replace, Readers::Owner).map_err(|error| unwritable(path, error))
}

/// As [`write`], for a file that only this user can read, in a folder that they chose.
pub fn export_private(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    check_writable(path, existing)?;
    write_whole(path, bytes, existing, Readers::Owner).map_err(|error| unwritable(path, error))
}

/// Writes a file for the player to take away, at `path` or under the next name that is free. It gives the path.
pub fn save_for_player(path: &Path, bytes: &[u8]) -> Result<PathBuf, FileError> {
    let path = vacant(path);
    export_private(&path, bytes, Existing::Keep)?;
    Ok(path)
}

/// Writes over the start of a file that exists, which takes no more room on the disk. It does not wait for the disk,
/// and a crash may leave it half done.
pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().write(true).open(path)?.write_all(bytes)
}

/// Waits until what has been written to a file is on the disk.
pub fn sync(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_data()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Opens an empty file to record into, and locks it. Only this user can read it, since it will hold a fleet.
pub fn open_recording(path: &Path, existing: Existing) -> Result<File, FileError> {
    check_name(path)?;
    open_empty_and_locked(path, existing).map_err(|error| unwritable(path, error))
}

/// Options under which a new file is its owner's alone. On Windows a file takes the rights of its folder.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
    options
}

/// Keeps other accounts out of a file that already exists.
#[cfg(unix)]
pub fn make_private(file: &File) {
    // Some file systems, such as FAT, have no modes to set.
    _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY));
}

#[cfg(not(unix))]
pub fn make_private(_: &File) {}

/// Renames a file, but never over another. It needs no hard links, which exFAT lacks.
pub fn rename_to_new(from: &Path, to: &Path) -> io::Result<()> {
    // An empty file reserves the name, and fails if it is taken.
    File::create_new(to)?;
    let renamed = fs::rename(from, to);
    if renamed.is_err() {
        _ = fs::remove_file(to);
    }
    renamed
}

/// Refuses to let a command write its `output` over its own `input`.
pub fn check_not_input(output: &Path, input: &Path) -> Result<(), FileError> {
    // The comparison opens both, and opening a pipe would wait for its other end.
    if output.is_file() && input.is_file() && same_file::is_same_file(output, input).unwrap_or(false) {
        return Err(FileError::IsInput(output.to_owned()));
    }
    Ok(())
}

/// Says before a long job, or before more questions, whether [`write`] would be refused.
pub fn check_writable(path: &Path, existing: Existing) -> Result<(), FileError> {
    check_name(path)?;
    let target = resolved(path);
    let checked = if target.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if existing == Existing::Keep && path.symlink_metadata().is_ok() {
        Err(ErrorKind::AlreadyExists.into())
    } else if target.exists() && !target.is_file() {
        // A device or a pipe is written to directly.
        Ok(())
    } else {
        lock::check_free(&target).and_then(|()| check_folder_takes_files(parent(&target)))
    };
    checked.map_err(|error| unwritable(path, error))
}

fn check_folder_takes_files(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?;
    Ok(())
}

fn unwritable(path: &Path, error: io::Error) -> FileError {
    match error.kind() {
        ErrorKind::AlreadyExists => FileError::Exists(path.to_owned()),
        _ => FileError::Write(path.to_owned(), error),
    }
}

/// Writes a temporary file, the draft, beside the real one, and then gives it the real one's name.
fn write_whole(path: &Path, bytes: &[u8], existing: Existing, readers: Readers) -> io::Result<()> {
    // Writing to a link replaces the file that it leads to, and not the link.
    let target = resolved(path);
    let replaced = match existing {
        Existing::Keep => None,
        Existing::Replace => target.metadata().ok(),
    };
    if replaced.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe can only be written to.
        return fs::write(target, bytes);
    }
    let mut options = if readers == Readers::Owner { private_file() } else { OpenOptions::new() };
    options.write(true).create_new(true);
    let mut draft = tempfile::Builder::new().make_in(parent(&target), |draft| options.open(draft))?;
    if let (Some(found), Readers::Usual) = (replaced, readers) {
        // Some file systems have no modes to set.
        _ = draft.as_file().set_permissions(found.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let draft = draft.into_temp_path();
    if existing == Existing::Keep {
        return rename_to_new(&draft, &target);
    }
    // The private files are the program's own, and nothing records into them.
    if readers == Readers::Usual {
        lock::check_free(&target)?;
    }
    fs::rename(&draft, &target)
}

fn open_empty_and_locked(path: &Path, existing: Existing) -> io::Result<File> {
    let mut options = private_file();
    options.write(true);
    match path.metadata() {
        // `/dev/null` holds nothing to lose, and any number of copies may share it.
        Ok(found) if is_device(&found) => return options.open(path),
        // Opening a pipe would wait for a reader.
        Ok(found) if !found.is_file() && !found.is_dir() => return Err(io::Error::other(tr!("cause-not-a-file"))),
        _ => {}
    }
    let file = lock::open(path, options.create(true).create_new(existing == Existing::Keep))?;
    make_private(&file);
    file.set_len(0)?;
    Ok(file)
}

#[cfg(unix)]
fn is_device(found: &Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&found.file_type())
}

#[cfg(not(unix))]
fn is_device(_: &Metadata) -> bool {
    false
}
