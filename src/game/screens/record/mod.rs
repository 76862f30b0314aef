//! The player's record: a list of opponents, and beside it the matches against the one that is chosen.

mod group;
mod memory;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::Ui;

use super::match_list::{self, Row};
use crate::battle::Level;
use crate::career::{Record, Repair, rival};
use crate::game::background::Background;
use crate::game::character::Character;
use crate::game::messages::Alert;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::Heading;
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, panels};
use crate::game::{Profile, Screen, theme};
use crate::sentences::Describe;
use crate::session;
use crate::storage::{Folders, without_folders};
use crate::text::tr;
use group::{Group, Kind};
use memory::Memory;

/// The list's share of the cards' width, and the most that it takes.
const LIST_SHARE: f32 = 0.38;
const WIDEST_LIST: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<RecordPage>()
        .add_systems(OnEnter(Screen::Record), start_reading)
        .add_systems(OnExit(Screen::Record), forget_what_was_read)
        .add_systems(Update, complete_trends.run_if(in_state(Screen::Record)))
        .add_screen(Screen::Record, show);
}

#[derive(Resource, Default)]
struct RecordPage {
    /// There are none until the files have been read.
    contents: Option<Contents>,
    /// What is chosen in the list. It outlasts a visit to the theatre.
    chosen: Chosen,
    /// A phone shows either the list or what is chosen in it. This says that it is the second.
    is_chosen_open: bool,
    /// The record as it was read, until `complete_trends` takes it to review the matches that lack a score.
    unreviewed: Option<Record>,
    /// Files that were found damaged, until the player has been told of them.
    repairs: Vec<Repair>,
    /// The reading or reviewing that is under way. Dropping it discards the result.
    task: Option<Task<()>>,
}

struct Contents {
    /// The groups, starting with that of all matches, or why the record cannot be read. It is empty if no match has
    /// been played.
    groups: Result<Vec<Group>, String>,
    memory: Memory,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Chosen {
    /// The group with this index.
    Group(usize),
    /// What the rival has learnt of the player.
    Memory,
}

impl Default for Chosen {
    fn default() -> Self {
        Self::Group(0)
    }
}

fn start_reading(mut state: ResMut<RecordPage>, profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    let store = |state: &mut RecordPage, read: RecordPage| {
        *state = RecordPage { chosen: state.chosen, is_chosen_open: state.is_chosen_open, ..read }
    };
    state.task = Some(background.run(move || read(&folders), store));
}

fn read(folders: &Folders) -> RecordPage {
    let mut repairs = Vec::new();
    // First adds to the record any match that ended without being counted, as after a crash.
    session::count_unrecorded_results(folders, &mut repairs);
    let record = Record::read(folders, &mut repairs);
    let groups = record.as_ref().map(Group::all).map_err(without_folders);
    let memory = Memory::new(rival::habits(folders, &mut repairs));
    RecordPage { contents: Some(Contents { groups, memory }), unreviewed: record.ok(), repairs, ..default() }
}

/// Reviews the recent matches that have no score yet, for the plots of the player's trend. That may take seconds, so
/// the page is shown without them first.
fn complete_trends(mut state: ResMut<RecordPage>, profile: Res<Profile>, background: Res<Background>) {
    let Some(mut record) = state.unreviewed.take() else { return };
    let folders = profile.folders.clone();
    let review = async move {
        let mut repairs = Vec::new();
        record.complete_trends(&folders, &mut repairs).await;
        (Group::all(&record), repairs)
    };
    state.task = Some(background.run_async(review, |state: &mut RecordPage, (groups, repairs)| {
        state.repairs.extend(repairs);
        if let Some(contents) = &mut state.contents {
            contents.groups = Ok(groups);
        }
    }));
}

/// Empties the rival's memory, on the disk and then on the page.
fn forget_memory(profile: Res<Profile>, background: Res<Background>) {
    let folders = profile.folders.clone();
    background.queue(
        move || rival::forget(&folders),
        |world, forgotten| match forgotten {
            Ok(()) => {
                if let Some(contents) = &mut world.resource_mut::<RecordPage>().contents {
                    contents.memory = Memory::new(Ok(default()));
                }
            }
            Err(error) => _ = world.write_message(Alert::problem(&error)),
        },
    );
}

fn forget_what_was_read(mut state: ResMut<RecordPage>) {
    *state = RecordPage { chosen: state.chosen, is_chosen_open: state.is_chosen_open, ..default() };
}

fn show(mut page: Page, mut state: ResMut<RecordPage>, profile: Res<Profile>) {
    let RecordPage { contents, chosen, is_chosen_open, repairs, .. } = &mut *state;
    for repair in repairs.drain(..) {
        page.send(Alert::warning(&repair));
    }
    if let Some(Contents { groups: Ok(groups), memory }) = contents
        && groups.is_empty()
        && memory.is_empty()
    {
        return welcome(&mut page, &profile);
    }

    let ui = &mut page.window();
    let area = if ui.is_phone() && *is_chosen_open {
        let heading = Heading::new("Batalla Naval", tr!("record-title"), tr!("record-hint"));
        *is_chosen_open = !panels::top(ui, &heading, Some(tr!("back")));
        match_list::room_on_the_sea(ui, &mut page)
    } else {
        match_list::frame(ui, &mut page, tr!("record-title"), tr!("record-hint"))
    };
    let Some(Contents { groups, memory }) = contents else { return };
    let listed = groups.as_deref().unwrap_or_default();
    if groups.is_ok() && matches!(*chosen, Chosen::Group(index) if index >= listed.len()) {
        *chosen = if listed.is_empty() { Chosen::Memory } else { Chosen::Group(0) };
    }

    let divide = area.left() + (area.width() * LIST_SHARE).min(WIDEST_LIST);
    let (list_area, chosen_area) =
        if ui.is_phone() { (area, area) } else { (area.with_max_x(divide), area.with_min_x(divide + match_list::GAP)) };
    if !ui.is_phone() || !*is_chosen_open {
        match_list::card(ui, "opponents", list_area, |ui| {
            panels::scrolling(ui, |ui| {
                if let Some(clicked) = list(ui, listed, memory, *chosen) {
                    *chosen = clicked;
                    *is_chosen_open = true;
                }
            });
        });
        if ui.is_phone() {
            return;
        }
    }
    match_list::card(ui, "chosen", chosen_area, |ui| match (*chosen, &*groups) {
        (Chosen::Memory, _) => panels::scrolling(ui, |ui| memory.show(ui, &mut page, &profile)),
        (Chosen::Group(index), Ok(groups)) => _ = ui.push_id(index, |ui| groups[index].show(ui, &mut page)),
        (Chosen::Group(_), Err(error)) => ui.paragraph(error, theme::ALARM),
    });
}

/// Lists the groups and the rival's memory, and gives the one that was clicked.
fn list(ui: &mut Ui, groups: &[Group], memory: &Memory, chosen: Chosen) -> Option<Chosen> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut section = Kind::Everything;
    for (index, group) in groups.iter().enumerate() {
        if group.kind != section {
            section = group.kind;
            ui.caption(&if section == Kind::Friend { tr!("record-friends") } else { tr!("setup-solo") });
        }
        if group.row().show(ui, chosen == Chosen::Group(index)).default_focus().clicked() {
            clicked = Some(Chosen::Group(index));
        }
    }
    ui.caption(&Level::RIVAL.describe());
    let row = Row::new(Character::Computer(Level::RIVAL.face()), tr!("record-memory"), memory.summary());
    if row.show(ui, chosen == Chosen::Memory).default_focus().clicked() {
        clicked = Some(Chosen::Memory);
    }
    clicked
}

/// The screen while the record is empty. It offers opponents to play.
fn welcome(page: &mut Page, profile: &Profile) {
    match_list::welcome(page, profile, tr!("record-title"), tr!("record-welcome"), |ui, page| {
        ui.caption(&tr!("record-to-beat"));
        ui.spacing_mut().item_spacing.y = 4.0;
        for &level in Level::all().iter().filter(|level| !level.learns_habits()) {
            let taunt = tr!("level-challenge", level = level.id());
            if Row::new(Character::Computer(level.face()), level.describe(), taunt).show(ui, false).clicked() {
                page.start_with_random_fleet(session::Against::Computer { level, rules: profile.settings.rules });
            }
        }
        let friend = Row::new(Character::Friend, tr!("record-a-friend"), tr!("record-challenger-friend"));
        if friend.show(ui, false).clicked() {
            page.navigator.go(Screen::HostSetup);
        }
        ui.add_space(8.0);
    });
}
