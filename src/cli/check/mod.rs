//! `check`: what is wrong with a student's program or files.

mod archive;
mod files;
mod item;
mod kind;
mod obstacle;
mod peer;
mod report;
mod search;

use super::check_args::CheckCommand;
use super::user::User;
use crate::output::Failure;

pub fn run(command: CheckCommand, user: &User) -> Result<(), Failure> {
    match command {
        CheckCommand::Peer(args) => peer::check(args, user),
        CheckCommand::Replay { files, keys, duration } => {
            files::replays(&files, keys.as_deref(), duration.as_deref(), &user.folders)
        }
        CheckCommand::Figure(files) => files::figures(&files),
    }
}
