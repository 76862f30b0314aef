//! The library: every recording, and the samples that come with the game.

mod listing;
mod manage;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{self, Color32, ScrollArea, Ui};

use super::dialogs::{Pick, Picked};
use crate::battle::Outcome;
use crate::game::Watch;
use crate::game::messages::{Alert, Back, Open};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::{Controls, Lead};
use crate::game::{Overlay, Profile, Screen, Step, theme};
use crate::replay::library::Entry;
use crate::storage::shown;
use crate::text::{date, tr};
use listing::{Column, Listing};
use manage::Chosen;

const ROW: f32 = 32.0;
/// The room beside each row for its two buttons.
const BUTTONS: f32 = 158.0;
/// Each column's share of a row.
const SHARES: [f32; 5] = [0.21, 0.3, 0.245, 0.145, 0.1];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (gather_files, open).chain().before(Step::Act))
        .add_screen(Screen::Library, show)
        .add_plugins((manage::plugin, listing::plugin));
}

fn gather_files(
    mut picks: MessageReader<Picked>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opens: MessageWriter<Open>,
) {
    opens.write_batch(picks.read().filter(|it| it.purpose == Pick::Replay).map(|it| Open(it.path.clone())));
    opens.write_batch(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Open(path_buf.clone())),
        _ => None,
    }));
}

fn open(mut opens: MessageReader<Open>, mut commands: Commands, profile: Res<Profile>, live: Option<Res<Live>>) {
    let Some(Open(path)) = opens.read().last() else { return };
    if live.is_some_and(|live| live.state.ending.is_none()) {
        commands.write_message(Alert::Warning(tr!("library-busy")));
        return;
    }
    match Watch::open(path, &profile.combos) {
        Ok(watch) => commands.write_message(watch),
        Err(error) => commands.write_message(Alert::Problem(error.to_string())),
    };
}

fn show(mut page: Page, mut listing: ResMut<Listing>, profile: Res<Profile>) {
    let ui = &mut page.window();
    if panels::top(ui, &Heading::new("Batalla Naval", (tr!("library"), tr!("library-hint"))), Some(tr!("menu"))) {
        page.send(Back);
    }
    panels::side(ui, |ui| {
        panels::scrolling(ui, |ui| {
            let open = ui.primary(tr!("library-open"));
            page.on(if matches!(listing.entries.as_deref(), Some([])) { open.lead() } else { open }, Pick::Replay);
            ui.caption(&tr!("library-samples"));
            for (name, bytes) in [
                (tr!("sample-arcade"), listing::SAMPLE_ARCADE),
                (tr!("sample-match"), listing::SAMPLE_MATCH),
                (tr!("sample-combo"), listing::SAMPLE_COMBO),
            ] {
                if ui.plain(name).clicked() {
                    page.send(listing::sample(bytes, &profile.combos));
                }
            }
            ui.caption(&tr!("library-folder"));
            ui.path(&profile.folders.recordings());
        });
    });
    panels::middle(ui, |ui| {
        header(ui, &mut listing);
        match listing.entries.as_deref() {
            None => ui.note(tr!("library-reading")),
            Some([]) => ui.placeholder(tr!("library-empty")),
            Some(entries) => {
                ui.spacing_mut().item_spacing.y = 2.0;
                ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, entries.len(), |ui, rows| {
                    for entry in &entries[rows] {
                        ui.push_id(&entry.path, |ui| row(ui, &mut page, entry));
                    }
                });
            }
        }
    });
}

fn header(ui: &mut Ui, listing: &mut Listing) {
    let width = ui.available_width() - BUTTONS - 14.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (column, share) in Column::ALL.into_iter().zip(SHARES) {
            let (ink, arrow) = match listing.order {
                (sorted, backwards) if sorted == column => (theme::ACCENT, if backwards { "↑" } else { "↓" }),
                _ => (theme::QUIET, ""),
            };
            let title = ui.allocate_ui(egui::vec2(width * share, ROW), |ui| {
                ui.row(false, &[(&(column.title() + arrow), ink, 1.6)])
            });
            if title.inner.clicked() {
                listing.sort_by(column);
            }
        }
    });
    ui.separator();
}

fn row(ui: &mut Ui, page: &mut Page, entry: &Entry) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let cells = cells(entry);
        let cells: Vec<_> = cells.iter().zip(SHARES).map(|((text, ink), share)| (&**text, *ink, share)).collect();
        let line = ui.allocate_ui(egui::vec2(ui.available_width() - BUTTONS, ROW), |ui| ui.row(false, &cells)).inner;
        let about = entry.summary.as_ref().map_or_else(ToString::to_string, |_| shown(&entry.path));
        page.on(line.lead().on_hover_text(about), Open(entry.path.clone()));
        for (name, overlay) in [(tr!("rename"), Overlay::Rename), (tr!("delete"), Overlay::Delete)] {
            if ui.plain(name).clicked() {
                page.commands.insert_resource(Chosen::new(entry));
                page.navigator.open(overlay);
            }
        }
    });
}

fn cells(entry: &Entry) -> Vec<(String, Color32)> {
    let mut cells = vec![(date(entry.date), theme::QUIET), (listing::name(entry), theme::TEXT)];
    let Ok(summary) = &entry.summary else {
        cells.push((tr!("library-bad"), theme::ALARM));
        return cells;
    };
    cells.extend(match &summary.battle {
        Some(battle) => {
            let ink = match battle.outcome {
                Outcome::Won => theme::GOOD,
                Outcome::Lost => theme::ALARM,
                Outcome::Draw | Outcome::Unfinished => theme::QUIET,
            };
            [(battle.opponent_title(), theme::TEXT), (battle.outcome.to_string(), ink)]
        }
        None => [(tr!("library-keys", presses = summary.presses), theme::QUIET), default()],
    });
    let combos = if summary.combos > 0 { summary.combos.to_string() } else { String::new() };
    cells.push((combos, theme::ACCENT));
    cells
}
