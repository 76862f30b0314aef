//! What goes on in the dojo: free practice, takes, trials, and teaching it a combo.

use std::path::PathBuf;
use std::time::Instant;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::key_recording::KeyRecording;
use crate::battle::Weapon;
use crate::game::Watch;
use crate::game::messages::{Alert, KeyEdge};
use crate::game::{Clock, Profile, Screen, Stage, Step};
use crate::keys::{Combo, ComboBook, Exercise, Key, Recogniser, Trial, exercises};
use crate::output;
use crate::replay::Replay;
use crate::replay_files::Recorder;
use crate::session::Record;
use crate::storage::{self, FileError};
use crate::text::tr;
use crate::{combo_file, sentences};

pub fn plugin(app: &mut App) {
    app.init_resource::<Practice>()
        .add_message::<DojoRequest>()
        .add_systems(Update, (handle_requests, take_keys).chain().in_set(Step::Act))
        .add_systems(Update, present.in_set(Step::Drive).run_if(in_state(Screen::Dojo)))
        .add_systems(OnEnter(Screen::Menu), leave)
        .add_systems(Last, (leave, close_file).chain().after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Something that the player asks of the dojo.
#[derive(Message)]
pub enum DojoRequest {
    StartTake,
    StopTake,
    /// Shows this replay, and then has the player copy it.
    Trial(String, Box<Replay>),
    /// The same for the exercise with this index.
    Exercise(usize),
    /// Gathers presses for a new combo.
    Learn,
    /// Adds the presses gathered as a combo of this name, which arms this weapon.
    Name(String, Option<Weapon>),
    /// Makes the user's combo of this name arm this weapon, or none.
    Tie(String, Option<Weapon>),
    /// Removes the user's combo of this name.
    Forget(String),
    Free,
}

pub enum Lesson {
    Free,
    /// A file is no exercise, and keeps no score.
    Trial {
        name: String,
        model: Box<Replay>,
        trial: Box<Trial>,
        exercise: Option<Box<(usize, Exercise)>>,
    },
    Learning(Vec<Key>),
}

#[derive(Resource)]
pub struct Practice {
    pub lesson: Lesson,
    /// The take being recorded.
    pub take: Option<KeyRecording>,
    /// Everything until the window closes, for `--record`.
    pub whole: Option<KeyRecording>,
    /// The last take, until a key is pressed after it.
    last_take: Option<Replay>,
    /// The keys that are shown, which begin afresh with each take and each trial.
    on_screen: KeyRecording,
}

impl FromWorld for Practice {
    fn from_world(world: &mut World) -> Self {
        let on_screen = KeyRecording::new(world.resource::<Profile>().combos.clone(), None);
        Self { lesson: Lesson::Free, take: None, whole: None, last_take: None, on_screen }
    }
}

impl Practice {
    /// Records into this file from the first key until the window closes.
    pub fn record_all(world: &mut World, recorder: Recorder) {
        let mut profile = world.resource_mut::<Profile>();
        profile.overrides.record = Record::InLibrary;
        let recording = KeyRecording::new(profile.combos.clone(), Some(recorder));
        world.resource_mut::<Self>().whole = Some(recording);
    }

    pub fn has_keys(&self) -> bool {
        self.last_take.is_some() || !self.on_screen.track.presses().is_empty()
    }

    /// What there is to play back or save: the keys on screen.
    pub fn subject(&self) -> Replay {
        self.last_take.clone().unwrap_or_else(|| self.on_screen.replay())
    }

    fn clear_screen(&mut self, combos: &ComboBook) {
        self.last_take = None;
        self.on_screen = KeyRecording::new(combos.clone(), None);
    }

    fn recognise(&mut self, combos: &ComboBook) {
        for recording in self.take.iter_mut().chain(&mut self.whole).chain([&mut self.on_screen]) {
            recording.recogniser = Recogniser::with_quarter_circle(combos.clone());
        }
    }

    fn stop_take(&mut self, now: Instant) -> Result<Option<PathBuf>, FileError> {
        let Some(mut take) = self.take.take() else { return Ok(None) };
        let (path, finished) = (take.path().map(PathBuf::from), take.finish(now));
        if take.track.presses().is_empty() {
            // An empty take is not worth a file, and one that stays does no harm.
            let _ = path.map(std::fs::remove_file);
            return Ok(None);
        }
        self.last_take = Some(take.replay());
        finished.map(|()| path)
    }
}

fn report(saved: Result<Option<PathBuf>, FileError>) -> Option<Alert> {
    match saved {
        Ok(path) => path.map(|path| Alert::Info(tr!("saved-in", file = storage::name_of(&path)))),
        Err(error) => Some(Alert::warning(&error)),
    }
}

fn handle_requests(
    mut requests: ResMut<Messages<DojoRequest>>,
    mut practice: ResMut<Practice>,
    mut profile: ResMut<Profile>,
    mut alerts: MessageWriter<Alert>,
    mut watch: MessageWriter<Watch>,
    clock: Res<Clock>,
) {
    for request in requests.drain() {
        if matches!(request, DojoRequest::Trial(..) | DojoRequest::Exercise(_) | DojoRequest::StartTake) {
            practice.clear_screen(&profile.combos);
        }
        match request {
            DojoRequest::StartTake => {
                let warn = |error: FileError| alerts.write(Alert::warning(&error));
                // A take never replaces a file.
                let recorder = profile.overrides.record.next().begin(&profile.folders, "dojo");
                let recorder = recorder.transpose().map_err(warn).unwrap_or_default();
                practice.take = Some(KeyRecording::new(profile.combos.clone(), recorder));
            }
            DojoRequest::StopTake => _ = alerts.write_batch(report(practice.stop_take(clock.now()))),
            DojoRequest::Trial(name, model) => {
                watch.write(Watch::new(*model.clone()).briefly());
                practice.lesson = Lesson::Trial { name, trial: Trial::new(&model.keys).into(), model, exercise: None };
            }
            DojoRequest::Exercise(index) => {
                let Some(exercise) = exercises(&profile.combos).into_iter().nth(index) else { continue };
                let model = Box::new(Replay { keys: exercise.model.clone(), duration: exercise.duration, ..default() });
                watch.write(Watch::new(*model.clone()).briefly());
                let (name, trial) = (sentences::keys::exercise_title(&exercise), Trial::new(&model.keys).into());
                practice.lesson = Lesson::Trial { name, trial, model, exercise: Some(Box::new((index, exercise))) };
            }
            DojoRequest::Learn => practice.lesson = Lesson::Learning(Vec::new()),
            DojoRequest::Name(name, weapon) => {
                let Lesson::Learning(keys) = &practice.lesson else { continue };
                let Profile { combos, folders, .. } = &mut *profile;
                match combo_file::add(folders, Combo { name, keys: keys.clone(), weapon }) {
                    Ok(book) => {
                        *combos = book;
                        practice.recognise(combos);
                        practice.lesson = Lesson::Free;
                    }
                    Err(error) => _ = alerts.write(Alert::warning(&error)),
                }
            }
            DojoRequest::Tie(name, weapon) => {
                let Profile { combos, folders, .. } = &mut *profile;
                match combo_file::tie(folders, &name, weapon) {
                    Ok(book) => *combos = book,
                    Err(error) => _ = alerts.write(Alert::Warning(error.to_string())),
                }
            }
            DojoRequest::Forget(name) => {
                let Profile { combos, folders, .. } = &mut *profile;
                match combo_file::remove(folders, &name) {
                    Ok(book) => {
                        *combos = book;
                        practice.recognise(combos);
                    }
                    Err(error) => _ = alerts.write(Alert::warning(&error)),
                }
            }
            DojoRequest::Free => practice.lesson = Lesson::Free,
        }
    }
}

fn take_keys(
    mut edges: MessageReader<KeyEdge>,
    mut practice: ResMut<Practice>,
    screen: Res<State<Screen>>,
    mut profile: ResMut<Profile>,
    mut alerts: MessageWriter<Alert>,
) {
    // A key that went down here comes up here, wherever the player has gone since.
    for &edge in edges.read().filter(|edge| !edge.down || **screen == Screen::Dojo) {
        if edge.down && practice.last_take.is_some() {
            practice.clear_screen(&profile.combos);
        }
        let Practice { lesson, take, whole, on_screen, .. } = &mut *practice;
        for recording in take.iter_mut().chain(whole).chain([&mut *on_screen]) {
            alerts.write_batch(report(recording.add(edge).map(|()| None)));
        }
        match lesson {
            _ if edge.is_arrow => {}
            Lesson::Trial { trial, .. } if !edge.down => trial.release(edge.key),
            Lesson::Trial { trial, exercise, .. } => {
                trial.press(edge.key, on_screen.time(edge.at));
                if let (Some(score), Some((_, exercise))) = (trial.score(), exercise.as_deref()) {
                    profile.settings.remember_score(&exercise.id, score);
                }
            }
            // ENTER moves on to the name.
            Lesson::Learning(keys) if edge.down && edge.key != Key::Enter => keys.push(edge.key),
            _ => {}
        }
    }
}

fn present(practice: Res<Practice>, clock: Res<Clock>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if practice.is_changed() || screen.is_changed() {
        stage.clear();
        stage.keys = practice.on_screen.track.clone();
        stage.swell = stage.keys.presses().iter().map(|press| press.at).collect();
    }
    // The system's time for a key can be a shade ahead of ours.
    let last_press = stage.keys.presses().last().map_or(0, |press| press.at);
    stage.set_time(practice.on_screen.time(clock.now()).max(last_press));
}

fn leave(mut practice: ResMut<Practice>, clock: Res<Clock>, profile: Res<Profile>, mut alerts: MessageWriter<Alert>) {
    alerts.write_batch(report(practice.stop_take(clock.now())));
    practice.lesson = Lesson::Free;
    practice.clear_screen(&profile.combos);
}

fn close_file(mut practice: ResMut<Practice>, clock: Res<Clock>) {
    let Some(mut recording) = practice.whole.take() else { return };
    match (recording.path().map(storage::shown), recording.finish(clock.now())) {
        (Some(file), Ok(())) => _ = output::say(tr!("saved-in", file = file)),
        (None, Ok(())) => {}
        (_, Err(error)) => output::warn(error),
    }
}
