// On Windows, this keeps a console window from opening when the program is started by a double click.
#![cfg_attr(any(feature = "gui", feature = "windows-console"), windows_subsystem = "windows")]

/// A browser has no use for this program. The page loads the library, and calls `play` in `browser.rs`.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_the_shells_console();
    bnv2::cli::main()
}

/// Lets the command line print. Without a shell there is no console to join, and nothing happens.
#[cfg(windows)]
fn join_the_shells_console() {
    use std::io::{stderr, stdin, stdout};
    use std::os::windows::io::{AsRawHandle, RawHandle};

    const PARENT_PROCESS: u32 = u32::MAX;
    const STD_INPUT_HANDLE: i32 = -10;
    const STD_OUTPUT_HANDLE: i32 = -11;
    const STD_ERROR_HANDLE: i32 = -12;

    // SAFETY: both take plain numbers, and follow no pointer.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
        safe fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }

    let inherited = [
        (STD_INPUT_HANDLE, stdin().as_raw_handle()),
        (STD_OUTPUT_HANDLE, stdout().as_raw_handle()),
        (STD_ERROR_HANDLE, stderr().as_raw_handle()),
    ];
    AttachConsole(PARENT_PROCESS);
    // Joining may point all three streams at the console, even those that the shell has redirected.
    for (stream, handle) in inherited {
        if !handle.is_null() {
            SetStdHandle(stream, handle);
        }
    }
}
