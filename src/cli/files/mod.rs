//! The commands that read and write figures and replays.
#![allow(unused)]
use super::{
    args::{Convert, Create, Inspect},
    output::Failure,
};
use crate::storage::{Existing, Folders};
use std::path::Path;

pub fn figure(args: &Inspect) -> Result<(), Failure> {
    todo!()
}
pub fn create(args: Create, existing: Existing, folders: &Folders) -> Result<(), Failure> {
    todo!()
}
pub fn info(args: &Inspect, folders: &Folders) -> Result<(), Failure> {
    todo!()
}
pub fn hexdump(file: &Path) -> Result<(), Failure> {
    todo!()
}
pub fn convert(args: &Convert, existing: Existing, folders: &Folders) -> Result<(), Failure> {
    todo!()
}
