//! The bar that seeks in a replay, marked with its hits, sinkings and combos.

use bevy_egui::egui::{Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::roll::GUTTER;
use crate::Millis;
use crate::battle::{Sector, Side};
use crate::game::playback::Playback;
use crate::game::theme;

/// More combos than this would be one smear.
const MOST_COMBOS: usize = 300;

/// Gives the time under the pointer while it is held down on the bar.
pub fn show(ui: &mut Ui, playback: &Playback) -> Option<Millis> {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::CLICK | Sense::DRAG);
    let bar =
        Rect::from_x_y_ranges(area.left() + GUTTER..=area.right() - 8.0, area.center().y - 3.0..=area.center().y + 3.0);
    let length = playback.length() as f64;
    let at =
        |time: Millis, drop: f32| pos2(bar.left() + bar.width() * (time as f64 / length) as f32, bar.center().y + drop);
    let painter = ui.painter();

    if let Some((start, end)) = playback.repeat {
        let stretch = Rect::from_two_pos(at(start, -14.0), at(end.unwrap_or(playback.now()), 14.0));
        painter.rect_filled(stretch.expand2(vec2(1.0, 0.0)), 0, theme::PRESS.gamma_multiply(0.3));
    }
    let (played, to_come) = bar.split_left_right_at_x(at(playback.now(), 0.0).x);
    for (part, end, fill) in [(played, bar.left_center(), theme::ACCENT), (to_come, bar.right_center(), theme::GRID)] {
        painter.rect_filled(part, 0, fill);
        painter.circle_filled(end, bar.height() / 2.0, fill);
    }
    // The player's hits are discs above the bar, and the opponent's are rings below it.
    let hits = playback.timeline.end().shots.iter().filter(|shot| shot.answer.is_some_and(|it| it.what.is_hit()));
    for shot in hits.take(Sector::COUNT) {
        let radius = if shot.sank { 5.0 } else { 3.0 };
        match shot.by {
            Side::Player => painter.circle_filled(at(shot.fired_at, -10.0), radius, theme::RED),
            Side::Opponent => painter.circle_stroke(at(shot.fired_at, 10.0), radius - 0.5, (1.5, theme::RED)),
        };
    }
    let combos = playback.timeline.replay().keys.combos();
    for combo in combos.iter().step_by(1 + combos.len() / MOST_COMBOS) {
        let corners =
            [vec2(0.0, -7.0), vec2(5.0, 0.0), vec2(0.0, 7.0), vec2(-5.0, 0.0)].map(|it| at(combo.at, 0.0) + it);
        painter.add(Shape::convex_polygon(corners.into(), theme::ACCENT, Stroke::new(1.5, theme::PANEL)));
    }
    painter.circle_filled(at(playback.now(), 0.0), 8.0, theme::TEXT);

    let pointer = response.interact_pointer_pos()?;
    Some((f64::from((pointer.x - bar.left()) / bar.width()).clamp(0.0, 1.0) * length) as Millis)
}
