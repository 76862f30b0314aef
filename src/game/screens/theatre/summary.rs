//! The review of a match in a few figures and sentences.

use bevy_egui::egui::{Align2, Color32, RichText, Sense, Ui, vec2};

use crate::computer::{Grade, MatchReview, Review};
use crate::game::theme;
use crate::game::widgets::{Controls, Fit, Sizing, panels};
use crate::sentences;
use crate::sentences::Describe;
use crate::text::tr;

const TOTALS_HEIGHT: f32 = 32.0;
/// How far under its total the name of a grade is.
const GRADE_DROP: f32 = 18.0;

pub fn show(ui: &mut Ui, review: &MatchReview) {
    ui.spacing_mut().item_spacing.y = 5.0;
    panels::scrolling(ui, |ui| {
        judgement(ui, review);
        totals(ui, &review.player);
        ui.paragraph(sentences::review::turns_lost(&review.player), theme::TEXT);
        for sentence in sentences::review::wasted_meter(&review.player.wasted_meter) {
            ui.paragraph(sentence, theme::ACCENT);
        }
        ui.note(format!("{}.", sentences::review::luck(&review.player)));
    });
}

/// The player's judgement, with the opponent's beside it. That is a score from 0 to 100 for how well the shots were
/// chosen, which the review calls `accuracy`.
fn judgement(ui: &mut Ui, review: &MatchReview) {
    let mut caption = tr!("review-judgement");
    if !review.opponent.decisions.is_empty() {
        caption = format!("{caption}\n{}", tr!("review-theirs", score = review.opponent.accuracy.round()));
    }
    let line = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(RichText::new(format!("{:.0}", review.player.accuracy)).font(theme::loud(30.0)).color(theme::TEXT));
        ui.note(caption);
    });
    if ui.is_touch() {
        ui.note(tr!("judgement-hint"));
    } else {
        line.response.on_hover_text(tr!("judgement-hint"));
    }
}

/// How many decisions got each grade.
fn totals(ui: &mut Ui, review: &Review) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), TOTALS_HEIGHT), Sense::hover());
    let width = area.width() / Grade::ALL.len() as f32;
    for (index, grade) in Grade::ALL.into_iter().enumerate() {
        let top = area.left_top() + vec2(width * (index as f32 + 0.5), 0.0);
        ui.painter().text(top, Align2::CENTER_TOP, review.decisions_graded(grade), theme::bold(15.0), colour(grade));
        let below = top + vec2(0.0, GRADE_DROP);
        let name = grade.describe();
        ui.painter().fitted(below, Align2::CENTER_TOP, &name, theme::regular(11.0), theme::QUIET, width - 2.0);
    }
}

pub fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Best => theme::GOOD,
        Grade::Good => theme::TEXT,
        Grade::Wasteful => theme::ACCENT,
        Grade::Blunder => theme::ALARM,
    }
}
