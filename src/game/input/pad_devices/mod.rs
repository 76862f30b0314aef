//! Reads gamepads apart from the frame, and hands each press and release to it.
//!
//! Bevy's own reader asks once a frame, so a press would not wake a sleeping loop, and its events have no times.

#[cfg(target_family = "wasm")]
mod browser;
mod edges;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;
mod reporter;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;
use crossbeam_channel::Receiver;

use crate::game::idle::Waker;
#[cfg(target_family = "wasm")]
use browser::watch;
pub use edges::{Control, PadEdge};
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
use elsewhere::watch;
#[cfg(target_os = "linux")]
use linux::watch;
use reporter::Reporter;

/// How many presses and releases (*edges*) can be queued for the next frame.
const BACKLOG: usize = 1024;

pub fn plugin(app: &mut App) {
    app.add_message::<PadEdge>()
        .add_systems(Startup, start.run_if(resource_exists::<EventLoopProxyWrapper>))
        .add_systems(PreUpdate, feed.before(InputSystems).run_if(resource_exists::<Pads>));
}

#[derive(Resource)]
struct Pads(Receiver<PadEdge>);

fn start(mut commands: Commands, waker: Res<Waker>) -> Result {
    let (sender, edges) = crossbeam_channel::bounded(BACKLOG);
    let reporter = Reporter::new(sender, waker.clone());
    #[cfg(target_family = "wasm")]
    watch(reporter);
    #[cfg(not(target_family = "wasm"))]
    std::thread::Builder::new().name("gamepads".into()).spawn(move || watch(reporter))?;
    commands.insert_resource(Pads(edges));
    Ok(())
}

fn feed(pads: Res<Pads>, mut edges: MessageWriter<PadEdge>) {
    edges.write_batch(pads.0.try_iter());
}
