//! Asks what to save of the replay in the theatre, and makes a GIF of it in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{self, Align2, ProgressBar, Ui};

use crate::game::export::{ExportError, Exporter, Part, SavedGif, Subject};
use crate::game::idle::Waker;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::playback::{Loop, Playback};
use crate::game::widgets::{Controls, Fit, KeyboardFocus, Steady, panels};
use crate::game::{Overlay, Profile, theme};
use crate::sentences::Describe;
use crate::storage;
use crate::text::{clock, decimal, tr};

const WIDTH: f32 = 460.0;
const OFFER_HEIGHT: f32 = 54.0;
const OFFER_PADDING: f32 = 14.0;
const BYTES_IN_A_MEGABYTE: f64 = 1e6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Export), pause)
        .add_systems(OnExit(Overlay::Export), cancel)
        .add_dialog(Overlay::Export, show);
}

/// An export that is under way or has ended. Dropping it cancels the work.
#[derive(Resource)]
struct Exporting {
    percent: Arc<AtomicUsize>,
    result: Option<Result<SavedGif, ExportError>>,
    _task: Task<()>,
}

/// A part of the replay that the dialog offers to save, with the words on its button.
struct Offer {
    title: String,
    detail: String,
    part: Part,
}

fn pause(mut playback: ResMut<Playback>) {
    playback.playing = false;
}

fn cancel(mut commands: Commands) {
    commands.remove_resource::<Exporting>();
}

fn show(
    mut page: Page,
    playback: If<Res<Playback>>,
    exporting: Option<Res<Exporting>>,
    profile: Res<Profile>,
    waker: Res<Waker>,
    exporter: Exporter,
) {
    panels::dialog(&page.context(), "export", &tr!("export"), WIDTH, |ui| {
        if let Some(exporting) = &exporting {
            return progress(ui, &mut page, exporting);
        }
        if let Some(part) = ui.changing(|ui| ask(ui, &playback)) {
            page.commands.insert_resource(begin(part, &playback, &profile, &waker, &exporter));
            ui.ctx().request_repaint();
        }
        page.on(ui.plain(tr!("back")), Back);
    });
}

/// Shows a button for each offer, and gives the part that was clicked. Enter takes the first.
fn ask(ui: &mut Ui, playback: &Playback) -> Option<Part> {
    ui.note(tr!("export-question"));
    let mut chosen = None;
    for (index, offer) in offers(playback).into_iter().enumerate() {
        let name = format!("{}. {}", offer.title, offer.detail);
        let mut button = ui.tile(false, OFFER_HEIGHT, &name, |painter, area| {
            let text = area.shrink2(egui::vec2(OFFER_PADDING, OFFER_PADDING / 2.0));
            let width = text.width();
            painter.fitted(text.left_top(), Align2::LEFT_TOP, &offer.title, theme::bold(15.0), theme::TEXT, width);
            let font = theme::regular(13.0);
            painter.fitted(text.left_bottom(), Align2::LEFT_BOTTOM, &offer.detail, font, theme::QUIET, width);
        });
        if index == 0 {
            button = button.default_focus();
        }
        if button.clicked() {
            chosen = Some(offer.part);
        }
    }
    chosen
}

fn offers(playback: &Playback) -> Vec<Offer> {
    let mut offers = Vec::new();
    if let Loop::Between(start, end) = playback.repeat {
        let detail = tr!("export-loop-detail", start = clock(start), end = clock(end));
        offers.push(Offer { title: tr!("export-loop"), detail, part: Part::Loop { start, end } });
    }
    if let Some(moment) = playback.review.as_ref().and_then(|review| review.moment.as_ref()) {
        let detail = tr!("export-best-detail", what = moment.describe());
        offers.push(Offer { title: tr!("export-best"), detail, part: Part::clip_of(moment) });
    }
    let this_moment = Offer {
        title: tr!("export-here"),
        detail: tr!("export-here-detail", time = clock(playback.now())),
        part: Part::clip_at(playback.now(), playback.length()),
    };
    let whole = Offer {
        title: tr!("export-whole"),
        detail: tr!("export-whole-detail", length = clock(playback.length())),
        part: Part::Whole,
    };
    // A file of keys alone is usually one short combo, so the whole of it is offered first.
    offers.extend(if playback.is_match() { [this_moment, whole] } else { [whole, this_moment] });
    offers
}

fn begin(part: Part, playback: &Playback, profile: &Profile, waker: &Waker, exporter: &Exporter) -> Exporting {
    let mut subject = Subject::whole(playback.source.replay.clone(), profile.settings.letters);
    if part != Part::Whole {
        // Its times are those of the replay as the theatre shows it.
        subject.slowed = playback.slowed;
        subject.part = part;
    }
    // The GIF is named after the replay's file and saved beside it, or else in the library.
    let beside = playback.source.path.clone().unwrap_or_else(|| profile.folders.recordings().join("bnv2"));

    // The work holds only a weak reference to this, which is how it learns that the dialog has been closed.
    let percent = Arc::<AtomicUsize>::default();
    let gauge = Arc::downgrade(&percent);
    let wake = waker.callback();
    // The export calls this with its progress, and stops if it returns false.
    let report = move |done: usize, total: usize| {
        let Some(gauge) = gauge.upgrade() else { return false };
        let percent = 100 * done / total;
        if gauge.swap(percent, Relaxed) != percent {
            wake();
        }
        true
    };
    let store = |exporting: &mut Exporting, result| exporting.result = Some(result);
    let _task = exporter.start(subject, beside.with_extension("gif"), report, store);
    Exporting { percent, result: None, _task }
}

fn progress(ui: &mut Ui, page: &mut Page, exporting: &Exporting) {
    match &exporting.result {
        None => {
            let share = exporting.percent.load(Relaxed) as f32 / 100.0;
            ui.add(ProgressBar::new(share).fill(theme::ACCENT).desired_height(12.0));
        }
        Some(Ok(SavedGif { path, bytes })) => {
            // It is rounded down, so that a clip that is just under its size limit is not shown as reaching it.
            let megabytes = (10.0 * *bytes as f64 / BYTES_IN_A_MEGABYTE).floor().max(1.0) / 10.0;
            ui.paragraph(tr!("export-saved", megabytes = decimal(megabytes, 1)), theme::GOOD);
            ui.path(path);
        }
        Some(Err(error)) => ui.paragraph(storage::without_folders(error), theme::ALARM),
    }
    let button = if exporting.result.is_some() { ui.primary(tr!("close")) } else { ui.plain(tr!("cancel")) };
    page.on(button.default_focus(), Back);
}
