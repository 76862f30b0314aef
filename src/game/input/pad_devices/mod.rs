//! Reads gamepads on threads of their own, and feeds them to Bevy.
//!
//! Bevy's own reader asks once a frame, which would leave a sleeping loop deaf to them.

mod change;
#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;
use crossbeam_channel::Receiver;

use crate::game::idle::Waker;
use change::{Change, Reporter};
#[cfg(not(target_os = "linux"))]
use elsewhere::watch;
#[cfg(target_os = "linux")]
use linux::watch;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start.run_if(resource_exists::<EventLoopProxyWrapper>))
        .add_systems(PreUpdate, feed.before(InputSystems).run_if(resource_exists::<Pads>));
}

#[derive(Resource)]
struct Pads {
    changes: Receiver<(usize, Change)>,
    entities: HashMap<usize, Entity>,
}

fn start(mut commands: Commands, waker: Res<Waker>) -> Result {
    let (sender, changes) = crossbeam_channel::bounded(1024);
    let reporter = Reporter::new(sender, waker.clone());
    std::thread::Builder::new().name("gamepads".into()).spawn(move || watch(reporter))?;
    commands.insert_resource(Pads { changes, entities: default() });
    Ok(())
}

fn feed(
    mut commands: Commands,
    mut pads: ResMut<Pads>,
    mut raw: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
) {
    let Pads { changes, entities } = &mut *pads;
    for (id, change) in changes.try_iter() {
        let pad = *entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        let event: RawGamepadEvent = match change {
            Change::Button(button, value) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            Change::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
            Change::Plugged(name) => GamepadConnectionEvent::new(
                pad,
                GamepadConnection::Connected { name, vendor_id: None, product_id: None },
            )
            .into(),
            Change::Unplugged => GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected).into(),
        };
        if let RawGamepadEvent::Connection(connection) = &event {
            connections.write(connection.clone());
        }
        raw.write(event);
    }
}
