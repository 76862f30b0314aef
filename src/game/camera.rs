//! The one camera, and the scale that it shares with egui.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, PrimaryEguiContext};

use super::{Profile, Step, theme};

/// The size in points that the screens are designed for.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The least size in points in which every screen fits.
const LEAST: Vec2 = Vec2::new(1000.0, 600.0);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(ClearColor(theme::tint(theme::BACKGROUND)))
        .add_systems(PreStartup, spawn)
        .add_systems(Update, fit_interface.in_set(Step::Drive))
        .add_systems(PostUpdate, follow_interface.in_set(Step::Draw));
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

/// The interface grows with the window, and never so far that a screen would not fit.
fn zoom_for(size: Vec2, percent: u8) -> f32 {
    let natural = (size / USUAL).min_element().max(0.8);
    let zoom = (natural * f32::from(percent) / 100.0).min((size / LEAST).min_element());
    // In steps, so that dragging a corner does not draw every glyph again at each pixel.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.05)
}

fn fit_interface(mut camera: Single<(&Camera, &mut EguiContext)>, profile: Option<Res<Profile>>) {
    if let Some(size) = camera.0.logical_viewport_size() {
        camera.1.get_mut().set_zoom_factor(zoom_for(size, profile.map_or(100, |profile| profile.settings.scale)));
    }
}

fn follow_interface(mut camera: Single<(&mut Projection, &mut EguiContext), With<EguiOutput>>) {
    let scale = camera.1.get_mut().zoom_factor().recip();
    if matches!(&*camera.0, Projection::Orthographic(projection) if projection.scale != scale)
        && let Projection::Orthographic(projection) = &mut *camera.0
    {
        projection.scale = scale;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_screen_has_room_at_any_size_and_scale() {
        // The first is what a scale factor of 5 leaves of a small screen.
        for size in
            [Vec2::new(128.0, 80.0), Vec2::new(640.0, 480.0), Vec2::new(800.0, 600.0), USUAL, Vec2::new(3840.0, 2160.0)]
        {
            for percent in crate::settings::Settings::SCALES {
                assert!((size / zoom_for(size, percent)).cmpge(LEAST - 1.0).all(), "{size} at {percent}%");
            }
        }
        assert_eq!(zoom_for(USUAL, 100), 1.0);
        assert_eq!(zoom_for(USUAL * 3.0, 100), 3.0);
    }
}
