//! The pieces that screens are made of. They draw what they are given, and know no ECS.

pub mod banners;
pub mod boards;
mod controls;
mod fit;
mod icons;
pub mod keys;
pub mod log;
pub mod panels;
pub mod roll;
pub mod timeline;

pub use controls::{Controls, Lead, ROW};
pub use fit::Fit;
pub use icons::Icon;
