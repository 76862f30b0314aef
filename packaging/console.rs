//! `bnv2.com`, which runs the `bnv2.exe` beside it and waits for it.
//!
//! A Windows shell does not wait for a program that opens no console, so the two would compete for what is typed.
//! Given `bnv2`, it tries `bnv2.com` first, and for that it waits.

use std::process::{Command, ExitCode, ExitStatus};
use std::{env, io};

fn main() -> ExitCode {
    // Ctrl-C reaches the game too, which saves its match before it ends.
    _ = ctrlc::set_handler(|| {});
    match run() {
        Ok(status) => status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("bnv2.exe: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<ExitStatus> {
    Command::new(env::current_exe()?.with_file_name("bnv2.exe")).args(env::args_os().skip(1)).status()
}
