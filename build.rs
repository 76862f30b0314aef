//! Gathers the data that is built into the program: the texts of each language, and SDL's table of gamepads.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=assets/text");
    write_text_folders()?;
    #[cfg(feature = "gui")]
    write_gamepad_table()?;
    Ok(())
}

/// Writes a Rust slice with a pair for each folder under `assets/text`: its name, and the text of all its files.
fn write_text_folders() -> io::Result<()> {
    let mut folders: Vec<(String, String)> = Vec::new();
    for folder in sorted_entries(Path::new("assets/text"))? {
        if !folder.is_dir() {
            continue;
        }
        let mut texts = String::new();
        for file in sorted_entries(&folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                texts += &fs::read_to_string(file)?;
                texts += "\n";
            }
        }
        let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        folders.push((name, texts));
    }
    write_output("text_folders.rs", &format!("&{folders:?}"))
}

/// Takes the Linux rows of SDL's table of gamepads out of SDL's source.
///
/// The source is a C array with one string to a line, and an `#if` around the rows of each system.
#[cfg(feature = "gui")]
fn write_gamepad_table() -> io::Result<()> {
    let source = fs::read_to_string(Path::new(sdl3_src::SOURCE_DIR).join("src/joystick/SDL_gamepad_db.h"))?;
    let rows: Vec<&str> = source
        .lines()
        .skip_while(|line| !line.contains("SDL_JOYSTICK_LINUX"))
        .take_while(|line| !line.starts_with("#endif"))
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    assert!(!rows.is_empty(), "SDL's table of gamepads has no rows for Linux");
    write_output("gamepads.txt", &rows.join("\n"))
}

/// Sorted, so that every build comes out the same.
fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn write_output(name: &str, content: &str) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), content)
}
