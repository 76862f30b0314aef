//! The real renderer, with no window.

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bnv2::game::{self, Opening, Profile, Screen, engine};
use bnv2::storage::Folders;

fn picture(app: &mut App, canvas: &Handle<Image>) -> Vec<u8> {
    for _ in 0..15 {
        app.update();
    }
    let (deliver, pictures) = std::sync::mpsc::channel();
    let on_capture = move |captured: On<ScreenshotCaptured>| deliver.send(captured.image.data.clone()).unwrap();
    app.world_mut().spawn(Screenshot::image(canvas.clone())).observe(on_capture);
    let delivered = (0..200).find_map(|_| {
        app.update();
        pictures.try_recv().ok()
    });
    delivered.flatten().expect("a picture comes back")
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_same_picture_is_drawn_after_the_device_is_lost() {
    let root = tempfile::tempdir().unwrap();
    let mut app = engine::offscreen().unwrap();
    game::install(&mut app, Profile::new(Folders::under(root.path())), Opening::Screen(Screen::Dojo));
    engine::finish(&mut app);
    let canvas = app.world_mut().add_asset(Image::new_target_texture(800, 600, TextureFormat::Rgba8UnormSrgb, None));
    let target = RenderTarget::from(canvas.clone());
    app.add_observer(move |added: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(added.entity).insert(target.clone());
    });
    let before = picture(&mut app, &canvas);
    assert!(before.chunks(4).collect::<std::collections::HashSet<_>>().len() > 1000);

    let device = app.world().resource::<RenderDevice>().clone();
    device.wgpu_device().destroy();
    _ = device.poll(PollType::wait_indefinitely());
    let after = picture(&mut app, &canvas);
    let differing = before.iter().zip(&after).filter(|(one, other)| one != other).count();
    assert!(app.should_exit().is_none(), "{differing} bytes differ");
    assert_eq!(differing, 0, "{differing} bytes differ");
}
