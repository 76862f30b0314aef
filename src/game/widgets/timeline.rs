//! The bar that seeks in a replay, marked with its hits, sinkings and combos, and with who was ahead.

use bevy_egui::egui::{Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::roll::GUTTER;
use super::{Sizing, lead_chart};
use crate::Millis;
use crate::battle::{Sector, Side};
use crate::game::playback::{Loop, Playback};
use crate::game::theme;
use crate::sentences::Describe;
use crate::text::clock;

const HEIGHT_FOR_KEYS: f32 = 30.0;
/// A match needs room for the chart of the lead.
const HEIGHT_FOR_A_MATCH: f32 = 60.0;
const BAR_HEIGHT: f32 = 4.0;
const PLAYHEAD_RADIUS: f32 = 8.0;
const HIT_RADIUS: f32 = 3.0;
const SINKING_RADIUS: f32 = 5.0;
/// About the most combos that are marked. More would run together, so some are skipped.
const MOST_COMBOS: usize = 300;

pub fn height(ui: &Ui, playback: &Playback) -> f32 {
    if playback.is_match() { HEIGHT_FOR_A_MATCH } else { ui.control_size(HEIGHT_FOR_KEYS) }
}

/// Turns times into places on the screen, and back.
struct Axis {
    area: Rect,
    length: Millis,
}

impl Axis {
    /// The point on the bar.
    fn at(&self, time: Millis) -> Pos2 {
        let share = (time as f64 / self.length as f64) as f32;
        pos2(self.area.left() + self.area.width() * share, self.area.center().y)
    }

    fn time_under(&self, pointer: Pos2) -> Millis {
        let share = (pointer.x - self.area.left()) / self.area.width();
        (f64::from(share.clamp(0.0, 1.0)) * self.length as f64) as Millis
    }
}

/// Gives the time under the pointer while it is held down on the bar.
pub fn show(ui: &mut Ui, playback: &Playback) -> Option<Millis> {
    let size = vec2(ui.available_width(), height(ui, playback).min(ui.available_height()));
    let (whole, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let area = whole.with_min_x(whole.left() + GUTTER).with_max_x(whole.right() - PLAYHEAD_RADIUS);
    let axis = Axis { area, length: playback.length() };
    let leads = playback.review.as_ref().map_or(&[][..], |review| &review.leads);
    let painter = ui.painter();

    if !leads.is_empty() {
        lead_chart::paint(painter, area.shrink2(vec2(0.0, SINKING_RADIUS)), leads, axis.length);
    }
    paint_loop(painter, &axis, playback);
    paint_bar(painter, &axis, playback.now());
    paint_hits(painter, &axis, playback);
    paint_combos(painter, &axis, playback);
    painter.circle_filled(axis.at(playback.now()), PLAYHEAD_RADIUS, theme::TEXT);

    let held_at = response.interact_pointer_pos().map(|pointer| axis.time_under(pointer));
    if let Some(time) = response.hover_pos().map(|pointer| axis.time_under(pointer))
        && let Some(lead) = lead_chart::at(leads, time)
    {
        let words = format!("{} · {}", clock(time), lead.describe());
        // A finger cannot hover, so it is told while it drags.
        if ui.is_touch() {
            response.show_tooltip_text(words);
        } else {
            response.on_hover_text_at_pointer(words);
        }
    }
    held_at
}

/// Shades the stretch that is marked to be repeated.
fn paint_loop(painter: &Painter, axis: &Axis, playback: &Playback) {
    let (start, end) = match playback.repeat {
        Loop::Off => return,
        Loop::From(start) => (start, playback.now()),
        Loop::Between(start, end) => (start, end),
    };
    let stretch = Rect::from_two_pos(axis.at(start), axis.at(end)).expand2(vec2(1.0, axis.area.height() / 2.0));
    painter.rect_filled(stretch, 0, theme::PRESS.gamma_multiply(0.3));
}

fn paint_bar(painter: &Painter, axis: &Axis, now: Millis) {
    painter.line_segment([axis.at(0), axis.at(now)], (BAR_HEIGHT, theme::ACCENT));
    painter.line_segment([axis.at(now), axis.at(axis.length)], (BAR_HEIGHT, theme::GRID));
}

/// The player's hits are discs along the top, and the opponent's are rings along the bottom.
fn paint_hits(painter: &Painter, axis: &Axis, playback: &Playback) {
    let offset = vec2(0.0, axis.area.height() / 2.0 - SINKING_RADIUS);
    let shots = playback.timeline.end().shots.iter();
    let hits = shots.filter(|shot| shot.answer.is_some_and(|answer| answer.what.is_hit()));
    // No real match has more hits than a board has sectors. The limit keeps a forged file from slowing the frame.
    for shot in hits.take(Sector::COUNT) {
        let on_bar = axis.at(shot.fired_at);
        let radius = if shot.sank { SINKING_RADIUS } else { HIT_RADIUS };
        match shot.by {
            Side::Player => painter.circle_filled(on_bar - offset, radius, theme::RED),
            Side::Opponent => painter.circle_stroke(on_bar + offset, radius - 0.5, (1.5, theme::RED)),
        };
    }
}

fn paint_combos(painter: &Painter, axis: &Axis, playback: &Playback) {
    let diamond = [vec2(0.0, -7.0), vec2(5.0, 0.0), vec2(0.0, 7.0), vec2(-5.0, 0.0)];
    let combos = playback.timeline.replay().keys.combos();
    for combo in combos.iter().step_by(1 + combos.len() / MOST_COMBOS) {
        let corners = diamond.map(|corner| axis.at(combo.at) + corner);
        painter.add(Shape::convex_polygon(corners.into(), theme::ACCENT, Stroke::new(1.5, theme::PANEL)));
    }
}
