//! What becomes of the window's commands in a build without the `gui` feature.

use std::path::Path;

use super::{User, play};
use crate::output::{self, Failure};
use crate::session::Against;
use crate::text::tr;

pub use battle as menu;

pub fn battle(against: Against, user: User) -> Result<(), Failure> {
    output::warn(tr!("lack-console", lack = tr!("lack-build")));
    play::in_console(user.plan(against))
}

pub fn dojo(_: User) -> Result<(), Failure> {
    Err(Failure::Cannot(tr!("lack-build")))
}

pub fn watch(_: &Path, _speed: f32, _quit_at_end: bool, user: User) -> Result<(), Failure> {
    dojo(user)
}

pub fn export(_: &Path, _out: &Path, _only_best_moment: bool, user: User) -> Result<(), Failure> {
    dojo(user)
}
