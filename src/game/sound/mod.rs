//! Sound: a cue for each new thing on the stage.

mod cue;
mod speaker;
mod synth;

use bevy::prelude::*;

use super::network::Live;
use super::stage::ComboStyle;
use super::{Profile, Screen, Stage, Step};
use crate::battle::{Answer, Outcome};
use crate::duel::Phase;
use cue::Cue;
use speaker::Speaker;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(PostUpdate, play_cues.in_set(Step::Draw));
}

/// How many of each kind of thing have happened. A cue sounds when its count goes up.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    screen: Screen,
    shots: usize,
    landed: usize,
    ships: usize,
    presses: usize,
    combos: usize,
    ended: bool,
    your_turn: bool,
    volume: u8,
}

fn play_cues(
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
        shots: stage.state.shots.len(),
        landed,
        ships: stage.state.fleet.placements().count(),
        presses: stage.recent(0).end,
        combos: stage.combos().len(),
        ended: stage.ending().is_some(),
        your_turn: live.is_some_and(|live| live.status.phase == Phase::YourTurn) && landed == stage.state.shots.len(),
        volume: profile.settings.volume,
    };
    let before = std::mem::replace(&mut *last, now);
    if before.screen == now.screen && !stage.paused && now.volume > 0 {
        cues(&stage, before, now).for_each(|cue| speaker.play(cue, now.volume));
    }
}

fn cues(stage: &Stage, before: Tally, now: Tally) -> impl Iterator<Item = Cue> {
    let shot = stage.state.shots.last().map(|shot| Cue::Shot(shot.charge.as_deref().map(ComboStyle::of)));
    let landing = stage.landed().next_back().map(|(shot, answer)| match answer.what {
        Answer::Water => Cue::Splash,
        Answer::Hit(_) if shot.sank => Cue::Sinking,
        Answer::Hit(_) => Cue::Blast,
    });
    let ending = if stage.state.outcome() == Outcome::Won { Cue::Victory } else { Cue::Defeat };
    [
        shot.filter(|_| now.shots > before.shots),
        landing.filter(|_| now.landed > before.landed),
        (now.ships > before.ships || now.volume != before.volume).then_some(Cue::Placed),
        stage
            .recent_presses()
            .last()
            .map(|press| Cue::Move(press.key))
            .filter(|_| now.presses > before.presses && !stage.is_set()),
        stage
            .combos()
            .last()
            .map(|combo| Cue::Combo(ComboStyle::of(&combo.name)))
            .filter(|_| now.combos > before.combos),
        (now.ended && !before.ended).then_some(ending),
        (now.your_turn && !before.your_turn).then_some(Cue::YourTurn),
    ]
    .into_iter()
    .flatten()
}
