//! Makes each pixel cheap, for the computers that draw without a graphics card.

mod flats;

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

pub fn plugin(app: &mut App) {
    app.add_plugins(flats::plugin).add_systems(PreStartup, plain_white);
}

/// A sprite of one colour is a tinted white pixel, which needs neither filtering nor gamma.
fn plain_white(mut images: ResMut<Assets<Image>>) -> Result {
    let mut white = Image { sampler: ImageSampler::nearest(), ..default() };
    white.texture_descriptor.format = TextureFormat::Rgba8Unorm;
    Ok(images.insert(&Handle::default(), white)?)
}
