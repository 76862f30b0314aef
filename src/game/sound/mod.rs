//! Sound: a cue for each new thing on the stage, and music while a match is being played.

mod cue;
mod music;
mod speaker;
mod synth;

use bevy::prelude::*;

use super::combo_style::ComboStyle;
use super::network::Live;
use super::{Profile, Screen, Stage, Step};
use crate::battle::{Ending, Outcome, Sector, Side, Weapon};
use crate::duel::Phase;
use cue::Cue;
use speaker::{Request, Speaker};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(PostUpdate, play.in_set(Step::Draw));
}

/// What one frame shows, as far as it matters to the ear. Sounds are made for what differs from the frame before.
#[derive(Clone, Copy, Default, PartialEq)]
struct Snapshot {
    screen: Screen,
    shots_launched: usize,
    shots_landed: usize,
    free_actions: usize,
    ships_placed: usize,
    presses: usize,
    combos: usize,
    /// Moving the cursor makes no sound, but shows that the player is there, which keeps the music going.
    cursor: Sector,
    armed: Option<Weapon>,
    has_ended: bool,
    is_players_turn: bool,
    /// The two volumes of the settings, in percent.
    cue_volume: u8,
    music_volume: u8,
}

fn play(
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    live: Option<Res<Live>>,
    profile: Res<Profile>,
    mut speaker: ResMut<Speaker>,
    mut last_frame: Local<Snapshot>,
) {
    let shots_landed = stage.landed().count();
    let have_all_landed = shots_landed == stage.state.shots.len();
    // The indices of the presses so far end at their number, however few of them are asked for.
    let presses_so_far = stage.presses_so_far();
    let now = Snapshot {
        screen: **screen,
        shots_launched: launches(&stage).count(),
        shots_landed,
        free_actions: stage.free_actions().count(),
        ships_placed: stage.state.fleet.placements().count(),
        presses: presses_so_far,
        combos: stage.combos().len(),
        cursor: stage.view.cursor,
        armed: stage.view.armed.map(|armed| armed.weapon),
        has_ended: stage.ending().is_some(),
        is_players_turn: have_all_landed && live.is_some_and(|live| live.status.phase == Phase::YourTurn),
        cue_volume: profile.settings.volume,
        music_volume: profile.settings.music,
    };
    let before = std::mem::replace(&mut *last_frame, now);
    if before == now || before.screen != now.screen || stage.paused {
        return;
    }
    if now.cue_volume > 0 {
        for cue in cues(&stage, before, now) {
            speaker.request(Request::Cue { cue, volume: now.cue_volume });
        }
    }
    if let Some(volume) = music_volume(&stage, before, now) {
        speaker.request(Request::Music { tension: tension(&stage), volume });
    }
}

/// The volume at which to ask for music, where 0 stops it. `None` means that no request is needed.
fn music_volume(stage: &Stage, before: Snapshot, now: Snapshot) -> Option<u8> {
    let has_match_begun = stage.has_match();
    let is_in_match = has_match_begun && !now.has_ended;
    // Whoever moves the slider wants to hear the result.
    let is_being_adjusted = now.music_volume != before.music_volume;
    if now.music_volume > 0 && (is_in_match || is_being_adjusted) {
        return Some(now.music_volume);
    }
    let should_stop = now.music_volume == 0 || now.has_ended != before.has_ended;
    (before.music_volume > 0 && should_stop).then_some(0)
}

/// The style of each shot that has left a gun, oldest first. A plain shot has none.
fn launches(stage: &Stage) -> impl DoubleEndedIterator<Item = Option<ComboStyle>> {
    // A flight with a `from` is a weapon going on from an earlier sector, so it does not leave a gun.
    let launched = stage.flown().filter(|(_, flight)| flight.from.is_none() && flight.leaves <= stage.now);
    launched.map(|(shot, _)| ComboStyle::of_shot(shot))
}

/// The share of its ships that the worse-off fleet has lost.
fn tension(stage: &Stage) -> f32 {
    let [one, other] = Side::BOTH.map(|side| stage.chart(side).afloat().count());
    1.0 - one.min(other) as f32 / stage.state.setup.rules.ships().len() as f32
}

/// The cues for what has happened since the frame before.
fn cues(stage: &Stage, before: Snapshot, now: Snapshot) -> Vec<Cue> {
    let mut cues = Vec::new();
    if now.shots_launched > before.shots_launched {
        cues.extend(launches(stage).next_back().map(Cue::Shot));
    }
    if now.free_actions > before.free_actions {
        cues.extend(stage.free_actions().next_back().map(|free| Cue::Combo(free.what.weapon.into())));
    }
    cues.extend(landing_cue(stage, before.shots_landed));
    let has_armed = now.armed.is_some() && now.armed != before.armed;
    if now.ships_placed > before.ships_placed || has_armed || now.cue_volume != before.cue_volume {
        cues.push(Cue::Click);
    }
    // In a match the keys steer the cursor, and make no sound of their own.
    if now.presses > before.presses && !stage.has_match() {
        cues.extend(stage.recent_presses().last().map(|press| Cue::Move(press.key)));
    }
    if now.combos > before.combos {
        cues.extend(stage.combos().last().map(|combo| Cue::Combo(ComboStyle::of(&combo.name))));
    }
    if !before.has_ended
        && let Some(ending) = stage.ending()
    {
        if matches!(ending.what, Ending::Sunk(_) | Ending::BothSunk) {
            cues.push(Cue::Knockout);
        }
        cues.push(match ending.what.outcome() {
            Outcome::Won => Cue::Victory,
            Outcome::Lost => Cue::Defeat,
            Outcome::Draw | Outcome::Unfinished => Cue::Draw,
        });
    }
    if now.is_players_turn && !before.is_players_turn {
        cues.push(Cue::YourTurn);
    }
    cues
}

/// One cue for the shots that have landed after the first `already_heard`: a sinking if there was one, or else a hit,
/// or else a miss.
fn landing_cue(stage: &Stage, already_heard: usize) -> Option<Cue> {
    let new_landings = stage.landed().skip(already_heard);
    let (shot, answer) = new_landings.max_by_key(|(shot, answer)| (shot.sank, answer.what.is_hit()))?;
    Some(match answer.what.is_hit() {
        true if shot.sank => Cue::Sinking,
        true => Cue::Blast,
        false => Cue::Splash,
    })
}
