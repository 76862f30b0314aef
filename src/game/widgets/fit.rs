//! Text that keeps within a width.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect};

use crate::game::theme;

/// Text that would need smaller type than this is cut short instead.
const SMALLEST: f32 = 9.0;
/// Smaller type is not exactly in proportion, so a line may run over by this much before it is cut.
const LEEWAY: f32 = 4.0;

pub trait Fit {
    /// Lays out one line, in smaller type if need be.
    fn fitting(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley>;
    /// Paints such a line, and gives the area that it took.
    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect;
    /// The same, with a shadow that keeps it legible on the sea and the sky.
    fn shadowed(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect;
}

impl Fit for Painter {
    fn fitting(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
        let galley = self.layout_no_wrap(text.to_owned(), font.clone(), colour);
        if galley.size().x <= width {
            return galley;
        }
        let size = (font.size * width / galley.size().x).floor().max(SMALLEST);
        let mut job = LayoutJob::simple_singleline(text.to_owned(), FontId { size, ..font }, colour);
        job.wrap = TextWrapping::truncate_at_width(width + LEEWAY);
        self.layout_job(job)
    }

    fn fitted(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect {
        let galley = self.fitting(text, font, colour, width);
        let rect = anchor.anchor_size(at, galley.size());
        self.galley(rect.min, galley, colour);
        rect
    }

    fn shadowed(&self, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32, width: f32) -> Rect {
        let galley = self.fitting(text, font, colour, width);
        let rect = anchor.anchor_size(at, galley.size());
        self.galley_with_override_text_color(rect.min + theme::SHADOW_OFFSET, galley.clone(), theme::SHADOW);
        self.galley(rect.min, galley, colour);
        rect
    }
}
