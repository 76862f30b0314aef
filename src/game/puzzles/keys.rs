//! The ten keys in a puzzle. As in a battle they aim, fire, undo and pencil, and a combo arms its weapon.

use bevy::prelude::*;

use super::{Study, take_intents};
use crate::Millis;
use crate::battle::{Side, Weapon};
use crate::duel::Intent;
use crate::game::messages::{KeyEdge, PlayerIntent};
use crate::game::{Clock, Profile, Screen, Step};
use crate::keys::{Key, Recogniser};

/// Sectors that the cursor moves while SHIFT is held.
const RUNNING_STRIDE: i8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzle), start_listening)
        .add_systems(Update, press.in_set(Step::Act).before(take_intents));
}

#[derive(Resource)]
struct Keys {
    recogniser: Recogniser,
    is_running: bool,
}

impl Keys {
    /// Takes in a press or a release, and gives the weapon whose combo it completes.
    fn follow(&mut self, edge: &KeyEdge, clock: &Clock) -> Option<Weapon> {
        let at = clock.uptime().saturating_sub(clock.since(edge.at)).as_millis() as Millis;
        if edge.key == Key::Shift {
            self.is_running = edge.down;
        }
        if edge.is_arrow {
            self.recogniser.interrupt();
            return None;
        }
        if !edge.down {
            self.recogniser.release(edge.key, at);
            return None;
        }
        self.recogniser.press(edge.key, at)?.weapon
    }
}

fn start_listening(mut commands: Commands, profile: Res<Profile>) {
    let recogniser = Recogniser::with_quarter_circle(profile.combos.clone());
    commands.insert_resource(Keys { recogniser, is_running: false });
}

fn press(
    mut edges: MessageReader<KeyEdge>,
    mut intents: MessageWriter<PlayerIntent>,
    keys: Option<ResMut<Keys>>,
    study: Option<Res<Study>>,
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    clock: Res<Clock>,
) {
    let (Some(mut keys), Some(study), Screen::Puzzle) = (keys, study, **screen) else { return edges.clear() };
    let attempt = study.attempt();
    // Several presses may come in one frame, before the attempt has taken any of them.
    let mut cursor = attempt.view().cursor;
    for edge in edges.read() {
        let combo_weapon = keys.follow(edge, &clock);
        if !edge.down {
            continue;
        }
        if edge.key.is_direction() {
            let stride = if keys.is_running { RUNNING_STRIDE } else { 1 };
            let (across, up) = edge.key.direction();
            cursor = cursor.wrapping_offset(across * stride, up * stride);
            intents.write(PlayerIntent(Intent::Aim(cursor)));
        }
        let is_carried = |weapon: &Weapon| attempt.position().loadout(Side::Player).find(weapon.id()).is_some();
        let intent = match (combo_weapon.filter(is_carried), edge.key) {
            (Some(weapon), _) if profile.settings.combos_in_battle => Intent::Arm(weapon),
            (_, Key::J) => Intent::Fire(cursor),
            (_, Key::K) => Intent::Undo,
            (_, Key::L) => Intent::Pencil(cursor),
            _ => continue,
        };
        intents.write(PlayerIntent(intent));
    }
}
