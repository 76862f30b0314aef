//! `check`: what is wrong with a student's program or files.

mod args;
mod files;
mod report;
mod search;

pub use args::CheckCommand;

use crate::output::Failure;
use crate::storage::Folders;

pub fn run(command: CheckCommand, folders: &Folders) -> Result<(), Failure> {
    match command {
        CheckCommand::Replay { files, keys, duration } => {
            files::replays(&files, keys.as_deref(), duration.as_deref(), folders)
        }
        CheckCommand::Figure(files) => files::figures(&files),
    }
}
