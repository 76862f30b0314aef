//! The main menu, and the forms that start a match.

mod classic;
mod form;
mod online;
mod solo;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{RichText, Ui};

use crate::battle::Match;
use crate::game::background::Background;
use crate::game::messages::StartMatch;
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Profile, Screen, Stage, Step, theme};
use crate::keys::ComboBook;
use crate::replay;
use crate::session::{self, Against};
use crate::text::{Language, date, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, clear_deck.in_set(Step::Drive).run_if(state_changed::<Screen>))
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
        .add_plugins((classic::plugin, online::plugin, solo::plugin));
}

/// The recording of a match that can be continued: its path, its date and how it stands.
#[derive(Resource)]
struct Unfinished {
    /// The outer option is whether the search is over.
    found: Option<Option<(PathBuf, i64, Match)>>,
    _task: Task<()>,
}

fn clear_deck(screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if !screen.is_theatre() && !matches!(**screen, Screen::Battle | Screen::Dojo) {
        stage.clear();
    }
}

fn look_for_unfinished(mut commands: Commands, profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    let search = move || {
        let path = session::unfinished(&folders)?;
        let replay = replay::open(&path, &ComboBook::built_in()).ok()?.replay;
        Some((path, replay.date.unwrap_or_default(), Match::after(&replay.events)))
    };
    let _task = background.run(search, |unfinished: &mut Unfinished, found| unfinished.found = Some(found));
    commands.insert_resource(Unfinished { found: None, _task });
}

fn show(mut page: Page, mut profile: ResMut<Profile>, unfinished: Option<Res<Unfinished>>) {
    let found = unfinished.as_ref().and_then(|it| it.found.as_ref());
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space((ui.ctx().viewport_rect().height() - 520.0).max(0.0) / 2.5);
        ui.label(RichText::new("BATALLA NAVAL").font(theme::loud(36.0)).color(theme::ACCENT));
        ui.label(RichText::new(tr!("menu-tagline")).size(13.0).color(theme::QUIET));
        ui.caption(&tr!("menu-play"));
        let solo = match found {
            Some(Some((path, began, state))) => {
                page.on(ui.primary(tr!("menu-continue")).lead(), StartMatch(Against::Resume(path.clone())));
                ui.note(format!("{} · {}", state.opponent_title(), date(*began)));
                ui.plain(tr!("menu-solo"))
            }
            Some(None) => ui.primary(tr!("menu-solo")).lead(),
            None => ui.primary(tr!("menu-solo")),
        };
        if solo.clicked() {
            page.navigator.go(Screen::SoloSetup);
        }
        links(ui, &mut page, [(tr!("menu-host"), Screen::HostSetup), (tr!("menu-join"), Screen::Join)]);
        links(ui, &mut page, [(tr!("menu-classic"), Screen::ClassicSetup)]);
        ui.caption(&tr!("menu-watch"));
        links(ui, &mut page, [(tr!("library"), Screen::Library), (tr!("dojo"), Screen::Dojo)]);
        links(ui, &mut page, [(tr!("generator"), Screen::Generator)]);
        ui.add_space(14.0);
        let dialogs = [(tr!("help"), Overlay::Help), (tr!("settings"), Overlay::Settings)];
        panels::split::<2>(ui, |ui, index| {
            if ui.plain(&dialogs[index].0).clicked() {
                page.navigator.open(dialogs[index].1);
            }
        });
        let other = if Language::current() == Language::Es { Language::En } else { Language::Es };
        panels::split::<2>(ui, |ui, index| match index {
            0 if ui.plain(other.endonym()).clicked() => profile.speak(other),
            0 => {}
            _ => page.on(ui.plain(tr!("menu-quit")), AppExit::Success),
        });
    });
    page.deck(ui);
}

fn links<const N: usize>(ui: &mut Ui, page: &mut Page, links: [(String, Screen); N]) {
    panels::split::<N>(ui, |ui, index| {
        if ui.plain(&links[index].0).clicked() {
            page.navigator.go(links[index].1);
        }
    });
}
