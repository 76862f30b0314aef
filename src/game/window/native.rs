//! The window on a desktop: its size, its title, its icon, full screen, asking for attention, and closing on a signal.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowBackendScaleFactorChanged, WindowCreated, WindowMode, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS};
use winit::dpi::LogicalSize;
use winit::window::{Icon, UserAttentionType};

use super::icon;
use crate::duel::Phase;
use crate::game::idle::Waker;
use crate::game::network::Live;
use crate::game::{Profile, Step};
use crate::signal;

/// The most of the screen that the window takes when it opens, which leaves room for its frame and a task bar.
const SCREEN_SHARE: f32 = 0.9;
/// How small the window can be made, in the system's points.
const LEAST_SIZE: Vec2 = Vec2::new(360.0, 360.0);
/// The least size is never more than this share of the screen, however much the system scales the window up.
const LEAST_SCREEN_SHARE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    let when_created = (set_icon.run_if(on_message::<WindowCreated>), fit_screen.run_if(needs_fitting));
    app.add_observer(outlive_monitor)
        .add_systems(Startup, listen_for_signals.run_if(resource_exists::<EventLoopProxyWrapper>))
        .add_systems(
            Update,
            (when_created, set_title_and_mode, ask_for_attention, close.run_if(signal::is_stopping)).after(Step::Drive),
        );
}

/// Bevy despawns a window when its monitor is unplugged, so this removes the relationship between the two. It observes
/// `Insert` and not `Add`, because at `Add` the monitor has yet to list the window, and would still do so after the
/// removal.
fn outlive_monitor(added: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(added.entity).try_remove::<OnMonitor>();
}

/// The window closes on Ctrl-C for as long as this exists.
#[derive(Resource)]
struct Signals {
    _guard: signal::HandlerGuard,
}

fn listen_for_signals(mut commands: Commands, waker: Res<Waker>) {
    commands.insert_resource(Signals { _guard: signal::on_stop(waker.callback()) });
}

fn close(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

/// Whether the window is new, has a new scale factor, or has left full screen. The size that goes with that may come in
/// a later frame.
fn needs_fitting(
    mut creations: MessageReader<WindowCreated>,
    mut rescales: MessageReader<WindowBackendScaleFactorChanged>,
    mut resizes: MessageReader<WindowResized>,
    profile: Res<Profile>,
    mut was_full_screen: Local<bool>,
    mut awaits_size: Local<bool>,
) -> bool {
    let is_created = creations.read().count() > 0;
    let is_rescaled = rescales.read().count() > 0;
    let is_resized = resizes.read().count() > 0;
    let has_left_full_screen = *was_full_screen && !profile.settings.full_screen;
    *was_full_screen = profile.settings.full_screen;
    let expects_size = *awaits_size || is_rescaled || has_left_full_screen;
    *awaits_size = expects_size && !is_resized;
    is_created || is_rescaled || (expects_size && is_resized)
}

/// Keeps the window and its least size within the screen. The interface zooms to whatever size that leaves.
fn fit_screen(window: Single<(Entity, &mut Window)>, profile: Res<Profile>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    with_system_window(entity, |system| {
        // Wayland names a window's monitor only once the window has been drawn.
        let Some(monitor) = system.current_monitor().or_else(|| system.available_monitors().next()) else { return };
        let screen = uvec2(monitor.size().width, monitor.size().height).as_vec2();
        if screen.min_element() == 0.0 {
            return;
        }
        let least = LEAST_SIZE.min(screen * LEAST_SCREEN_SHARE / window.scale_factor());
        window.resize_constraints.min_width = least.x;
        window.resize_constraints.min_height = least.y;
        // Bevy would pass the new size on first, and the old least size would override it.
        system.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));

        let size = window.physical_size().as_vec2();
        let share = (screen * SCREEN_SHARE / size).min_element();
        // A window that opens in full screen gets there a moment after it is made, so the setting is asked too.
        let fills_screen = profile.settings.full_screen || system.fullscreen().is_some() || system.is_maximized();
        if share < 1.0 && !fills_screen {
            let fitted = (size * share).as_uvec2();
            window.resolution.set_physical_resolution(fitted.x, fitted.y);
            window.position = WindowPosition::Centered(MonitorSelection::Current);
        }
    });
}

fn with_system_window(entity: Entity, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity) {
            act(window);
        }
    });
}

fn set_icon(window: Single<Entity, With<Window>>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    with_system_window(*window, |window| window.set_window_icon(Icon::from_rgba(icon::pixels(SIDE), SIDE, SIDE).ok()));
}

fn set_title_and_mode(mut window: Single<&mut Window>, profile: Res<Profile>, live: Option<Res<Live>>) {
    let title = super::title(live.as_deref());
    let mode = match profile.settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.title != title || window.mode != mode {
        window.title = title;
        window.mode = mode;
    }
}

/// Flashes the window in the task bar while it is the player's turn and they are looking elsewhere.
fn ask_for_attention(
    window: Single<(Entity, &Window)>,
    live: Option<Res<Live>>,
    mut is_asking: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let should_ask = !window.focused && live.is_some_and(|live| live.status.phase == Phase::YourTurn);
    if *is_asking != should_ask {
        *is_asking = should_ask;
        let request = should_ask.then_some(UserAttentionType::Informational);
        with_system_window(entity, |system| system.request_user_attention(request));
    }
}
