//! The commands that measure shots: `replay review` and `arena`.

mod arena;

pub use arena::arena;

pub fn review(_: &super::args::Inspect) -> Result<(), super::output::Failure> {
    todo!()
}
