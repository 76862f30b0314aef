//! The pieces that screens are made of. They draw what they are given, and know no ECS.

pub mod arrange;
pub mod banners;
pub mod boards;
pub mod calls;
mod captain_faces;
mod controls;
pub mod faces;
pub mod finger_aim;
mod fit;
mod focus;
pub mod hud;
mod icons;
pub mod keys;
mod lead_chart;
pub mod log;
pub mod panels;
pub mod pictures;
pub mod roll;
mod scans;
pub mod sizing;
pub mod spoken;
mod steady;
pub mod tie;
pub mod timeline;
pub mod touchpad;
pub mod turn_marks;

pub use controls::{BUTTON_HEIGHT, Controls, ROW_HEIGHT};
pub use fit::Fit;
pub use focus::KeyboardFocus;
pub use icons::Icon;
pub use sizing::{Sizing, WindowShape};
pub use steady::Steady;
