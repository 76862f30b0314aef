//! The apps that are measured from within, each in a process of its own.

use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
use bnv2::battle::{Outcome, Sector, Side};
use bnv2::duel::{Intent, Phase};
use bnv2::game::dojo::Practice;
use bnv2::game::network::Live;
use bnv2::game::playback::Playback;
use bnv2::game::{self, Opening, Profile, Screen, Step, engine};
use bnv2::keys::ComboBook;
use bnv2::replay::Recorder;
use bnv2::session::{Against, Overrides};
use bnv2::storage::{Existing, Folders};

use super::peer::Peer;
use super::{SAMPLES, median, memory, timed};
use crate::desktop::free_port;
use bnv2::game::Watch;
use bnv2::game::messages::{PlaybackControl, PlayerIntent, StartMatch};

const WARM_UP: usize = 30;
const FRAMES: usize = 200;
const MATCHES: usize = 200;

pub fn run(scene: &str) {
    match scene {
        "bare-window" => _ = bare(bare_window()).run(),
        "bare-frames" => time_frames(bare(bare_window())),
        "bare-unrendered" => time_updates(bare(engine::headless())),
        "victory" => time_frames(looping(engine::windowed().unwrap(), "match", 2600)),
        "combos" => time_frames(looping(engine::windowed().unwrap(), "combos", 3200)),
        "unrendered" => time_updates(looping(engine::headless(), "match", 2600)),
        "slow-dojo" => slow_dojo(),
        "marathon" => marathon(),
        _ => panic!("there is no scene called {scene}"),
    }
}

fn bare_window() -> App {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins.build().disable::<bevy::log::LogPlugin>(), EguiPlugin::default()));
    app
}

/// 200 plain sprites the size of the game's sectors, and one label. Like the game, it has no MSAA.
fn bare(mut app: App) -> App {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        for i in 0..200 {
            let place = Transform::from_translation((ivec2(i % 20 - 10, i / 20 - 5) * 44).as_vec2().extend(0.0));
            commands.spawn((Sprite::from_color(Color::srgb(0.1, 0.2, 0.3), Vec2::splat(43.0)), place));
        }
    })
    .add_systems(EguiPrimaryContextPass, |mut egui: EguiContexts| -> Result {
        let label = egui::RichText::new("Batalla Naval").size(20.0).color(egui::Color32::WHITE);
        egui::Area::new("label".into()).fade_in(false).show(egui.ctx_mut()?, |ui| ui.label(label));
        Ok(())
    });
    app
}

fn game(mut app: App, opening: Opening) -> App {
    let overrides = Overrides { bind: Some([127, 0, 0, 1].into()), ..default() };
    let profile = Profile { overrides, ..Profile::new(Folders::of_user()) };
    game::install(&mut app, profile, opening);
    app
}

/// The theatre, playing a sample from `back` ms before its last event to 1 s after, over and over.
fn looping(app: App, sample: &str, back: u64) -> App {
    let watch = Watch::open(&Path::new(SAMPLES).join(sample).with_extension("replay"), &ComboBook::built_in()).unwrap();
    let end = watch.replay.duration + 1600;
    let mut app = game(app, Opening::Replay(Box::new(watch)));
    app.add_systems(Update, move |mut playback: If<ResMut<Playback>>, mut controls: MessageWriter<PlaybackControl>| {
        if playback.repeat.replace((end - back, Some(end))).is_none() {
            controls.write(PlaybackControl::Seek(end - back));
        }
    });
    app
}

/// Prints the mean time from one frame to the next.
fn time_frames(mut app: App) {
    app.add_systems(Last, |mut starts: Local<Vec<Instant>>, mut exit: MessageWriter<AppExit>| {
        starts.push(Instant::now());
        if starts.len() == WARM_UP + FRAMES + 1 {
            println!("{}", starts[WARM_UP].elapsed().as_secs_f64() * 1000.0 / FRAMES as f64);
            exit.write(AppExit::Success);
        }
    });
    app.run();
}

/// Adds up the time that a frame spends in the game's own systems.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

/// Prints the median time of an update, and of the part of it from the game's first system to its last.
fn time_updates(mut app: App) {
    fn start(mut watch: ResMut<Stopwatch>) {
        watch.started = Some(Instant::now());
    }
    fn stop(mut watch: ResMut<Stopwatch>) {
        let lap = watch.started.take().map(|started| started.elapsed());
        watch.total += lap.unwrap_or_default();
    }
    app.init_resource::<Stopwatch>()
        .add_systems(RunFixedMainLoop, start.after(RunFixedMainLoopSystems::AfterFixedMainLoop))
        .add_systems(SpawnScene, stop)
        .add_systems(
            PostUpdate,
            (
                start.before(EguiPostUpdateSet::EndPass),
                stop.after(Step::Draw).after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
            ),
        );
    engine::finish(&mut app);
    let update = |_| {
        let whole = timed(|| app.update());
        (whole, std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().total).as_secs_f64() * 1000.0)
    };
    let (whole, own): (Vec<f64>, Vec<f64>) = (0..4000).map(update).skip(WARM_UP).unzip();
    println!("{} {}", median(whole), median(own));
}

fn slow_dojo() {
    let mut app = game(engine::windowed().unwrap(), Opening::Screen(Screen::Dojo));
    Practice::record_all(app.world_mut(), Recorder::create("holds.replay".as_ref(), Existing::Replace).unwrap());
    app.add_systems(Last, || std::thread::sleep(Duration::from_millis(100))).run();
}

/// Wins match after match against a peer on loopback, and prints the memory and entities after each.
fn marathon() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (local_port, remote_port) = (free_port(), listener.local_addr().unwrap().port());
    std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| Peer::new(stream).lose()));
    let against = Against::Classic { figures: default(), local_port, host: "127.0.0.1".into(), remote_port };

    let mut app = game(engine::windowed().unwrap(), Opening::Screen(Screen::Menu));
    let drive =
        move |mut commands: Commands, live: Option<Res<Live>>, entities: Query<Entity>, mut won: Local<usize>| {
            commands.write_message(RequestRedraw);
            let Some(live) = live else {
                commands.write_message(StartMatch(against.clone()));
                return;
            };
            let intent = match live.status.phase {
                Phase::Placing(_) => Intent::Shuffle,
                Phase::Confirming => Intent::Ready,
                Phase::YourTurn => Intent::Fire(Sector::all().nth(live.state.shots_by(Side::Player).count()).unwrap()),
                Phase::Over => {
                    assert_eq!(live.state.outcome(), Outcome::Won);
                    println!("{} {}", memory("self", "VmRSS"), entities.iter().count());
                    *won += 1;
                    commands.remove_resource::<Live>();
                    commands.set_state(Screen::Menu);
                    if *won == MATCHES {
                        commands.write_message(AppExit::Success);
                    }
                    return;
                }
                _ => return,
            };
            commands.write_message(PlayerIntent(intent));
        };
    app.add_systems(Last, drive).run();
}
