//! The apps that are measured from within, each in a process of its own.

use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
use bnv2::battle::{Level, Outcome, Ruleset, Sector, Side};
use bnv2::duel::{Intent, Phase};
use bnv2::game::dojo::Practice;
use bnv2::game::messages::{PlaybackControl, PlayerIntent, StartMatch};
use bnv2::game::network::Live;
use bnv2::game::playback::{Loop, Playback};
use bnv2::game::{self, Opening, Profile, Screen, Step, Watch, engine};
use bnv2::keys::ComboBook;
use bnv2::replay_files::Recorder;
use bnv2::session::{Against, Overrides};
use bnv2::settings::Sea;
use bnv2::storage::{Existing, Folders};
use test_support::free_port;

use super::peer::Peer;
use super::{SAMPLES, median, memory, timed};

/// The frames that are left out of a timing, and those that then count.
const WARM_UP: usize = 30;
const FRAMES: usize = 200;
/// The length of the marathon.
const MATCHES: usize = 200;

/// The time between the moments of a match at which the game's systems are timed.
const MOMENT: usize = 120;

/// Runs the scene of this name. A bare one gets so many `sprites`.
pub fn run(scene: &str, sprites: i32) {
    match scene {
        "bare-window" => _ = bare(bare_window(), sprites).run(),
        "bare-frames" => time_frames(bare(bare_window(), sprites)),
        "bare-panels" => time_frames(with_panels(bare(bare_window(), sprites))),
        "plain-sea" => time_frames(battle(Sea::Auto)),
        "full-sea" => time_frames(battle(Sea::Full)),
        "knockout" => time_frames(looping("arcade", 4000)),
        "combos" => time_frames(looping("combos", 3200)),
        "unrendered" => time_updates(),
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

/// Plain sprites about the size of a sector, and one label. Like the game, it has no MSAA.
fn bare(mut app: App, sprites: i32) -> App {
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        for i in 0..sprites {
            let place = Transform::from_translation((ivec2(i % 20 - 10, i / 20 % 10 - 5) * 44).as_vec2().extend(0.0));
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

/// Adds as many panels as the theatre has, of the same sizes.
fn with_panels(mut app: App) -> App {
    app.add_systems(EguiPrimaryContextPass, |mut egui: EguiContexts| -> Result {
        let painter = egui.ctx_mut()?.layer_painter(egui::LayerId::background());
        for (left, top, width, height) in
            [(0.0, 550.0, 1280.0, 170.0), (1024.0, 124.0, 244.0, 92.0), (1024.0, 224.0, 244.0, 314.0)]
        {
            let panel = egui::Rect::from_min_size(egui::pos2(left, top), egui::vec2(width, height));
            painter.rect_filled(panel, 10, egui::Color32::from_gray(30));
        }
        Ok(())
    });
    app
}

fn sample(name: &str) -> Watch {
    Watch::open(&Path::new(SAMPLES).join(name).with_extension("replay"), &ComboBook::built_in()).unwrap()
}

fn game(mut app: App, opening: Opening) -> App {
    let overrides = Overrides { bind: Some([127, 0, 0, 1].into()), ..default() };
    let profile = Profile { overrides, ..Profile::new(Folders::of_user()) };
    game::install(&mut app, profile, opening);
    app
}

/// An arcade match that two computers play.
fn battle(sea: Sea) -> App {
    let mut app = game(engine::windowed().unwrap(), Opening::Screen(Screen::Menu));
    let mut profile = app.world_mut().resource_mut::<Profile>();
    profile.settings.sea = sea;
    profile.overrides.auto = Some(Level::HARD);
    profile.overrides.seed = Some(1);
    app.world_mut().write_message(StartMatch(Against::Computer { level: Level::HARD, rules: Ruleset::ARCADE }));
    app.add_systems(Last, |mut commands: Commands| _ = commands.write_message(RequestRedraw));
    app
}

/// The theatre, playing a sample over and over for the last `length` ms that it takes to show.
fn looping(name: &str, length: u64) -> App {
    let watch = sample(name);
    let end = watch.replay.duration + 1600;
    let mut app = game(engine::windowed().unwrap(), Opening::Replay(Box::new(watch)));
    app.add_systems(Update, move |mut playback: If<ResMut<Playback>>, mut controls: MessageWriter<PlaybackControl>| {
        if playback.repeat == Loop::Off {
            playback.repeat = Loop::Between(end - length, end);
            playback.skip_waiting = false;
            controls.write(PlaybackControl::Seek(end - length));
        }
    });
    app
}

/// Prints the mean time from one frame to the next, and the mean number of sprites in view.
fn time_frames(mut app: App) {
    app.add_systems(Last, count_frame).run();
}

#[derive(Default)]
struct FrameCounter {
    frames: usize,
    /// When the last frame of the warm-up ended.
    started: Option<Instant>,
    /// The sprites in view since then, added up over the frames.
    sprites: usize,
}

fn count_frame(
    sprites: Query<&ViewVisibility, With<Sprite>>,
    mut counter: Local<FrameCounter>,
    mut exit: MessageWriter<AppExit>,
) {
    counter.frames += 1;
    let Some(started) = counter.started else {
        if counter.frames == WARM_UP {
            counter.started = Some(Instant::now());
        }
        return;
    };
    counter.sprites += sprites.iter().filter(|visibility| visibility.get()).count();
    if counter.frames == WARM_UP + FRAMES {
        let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
        println!("{} {}", milliseconds / FRAMES as f64, counter.sprites / FRAMES);
        exit.write(AppExit::Success);
    }
}

/// Adds up the time that a frame spends in the game's own systems.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

/// Times the game's own systems at moments all through the arcade sample, with no renderer. It prints
/// the time of the usual moment and of the busiest, and that of a whole update.
fn time_updates() {
    fn start(mut watch: ResMut<Stopwatch>) {
        watch.started = Some(Instant::now());
    }
    fn stop(mut watch: ResMut<Stopwatch>) {
        let lap = watch.started.take().map(|started| started.elapsed());
        watch.total += lap.unwrap_or_default();
    }
    let watch = Watch { speed: 0.0, ..sample("arcade") };
    let end = watch.replay.duration + 3000;
    let mut app = game(engine::headless(), Opening::Replay(Box::new(watch)));
    // The first lap is around `Update`, and the second around egui's pass and the drawing.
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
    while app.world().get_resource::<Playback>().is_none_or(|playback| playback.review.is_none()) {
        app.update();
    }
    let mut whole_updates = Vec::new();
    let mut moments = Vec::new();
    for moment in (0..end).step_by(MOMENT) {
        app.world_mut().write_message(PlaybackControl::Seek(moment));
        let mut tries = Vec::new();
        for _ in 0..7 {
            whole_updates.push(timed(|| app.update()));
            let in_own_systems = std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().total);
            tries.push(in_own_systems.as_secs_f64() * 1000.0);
        }
        moments.push(median(tries));
    }
    let busiest = moments.iter().copied().fold(0.0, f64::max);
    println!("{} {busiest} {}", median(moments), median(whole_updates));
}

/// The dojo at ten frames a second, recording every key.
fn slow_dojo() {
    let mut app = game(engine::windowed().unwrap(), Opening::Screen(Screen::Dojo));
    Practice::record_all(app.world_mut(), Recorder::create("holds.replay".as_ref(), Existing::Replace).unwrap());
    app.add_systems(Last, || std::thread::sleep(Duration::from_millis(100))).run();
}

/// Wins match after match against a peer on loopback, and prints the memory and entities after each.
fn marathon() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let local_port = free_port();
    let remote_port = listener.local_addr().unwrap().port();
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
