//! The main menu, and the forms that start a match.

mod classic;
mod form;
mod more;
mod online;
mod rules;
mod solo;
mod students;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Align2, Ui};

use crate::Millis;
use crate::battle::{Match, Mode};
use crate::game::background::Background;
use crate::game::hunt::Hunts;
use crate::game::messages::{Alert, StartMatch};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::screens::hunts::OpenDay;
use crate::game::widgets::{Controls, Fit, KeyboardFocus, Sizing, Steady, panels};
use crate::game::{Clock, Overlay, Profile, Screen, Stage, Step, theme};
use crate::keys::ComboBook;
use crate::logbook::Logbook;
use crate::replay_files;
use crate::sentences::Describe;
use crate::sentences::battle::{explain_rules, opponent_title, opponent_title_in};
use crate::session::{self, Against};
use crate::settings::Settings;
use crate::storage::{DataFile, Folders};
use crate::text::{Language, date, tr};

/// About the height of the menu's buttons together.
const MENU_HEIGHT: f32 = 480.0;
/// The same on a phone, with the button that continues a match and the panel's margins.
const UPRIGHT_MENU_HEIGHT: f32 = 404.0;
const PLAY_HEIGHT: f32 = 84.0;
const PHONE_PLAY_HEIGHT: f32 = 52.0;
/// A button with two lines: what it is, and how that stands.
const TILE_HEIGHT: f32 = 48.0;
/// How far down the sky the game's name is, as a share of its height.
const TITLE_DROP: f32 = 0.19;
const TITLE_MARGIN: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drive_empty_stage.in_set(Step::Drive))
        .add_systems(OnExit(Screen::Menu), |mut commands: Commands| commands.remove_resource::<Standing>())
        .add_systems(
            Update,
            read_standing.after(Step::Drive).run_if(
                in_state(Screen::Menu)
                    .and_then(not(resource_exists::<Standing>))
                    .and_then(not(resource_exists::<Live>)),
            ),
        )
        .add_screen(Screen::Menu, show)
        .add_plugins((classic::plugin, more::plugin, online::plugin, solo::plugin, students::plugin));
}

/// What the player can go on with, once that has been read from the disk. It lasts as long as the menu is on screen.
#[derive(Resource)]
struct Standing {
    unfinished: Option<Unfinished>,
    logbook: Logbook,
    /// Kept because dropping it would discard what is read.
    _task: Task<()>,
}

/// A match that was left before its end, and can be continued.
struct Unfinished {
    recording: PathBuf,
    /// In seconds since 1970.
    began: i64,
    state: Match,
}

/// Fills the stage on the screens that show no match, replay or dojo. It is empty there, and the waves move while the
/// player moves the mouse or types.
fn drive_empty_stage(
    screen: Res<State<Screen>>,
    clock: Res<Clock>,
    mut events: MessageReader<WindowEvent>,
    mut stage: ResMut<Stage>,
    mut is_cleared: Local<bool>,
) {
    let mut has_moved = false;
    for event in events.read() {
        has_moved |= matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_));
    }
    let is_driven_elsewhere =
        screen.is_theatre() || matches!(**screen, Screen::Battle | Screen::HuntResult | Screen::Dojo | Screen::Puzzle);
    if is_driven_elsewhere {
        *is_cleared = false;
        return;
    }
    if !*is_cleared {
        stage.clear();
        *is_cleared = true;
    }
    let now = clock.uptime().as_millis() as Millis;
    if has_moved {
        stage.swell.stir(now);
    }
    stage.set_time(now);
}

fn read_standing(mut commands: Commands, profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    let courier = background.courier();
    let read = move || {
        let mut repairs = Vec::new();
        // A logbook that cannot be read is told of when the voyage is opened.
        let logbook = Logbook::read(&folders, &mut repairs).unwrap_or_default();
        repairs.iter().for_each(|repair| courier.send(Alert::warning(repair)));
        (find_unfinished(&folders), logbook)
    };
    let store = |standing: &mut Standing, (unfinished, logbook)| {
        standing.unfinished = unfinished;
        standing.logbook = logbook;
    };
    commands.insert_resource(Standing { unfinished: None, logbook: default(), _task: background.run(read, store) });
}

fn find_unfinished(folders: &Folders) -> Option<Unfinished> {
    let recording = session::unfinished(folders)?;
    let replay = replay_files::open(&recording, &ComboBook::built_in()).ok()?.replay;
    Some(Unfinished { recording, began: replay.date.unwrap_or_default(), state: Match::after(&replay.events) })
}

fn show(mut page: Page, mut profile: ResMut<Profile>, standing: Option<Res<Standing>>, hunts: Res<Hunts>) {
    let ui = &mut page.window();
    panels::short_left(ui, UPRIGHT_MENU_HEIGHT, |ui| {
        ui.add_space(panels::spare_height(ui, MENU_HEIGHT) / 2.0);
        play(ui, &mut page, &profile);
        ui.changing(|ui| {
            if let Some(unfinished) = standing.as_ref().and_then(|standing| standing.unfinished.as_ref()) {
                offer_to_continue(ui, &mut page, unfinished);
            }
        });
        add_gap(ui);
        let voyage = standing.as_ref().map(|standing| standing.logbook.summary()).unwrap_or_default();
        if tile(ui, &tr!("menu-voyage"), theme::loud(17.0), &voyage).clicked() {
            page.navigator.go(Screen::Voyage);
        }
        let today = if hunts.is_preparing() { tr!("hunt-preparing") } else { hunts.today_in_a_line() };
        page.on(tile(ui, &tr!("hunt-today"), theme::loud(17.0), &today), OpenDay(hunts.today()));
        links(ui, &mut page, [(tr!("menu-invite-friend"), Screen::HostSetup), (tr!("menu-join"), Screen::Join)]);
        add_gap(ui);
        panels::side_by_side(ui, |[left, middle, right]| {
            if left.plain(tr!("more")).clicked() {
                page.navigator.go(Screen::MoreMenu);
            }
            if middle.plain(tr!("settings")).clicked() {
                page.navigator.open(Overlay::Settings);
            }
            let next_language = Language::current().next();
            if right.plain(next_language.own_name()).clicked() {
                profile.speak(next_language);
            }
        });
    });
    page.deck(ui);
    title(ui.painter(), page.layout.deck);
}

/// Sets one group of buttons apart from the next, where there is room for that.
fn add_gap(ui: &mut Ui) {
    if !ui.is_phone() {
        ui.add_space(panels::ABOVE_LAST_BUTTONS);
    }
}

/// A button with a line of lesser text under its name.
fn tile(ui: &mut Ui, name: &str, font: egui::FontId, about: &str) -> egui::Response {
    ui.tile(false, TILE_HEIGHT, &format!("{name}. {about}"), |painter, area| {
        let room = area.width() - 2.0 * theme::SPACING;
        let upper = area.center() - egui::vec2(0.0, 8.0);
        let lower = area.center() + egui::vec2(0.0, 11.0);
        painter.fitted(upper, Align2::CENTER_CENTER, name, font, theme::TEXT, room);
        painter.fitted(lower, Align2::CENTER_CENTER, about, theme::regular(12.0), theme::QUIET, room);
    })
}

/// The "Play" button, which starts a match against the computer with the level and rules last chosen. The button under
/// it leads to the form that changes them.
fn play(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    let Settings { level, rules, .. } = profile.settings;
    let height = if ui.is_phone() { PHONE_PLAY_HEIGHT } else { PLAY_HEIGHT };
    if ui.hero(&tr!("menu-play"), height).default_focus().clicked() {
        page.start_with_random_fleet(Against::Computer { level, rules });
    }
    let name_of_rules = if rules.preset().is_some() { rules.describe() } else { tr!("menu-own-rules") };
    // The name is empty because only a person gives one.
    let chosen = format!("{name_of_rules} · {}", opponent_title_in(Mode::Solo(level), ""));
    let button = tile(ui, &chosen, theme::bold(14.0), &tr!("menu-solo"));
    if button.on_hover_text(explain_rules(rules).join("\n")).clicked() {
        page.navigator.go(Screen::SoloSetup);
    }
}

fn offer_to_continue(ui: &mut Ui, page: &mut Page, unfinished: &Unfinished) {
    let about = format!("{} · {}", opponent_title(&unfinished.state), date(unfinished.began));
    let button = ui.toggle(true, tr!("menu-continue")).on_hover_text(about);
    page.on(button, StartMatch(Against::Resume(unfinished.recording.clone())));
}

fn title(painter: &egui::Painter, sky: egui::Rect) {
    let at = sky.center_top() + egui::vec2(0.0, sky.height() * TITLE_DROP);
    let room = sky.width() - 2.0 * TITLE_MARGIN;
    let name = painter.shadowed(at, Align2::CENTER_CENTER, "BATALLA NAVAL", theme::loud(84.0), theme::ACCENT, room);
    let tagline = tr!("menu-tagline");
    painter.shadowed(name.center_bottom(), Align2::CENTER_TOP, &tagline, theme::regular(18.0), theme::TEXT, room);
}

/// A row of buttons, each with its words and the screen that it leads to.
fn links<const N: usize>(ui: &mut Ui, page: &mut Page, links: [(String, Screen); N]) {
    panels::side_by_side::<N>(ui, |cells| {
        for (cell, (words, screen)) in cells.iter_mut().zip(links) {
            if cell.plain(words).clicked() {
                page.navigator.go(screen);
            }
        }
    });
}
