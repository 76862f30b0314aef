//! The commands that measure shots: `replay review` and `arena`.
#![allow(unused)]
use super::{
    args::{Arena, Inspect},
    output::Failure,
};
use crate::battle::Rules;

pub fn arena(args: &Arena, rules: Rules, seed: Option<u64>) -> Result<(), Failure> {
    todo!()
}
pub fn review(args: &Inspect) -> Result<(), Failure> {
    todo!()
}
