//! The pieces that screens are made of. They draw what they are given, and know no ECS.

pub mod banners;
pub mod boards;
mod controls;
mod icons;
pub mod keys;
pub mod log;
pub mod panels;
pub mod roll;
pub mod timeline;

pub use controls::{Controls, Lead};
pub use icons::Icon;

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect};

/// Text that keeps within a width.
trait Fit {
    /// Paints one line, in smaller type if need be.
    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect;
}

impl Fit for Painter {
    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect {
        let natural = self.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
        let size = (font.size * width / natural.max(width)).floor().max(9.0);
        let mut job =
            bevy_egui::egui::text::LayoutJob::simple_singleline(text.to_owned(), FontId { size, ..font }, colour);
        job.wrap = bevy_egui::egui::text::TextWrapping::truncate_at_width(width + 4.0);
        let galley = self.layout_job(job);
        let rect = anchor.anchor_size(at, galley.size());
        self.galley(rect.min, galley, colour);
        rect
    }
}
