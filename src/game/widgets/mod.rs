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

pub use controls::{Controls, Lead, ROW};
pub use icons::Icon;

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Vec2};

/// Text that would need smaller type than this is cut short instead.
const SMALLEST: f32 = 9.0;

/// Fills whole pixels. egui would smooth the edges with slivers, which on a long bar cost more than the bar.
fn slab(painter: &Painter, area: Rect, fill: Color32) {
    let pixel = painter.pixels_per_point().recip();
    let corner = area.min.round_to_pixels(painter.pixels_per_point());
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, ((area.size() / pixel).round().max(Vec2::splat(1.0))) * pixel),
        fill,
    );
    painter.add(mesh);
}

/// Text that keeps within a width.
trait Fit {
    /// Lays out one line, in smaller type if need be.
    fn fitting(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley>;
    /// Paints such a line.
    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect;
}

impl Fit for Painter {
    fn fitting(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
        let galley = self.layout_no_wrap(text.to_owned(), font.clone(), colour);
        if galley.size().x <= width {
            return galley;
        }
        let size = (font.size * width / galley.size().x).floor().max(SMALLEST);
        let mut job = LayoutJob::simple_singleline(text.to_owned(), FontId { size, ..font }, colour);
        job.wrap = TextWrapping::truncate_at_width(width + 4.0);
        self.layout_job(job)
    }

    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect {
        let galley = self.fitting(text, font, colour, width);
        let rect = anchor.anchor_size(at, galley.size());
        self.galley(rect.min, galley, colour);
        rect
    }
}
