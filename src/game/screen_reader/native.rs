//! Joins egui's tree of widgets to a desktop's screen reader, through Bevy's AccessKit adapter.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::game::idle::{Waker, redraw};

/// How often to look for a screen reader, and then for what it asks.
const POLL_FOR_READER: Duration = Duration::from_millis(500);
const POLL_FOR_REQUESTS: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, pass_to_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(
            Update,
            start_polling.run_if(resource_exists::<WinitActionRequestHandlers>.and_then(on_message::<WindowCreated>)),
        )
        .add_systems(Last, redraw.run_if(on_message::<ActionRequest>));
}

/// Hands a screen reader's requests to egui, which builds its tree of widgets only once one has asked for it.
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

/// Starts a thread that wakes the loop when a screen reader connects or makes a request. Bevy's adapter notes both, but
/// does not wake it.
fn start_polling(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) -> Result {
    let (requested, waker) = (requested.clone(), waker.clone());
    let queue = handlers.values().next().ok_or("the window has no accessibility adapter")?.clone();
    std::thread::Builder::new().name("screen reader".into()).spawn(move || {
        while !requested.get() {
            std::thread::sleep(POLL_FOR_READER);
        }
        waker.wake();
        while let Ok(is_empty) = queue.lock().map(|queue| queue.is_empty()) {
            if !is_empty {
                waker.wake();
            }
            std::thread::sleep(POLL_FOR_REQUESTS);
        }
    })?;
    Ok(())
}
