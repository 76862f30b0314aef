//! The window itself: its size, its title, its icon, full screen, asking for attention, and closing on a signal.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS};
use winit::window::{Icon, UserAttentionType};

use super::idle::Waker;
use super::network::Live;
use super::{Profile, Step, art};
use crate::duel::Phase;
use crate::signal;

/// The most of the screen that the window takes when it opens, which leaves room for its frame and a task bar.
const SCREEN_SHARE: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let when_created = (set_icon, fit_screen).run_if(on_message::<WindowCreated>);
    app.add_observer(outlive_monitor)
        .add_systems(Startup, listen_for_signals.run_if(resource_exists::<EventLoopProxyWrapper>))
        .add_systems(
            Update,
            (when_created, set_title_and_mode, ask_for_attention, close.run_if(signal::is_stopping)).after(Step::Drive),
        );
}

/// Bevy despawns a window with the monitor that it is on. At `Add` the monitor would not yet know it, nor let go.
fn outlive_monitor(added: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(added.entity).try_remove::<OnMonitor>();
}

#[derive(Resource)]
struct Signals {
    _watch: signal::Watch,
}

fn listen_for_signals(mut commands: Commands, waker: Res<Waker>) {
    commands.insert_resource(Signals { _watch: signal::on_stop(waker.callback()) });
}

fn close(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn fit_screen(mut window: Single<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    with_system_window(window.0, |system| {
        let Some(screen) = system.current_monitor().map(|monitor| monitor.size()) else { return };
        let size = window.1.physical_size().as_vec2();
        let share = (uvec2(screen.width, screen.height).as_vec2() * SCREEN_SHARE / size).min_element();
        if share > 0.0 && share < 1.0 {
            window.1.resolution.set_physical_resolution((size.x * share) as u32, (size.y * share) as u32);
            window.1.position = WindowPosition::Centered(MonitorSelection::Current);
        }
    });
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
