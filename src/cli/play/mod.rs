//! Playing in the console.
#![allow(unused)]
use super::output::Failure;
use crate::session::Plan;

pub fn in_console(plan: Plan) -> Result<(), Failure> {
    todo!()
}
pub fn list_matches() -> Result<(), Failure> {
    todo!()
}
