//! A direction key that is held goes on moving the cursor. It is still recorded as one long press.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::routing::Routing;
use crate::duel::Intent;
use crate::game::messages::{KeyEdge, PlayerIntent};
use crate::game::{Clock, Step};
use crate::keys::Key;

/// The wait before the first repeat. It is longer than any press of a combo, so that a combo causes no repeats.
const DELAY: Duration = Duration::from_millis(350);
const PERIOD: Duration = Duration::from_millis(110);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, repeat.after(Step::Capture).before(Step::Act));
}

/// The direction that is held, and when it next moves the cursor.
struct Repeat {
    key: Key,
    due: Instant,
}

fn repeat(
    mut edges: MessageReader<KeyEdge>,
    mut intents: MessageWriter<PlayerIntent>,
    routing: Routing,
    clock: Res<Clock>,
    mut next: Local<Option<Repeat>>,
) {
    for edge in edges.read().filter(|edge| edge.key.is_direction()) {
        if edge.down {
            // A press that a slow frame has held up may have been released long ago, so its release gets time to arrive.
            let due = (edge.at + DELAY).max(clock.now() + PERIOD);
            *next = Some(Repeat { key: edge.key, due });
        } else {
            next.take_if(|repeat| repeat.key == edge.key);
        }
    }
    if !routing.is_in_battle() || routing.is_covered() {
        *next = None;
    }
    if let Some(Repeat { key, due }) = &mut *next
        && *due <= clock.now()
    {
        intents.write(PlayerIntent(Intent::Step(*key)));
        *due = clock.now() + PERIOD;
    }
}
