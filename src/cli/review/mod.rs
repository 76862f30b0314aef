//! The commands that measure shots: `replay review` and `arena`.

mod arena;
mod grades;

pub use arena::arena;
pub use grades::review;
