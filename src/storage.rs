//! The user's folders, and reading and writing whole files safely.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::text::{cause, steers, tr};

/// Where settings and recordings are kept.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual folders, or `.bnv2` here for a user with no home.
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

    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data") }
    }

    pub fn recordings(&self) -> PathBuf {
        self.data.join("replays")
    }
}

/// A file that could not be read or written.
#[derive(Debug)]
pub enum FileError {
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// It is longer than this many bytes.
    TooLarge(PathBuf, u64),
    /// It exists, and nobody agreed to replace it.
    Exists(PathBuf),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read(_, error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Read(path, error) => tr!("file-unreadable", file = shown(path), cause = cause(error)),
            Self::Write(path, error) => tr!("file-unwritable", file = shown(path), cause = cause(error)),
            Self::TooLarge(path, limit) => tr!("file-too-large", file = shown(path), mib = limit >> 20),
            Self::Exists(path) => tr!("file-exists", file = shown(path)),
        })
    }
}

impl std::error::Error for FileError {}

/// A path as it appears in a message.
pub fn shown(path: &Path) -> String {
    crate::text::tidy(&path.to_string_lossy(), usize::MAX)
}

/// A path as one word of a command that can be pasted into a shell, if there is a safe way to write it.
pub fn shell_word(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| !text.contains(steers))?;
    let text = if text.starts_with('-') { format!("./{text}") } else { text.to_owned() };
    if cfg!(windows) {
        // No quotes keep these from both cmd and PowerShell.
        (!text.contains(['$', '%', '`', '!', '"', '“', '”', '„'])).then(|| format!("\"{text}\""))
    } else {
        shlex::try_quote(&text).ok().map(String::from)
    }
}

/// Reads a whole file of at most `limit` bytes. An endless device is refused like a large file.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let failed = |error: io::Error| FileError::Read(path.to_owned(), error);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length <= limit {
        let mut bytes = Vec::with_capacity(length as usize);
        if file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(FileError::TooLarge(path.to_owned(), limit))
}

/// Text as editors save it: UTF-8, or whatever its byte order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The text of a small file that the user may edit. A missing one is empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    match read(path, 1 << 20) {
        Err(error) if error.is_missing() => Ok(String::new()),
        bytes => {
            let text = decode(&bytes?);
            // TOML does not know the line ends of old Macs.
            Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
        }
    }
}

/// Gives `edited` the line ends of Windows if the `original` has them.
pub fn with_line_ends_of(original: &str, edited: String) -> String {
    if original.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }
}

/// Whether a write may take the place of a file that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// Writes a whole file or nothing.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    write_with_mode(path, bytes, existing, None)
}

/// Writes a whole file that only this user can read, making its folder if need be.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_parent(path)?;
    write_with_mode(path, bytes, Existing::Replace, Some(0o600))
}

/// Renames a file, but never over another. It needs no hard links, which exFAT lacks.
pub fn rename_to_new(from: &Path, to: &Path) -> io::Result<()> {
    // Creating the name claims it.
    File::create_new(to)?;
    fs::rename(from, to).inspect_err(|_| _ = fs::remove_file(to))
}

/// Whether Windows takes this file for a device, as it does `CON` and `nul.replay`.
pub fn is_device_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(number) => matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem),
    }
}

/// Refuses a name under which this system would keep nothing.
pub fn check_name(path: &Path) -> Result<(), FileError> {
    if cfg!(windows) && is_device_name(path) {
        return Err(FileError::Write(path.to_owned(), io::Error::other(tr!("cause-device-name"))));
    }
    Ok(())
}

/// Says before a long job whether its result could be written.
pub fn check_writable(path: &Path, existing: Existing) -> Result<(), FileError> {
    check_name(path)?;
    if existing == Existing::Keep && path.symlink_metadata().is_ok() {
        return Err(FileError::Exists(path.to_owned()));
    }
    tempfile::tempfile_in(parent(path)).map(drop).map_err(|error| FileError::Write(path.to_owned(), error))
}

/// Makes the folder that `path` lies in.
pub fn make_parent(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(parent(path)).map_err(|error| FileError::Write(path.to_owned(), error))
}

/// `match.replay` as `match-2.replay`.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path`, or the first numbered name after it that no file has.
pub fn vacant(path: &Path) -> PathBuf {
    let mut names = std::iter::once(path.to_owned()).chain((2..).map(|number| numbered(path, number)));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `mode` is for Unix. With none, a file that is replaced keeps its own.
fn write_with_mode(path: &Path, bytes: &[u8], existing: Existing, mode: Option<u32>) -> Result<(), FileError> {
    check_name(path)?;
    let attempt = || -> io::Result<()> {
        // Through a link, it is the file behind it that is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let replaced = target.metadata().ok().filter(|_| existing == Existing::Replace);
        if replaced.as_ref().is_some_and(|found| !found.is_file()) {
            // A device or a pipe can only be written to.
            return fs::write(target, bytes);
        }
        let mut draft = tempfile::Builder::new().make_in(parent(&target), |draft| create(draft, mode))?;
        if let Some(found) = replaced.filter(|_| mode.is_none()) {
            // Some file systems have no modes to set.
            _ = draft.as_file().set_permissions(found.permissions());
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        let draft = draft.into_temp_path();
        match existing {
            Existing::Keep => rename_to_new(&draft, &target),
            Existing::Replace => fs::rename(&draft, &target),
        }
    };
    attempt().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => FileError::Exists(path.to_owned()),
        _ => FileError::Write(path.to_owned(), error),
    })
}

#[cfg(unix)]
fn create(path: &Path, mode: Option<u32>) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    File::options().write(true).create_new(true).mode(mode.unwrap_or(0o666)).open(path)
}

#[cfg(not(unix))]
fn create(path: &Path, _mode: Option<u32>) -> io::Result<File> {
    File::create_new(path)
}
