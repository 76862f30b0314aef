//! The chart of who was ahead through a match, which lies behind the timeline's bar.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, pos2};

use super::Fit;
use crate::Millis;
use crate::computer::Lead;
use crate::game::theme;
use crate::text::tr;

const AHEAD: Color32 = theme::rgb(0x2F7D5B);
const BEHIND: Color32 = theme::rgb(0x8A4048);
/// The chart's edge stands for a lead of at least this many shots, so that a close match looks close.
const LEAST_SCALE: f64 = 10.0;
/// A greater lead than this is cut off at the edge, so that one lucky shot does not flatten the rest.
const GREATEST_SCALE: f64 = 20.0;
/// The room between the chart and the words on its left.
const LABEL_GAP: f32 = 8.0;

/// Fills `area`, which stands for `length` of time. The player's lead rises from its middle, and the opponent's falls.
pub fn paint(painter: &Painter, area: Rect, leads: &[Lead], length: Millis) {
    let scale = leads.iter().map(|lead| lead.shots.abs()).fold(LEAST_SCALE, f64::max).min(GREATEST_SCALE);
    let x = |time: Millis| (area.left() + area.width() * (time as f64 / length as f64) as f32).round();
    let middle = area.center().y;
    for (index, lead) in leads.iter().enumerate() {
        let until = leads.get(index + 1).map_or(length, |next| next.at);
        let height = (lead.shots / scale).clamp(-1.0, 1.0) as f32 * area.height() / 2.0;
        let step = Rect::from_two_pos(pos2(x(lead.at), middle), pos2(x(until), middle - height));
        if step.is_positive() {
            painter.rect_filled(step, 0, if lead.shots > 0.0 { AHEAD } else { BEHIND });
        }
    }

    let right = area.left() - LABEL_GAP;
    let room = right - painter.clip_rect().left();
    let above = pos2(right, middle - LABEL_GAP / 2.0);
    let below = pos2(right, middle + LABEL_GAP / 2.0);
    painter.fitted(above, Align2::RIGHT_BOTTOM, &tr!("lead-you-ahead"), theme::bold(10.0), theme::GOOD, room);
    painter.fitted(below, Align2::RIGHT_TOP, &tr!("lead-you-behind"), theme::bold(10.0), theme::ALARM, room);
}

/// The lead at this time, unless nothing had been answered yet.
pub fn at(leads: &[Lead], time: Millis) -> Option<&Lead> {
    leads.iter().rfind(|lead| lead.at <= time)
}
