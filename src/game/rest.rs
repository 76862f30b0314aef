//! Lets the loop sleep while nothing moves, and wakes it when another thread has news.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{RequestRedraw, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use crossbeam_channel::Receiver;

use super::{Overlay, Screen};

/// Frames that the engine needs to load its shaders and show the first picture.
pub const WARM_UP: u32 = 8;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Waker>()
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, redraw.run_if(is_settling.or_else(is_changing_screen)));
    let waker = app.world().resource::<Waker>().clone();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker).add_systems(Render, await_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Wakes the loop from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| std::sync::Mutex::new((**proxy).clone()));
        Self(Arc::new(move || {
            if let Some(Ok(proxy)) = proxy.as_ref().map(|proxy| proxy.lock()) {
                // It fails only once the loop has ended.
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }))
    }
}

impl Waker {
    pub fn callback(&self) -> impl Fn() + Send + 'static {
        let wake = self.0.clone();
        move || wake()
    }

    /// Does slow work away from the frame, and wakes the loop when it is done.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (done, result) = crossbeam_channel::bounded(1);
        let wake = self.callback();
        thread::spawn(move || {
            if done.send(work()).is_ok() {
                wake();
            }
        });
        Job { result, value: None }
    }

    /// A job that is done when this much time has passed.
    pub fn timer(&self, wait: Duration) -> Job<()> {
        self.spawn(move || thread::sleep(wait))
    }
}

/// Work on another thread, and its result once there is one.
pub struct Job<T> {
    result: Receiver<T>,
    value: Option<T>,
}

impl<T> Job<T> {
    pub fn poll(&mut self) -> Option<&mut T> {
        if self.value.is_none() {
            self.value = self.result.try_recv().ok();
        }
        self.value.as_mut()
    }
}

pub fn redraw(mut requests: MessageWriter<RequestRedraw>) {
    requests.write(RequestRedraw);
}

/// A new size takes a few frames to pass from the window through the camera to egui and the scenery.
fn is_settling(frames: Res<FrameCount>, mut resizes: MessageReader<WindowResized>, mut since: Local<u32>) -> bool {
    if resizes.read().count() > 0 {
        *since = frames.0;
    }
    frames.0.wrapping_sub(*since) <= WARM_UP
}

/// A shader that is slow to load leaves its part of the picture out, until there is another frame.
fn await_pipelines(pipelines: Res<PipelineCache>, waker: Res<Waker>) {
    if pipelines.waiting_pipelines().next().is_some() {
        waker.0();
    }
}

fn is_changing_screen(screen: Res<NextState<Screen>>, overlay: Res<NextState<Overlay>>) -> bool {
    !matches!((&*screen, &*overlay), (NextState::Unchanged, NextState::Unchanged))
}

/// bevy_egui reports the modifier keys in every frame, and egui repaints after every report.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}
