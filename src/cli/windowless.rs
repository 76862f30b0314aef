//! What becomes of the window's commands in a build without the `gui` feature.

use std::path::Path;

use super::args::Playback;
use super::{User, play};
use crate::Timed;
use crate::battle::Event;
use crate::output::{self, Failure};
use crate::session::Against;
use crate::text::tr;

pub fn menu(fallback: Against, user: User) -> Result<(), Failure> {
    battle(fallback, user)
}

pub fn battle(against: Against, user: User) -> Result<(), Failure> {
    output::warn(tr!("lack-console", lack = tr!("lack-build")));
    play::in_console(user.plan(against))
}

pub fn voyage(user: User) -> Result<(), Failure> {
    output::warn(tr!("lack-console", lack = tr!("lack-build")));
    super::voyage::in_console(&user)
}

pub fn puzzles(one_match: Option<Vec<Timed<Event>>>, user: User) -> Result<(), Failure> {
    output::warn(tr!("lack-console", lack = tr!("lack-build")));
    super::puzzles::in_console(one_match, &user)
}

pub fn dojo(_: User) -> Result<(), Failure> {
    Err(no_window())
}

pub fn watch(_file: &Path, _: Playback, _: User) -> Result<(), Failure> {
    Err(no_window())
}

pub fn export(_file: &Path, _out: &Path, _only_best_moment: bool, _: User) -> Result<(), Failure> {
    Err(no_window())
}

fn no_window() -> Failure {
    Failure::Cannot(tr!("lack-build"))
}
