//! The list of the player's decisions, which follows the playhead.

use bevy_egui::egui::{Response, ScrollArea, Ui, vec2};

use super::summary::colour;
use crate::computer::{Decision, Review};
use crate::game::combo_style::ComboStyle;
use crate::game::page::Page;
use crate::game::playback::Playback;
use crate::game::widgets::{Controls, Sizing};
use crate::game::{Stage, theme};
use crate::sentences;
use crate::sentences::Describe;
use crate::text::tr;

/// Each column's share of the width.
const NUMBER: f32 = 0.12;
const CHOICE: f32 = 0.42;
const GRADE: f32 = 0.28;
const COST: f32 = 0.18;
/// The radius of the dot beside a decision that hit.
const HIT_DOT: f32 = 2.5;

#[derive(Default)]
pub struct DecisionList {
    /// The row that it last scrolled to. The player may scroll freely until the playhead moves to another.
    followed: Option<usize>,
}

impl DecisionList {
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page, playback: &Playback, review: &Review) {
        let decisions = &review.decisions;
        ui.spacing_mut().item_spacing.y = 0.0;
        // The last heading is wider than its figures, so it borrows a little on each side.
        ui.headings(&[
            (&tr!("review-column-decision"), NUMBER + CHOICE),
            (&tr!("review-column-grade"), GRADE - 0.02),
            (&tr!("review-column-turns"), COST + 0.06),
        ]);

        let row_height = ui.row_height();
        let current = playback.coming_decision().min(decisions.len() - 1);
        let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if self.followed != Some(current) {
            self.followed = Some(current);
            let centred = (current as f32 + 0.5) * row_height - ui.available_height() / 2.0;
            let furthest = decisions.len() as f32 * row_height - ui.available_height();
            list = list.vertical_scroll_offset(centred.min(furthest).max(0.0));
        }
        list.show_rows(ui, row_height, decisions.len(), |ui, visible| {
            for index in visible {
                let row = row(ui, &page.stage, index, &decisions[index], index == current);
                if row.clicked()
                    && let Some(stop) = playback.before_decisions().nth(index)
                {
                    // The focus ring would stay on this row, as a second highlight, when the playhead moves on.
                    row.surrender_focus();
                    super::stop_at(page, stop);
                }
            }
        });
    }
}

fn row(ui: &mut Ui, stage: &Stage, index: usize, decision: &Decision, is_current: bool) -> Response {
    let choice = sentences::review::choice(decision, |sector| stage.name(sector));
    let ink = decision.action.weapon().map_or(theme::TEXT, |(weapon, _)| ComboStyle::from(weapon).colour());
    let cost =
        if decision.better.is_some() { format!("−{}", sentences::review::cost(decision)) } else { String::new() };
    let row = ui.row(
        is_current,
        &[
            (&(index + 1).to_string(), theme::QUIET, NUMBER),
            (&choice, ink, CHOICE),
            (&decision.grade.describe(), colour(decision.grade), GRADE),
            (&cost, colour(decision.grade), COST),
        ],
    );
    if decision.hits() > 0 {
        ui.painter().circle_filled(row.rect.left_center() + vec2(2.0 * HIT_DOT, 0.0), HIT_DOT, theme::RED);
    }
    row.on_hover_text(sentences::review::result(decision))
}

/// A sentence that says what the player chose in this decision, and whether something else was better.
pub fn comment(decision: &Decision, stage: &Stage) -> String {
    let name = |sector| stage.name(sector);
    let first = &decision.shots[0];
    let verdict = match sentences::review::explanation(decision, name) {
        Some(explanation) => explanation,
        None if decision.shots.len() == 1 && first.weapon.is_none() && first.best != first.target => {
            tr!("review-good-search", sector = name(first.best))
        }
        None => tr!("review-nothing-better"),
    };
    tr!("review-comment", choice = sentences::review::choice(decision, name), verdict = verdict)
}
