//! The plot of the player's accuracy over the last matches.

use std::cmp::Reverse;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{Sense, Ui};
use egui_plot::{Line, Plot, Points};

use crate::battle::Match;
use crate::computer::Review;
use crate::game::background::Background;
use crate::game::theme;
use crate::game::widgets::Controls;
use crate::keys::ComboBook;
use crate::replay::{self, library::Entry};
use crate::text::tr;

const MATCHES: usize = 40;
/// A match that was left sooner than this says nothing of the player.
const LEAST_SHOTS: usize = 5;

/// A match by its date, its length and its shots. It stays the same when its file is renamed.
type Identity = (i64, u64, usize);

/// Matches are reviewed one at a time, and only while the plot is on screen.
#[derive(Resource, Default)]
pub struct Progress {
    known: HashMap<Identity, Option<f64>>,
    pending: Option<Task<()>>,
}

impl Progress {
    pub fn show(&mut self, ui: &mut Ui, entries: &[Entry], background: &Background) {
        let mut matches: Vec<(Identity, &Entry)> =
            entries.iter().filter_map(|entry| Some((identity(entry)?, entry))).collect();
        matches.sort_unstable_by_key(|(identity, _)| Reverse(*identity));
        matches.truncate(MATCHES);
        self.review_next(&matches, background);

        let accuracies = matches.iter().rev().filter_map(|(identity, _)| *self.known.get(identity)?);
        let points: Vec<[f64; 2]> = accuracies.enumerate().map(|(i, accuracy)| [i as f64 + 1.0, accuracy]).collect();
        ui.caption(&tr!("progress"));
        let Some(&[_, latest]) = points.last() else { return ui.note(tr!("progress-none")) };
        let plot = Plot::new("progress").height(170.0).show_axes([false, true]).show_grid([false, true]);
        let fixed = plot
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .show_x(false)
            .show_y(false);
        fixed.sense(Sense::hover()).include_y(0.0).include_y(100.0).show(ui, |plot| {
            plot.line(Line::new("", points.clone()).color(theme::ACCENT).width(1.5));
            plot.points(Points::new("", points.clone()).color(theme::ACCENT).radius(3.0));
        });
        ui.note(tr!("progress-latest", latest = latest.round(), count = points.len()));
    }

    fn review_next(&mut self, matches: &[(Identity, &Entry)], background: &Background) {
        let unknown = matches.iter().find(|(identity, _)| !self.known.contains_key(identity));
        let (None, Some(&(identity, entry))) = (&self.pending, unknown) else { return };
        let path = entry.path.clone();
        let review = move || {
            let opened = replay::open(&path, &ComboBook::built_in()).ok()?;
            Some(Review::of(&Match::after(&opened.replay.events)).accuracy)
        };
        self.pending = Some(background.run(review, move |progress: &mut Self, accuracy| {
            progress.known.insert(identity, accuracy);
            progress.pending = None;
        }));
    }
}

fn identity(entry: &Entry) -> Option<Identity> {
    let summary = entry.summary.as_ref().ok()?;
    summary
        .battle
        .as_ref()
        .filter(|battle| battle.shots >= LEAST_SHOTS)
        .map(|battle| (entry.date, summary.duration, battle.shots))
}
