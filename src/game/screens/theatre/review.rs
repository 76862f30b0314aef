//! The theatre's side panel: how well the player fired, shot by shot.

use bevy_egui::egui::{Color32, RichText, ScrollArea, Ui};

use crate::computer::Grade;
use crate::game::messages::PlaybackControl;
use crate::game::page::Page;
use crate::game::playback::{Playback, coming_shot};
use crate::game::theme;
use crate::game::widgets::{Controls, ROW, panels};
use crate::text::tr;

/// `followed` is the shot that the list last scrolled to.
pub fn show(ui: &mut Ui, page: &mut Page, playback: &mut Playback, followed: &mut usize) {
    let (stops, current): (Vec<_>, usize) = (playback.before_shots().collect(), coming_shot(&page.stage.state));
    let mut show_heat = playback.show_heat;
    let Some(review) = &playback.review else { return ui.note(tr!("review-working")) };
    if review.shots.is_empty() {
        return ui.note(tr!("review-empty"));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(format!("{:.0}%", review.accuracy)).font(theme::bold(32.0)).color(theme::TEXT));
        ui.note(tr!("review-accuracy"));
    });
    ui.note(review.luck_words());
    ui.check(&mut show_heat, tr!("review-heat"));
    ui.add_space(4.0);
    if let Some(graded) = review.shots.get(current) {
        let words = match graded.best == graded.target {
            true => tr!("review-likeliest"),
            false => tr!("review-better", sector = graded.best.to_string(), chance = percent(graded.best_chance)),
        };
        panels::foot(ui, 18.0, |ui| ui.paragraph(words, theme::GREEN));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = [tr!("review-column-shot"), tr!("review-column-grade"), tr!("review-chance")];
    ui.headings(&[(&titles[0], 0.34), (&titles[1], 0.38), (&titles[2], 0.28)]);
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if current < review.shots.len() && std::mem::replace(followed, current) != current {
        list = list.vertical_scroll_offset(((current as f32 + 0.5) * ROW - ui.available_height() / 2.0).max(0.0));
    }
    list.show_rows(ui, ROW, review.shots.len(), |ui, rows| {
        for (index, (graded, &stop)) in review.shots.iter().zip(&stops).enumerate().take(rows.end).skip(rows.start) {
            let hit = if graded.answer.ship().is_some() { theme::ALARM } else { theme::TEXT };
            let cells = [
                (&*(index + 1).to_string(), theme::QUIET, 0.15),
                (&graded.target.to_string(), hit, 0.19),
                (&graded.grade.to_string(), colour(graded.grade), 0.38),
                (&percent(graded.chance), theme::QUIET, 0.28),
            ];
            page.on(ui.row(index == current, &cells), PlaybackControl::StopAt(stop));
        }
    });
    playback.show_heat = show_heat;
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Best => theme::GREEN,
        Grade::Good => theme::BLUE,
        Grade::Wasteful => theme::ACCENT,
        Grade::Blunder => theme::RED,
    }
}
