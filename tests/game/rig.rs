//! A game with no window, with the input that a player would give it and the text that a player would see.
//!
//! The game's clock stands still unless the test waits, so a slow computer changes nothing that the game times.
//! Only a match has a clock of its own, on the session's thread.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::a11y::AccessibilityRequested;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as Printed, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use bnv2::battle::{Level, Match, Ruleset, Sector, Side};
use bnv2::duel::{Intent, Phase};
use bnv2::game::messages::{PlayerIntent, StartMatch};
use bnv2::game::network::Live;
use bnv2::game::{self, Clock, Layout, Opening, Profile, Screen, Stage, board, engine};
use bnv2::keys::spell;
use bnv2::session::{Against, Overrides};
use bnv2::storage::Folders;
use bnv2::text::{FluentArgs, Language};
pub use test_support::matches::sector;
use test_support::poll;

use crate::controls::{Drawn, read_what_was_drawn};
use crate::pictures;

/// How far the game's clock moves for each frame that a test waits.
const FRAME: Duration = Duration::from_millis(50);

/// Enough frames for an input to be acted on, and for egui to lay out what follows from it.
pub const FRAMES_TO_SETTLE: usize = 4;

/// Text that is no taller than this is a small label, and never a button.
const SMALL_LABEL_HEIGHT: f32 = 8.0;

pub struct Rig {
    pub app: App,
    pub folders: Folders,
    pub window: Entity,
    _root: tempfile::TempDir,
}

/// One piece of text on the topmost screen or dialog.
#[derive(Clone, Debug)]
pub struct Words {
    pub text: String,
    pub area: egui::Rect,
    /// The part of the window outside which it is not drawn.
    pub clip: egui::Rect,
    /// Whether egui has shortened it to fit.
    pub elided: bool,
}

/// The text that the last frame drew.
#[derive(Resource, Default)]
struct Seen(Vec<Words>);

impl Seen {
    fn read(&mut self, shape: &Shape, clip: egui::Rect, window: egui::Rect) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.read(shape, clip, window);
                }
            }
            // A dialog's backdrop hides all that came before it.
            Shape::Rect(backdrop) if backdrop.rect.contains_rect(window.shrink(1.0)) => self.0.clear(),
            // A shadow is the same text again.
            Shape::Text(text) if text.override_text_color.is_some() => {}
            Shape::Text(text) if text.visual_bounding_rect().is_positive() => self.0.push(Words {
                text: text.galley.text().into(),
                area: text.visual_bounding_rect(),
                clip: clip.intersect(window),
                elided: text.galley.elided,
            }),
            _ => {}
        }
    }
}

fn read_the_screen(egui: Single<(&EguiFullOutput, &mut EguiContext)>, mut seen: ResMut<Seen>) {
    let (EguiFullOutput(output), mut context) = egui.into_inner();
    let window = context.get_mut().viewport_rect();
    *seen = Seen::default();
    for clipped in output.iter().flat_map(|output| &output.shapes) {
        seen.read(&clipped.shape, clipped.clip_rect, window);
    }
}

/// The text with this id, in the current language.
#[track_caller]
pub fn text(id: &str) -> String {
    let text = Language::current().say(id, &FluentArgs::new());
    // A test that a missing text is not on screen could never fail.
    assert_ne!(text, id, "there is no such text");
    text
}

impl Rig {
    pub fn new(screen: Screen) -> Self {
        let root = tempfile::tempdir().unwrap();
        let folders = Folders::under(root.path());
        // Bound to loopback, the game neither announces nor browses.
        let overrides = Overrides { bind: Some([127, 0, 0, 1].into()), seed: Some(1), ..Overrides::default() };
        let mut profile = Profile { overrides, ..Profile::new(folders.clone()) };
        profile.settings.volume = 0;
        profile.settings.music = 0;
        let mut app = if pictures::folder().is_some() { pictures::engine() } else { engine::headless() };
        app.insert_resource(Clock::stopped());
        game::install(&mut app, profile, Opening::Screen(screen));
        // With a screen reader listening, egui gives its controls names.
        app.world().resource::<AccessibilityRequested>().set(true);
        app.init_resource::<Seen>().init_resource::<Drawn>().add_systems(
            PostUpdate,
            (read_the_screen, read_what_was_drawn)
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
        engine::finish(&mut app);
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut rig = Self { app, folders, window, _root: root };
        for _ in 0..3 {
            rig.settle();
        }
        rig
    }

    /// A match against the easy computer, with the fleet still to be placed.
    pub fn solo(rules: Ruleset) -> Self {
        let mut rig = Self::new(Screen::Menu);
        rig.send(StartMatch(Against::Computer { level: Level::EASY, rules }));
        rig.until_phase(Phase::is_placing);
        rig
    }

    /// Places the fleet at random, and waits for the first turn.
    pub fn start_battle(&mut self) {
        self.tap(KeyCode::Space);
        self.until_phase(|phase| phase == Phase::Confirming);
        self.click("placing-start");
        self.until_phase(|phase| phase == Phase::YourTurn);
    }

    /// Runs a few frames, and lets the disk finish what each of them asks of it.
    pub fn settle(&mut self) {
        for _ in 0..FRAMES_TO_SETTLE {
            self.app.update();
            self.get::<game::Background>().wait_for_queue();
        }
    }

    /// Moves the game's clock on.
    pub fn pass(&mut self, time: Duration) {
        self.app.world_mut().resource_mut::<Clock>().advance(time);
        self.settle();
    }

    /// Runs frames, and lets time pass with each, until `is_done`.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let done = poll(|| {
            if is_done(self) {
                return Some(());
            }
            self.app.world_mut().resource_mut::<Clock>().advance(FRAME);
            self.app.update();
            None
        });
        assert!(done.is_some(), "it never happened, and the screen shows {:?}", self.texts());
        self.settle();
    }

    #[track_caller]
    pub fn until_phase(&mut self, wanted: impl Fn(Phase) -> bool) {
        self.until(|rig| rig.app.world().get_resource::<Live>().is_some_and(|live| wanted(live.status.phase)));
    }

    #[track_caller]
    pub fn until_seen(&mut self, part: &str) {
        self.until(|rig| rig.sees(part));
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    pub fn state(&self) -> &Match {
        &self.get::<Stage>().state
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn words(&self) -> &[Words] {
        &self.get::<Seen>().0
    }

    pub fn texts(&self) -> Vec<&str> {
        self.words().iter().map(|words| &*words.text).collect()
    }

    /// Whether some text on screen has this part.
    pub fn sees(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_sees(&self, part: &str) {
        assert!(self.sees(part), "no {part:?} in {:?}", self.texts());
    }

    #[track_caller]
    pub fn assert_does_not_see(&self, part: &str) {
        assert!(!self.sees(part), "{part:?} is in {:?}", self.texts());
    }

    /// The files in the library, in the order of their names.
    pub fn recordings(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = self.folders.recordings().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        paths
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.settle();
    }

    /// Writes an input as winit does: on its own, and among the window's events.
    pub fn input(&mut self, message: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
    }

    /// Clicks the text with this id.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        self.click_words(&text(id));
    }

    /// Waits for a button with exactly this text, and clicks it.
    #[track_caller]
    pub fn click_words(&mut self, wanted: &str) {
        self.until(|rig| rig.texts().contains(&wanted));
        // A button rather than the heading or the tiny label of the same name.
        let is_button = |words: &&Words| words.text == wanted && words.area.height() > SMALL_LABEL_HEIGHT;
        let at = self.words().iter().rfind(is_button).unwrap().area.center();
        self.click_at(at, MouseButton::Left);
    }

    /// Where a sector is on screen, on the board that holds the fleet of this side.
    pub fn middle_of(&self, board: Side, sector: Sector) -> egui::Pos2 {
        board::middle_of(self.get::<Layout>().boards[board], sector)
    }

    pub fn click_sector(&mut self, board: Side, sector: Sector, button: MouseButton) {
        self.click_at(self.middle_of(board, sector), button);
    }

    /// The sectors that the player has fired at, once the session has dealt with all that was sent to it.
    pub fn fired(&mut self) -> Vec<Sector> {
        // The session takes intents in order, so all earlier ones are done once this pencil mark shows.
        let was_pencilled = self.get::<Stage>().view.pencilled;
        let spare = self.state().chart(Side::Player).open().iter().last().unwrap();
        self.send(PlayerIntent(Intent::Pencil(spare)));
        self.until(|rig| rig.get::<Stage>().view.pencilled != was_pencilled);
        self.state().shots_by(Side::Player).map(|shot| shot.target).collect()
    }

    /// The keys that are on the stage, spelled out.
    pub fn pressed(&self) -> String {
        spell(&self.get::<Stage>().keys.presses().iter().map(|press| press.key).collect::<Vec<_>>())
    }

    pub fn click_at(&mut self, at: egui::Pos2, button: MouseButton) {
        self.drag(at, at, button);
    }

    /// Presses a button at one place and releases it at another.
    pub fn drag(&mut self, from: egui::Pos2, to: egui::Pos2, button: MouseButton) {
        let zoom = self.context().zoom_factor();
        for (at, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.input(CursorMoved { window: self.window, position: vec2(at.x, at.y) * zoom, delta: None });
            self.app.update();
            self.input(MouseButtonInput { button, state, window: self.window });
        }
        self.settle();
    }

    /// A key going down or up. `key_code` is its place on the keyboard, and `logical_key` is what is printed on it.
    pub fn edge(&mut self, key_code: KeyCode, logical_key: Printed, state: ButtonState) {
        self.keep_up_with_the_match();
        let text = if let Printed::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.input(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// A key is stamped by the game's clock, and a match would take one from a clock that lags for an old press.
    pub fn keep_up_with_the_match(&mut self) {
        if self.app.world().contains_resource::<Live>() {
            let mut clock = self.app.world_mut().resource_mut::<Clock>();
            let lag = Instant::now().saturating_duration_since(clock.now());
            clock.advance(lag);
        }
    }

    /// Presses and releases a key, for the next frame to read.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Printed) {
        self.edge(key_code, logical_key.clone(), ButtonState::Pressed);
        self.edge(key_code, logical_key, ButtonState::Released);
    }

    /// Presses and releases these keys within one frame.
    pub fn taps(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            let printed = match code {
                KeyCode::Enter => Printed::Enter,
                KeyCode::Escape => Printed::Escape,
                KeyCode::Tab => Printed::Tab,
                KeyCode::ArrowDown => Printed::ArrowDown,
                KeyCode::ArrowUp => Printed::ArrowUp,
                KeyCode::ArrowLeft => Printed::ArrowLeft,
                KeyCode::ArrowRight => Printed::ArrowRight,
                KeyCode::Home => Printed::Home,
                KeyCode::End => Printed::End,
                KeyCode::F11 => Printed::F11,
                KeyCode::ShiftLeft => Printed::Shift,
                KeyCode::Space => Printed::Space,
                _ => Printed::Unidentified(NativeKey::Unidentified),
            };
            self.key(code, printed);
        }
        self.settle();
    }

    pub fn tap(&mut self, code: KeyCode) {
        self.taps(&[code]);
    }

    /// Types with the physical key of W, so that text which leaked would show up as presses.
    pub fn write(&mut self, text: &str) {
        for c in text.chars() {
            self.key(KeyCode::KeyW, Printed::Character(c.to_string().into()));
        }
        self.settle();
    }
}
