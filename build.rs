//! Takes the Linux rows of SDL's table of gamepads out of SDL's source, for the window to read gamepads by.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    write_gamepad_table()?;
    Ok(())
}

/// The source is a C array with one string to a line, and an `#if` around the rows of each system.
#[cfg(feature = "gui")]
fn write_gamepad_table() -> std::io::Result<()> {
    use std::path::Path;
    use std::{env, fs};

    let source = fs::read_to_string(Path::new(sdl3_src::SOURCE_DIR).join("src/joystick/SDL_gamepad_db.h"))?;
    let rows: Vec<&str> = source
        .lines()
        .skip_while(|line| !line.contains("SDL_JOYSTICK_LINUX"))
        .take_while(|line| !line.starts_with("#endif"))
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    assert!(!rows.is_empty(), "SDL's table of gamepads has no rows for Linux");
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("gamepads.txt"), rows.join("\n"))
}
