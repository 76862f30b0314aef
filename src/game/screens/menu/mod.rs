//! The main menu, and the forms that start a match.

mod classic;
mod form;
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
use crate::game::messages::StartMatch;
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Fit, KeyboardFocus, panels};
use crate::game::{Clock, Overlay, Profile, Screen, Stage, Step, theme};
use crate::keys::ComboBook;
use crate::replay_files;
use crate::sentences::Describe;
use crate::sentences::battle::{explain_rules, opponent_title, opponent_title_in};
use crate::session::{self, Against};
use crate::settings::Settings;
use crate::text::{Language, date, tr};

/// About the height of the menu's buttons together.
const MENU_HEIGHT: f32 = 560.0;
const PLAY_HEIGHT: f32 = 84.0;
/// The button under "Play", which names the rules and the level.
const CHOICE_HEIGHT: f32 = 48.0;
/// How far down the sky the game's name is, as a share of its height.
const TITLE_DROP: f32 = 0.19;
const TITLE_MARGIN: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drive_empty_stage.in_set(Step::Drive))
        .add_systems(OnExit(Screen::Menu), |mut commands: Commands| commands.remove_resource::<UnfinishedSearch>())
        .add_systems(
            Update,
            look_for_unfinished.after(Step::Drive).run_if(
                in_state(Screen::Menu)
                    .and_then(not(resource_exists::<UnfinishedSearch>))
                    .and_then(not(resource_exists::<Live>)),
            ),
        )
        .add_screen(Screen::Menu, show)
        .add_plugins((classic::plugin, online::plugin, solo::plugin, students::plugin));
}

/// The search for a match that can be continued. It lasts as long as the menu is on screen.
#[derive(Resource)]
struct UnfinishedSearch {
    found: Option<Unfinished>,
    /// Kept because dropping it would discard the result of the search.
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
    let is_driven_elsewhere = screen.is_theatre() || matches!(**screen, Screen::Battle | Screen::Dojo);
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

fn look_for_unfinished(mut commands: Commands, profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    let look = move || {
        let recording = session::unfinished(&folders)?;
        let replay = replay_files::open(&recording, &ComboBook::built_in()).ok()?.replay;
        Some(Unfinished { recording, began: replay.date.unwrap_or_default(), state: Match::after(&replay.events) })
    };
    let _task = background.run(look, |search: &mut UnfinishedSearch, found| search.found = found);
    commands.insert_resource(UnfinishedSearch { found: None, _task });
}

fn show(mut page: Page, mut profile: ResMut<Profile>, search: Option<Res<UnfinishedSearch>>) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space(panels::spare_height(ui, MENU_HEIGHT) / 2.0);
        play(ui, &mut page, &profile);
        if let Some(search) = &search
            && let Some(unfinished) = &search.found
        {
            offer_to_continue(ui, &mut page, unfinished);
        }
        ui.caption(&tr!("menu-friend"));
        links(ui, &mut page, [(tr!("menu-host"), Screen::HostSetup), (tr!("menu-join"), Screen::Join)]);
        ui.caption(&tr!("menu-watch"));
        links(
            ui,
            &mut page,
            [(tr!("dojo"), Screen::Dojo), (tr!("library"), Screen::Library), (tr!("record-title"), Screen::Record)],
        );
        ui.add_space(18.0);
        links(ui, &mut page, [(tr!("students"), Screen::Students)]);
        panels::side_by_side(ui, |[left, right]| {
            if left.plain(tr!("help")).clicked() {
                page.navigator.open(Overlay::Help);
            }
            if right.plain(tr!("settings")).clicked() {
                page.navigator.open(Overlay::Settings);
            }
        });
        panels::side_by_side(ui, |[left, right]| {
            let next_language = Language::current().next();
            if left.plain(next_language.own_name()).clicked() {
                profile.speak(next_language);
            }
            page.on(right.plain(tr!("menu-quit")), AppExit::Success);
        });
    });
    page.deck(ui);
    title(ui.painter(), page.layout.deck);
}

/// The "Play" button, which starts a match against the computer with the level and rules last chosen. The button under
/// it leads to the form that changes them.
fn play(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    let Settings { level, rules, .. } = profile.settings;
    if ui.hero(&tr!("menu-play"), PLAY_HEIGHT).default_focus().clicked() {
        page.start_with_random_fleet(Against::Computer { level, rules });
    }
    let name_of_rules = if rules.preset().is_some() { rules.describe() } else { tr!("menu-own-rules") };
    // The name is empty because only a person gives one.
    let chosen = format!("{name_of_rules} · {}", opponent_title_in(Mode::Solo(level), ""));
    let change = tr!("menu-solo");
    let button = ui.tile(false, CHOICE_HEIGHT, &format!("{chosen}. {change}"), |painter, area| {
        let room = area.width() - 16.0;
        let upper = area.center() - egui::vec2(0.0, 8.0);
        let lower = area.center() + egui::vec2(0.0, 11.0);
        painter.fitted(upper, Align2::CENTER_CENTER, &chosen, theme::bold(14.0), theme::TEXT, room);
        painter.fitted(lower, Align2::CENTER_CENTER, &change, theme::regular(12.0), theme::QUIET, room);
    });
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
