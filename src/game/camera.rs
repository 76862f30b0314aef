//! The one camera, and the scale that it shares with egui.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, PrimaryEguiContext};

use super::{Profile, Step, theme};

/// The size in points that the screens are designed for.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The least size in points in which every screen fits.
const LEAST_SIZE: Vec2 = Vec2::new(1000.0, 600.0);
/// A small window shrinks the interface no further than this, as long as every screen still fits.
const LEAST_NATURAL_ZOOM: f32 = 0.8;
/// The zoom changes in steps, so that dragging a corner does not draw every glyph again at each pixel.
const STEPS_PER_ZOOM: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(ClearColor(theme::tint(theme::BACKGROUND)))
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

/// The zoom for a window of this `size`, where `percent` is the scale in the user's settings. The interface grows with
/// the window, but never so far that a screen would not fit.
fn zoom_for(size: Vec2, percent: u8) -> f32 {
    let natural = (size / USUAL_SIZE).min_element().max(LEAST_NATURAL_ZOOM);
    let largest_that_fits = (size / LEAST_SIZE).min_element();
    let zoom = (natural * f32::from(percent) / 100.0).min(largest_that_fits);
    // The hundredth keeps a rounding error from costing a whole step.
    let steps = (zoom * STEPS_PER_ZOOM + 0.01).floor().max(1.0);
    steps / STEPS_PER_ZOOM
}

fn zoom_interface(camera: Single<(&Camera, &mut EguiContext)>, profile: Option<Res<Profile>>) {
    let (camera, mut egui) = camera.into_inner();
    let Some(size) = camera.logical_viewport_size() else { return };
    // The app that exports a GIF has no `Profile`, which holds the user's settings.
    let percent = profile.map_or(100, |profile| profile.settings.scale);
    egui.get_mut().set_zoom_factor(zoom_for(size, percent));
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

    #[test]
    fn every_screen_has_room_at_any_size_and_scale() {
        // The first is what a scale factor of 5 leaves of a small screen.
        for size in [
            Vec2::new(128.0, 80.0),
            Vec2::new(640.0, 480.0),
            Vec2::new(800.0, 600.0),
            USUAL_SIZE,
            Vec2::new(3840.0, 2160.0),
        ] {
            for percent in crate::settings::Settings::SCALES {
                assert!((size / zoom_for(size, percent)).cmpge(LEAST_SIZE - 1.0).all(), "{size} at {percent}%");
            }
        }
        assert_eq!(zoom_for(USUAL_SIZE, 100), 1.0);
        assert_eq!(zoom_for(USUAL_SIZE * 3.0, 100), 3.0);
    }
}
