//! The window itself: its title, its icon, full screen, and asking for attention.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Icon, UserAttentionType};

use super::network::Live;
use super::{Profile, Step, art};
use crate::duel::Phase;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), set_title_and_mode, ask_for_attention).after(Step::Drive),
    );
}

fn with_system_window(entity: Entity, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity).map(|window| act(window)));
}

fn set_icon(window: Single<Entity, With<Window>>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    with_system_window(*window, |window| window.set_window_icon(Icon::from_rgba(art::icon(SIDE), SIDE, SIDE).ok()));
}

fn set_title_and_mode(mut window: Single<&mut Window>, profile: Res<Profile>, live: Option<Res<Live>>) {
    let title = live.map_or_else(|| "Batalla Naval".into(), |live| format!("Batalla Naval · {}", live.title()));
    let mode = match profile.settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if (&window.title, window.mode) != (&title, mode) {
        (window.title, window.mode) = (title, mode);
    }
}

fn ask_for_attention(
    window: Single<(Entity, &Window)>,
    live: Option<Res<Live>>,
    mut asking: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let wanted = !window.1.focused && live.is_some_and(|live| live.status.phase == Phase::YourTurn);
    if std::mem::replace(&mut *asking, wanted) != wanted {
        with_system_window(window.0, |it| {
            it.request_user_attention(wanted.then_some(UserAttentionType::Informational))
        });
    }
}
