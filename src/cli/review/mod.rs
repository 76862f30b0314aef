//! The commands that measure play: `replay review`, `arena`, `record` and `rival`.

mod arena;
mod grades;
mod grades_json;
mod lead_chart;
mod parallel;
mod record;
mod rival;
mod table;
mod voyage_arena;

pub use arena::arena;
pub use grades::review;
pub use record::record;
pub use rival::rival;
