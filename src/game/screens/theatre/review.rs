//! The theatre's review: how well the player chose, shot by shot.

use bevy_egui::egui::{Align2, Color32, RichText, ScrollArea, Sense, Ui, vec2};

use crate::computer::{Grade, Graded, MatchReview, Review};
use crate::game::combo_style::ComboStyle;
use crate::game::messages::PlaybackControl;
use crate::game::page::Page;
use crate::game::playback::{Playback, coming_shot};
use crate::game::widgets::{Controls, Fit, ROW, panels};
use crate::game::{Stage, theme};
use crate::text::tr;

/// The scores, the totals, and the buttons that go with them.
pub fn summary(ui: &mut Ui, page: &mut Page, playback: &mut Playback) {
    let Some(review) = &playback.review else { return ui.note(tr!("review-working")) };
    if review.player.shots.is_empty() {
        return ui.note(tr!("review-empty"));
    }
    scores(ui, review);
    let worst = review.player.worst().and_then(|worst| playback.before_shots().nth(worst));
    panels::split::<2>(ui, |ui, index| match (index, worst) {
        (0, Some(stop)) => page.on(ui.plain(tr!("review-to-worst")), PlaybackControl::StopAt(stop)),
        (0, None) => {}
        _ => {
            playback.show_heat ^=
                ui.toggle(playback.show_heat, tr!("review-heat")).on_hover_text(tr!("review-heat-about")).clicked()
        }
    });
}

fn scores(ui: &mut Ui, MatchReview { player, opponent, .. }: &MatchReview) {
    let head = ui.horizontal(|ui| {
        ui.label(RichText::new(format!("{:.0}", player.accuracy)).font(theme::loud(30.0)).color(theme::TEXT));
        ui.add_space(4.0);
        ui.note(match opponent.shots.is_empty() {
            true => tr!("review-judgement"),
            false => {
                format!("{}\n{}", tr!("review-judgement"), tr!("review-theirs", score = opponent.accuracy.round()))
            }
        });
    });
    head.response.on_hover_text(format!("{}\n{}", tr!("judgement-hint"), player.luck_words()));
    let area = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover()).0;
    let pitch = area.width() / Grade::ALL.len() as f32;
    for (index, grade) in Grade::ALL.into_iter().enumerate() {
        let top = area.left_top() + vec2(pitch * (index as f32 + 0.5), 0.0);
        ui.painter().text(top, Align2::CENTER_TOP, player.total(grade), theme::bold(15.0), colour(grade));
        ui.painter().fitted(
            top + vec2(0.0, 18.0),
            Align2::CENTER_TOP,
            &grade.to_string(),
            theme::regular(11.0),
            theme::QUIET,
            pitch - 2.0,
        );
    }
}

/// What would have been better than this shot.
pub fn advice(graded: &Graded, stage: &Stage) -> String {
    match &graded.advice {
        Some(advice) => tr!("review-weapon", weapon = advice.weapon.to_string(), sector = stage.name(advice.aim)),
        None if let Some((weapon, aim)) = graded.weapon => {
            tr!("review-of-weapon", weapon = weapon.to_string(), sector = stage.name(aim))
        }
        None if graded.best == graded.target => tr!("review-likeliest"),
        None if graded.grade == Grade::Best => tr!("review-sound", sector = stage.name(graded.best)),
        None => tr!("review-better", sector = stage.name(graded.best), chance = percent(graded.best_chance)),
    }
}

/// A row for each shot. `followed` is the one that it last scrolled to.
pub fn list(ui: &mut Ui, page: &mut Page, playback: &Playback, review: &Review, followed: &mut Option<usize>) {
    let stage = &*page.stage;
    let current = stage.state.ready.then(|| coming_shot(&stage.state).min(review.shots.len() - 1));
    let scroll_to = (std::mem::replace(followed, current) != current).then(|| current.unwrap_or(0));
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = [tr!("review-column-shot"), tr!("review-column-grade"), tr!("review-chance")];
    ui.headings(&[(&titles[0], 0.34), (&titles[1], 0.38), (&titles[2], 0.28)]);
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if let Some(row) = scroll_to {
        let furthest = (review.shots.len() as f32 * ROW - ui.available_height()).max(0.0);
        list =
            list.vertical_scroll_offset(((row as f32 + 0.5) * ROW - ui.available_height() / 2.0).clamp(0.0, furthest));
    }
    let mut clicked = None;
    list.show_rows(ui, ROW, review.shots.len(), |ui, rows| {
        for (index, graded) in review.shots.iter().enumerate().take(rows.end).skip(rows.start) {
            let ink = graded.weapon.map_or(theme::QUIET, |(weapon, _)| ComboStyle::from(weapon).colour());
            let cells = [
                (&*(index + 1).to_string(), ink, 0.15),
                (&stage.name(graded.target), if graded.answer.is_hit() { theme::ALARM } else { theme::TEXT }, 0.19),
                (&graded.grade.to_string(), colour(graded.grade), 0.38),
                (&percent(graded.chance), theme::QUIET, 0.28),
            ];
            let row = ui.row(current == Some(index), &cells);
            if row.clicked() {
                // Its ring would stay behind as a second highlight when the playhead moves on.
                row.surrender_focus();
                clicked = Some(index);
            }
        }
    });
    if let Some(stop) = clicked.and_then(|row| playback.before_shots().nth(row)) {
        page.send(PlaybackControl::StopAt(stop));
    }
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Best => theme::GOOD,
        Grade::Good => theme::TEXT,
        Grade::Wasteful => theme::ACCENT,
        Grade::Blunder => theme::ALARM,
    }
}
