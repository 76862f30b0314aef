//! The cards of the review: the summary and the list of decisions, side by side or as two tabs.

use bevy_egui::egui::{Rect, Ui};

use super::decisions::DecisionList;
use super::summary;
use crate::computer::MatchReview;
use crate::game::page::Page;
use crate::game::playback::Playback;
use crate::game::widgets::{Controls, panels};
use crate::text::tr;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Summary,
    Decisions,
}

#[derive(Default)]
pub struct ReviewCards {
    tab: Tab,
    /// The decision that the replay was paused before in the last frame, if any.
    paused_before: Option<usize>,
    list: DecisionList,
}

impl ReviewCards {
    /// The summary goes in `area`. The list has the second column if there is one, and else shares that area.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page, playback: &Playback, area: Rect, second_column: Option<Rect>) {
        let review = match finished_review(playback) {
            Ok(review) => review,
            Err(why_not) => {
                panels::card(ui, "summary", area, |ui| ui.note(why_not));
                return;
            }
        };
        if let Some(column) = second_column {
            panels::card(ui, "summary", area, |ui| summary::show(ui, review));
            panels::card(ui, "decisions", column, |ui| self.list.show(ui, page, playback, &review.player));
            return;
        }
        panels::card(ui, "tabs", area, |ui| self.tabs(ui, page, playback, review));
    }

    /// Fills `ui` with the two tabs.
    pub fn show_in_dialog(&mut self, ui: &mut Ui, page: &mut Page, playback: &Playback) {
        match finished_review(playback) {
            Ok(review) => self.tabs(ui, page, playback, review),
            Err(why_not) => ui.note(why_not),
        }
    }

    fn tabs(&mut self, ui: &mut Ui, page: &mut Page, playback: &Playback, review: &MatchReview) {
        self.follow_the_playhead(playback);
        ui.spacing_mut().item_spacing = [4.0, 4.0].into();
        ui.choice(&mut self.tab, &[Tab::Summary, Tab::Decisions], |tab| match tab {
            Tab::Summary => tr!("review-tab-summary"),
            Tab::Decisions => tr!("review-tab-decisions"),
        });
        match self.tab {
            Tab::Summary => {
                summary::show(ui, review);
                // The list will scroll to the playhead when it is next shown.
                self.list = DecisionList::default();
            }
            Tab::Decisions => self.list.show(ui, page, playback, &review.player),
        }
    }

    /// Stopping at a decision turns to the list, and stopping after the last one turns back to the summary.
    fn follow_the_playhead(&mut self, playback: &Playback) {
        let paused_before = (!playback.playing).then(|| playback.coming_decision());
        if paused_before.is_some() && paused_before != self.paused_before {
            self.tab = if playback.decision_in_review().is_some() { Tab::Decisions } else { Tab::Summary };
        }
        self.paused_before = paused_before;
    }
}

/// The review, or else the words that say why there is none to show.
fn finished_review(playback: &Playback) -> Result<&MatchReview, String> {
    match &playback.review {
        None => Err(tr!("review-working")),
        Some(review) if review.player.decisions.is_empty() => Err(tr!("review-empty")),
        Some(review) => Ok(review),
    }
}
