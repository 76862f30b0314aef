//! Lets the loop sleep while nothing moves, and wakes it when another thread has news.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{RequestRedraw, WindowOccluded, WindowResized};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{Overlay, Screen, graphics};

/// Frames that the engine needs to load its shaders and show the first picture.
pub const WARM_UP: u32 = 8;
/// The time between the frames that a [`Tick`] asks for.
const TICK: Duration = Duration::from_millis(200);
/// The time between the frames of an animation that nobody can see. Its sounds can still be heard.
const COVERED_FRAME: Duration = Duration::from_millis(100);
/// The time between frames when nothing asks for one.
const IDLE_WAIT: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_message::<Tick>()
        .init_resource::<Waker>()
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            Last,
            (redraw.run_if(is_settling.or_else(is_changing_screen)), choose_wait.in_set(ChooseWait)).chain(),
        );
    let waker = app.world().resource::<Waker>().clone();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker).add_systems(Render, await_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Wakes the loop from any thread. With no window there is no loop to wake.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // It fails only once the loop has ended.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// [`Self::wake`] as a closure, for code that knows nothing of Bevy.
    pub fn callback(&self) -> impl Fn() + Send + 'static {
        let waker = self.clone();
        move || waker.wake()
    }
}

/// Asks for another frame soon, but not at once. A system that waits on a timer writes it in every frame.
#[derive(Message)]
pub struct Tick;

/// Where the loop decides how long it may sleep.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChooseWait;

/// Tells winit how long to wait for input before it runs the next frame anyway.
fn choose_wait(
    mut ticks: MessageReader<Tick>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut settings: ResMut<WinitSettings>,
    mut is_covered: Local<bool>,
) {
    if let Some(occlusion) = occlusions.read().last() {
        *is_covered = occlusion.occluded;
    }
    let mut wait = if ticks.read().count() > 0 { TICK } else { IDLE_WAIT };
    // On macOS a covered window does not wait for vsync, so it would draw as fast as one core can.
    if *is_covered && !redraws.is_empty() {
        redraws.clear();
        wait = COVERED_FRAME;
    }
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Asks for the next frame at once. An animation runs this system for as long as it lasts.
pub fn redraw(mut requests: MessageWriter<RequestRedraw>) {
    requests.write(RequestRedraw);
}

/// Whether the window has just opened or been resized. A new size takes a few frames to pass from the window through
/// the camera to egui and the scenery.
fn is_settling(
    frames: Res<FrameCount>,
    mut resizes: MessageReader<WindowResized>,
    mut resized_in_frame: Local<u32>,
) -> bool {
    if resizes.read().count() > 0 {
        *resized_in_frame = frames.0;
    }
    frames.0.wrapping_sub(*resized_in_frame) <= WARM_UP
}

/// What a shader draws is missing until the shader has loaded, so frames must keep coming until then.
fn await_pipelines(pipelines: Res<PipelineCache>, waker: Res<Waker>) {
    if graphics::awaits_a_shader(&pipelines) {
        waker.wake();
    }
}

fn is_changing_screen(screen: Res<NextState<Screen>>, overlay: Res<NextState<Overlay>>) -> bool {
    !matches!((&*screen, &*overlay), (NextState::Unchanged, NextState::Unchanged))
}

/// bevy_egui reports the modifier keys in every frame, and egui repaints after every report, so the loop would never
/// sleep. This drops the reports that say nothing new.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}
