//! What goes on in the dojo: free practice, takes, trials, and teaching it a combo.
//!
//! A take is a stretch of practice that is recorded into a file. A trial has the player copy a replay, and scores them.

use std::fmt::Display;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use web_time::Instant;

use super::key_file::KeyFile;
use super::key_recording::KeyRecording;
use crate::battle::Weapon;
use crate::game::Watch;
use crate::game::messages::{Alert, KeyEdge};
use crate::game::{Background, Clock, Profile, Screen, Stage, Step};
use crate::keys::{Combo, ComboBook, Exercise, Key, Recogniser, Trial, exercises};
use crate::replay::Replay;
use crate::replay_files::Recorder;
use crate::session::RecordTo;
use crate::{combo_file, sentences};

pub fn plugin(app: &mut App) {
    app.init_resource::<Practice>()
        .add_message::<DojoRequest>()
        .add_systems(Update, (handle_requests, receive_keys, look_for_hold).chain().in_set(Step::Act))
        .add_systems(Update, present.in_set(Step::Drive).run_if(in_state(Screen::Dojo)))
        .add_systems(OnEnter(Screen::Menu), leave)
        .add_systems(OnEnter(Screen::MoreMenu), leave)
        .add_systems(Last, (leave, close_file).chain().after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Something that the player asks of the dojo.
#[derive(Message)]
pub enum DojoRequest {
    StartTake,
    StopTake,
    /// Shows this replay, and then has the player copy it. The string is the trial's name.
    Trial(String, Box<Replay>),
    /// The same for a ready-made trial of one combo, by its index in [`exercises`].
    Exercise(usize),
    /// Gathers presses for a new combo.
    Learn,
    /// Adds the presses gathered as a combo of this name, which arms this weapon.
    Name(String, Option<Weapon>),
    /// Makes the user's combo of this name arm this weapon, or none.
    Tie(String, Option<Weapon>),
    /// Removes the user's combo of this name.
    Forget(String),
    /// Goes back to free practice.
    Free,
}

/// What the dojo does with the player's keys, besides acting them out.
pub enum Lesson {
    Free,
    Trial {
        name: String,
        /// What is to be copied.
        model: Box<Replay>,
        trial: Box<Trial>,
        /// The exercise that it comes from, with its index. A trial of a file has none, and keeps no score.
        exercise: Option<Box<(usize, Exercise)>>,
    },
    /// The keys of a new combo, so far.
    Learning(Vec<Key>),
}

/// The state of the dojo: its lesson, and the recordings that the player's keys go into.
#[derive(Resource)]
pub struct Practice {
    pub lesson: Lesson,
    /// The take being recorded.
    pub take: Option<KeyRecording>,
    /// The recording that `--record` asks for, of every key until the window closes.
    pub visit_recording: Option<KeyRecording>,
    /// The last take, until a key is pressed after it.
    last_take: Option<Replay>,
    /// The keys that are shown, which begin afresh with each take and each trial.
    on_screen: KeyRecording,
}

impl FromWorld for Practice {
    fn from_world(world: &mut World) -> Self {
        let on_screen = KeyRecording::new(world.resource::<Profile>().combos.clone(), None);
        Self { lesson: Lesson::Free, take: None, visit_recording: None, last_take: None, on_screen }
    }
}

impl Practice {
    /// Records into this file from the first key until the window closes.
    pub fn record_all(world: &mut World, recorder: Recorder) {
        let mut profile = world.resource_mut::<Profile>();
        // The file that `--record` named is now in use, so takes and matches are recorded in the library.
        profile.overrides.record = RecordTo::Library;
        let recording = KeyRecording::new(profile.combos.clone(), Some(KeyFile::new(recorder)));
        world.resource_mut::<Self>().visit_recording = Some(recording);
    }

    pub fn has_keys(&self) -> bool {
        self.last_take.is_some() || !self.on_screen.track.presses().is_empty()
    }

    /// The replay that the player can watch or save: the last take, or else the keys on screen.
    pub fn subject(&self) -> Replay {
        self.last_take.clone().unwrap_or_else(|| self.on_screen.replay())
    }

    fn clear_screen(&mut self, combos: &ComboBook) {
        self.last_take = None;
        self.on_screen = KeyRecording::new(combos.clone(), None);
    }

    /// Every recording that the player's keys go into.
    fn recordings(&mut self) -> impl Iterator<Item = &mut KeyRecording> {
        self.take.iter_mut().chain(&mut self.visit_recording).chain([&mut self.on_screen])
    }

    /// Begins a take. If its file cannot be made, it is recorded in memory all the same.
    fn start_take(&mut self, profile: &Profile, background: &Background) {
        let file = KeyFile::create(profile.overrides.record.clone(), profile.folders.clone(), background);
        self.take = Some(KeyRecording::new(profile.combos.clone(), Some(file)));
    }

    /// Ends the take, if there is one.
    fn stop_take(&mut self, now: Instant, background: &Background) {
        let Some(mut take) = self.take.take() else { return };
        if let Some(file) = take.finish(now) {
            file.finish_take(background);
        }
        if !take.track.presses().is_empty() {
            self.last_take = Some(take.replay());
        }
    }

    /// Begins a trial, and returns the message that plays its model in the theatre first.
    fn start_trial(&mut self, name: String, model: Box<Replay>, exercise: Option<Box<(usize, Exercise)>>) -> Watch {
        let demonstration = Watch::new((*model).clone()).then_return();
        let trial = Box::new(Trial::new(&model.keys));
        self.lesson = Lesson::Trial { name, model, trial, exercise };
        demonstration
    }
}

fn handle_requests(
    mut requests: ResMut<Messages<DojoRequest>>,
    mut practice: ResMut<Practice>,
    profile: Res<Profile>,
    background: Res<Background>,
    mut watch: MessageWriter<Watch>,
    clock: Res<Clock>,
) {
    for request in requests.drain() {
        if matches!(request, DojoRequest::Trial(..) | DojoRequest::StartTake) {
            practice.clear_screen(&profile.combos);
        }
        match request {
            DojoRequest::StartTake => practice.start_take(&profile, &background),
            DojoRequest::StopTake => practice.stop_take(clock.now(), &background),
            DojoRequest::Trial(name, model) => {
                watch.write(practice.start_trial(name, model, None));
            }
            DojoRequest::Exercise(index) => {
                let Some(exercise) = exercises(&profile.combos).into_iter().nth(index) else { continue };
                // An optional weapon's combo is recognised only in its own trial.
                practice.clear_screen(&profile.combos.with_weapons(exercise.combo.weapon.as_slice()));
                let name = sentences::keys::exercise_title(&exercise);
                let model = Box::new(Replay { keys: exercise.model.clone(), duration: exercise.duration, ..default() });
                watch.write(practice.start_trial(name, model, Some(Box::new((index, exercise)))));
            }
            DojoRequest::Learn => practice.lesson = Lesson::Learning(Vec::new()),
            DojoRequest::Name(name, weapon) => {
                let Lesson::Learning(keys) = &practice.lesson else { continue };
                let combo = Combo::quick(name, keys.clone(), weapon);
                let folders = profile.folders.clone();
                background.queue(move || combo_file::add(&folders, combo), finish_learning);
            }
            DojoRequest::Tie(name, weapon) => {
                let folders = profile.folders.clone();
                background.queue(move || combo_file::tie(&folders, &name, weapon), use_combos);
            }
            DojoRequest::Forget(name) => {
                let folders = profile.folders.clone();
                background.queue(move || combo_file::remove(&folders, &name), use_combos);
            }
            DojoRequest::Free => practice.lesson = Lesson::Free,
        }
    }
}

/// Goes back to free practice if the new combo was saved. Otherwise the player can try another name.
fn finish_learning(world: &mut World, saved: Result<ComboBook, impl Display>) {
    let mut practice = world.resource_mut::<Practice>();
    if saved.is_ok() && matches!(practice.lesson, Lesson::Learning(_)) {
        practice.lesson = Lesson::Free;
    }
    use_combos(world, saved);
}

/// Recognises the player's combos as they have just been saved, or says why they could not be.
fn use_combos(world: &mut World, saved: Result<ComboBook, impl Display>) {
    match saved {
        Ok(book) => {
            for recording in world.resource_mut::<Practice>().recordings() {
                // The quarter circle is a fighting game's rolling motion, which is recognised besides the book's
                // combos.
                recording.recogniser = Recogniser::with_quarter_circle(book.clone());
            }
            world.resource_mut::<Profile>().combos = book;
        }
        Err(error) => _ = world.write_message(Alert::warning(&error)),
    }
}

fn receive_keys(
    mut edges: MessageReader<KeyEdge>,
    mut practice: ResMut<Practice>,
    screen: Res<State<Screen>>,
    mut profile: ResMut<Profile>,
    background: Res<Background>,
) {
    // Presses count only in the dojo. Releases count on any screen, so that no key is left held.
    for &edge in edges.read().filter(|edge| !edge.down || **screen == Screen::Dojo) {
        if edge.down && practice.last_take.is_some() {
            practice.clear_screen(&profile.combos);
        }
        for recording in practice.recordings() {
            recording.add(edge);
            recording.flush(&background);
        }
        let time = practice.on_screen.time(edge.at);
        match &mut practice.lesson {
            // An arrow key makes no combo, so no lesson counts it.
            _ if edge.is_arrow => {}
            Lesson::Trial { trial, exercise, .. } => {
                if edge.down {
                    trial.press(edge.key, time);
                } else {
                    trial.release(edge.key, time);
                }
                if let (Some(score), Some((_, exercise))) = (trial.score(), exercise.as_deref()) {
                    profile.settings.remember_score(&exercise.id, score);
                }
            }
            // ENTER is no part of a new combo: it moves the focus to the field for its name.
            Lesson::Learning(keys) if edge.down && edge.key != Key::Enter => keys.push(edge.key),
            _ => {}
        }
    }
}

/// Shows a combo that is only a long hold as soon as it is complete, and not when its key comes up.
fn look_for_hold(mut practice: ResMut<Practice>, clock: Res<Clock>) {
    if practice.on_screen.recogniser.awaited_hold().is_some() {
        let now = practice.on_screen.time(clock.now());
        practice.on_screen.look_for_hold(now);
    }
}

/// Puts the keys on the stage. Each press also sets the sea moving, through `Stage::swell`.
fn present(practice: Res<Practice>, clock: Res<Clock>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if practice.is_changed() || screen.is_changed() {
        stage.clear();
        stage.keys = practice.on_screen.track.clone();
        stage.swell = stage.keys.presses().iter().map(|press| press.at).collect();
    }
    // The system's time for a key can be a little ahead of the game's clock, and the press must show all the same.
    let last_press = stage.keys.presses().last().map_or(0, |press| press.at);
    stage.set_time(practice.on_screen.time(clock.now()).max(last_press));
}

fn leave(mut practice: ResMut<Practice>, clock: Res<Clock>, profile: Res<Profile>, background: Res<Background>) {
    practice.stop_take(clock.now(), &background);
    practice.lesson = Lesson::Free;
    practice.clear_screen(&profile.combos);
}

/// Finishes the file of `--record`, and reports that on the console.
fn close_file(mut practice: ResMut<Practice>, clock: Res<Clock>, background: Res<Background>) {
    let Some(mut recording) = practice.visit_recording.take() else { return };
    if let Some(file) = recording.finish(clock.now()) {
        file.finish_at_exit(&background);
    }
}
