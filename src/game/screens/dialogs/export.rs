//! Exports the replay in the theatre as a GIF, on another thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::ProgressBar;

use crate::Millis;
use crate::game::background::Background;
use crate::game::export::{ExportError, Subject, export};
use crate::game::idle::Waker;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::playback::Playback;
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Profile, theme};
use crate::storage::{self, Existing};
use crate::text::{clock, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Export), begin)
        .add_systems(OnExit(Overlay::Export), |mut commands: Commands| commands.remove_resource::<Exporting>())
        .add_dialog(Overlay::Export, show);
}

/// Dropping it cancels the export.
#[derive(Resource)]
struct Exporting {
    path: PathBuf,
    stretch: Option<(Millis, Millis)>,
    percent: Arc<AtomicUsize>,
    result: Option<Result<(), ExportError>>,
    _task: Task<()>,
}

fn begin(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    profile: Res<Profile>,
    waker: Res<Waker>,
    background: Res<Background>,
) {
    playback.playing = false;
    let beside = playback.source.path.clone().unwrap_or_else(|| profile.folders.recordings().join("bnv2"));
    let path = storage::vacant(&beside.with_extension("gif"));
    let percent = Arc::<AtomicUsize>::default();
    let subject = match (playback.source.replay.clone(), playback.repeat) {
        (replay, Some((start, Some(end)))) => Subject { replay, slowed: playback.slowed, stretch: Some((start, end)) },
        (replay, _) => replay.into(),
    };
    let stretch = subject.stretch;
    let (target, gauge, wake) = (path.clone(), Arc::downgrade(&percent), waker.callback());
    let report = move |done: usize, total: usize| {
        let gauge = gauge.upgrade();
        if gauge.as_ref().is_some_and(|gauge| gauge.swap(100 * done / total, Relaxed) != 100 * done / total) {
            wake();
        }
        gauge.is_some()
    };
    let work = move || {
        storage::make_parent(&target).map_err(ExportError::File)?;
        export(&subject, &target, Existing::Keep, report)
    };
    let _task = background.run(work, |exporting: &mut Exporting, result| exporting.result = Some(result));
    commands.insert_resource(Exporting { path, stretch, percent, result: None, _task });
}

fn show(mut page: Page, exporting: If<Res<Exporting>>) {
    let Exporting { path, stretch, percent, result, .. } = &**exporting;
    panels::dialog(&page.context(), &tr!("export"), 460.0, |ui| {
        if let Some((start, end)) = *stretch {
            ui.note(tr!("export-loop", start = clock(start), end = clock(end)));
        }
        match result {
            None => {
                _ = ui.add(
                    ProgressBar::new(percent.load(Relaxed) as f32 / 100.0).fill(theme::ACCENT).desired_height(12.0),
                )
            }
            Some(Ok(())) => ui.paragraph(tr!("export-done"), theme::GOOD),
            Some(Err(error)) => ui.paragraph(storage::by_name(error), theme::ALARM),
        }
        ui.path(path);
        page.on(if result.is_some() { ui.primary(tr!("close")) } else { ui.plain(tr!("cancel")) }.lead(), Back);
    });
}
