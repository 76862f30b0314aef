//! Notices whether the player uses a finger, and hands touches to egui at a pace that it can follow.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::egui::{Event, TouchPhase};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::{Bindings, PadEdge};
use crate::game::Step;
use crate::game::widgets::{Sizing, sizing};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pace_for_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Update, follow_device.in_set(Step::Capture));
}

/// Tells the labels and the screens whether the last thing that the player used was a finger.
fn follow_device(
    mut events: MessageReader<WindowEvent>,
    mut pad_edges: MessageReader<PadEdge>,
    mut egui: Single<&mut EguiContext>,
    mut bindings: ResMut<Bindings>,
    mut was_finger: Local<Option<bool>>,
) {
    let context = egui.get_mut();
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(_) => *was_finger = Some(true),
            WindowEvent::MouseButtonInput(_) => *was_finger = Some(false),
            // What is typed into a field may come from a keyboard on the screen.
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() && !context.text_edit_focused() => {
                *was_finger = Some(false);
            }
            _ => {}
        }
    }
    if pad_edges.read().count() > 0 {
        *was_finger = Some(false);
    }
    // A link opens straight into a match, so the first hint is shown before anything has been touched.
    let is_likely_a_phone = cfg!(target_family = "wasm") && context.is_phone();
    let is_touch = was_finger.unwrap_or(is_likely_a_phone);
    bindings.is_touch = is_touch;
    sizing::set_touch(context, is_touch);
}

/// egui looks once a frame at where the pointer is. So a swipe that begins and ends within a slow frame would scroll
/// nothing, and of two taps only one would click. This gives each part of a touch a frame of its own.
fn pace_for_egui(
    mut input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut waiting: Local<VecDeque<Event>>,
) {
    let has_touch = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
    if !has_touch && waiting.is_empty() {
        return;
    }
    waiting.extend(input.events.extract_if(.., |event| is_of_pointer(event)));
    let due = count_for_one_frame(&waiting);
    input.events.extend(waiting.drain(..due));
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn is_of_pointer(event: &Event) -> bool {
    matches!(event, Event::Touch { .. } | Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone)
}

/// How many of these events egui can take at once: a finger's landing, its moves, its lifting, or one whole tap.
fn count_for_one_frame(events: &VecDeque<Event>) -> usize {
    let mut landed_at = None;
    let mut previous_phase = None;
    for (index, event) in events.iter().enumerate() {
        let &Event::Touch { phase, pos, .. } = event else { continue };
        let goes_on = match (previous_phase, phase) {
            (None, _) => true,
            (Some(TouchPhase::End | TouchPhase::Cancel), _) | (_, TouchPhase::Start) => false,
            _ => match landed_at {
                Some(landed_at) => pos.distance(landed_at) < sizing::TAP_REACH,
                None => phase == TouchPhase::Move,
            },
        };
        if !goes_on {
            return index;
        }
        if phase == TouchPhase::Start {
            landed_at = Some(pos);
        }
        previous_phase = Some(phase);
    }
    events.len()
}
