//! The order of a frame.

use bevy::asset::AssetEventSystems;
use bevy::camera::{CameraUpdateSystems, visibility::VisibilitySystems};
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Capture, Step::Act, Step::Drive).chain())
        .configure_sets(
            PostUpdate,
            Step::Draw
                .after(EguiPostUpdateSet::EndPass)
                .before(AssetEventSystems)
                .before(CameraUpdateSystems)
                .before(TransformSystems::Propagate)
                .before(VisibilitySystems::CalculateBounds)
                .before(VisibilitySystems::VisibilityPropagate),
        )
        // Without this, a glyph that is new in this frame would reach the screen only in the next.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// The parts of a frame, in order. egui lays out its panels between `Drive` and `Draw`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Keys and the mouse become messages.
    Capture,
    /// Messages reach the match, the replay or the dojo.
    Act,
    /// Whichever of those is on screen updates the stage.
    Drive,
    /// Sprites and sounds follow the stage, in the space that the panels left.
    Draw,
}
