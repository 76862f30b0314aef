//! Joins egui's tree of widgets to a screen reader, through Bevy's AccessKit adapter.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::idle::{Waker, redraw};

/// How often to look for a screen reader, and then for what it asks.
const UNTIL_FOUND: Duration = Duration::from_millis(500);
const ONCE_FOUND: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, pass_to_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(
            Update,
            keep_watch.run_if(resource_exists::<WinitActionRequestHandlers>.and_then(on_message::<WindowCreated>)),
        )
        .add_systems(Last, redraw.run_if(on_message::<ActionRequest>));
}

/// The tree is built only once something has asked for it.
fn pass_to_egui(
    requested: Res<AccessibilityRequested>,
    mut requests: MessageReader<ActionRequest>,
    mut egui: Single<(&mut EguiContext, &mut EguiInput)>,
) {
    match requested.get() {
        true => egui.0.get_mut().enable_accesskit(),
        false => egui.0.get_mut().disable_accesskit(),
    }
    egui.1.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

/// Bevy's adapter notes that a screen reader has come, and what it asks, but does not wake the loop.
fn keep_watch(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) -> Result {
    let (requested, waker) = (requested.clone(), waker.clone());
    let queue = handlers.values().next().ok_or("the window has no accessibility adapter")?.clone();
    std::thread::Builder::new().name("screen reader".into()).spawn(move || {
        while !requested.get() {
            std::thread::sleep(UNTIL_FOUND);
        }
        waker.wake();
        while let Ok(is_empty) = queue.lock().map(|queue| queue.is_empty()) {
            if !is_empty {
                waker.wake();
            }
            std::thread::sleep(ONCE_FOUND);
        }
    })?;
    Ok(())
}
