//! A direction that is held goes on moving the cursor. The recording has one press, with its hold.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::focus::Focus;
use crate::duel::Intent;
use crate::game::messages::{KeyEdge, PlayerIntent};
use crate::game::{Clock, Step};
use crate::keys::Key;

/// The first wait is longer than any press of a combo.
const DELAY: Duration = Duration::from_millis(350);
const PERIOD: Duration = Duration::from_millis(110);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, repeat.after(Step::Capture).before(Step::Act));
}

fn repeat(
    mut edges: MessageReader<KeyEdge>,
    mut intents: MessageWriter<PlayerIntent>,
    focus: Focus,
    clock: Res<Clock>,
    mut next: Local<Option<(Key, Instant)>>,
) {
    for edge in edges.read().filter(|edge| edge.key.is_direction()) {
        if edge.down {
            *next = Some((edge.key, edge.at + DELAY));
        } else {
            next.take_if(|(key, _)| *key == edge.key);
        }
    }
    if !focus.is_in_battle() || focus.is_covered() {
        *next = None;
    }
    if let Some((key, due)) = &mut *next
        && *due <= clock.now()
    {
        intents.write(PlayerIntent(Intent::Step(*key)));
        *due = clock.now() + PERIOD;
    }
}
