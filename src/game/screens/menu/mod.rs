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
use crate::duel::Intent;
use crate::game::background::Background;
use crate::game::messages::{PlayerIntent, StartMatch};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Fit, Lead, panels};
use crate::game::{Clock, Overlay, Profile, Screen, Stage, Step, theme};
use crate::keys::ComboBook;
use crate::replay_files;
use crate::sentences::Describe;
use crate::sentences::battle::{explain_rules, opponent_title, opponent_title_in};
use crate::session::{self, Against};
use crate::text::{Language, date, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, present.in_set(Step::Drive))
        .add_systems(OnExit(Screen::Menu), |mut commands: Commands| commands.remove_resource::<Unfinished>())
        .add_systems(
            Update,
            look_for_unfinished.after(Step::Drive).run_if(
                in_state(Screen::Menu)
                    .and_then(not(resource_exists::<Unfinished>))
                    .and_then(not(resource_exists::<Live>)),
            ),
        )
        .add_screen(Screen::Menu, show)
        .add_plugins((classic::plugin, online::plugin, solo::plugin, students::plugin));
}

/// The recording of a match that can be continued: its path, its date and how it stands.
#[derive(Resource)]
struct Unfinished {
    /// The outer option is whether the search is over.
    found: Option<Option<(PathBuf, i64, Match)>>,
    _task: Task<()>,
}

/// Behind the menus the stage is empty, and the sea runs while the player moves.
fn present(
    screen: Res<State<Screen>>,
    clock: Res<Clock>,
    mut events: MessageReader<WindowEvent>,
    mut stage: ResMut<Stage>,
    mut is_ours: Local<bool>,
) {
    let has_moved = events
        .read()
        .filter(|event| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_)))
        .count()
        > 0;
    let was_ours =
        std::mem::replace(&mut *is_ours, !screen.is_theatre() && !matches!(**screen, Screen::Battle | Screen::Dojo));
    if !*is_ours {
        return;
    }
    let now = clock.uptime().as_millis() as Millis;
    if !was_ours {
        stage.clear();
    }
    if has_moved {
        stage.swell.stir(now);
    }
    stage.set_time(now);
}

fn look_for_unfinished(mut commands: Commands, profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    let search = move || {
        let path = session::unfinished(&folders)?;
        let replay = replay_files::open(&path, &ComboBook::built_in()).ok()?.replay;
        Some((path, replay.date.unwrap_or_default(), Match::after(&replay.events)))
    };
    let _task = background.run(search, |unfinished: &mut Unfinished, found| unfinished.found = Some(found));
    commands.insert_resource(Unfinished { found: None, _task });
}

fn show(mut page: Page, mut profile: ResMut<Profile>, unfinished: Option<Res<Unfinished>>) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space((ui.ctx().viewport_rect().height() - 560.0).max(0.0) / 2.0);
        play(ui, &mut page, &profile);
        if let Some((path, began, state)) = unfinished.as_ref().and_then(|it| it.found.as_ref()?.as_ref()) {
            let button = ui.toggle(true, tr!("menu-continue")).on_hover_text(format!(
                "{} · {}",
                opponent_title(state),
                date(*began)
            ));
            page.on(button, StartMatch(Against::Resume(path.clone())));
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
        let dialogs = [(tr!("help"), Overlay::Help), (tr!("settings"), Overlay::Settings)];
        panels::split::<2>(ui, |ui, index| {
            if ui.plain(&dialogs[index].0).clicked() {
                page.navigator.open(dialogs[index].1);
            }
        });
        let other = Language::current().next();
        panels::split::<2>(ui, |ui, index| match index {
            0 if ui.plain(other.own_name()).clicked() => profile.speak(other),
            0 => {}
            _ => page.on(ui.plain(tr!("menu-quit")), AppExit::Success),
        });
    });
    page.deck(ui);
    title(ui.painter(), page.layout.deck);
}

/// The button that starts what was played last, with the fleet already placed.
fn play(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    let (level, rules) = (profile.settings.level, profile.settings.rules);
    if ui.hero(&tr!("menu-play"), 84.0).lead().clicked() {
        page.send(StartMatch(Against::Computer { level, rules }));
        page.send(PlayerIntent(Intent::Shuffle));
    }
    let name = if rules.preset().is_some() { rules.describe() } else { tr!("menu-own-rules") };
    let chosen = format!("{name} · {}", opponent_title_in(Mode::Solo(level), ""));
    let change = ui.tile(false, 48.0, &format!("{chosen}. {}", tr!("menu-solo")), |painter, area| {
        let room = area.width() - 16.0;
        painter.fitted(
            area.center() - egui::vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            &chosen,
            theme::bold(14.0),
            theme::TEXT,
            room,
        );
        painter.fitted(
            area.center() + egui::vec2(0.0, 11.0),
            Align2::CENTER_CENTER,
            &tr!("menu-solo"),
            theme::regular(12.0),
            theme::QUIET,
            room,
        );
    });
    if change.on_hover_text(explain_rules(rules).join("\n")).clicked() {
        page.navigator.go(Screen::SoloSetup);
    }
}

fn title(painter: &egui::Painter, sky: egui::Rect) {
    let (at, room) = (sky.center_top() + egui::vec2(0.0, sky.height() * 0.19), sky.width() - 80.0);
    let name = painter.shadowed(at, Align2::CENTER_CENTER, "BATALLA NAVAL", theme::loud(84.0), theme::ACCENT, room);
    painter.shadowed(
        name.center_bottom(),
        Align2::CENTER_TOP,
        &tr!("menu-tagline"),
        theme::regular(18.0),
        theme::TEXT,
        room,
    );
}

fn links<const N: usize>(ui: &mut Ui, page: &mut Page, links: [(String, Screen); N]) {
    panels::split::<N>(ui, |ui, index| {
        if ui.plain(&links[index].0).clicked() {
            page.navigator.go(links[index].1);
        }
    });
}
