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
use speaker::{Order, Speaker};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(PostUpdate, play.in_set(Step::Draw));
}

/// How many of each kind of thing have happened. A cue sounds when its count goes up.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    screen: Screen,
    launched: usize,
    landed: usize,
    ships: usize,
    presses: usize,
    combos: usize,
    cursor: Sector,
    armed: Option<Weapon>,
    ended: bool,
    your_turn: bool,
    volume: u8,
    music: u8,
}

fn play(
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    live: Option<Res<Live>>,
    profile: Res<Profile>,
    mut speaker: ResMut<Speaker>,
    mut last: Local<Tally>,
) {
    let landed = stage.landed().count();
    let now = Tally {
        screen: **screen,
        launched: launches(&stage).count(),
        landed,
        ships: stage.state.fleet.placements().count(),
        presses: stage.recent(0).end,
        combos: stage.combos().len(),
        cursor: stage.view.cursor,
        armed: stage.view.armed.map(|armed| armed.kind),
        ended: stage.ending().is_some(),
        your_turn: live.is_some_and(|live| live.status.phase == Phase::YourTurn) && landed == stage.state.shots.len(),
        volume: profile.settings.volume,
        music: profile.settings.music,
    };
    let before = std::mem::replace(&mut *last, now);
    if before == now || before.screen != now.screen || stage.paused {
        return;
    }
    for cue in cues(&stage, before, now).filter(|_| now.volume > 0) {
        speaker.play(Order::Cue(cue, now.volume));
    }
    let is_wanted = (stage.is_set() && !now.ended) || now.music != before.music;
    if (is_wanted && now.music > 0) || (before.music > 0 && (now.music == 0 || now.ended != before.ended)) {
        speaker.play(Order::Music(tension(&stage), if is_wanted { now.music } else { 0 }));
    }
}

/// The style of each shot that has left a gun, oldest first.
fn launches(stage: &Stage) -> impl DoubleEndedIterator<Item = Option<ComboStyle>> {
    let left = stage.flown().filter(|(_, flight)| flight.from.is_none() && flight.leaves <= stage.now);
    left.map(|(shot, _)| ComboStyle::of_shot(shot))
}

/// The share of its ships that the worse-off fleet has lost.
fn tension(stage: &Stage) -> f32 {
    let afloat = Side::BOTH.map(|side| stage.chart(side).afloat().count());
    1.0 - afloat[0].min(afloat[1]) as f32 / stage.state.setup.rules.ships().len() as f32
}

fn cues(stage: &Stage, before: Tally, now: Tally) -> impl Iterator<Item = Cue> {
    let landing = stage.landed().skip(before.landed).max_by_key(|(shot, answer)| (shot.sank, answer.what.is_hit()));
    let landing = landing.map(|(shot, answer)| match answer.what.is_hit() {
        true if shot.sank => Cue::Sinking,
        true => Cue::Blast,
        false => Cue::Splash,
    });
    let ending = stage.ending().filter(|_| !before.ended).map(|ending| ending.what);
    let tune = ending.map(|ending| match ending.outcome() {
        Outcome::Won => Cue::Victory,
        Outcome::Lost => Cue::Defeat,
        Outcome::Draw | Outcome::Unfinished => Cue::Draw,
    });
    let combo = stage.combos().last().filter(|_| now.combos > before.combos);
    let press = stage.recent_presses().last().filter(|_| now.presses > before.presses && !stage.is_set());
    let has_clicked =
        now.ships > before.ships || now.volume != before.volume || (now.armed.is_some() && now.armed != before.armed);
    [
        launches(stage).next_back().filter(|_| now.launched > before.launched).map(Cue::Shot),
        landing,
        has_clicked.then_some(Cue::Placed),
        press.map(|press| Cue::Move(press.key)),
        combo.map(|combo| Cue::Combo(ComboStyle::of(&combo.name))),
        matches!(ending, Some(Ending::Sunk(_) | Ending::BothSunk)).then_some(Cue::Knockout),
        tune,
        (now.your_turn && !before.your_turn).then_some(Cue::YourTurn),
    ]
    .into_iter()
    .flatten()
}
