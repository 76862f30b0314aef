//! The library: every recording, and the samples that come with the game.
//!
//! `match_list` holds the cards and rows that this screen shares with that of the player's record.

mod listing;
mod manage;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{self, Button, RichText, ScrollArea, Ui, vec2};

use super::dialogs::{Pick, Picked};
use super::match_list::{self, Row};
use crate::battle::{Level, Side};
use crate::career;
use crate::game::Watch;
use crate::game::character::Character;
use crate::game::messages::{Alert, Back, Open};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::faces::Mood;
use crate::game::widgets::{Controls, Icon, KeyboardFocus, Sizing, panels};
use crate::game::{Background, Overlay, Profile, Screen, Step, theme};
use crate::platform::IS_BROWSER;
use crate::replay_files::ReplayError;
use crate::replay_files::library::Entry;
use crate::sentences::battle::explain_rules;
use crate::storage::without_folders;
use crate::text::{clock, date, tr};
use listing::{Column, Listing, Sorting};
use manage::Chosen;

/// The size of the buttons beside a row, which rename and delete its file.
const BUTTON: egui::Vec2 = vec2(78.0, 25.0);
/// The share of the width that the card with the samples takes, and its limits.
const SIDE_SHARE: f32 = 0.25;
const NARROWEST_SIDE: f32 = 236.0;
const WIDEST_SIDE: f32 = 280.0;
/// The width of the dialog that a phone has in place of that card.
const DIALOG_WIDTH: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (gather_files, open).chain().before(Step::Act))
        .add_screen(Screen::Library, show)
        .add_plugins((manage::plugin, listing::plugin));
}

/// Asks to open each replay that was chosen in the file picker, and each file that was dropped on the window.
fn gather_files(
    mut picks: MessageReader<Picked>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opens: MessageWriter<Open>,
) {
    for picked in picks.read() {
        if picked.purpose == Pick::Replay {
            opens.write(Open(picked.path.clone()));
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opens.write(Open(path_buf.clone()));
        }
    }
}

fn open(
    mut opens: MessageReader<Open>,
    mut alerts: MessageWriter<Alert>,
    profile: Res<Profile>,
    live: Option<Res<Live>>,
    background: Res<Background>,
) {
    let Some(Open(path)) = opens.read().last() else { return };
    if is_playing(live.as_deref()) {
        alerts.write(Alert::Warning(tr!("library-busy")));
        return;
    }
    let path = path.clone();
    let combos = profile.combos.clone();
    background.queue(move || Watch::open(&path, &combos), watch_opened);
}

fn watch_opened(world: &mut World, opened: Result<Watch, ReplayError>) {
    match opened {
        // A match may have begun while the file was being read.
        Ok(_) if is_playing(world.get_resource()) => _ = world.write_message(Alert::Warning(tr!("library-busy"))),
        Ok(watch) => _ = world.write_message(watch),
        Err(error) => _ = world.write_message(Alert::problem(&error)),
    }
}

fn is_playing(live: Option<&Live>) -> bool {
    live.is_some_and(|live| live.state.ending.is_none())
}

fn show(mut page: Page, mut listing: ResMut<Listing>, profile: Res<Profile>) {
    if listing.entries.as_ref().is_some_and(Vec::is_empty) {
        return match_list::welcome(&mut page, &profile, tr!("library"), tr!("library-empty"), |ui, page| {
            samples(ui, page, &profile);
            page.on(ui.plain(tr!("library-open")), Pick::Replay);
        });
    }
    let ui = &mut page.window();
    let hint = if ui.is_touch() { tr!("touch-library-hint") } else { tr!("library-hint") };
    let area = match_list::frame(ui, &mut page, tr!("library"), hint);
    if listing.entries.is_none() {
        return;
    }
    if ui.is_phone() {
        return show_on_phone(ui, &mut page, area, &mut listing, &profile);
    }
    let divide = area.right() - (area.width() * SIDE_SHARE).clamp(NARROWEST_SIDE, WIDEST_SIDE);
    recordings(ui, &mut page, area.with_max_x(divide - match_list::GAP), &mut listing);
    panels::card(ui, "others", area.with_min_x(divide), |ui| {
        panels::scrolling(ui, |ui| other_files(ui, &mut page, &profile));
    });
}

/// The list has the whole width, and a button under it leads to the samples and other files.
fn show_on_phone(ui: &mut Ui, page: &mut Page, area: egui::Rect, listing: &mut Listing, profile: &Profile) {
    let button = area.with_min_y(area.bottom() - ui.button_height());
    recordings(ui, page, area.with_max_y(button.top() - theme::SPACING), listing);
    if panels::within(ui, "more", button).plain(tr!("library-more")).clicked() {
        page.navigator.open(Overlay::More);
    }
    if page.navigator.overlay() == Overlay::More {
        let content = |ui: &mut Ui| other_files(ui, page, profile);
        if panels::closable_dialog(ui, "other files", &tr!("library"), DIALOG_WIDTH, content) {
            page.send(Back);
        }
    }
}

fn recordings(ui: &mut Ui, page: &mut Page, area: egui::Rect, listing: &mut Listing) {
    match_list::card(ui, "recordings", area, |ui| {
        sorting(ui, listing);
        let entries = listing.entries.as_deref().unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, match_list::ROW_HEIGHT, entries.len(), |ui, rows| {
            for entry in &entries[rows] {
                ui.push_id(&entry.path, |ui| recording(ui, page, entry));
            }
        });
    });
}

fn other_files(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    page.on(ui.primary(tr!("library-open")), Pick::Replay);
    if !IS_BROWSER && ui.plain(tr!("library-copy-folder")).clicked() {
        ui.ctx().copy_text(profile.folders.recordings().to_string_lossy().into_owned());
        page.send(Alert::Info(tr!("library-folder-copied")));
    }
    samples(ui, page, profile);
}

fn samples(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    ui.caption(&tr!("library-samples"));
    let normal = Character::Computer(Level::NORMAL.face());
    let easy = Character::Computer(Level::EASY.face());
    let samples = [
        (normal, tr!("sample-arcade"), tr!("sample-arcade-detail"), listing::SAMPLE_ARCADE),
        (easy, tr!("sample-match"), tr!("sample-match-detail"), listing::SAMPLE_MATCH),
        (Character::Sailor, tr!("sample-combo"), tr!("sample-combo-detail"), listing::SAMPLE_COMBO),
    ];
    for (face, name, detail, bytes) in samples {
        if Row::new(face, name, detail).show(ui, false).clicked() {
            page.send(listing::sample(bytes, &profile.combos));
        }
    }
}

/// A button for each column to sort by. A click on the one in use reverses the order.
fn sorting(ui: &mut Ui, listing: &mut Listing) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.is_phone() {
            ui.spacing_mut().button_padding.x = 6.0;
        }
        for column in Column::ALL {
            let Sorting { column: sorted, is_backwards } = listing.sorting;
            let mut title = column.title();
            if column == sorted {
                title.push(if is_backwards { '↑' } else { '↓' });
            }
            if ui.toggle(column == sorted, title).clicked() {
                listing.sort_by(column);
            }
        }
    });
}

fn recording(ui: &mut Ui, page: &mut Page, entry: &Entry) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        // One button leads to all the others where they would not fit: at a finger's size, or with one to download.
        let has_one_button = ui.has_large_controls() || IS_BROWSER;
        let beside = if has_one_button { ui.button_height() } else { BUTTON.x };
        let size = vec2(ui.available_width() - beside - 4.0, match_list::ROW_HEIGHT);
        let row = ui.allocate_ui(size, |ui| row_of(entry).show(ui, false)).inner;
        page.on(row.default_focus().on_hover_ui(|ui| _ = ui.label(about(entry))), Open(entry.path.clone()));
        if has_one_button {
            if ui.icon(Icon::Dots, tr!("more")).clicked() {
                page.commands.insert_resource(Chosen::new(entry, &row_of(entry)));
                page.navigator.open(Overlay::Recording);
            }
            return;
        }
        ui.vertical(|ui| {
            ui.spacing_mut().button_padding = vec2(4.0, 2.0);
            for (name, overlay) in [(tr!("rename"), Overlay::Rename), (tr!("delete"), Overlay::Delete)] {
                let button = Button::new(RichText::new(name).size(12.0).color(theme::QUIET));
                if ui.add_sized(BUTTON, button).clicked() {
                    page.commands.insert_resource(Chosen::new(entry, &row_of(entry)));
                    page.navigator.open(overlay);
                }
            }
        });
    });
}

/// The row for a file. A match is titled with its opponent, unless the player has named the file.
fn row_of(entry: &Entry) -> Row {
    let name = listing::name(entry);
    let is_named = !listing::is_automatic(&name);
    let footnote = match_list::when(entry.date);
    let Ok(summary) = &entry.summary else {
        return Row { mood: Mood::Hurt, footnote, ..Row::new(Character::Sailor, name, tr!("library-bad")) };
    };
    let Some(battle) = &summary.battle else {
        let mut detail = tr!("library-presses", presses = summary.presses);
        if summary.combos > 0 {
            detail += &format!(" · {}", tr!("library-combos", combos = summary.combos));
        }
        let title = if is_named { name } else { tr!("library-keys") };
        return Row { result: clock(summary.duration), footnote, ..Row::new(Character::Sailor, title, detail) };
    };

    let detail = match_list::rules_and_turns(battle.rules, battle.turns);
    let face = Character::of(Side::Opponent, battle.mode);
    let row = if is_named {
        Row::new(face, name, format!("{} · {detail}", battle.opponent_title()))
    } else {
        Row::new(face, battle.opponent_title(), detail)
    };
    // A practice match does not count as the player's own, so it shows no win or loss.
    let row = if career::is_practice(&entry.path) {
        Row { result: tr!("library-practice"), result_colour: theme::QUIET, ..row }
    } else {
        row.with_outcome(battle.outcome)
    };
    Row { footnote, rules: Some(battle.rules), ..row }
}

/// The tooltip of a row, with the details that the row has no room for.
fn about(entry: &Entry) -> String {
    let mut lines = vec![listing::name(entry), date(entry.date)];
    match &entry.summary {
        Err(error) => lines.push(without_folders(error)),
        Ok(summary) => {
            lines.push(tr!("library-combos", combos = summary.combos));
            lines.extend(entry.battle().into_iter().flat_map(|battle| explain_rules(battle.rules)));
        }
    }
    lines.join("\n")
}
