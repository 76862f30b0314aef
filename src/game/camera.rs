//! The one camera, and the scale that it shares with egui.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, PrimaryEguiContext};

use super::widgets::WindowShape;
use super::{Profile, Step, theme};

/// In a window that is smaller than this, the interface shrinks. In any other a point is at least one of the system's.
const SMALLEST_UNZOOMED: Vec2 = Vec2::new(320.0, 280.0);
/// A GIF is smaller than a wide window, but is laid out as one.
const GIF_ZOOM: f32 = 0.8;
/// The zoom changes in steps, so that dragging a corner does not draw every glyph again at each pixel.
const STEPS_PER_ZOOM: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(ClearColor(theme::for_sprite(theme::BACKGROUND)))
        .add_systems(PreStartup, spawn)
        .add_systems(Update, zoom_interface.in_set(Step::Drive))
        .add_systems(PostUpdate, zoom_world.in_set(Step::Draw));
}

fn spawn(mut commands: Commands) {
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    commands.spawn((
        Camera2d,
        Projection::from(OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() }),
        // Every edge is smoothed in its texture already.
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
        context,
    ));
}

/// The size in points that a window of this shape has when the interface grows with it.
fn usual_size(shape: WindowShape) -> Vec2 {
    match shape {
        WindowShape::Wide => Vec2::new(1280.0, 720.0),
        WindowShape::Upright => Vec2::new(640.0, 920.0),
        WindowShape::Sideways => Vec2::new(900.0, 480.0),
    }
}

fn shape_of(size: Vec2) -> WindowShape {
    WindowShape::of(size.to_array().into())
}

/// The zoom for a window of this `size`, where `percent` is the scale in the user's settings. The interface grows with
/// the window, but never so far that a screen would not fit.
fn zoom_for(size: Vec2, percent: u8) -> f32 {
    let shape = shape_of(size);
    let natural = (size / usual_size(shape)).min_element().max(1.0);
    let largest_that_fits = (size / Vec2::from_array(shape.least_size().into())).min_element();
    let mut zoom = (natural * f32::from(percent) / 100.0).min(largest_that_fits);
    if shape != WindowShape::Wide {
        // Any smaller, and the controls would be too small for a finger.
        let least = (size / SMALLEST_UNZOOMED).min_element().min(1.0);
        zoom = zoom.max(least);
    }
    // The hundredth keeps a rounding error from costing a whole step.
    let steps = (zoom * STEPS_PER_ZOOM + 0.01).floor().max(1.0);
    steps / STEPS_PER_ZOOM
}

fn zoom_interface(camera: Single<(&Camera, &mut EguiContext)>, profile: Option<Res<Profile>>) {
    let (camera, mut egui) = camera.into_inner();
    let Some(size) = camera.logical_viewport_size() else { return };
    // The app that exports a GIF has no `Profile`, which holds the user's settings.
    let zoom = profile.map_or(GIF_ZOOM, |profile| zoom_for(size, profile.settings.scale));
    egui.get_mut().set_zoom_factor(zoom);
}

/// Keeps one unit of the world the size of one of egui's points.
fn zoom_world(camera: Single<(&mut Projection, &mut EguiContext), With<EguiOutput>>) {
    let (mut projection, mut egui) = camera.into_inner();
    let scale = egui.get_mut().zoom_factor().recip();
    // Bevy works the projection out again whenever it is borrowed mutably, so look first.
    let is_out_of_date = matches!(&*projection, Projection::Orthographic(flat) if flat.scale != scale);
    if is_out_of_date && let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = scale;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn every_screen_has_room_at_any_size_and_scale() {
        for size in
            [vec2(360.0, 640.0), vec2(800.0, 600.0), vec2(820.0, 1180.0), vec2(1280.0, 720.0), vec2(3840.0, 2160.0)]
        {
            for percent in Settings::SCALES {
                let points = size / zoom_for(size, percent);
                let least = Vec2::from_array(shape_of(size).least_size().into());
                assert_eq!(shape_of(points), shape_of(size), "{size} at {percent}%");
                assert!(points.cmpge(least - 1.0).all(), "{size} at {percent}%");
            }
        }
        assert_eq!(zoom_for(vec2(1280.0, 720.0), 100), 1.0);
        assert_eq!(zoom_for(vec2(3840.0, 2160.0), 100), 3.0);
    }

    #[test]
    fn a_phone_never_shrinks_the_interface() {
        for size in [vec2(360.0, 640.0), vec2(360.0, 360.0), vec2(640.0, 360.0), vec2(667.0, 320.0)] {
            for percent in Settings::SCALES {
                assert_eq!(zoom_for(size, percent), 1.0, "{size} at {percent}%");
            }
        }
    }

    #[test]
    fn a_window_that_is_smaller_than_any_phone_does() {
        // This is what a scale factor of 5 leaves of a small screen.
        let size = vec2(128.0, 80.0);
        assert!((size / zoom_for(size, 100)).cmpge(SMALLEST_UNZOOMED).all());
    }
}
