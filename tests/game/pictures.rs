//! Pictures of what the rig shows, for a person to look over. They are taken if `BNV2_PICTURES` names a folder.

use std::path::PathBuf;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::PrimaryWindow;
use bnv2::game::engine;

use crate::rig::Rig;

pub fn folder() -> Option<PathBuf> {
    std::env::var_os("BNV2_PICTURES").map(PathBuf::from)
}

/// An app with a renderer and a pretend window. It draws nothing until a picture is taken.
pub fn engine() -> App {
    let mut app = engine::offscreen().unwrap();
    app.world_mut().spawn((Window::default(), PrimaryWindow));
    app
}

/// The bytes of a file in Netpbm's format, which needs no encoder, and which ImageMagick and GIMP read.
fn as_pam(image: &Image) -> Vec<u8> {
    let size = image.size();
    let header = format!("P7\nWIDTH {}\nHEIGHT {}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", size.x, size.y);
    [header.as_bytes(), image.data.as_ref().unwrap()].concat()
}

impl Rig {
    pub fn take_picture(&mut self, name: &str) {
        let Some(folder) = folder() else { return };
        let path = folder.join(format!("{name}.pam"));
        _ = std::fs::remove_file(&path);
        let world = self.app.world_mut();
        let size = world.get::<Window>(self.window).unwrap().physical_size();
        let canvas = world.add_asset(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
        let camera = world.query_filtered::<Entity, With<Camera2d>>().single(world).unwrap();
        world.entity_mut(camera).insert(RenderTarget::from(canvas.clone()));
        self.app.update();
        let file = path.clone();
        let save = move |taken: On<ScreenshotCaptured>| std::fs::write(&file, as_pam(&taken.image)).unwrap();
        self.app.world_mut().spawn(Screenshot::image(canvas)).observe(save);
        self.app.update();
        self.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
        self.until(|_| path.exists());
    }
}
