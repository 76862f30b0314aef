//! The piano roll: a lane for each key, and a bar for each press.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use crate::Millis;
use crate::game::{Stage, theme};
use crate::keys::Key;

/// The room for the names of the lanes.
pub const GUTTER: f32 = 48.0;
/// The room above the lanes for the names of combos.
const HEADER: f32 = 13.0;
/// More bars than this in view could not be told apart.
const MOST_BARS: usize = 1500;

pub struct Roll {
    /// The time in view.
    pub span: f32,
    /// Where the playhead is, from 0 at the left to 1 at the right.
    pub playhead: f32,
}

impl Roll {
    /// For keys that are being played now.
    pub const LIVE: Self = Self { span: 4000.0, playhead: 0.96 };
    pub const REPLAY: Self = Self { span: 6000.0, playhead: 0.5 };

    pub fn zoom(&mut self, factor: f32) {
        self.span = (self.span / factor).clamp(300.0, 600_000.0);
    }

    /// The height that it needs for this many lanes.
    pub fn height(lanes: usize) -> f32 {
        if lanes == 0 { 0.0 } else { HEADER + 13.0 * lanes as f32 }
    }

    /// Fills the rest of `ui`, as things stand at `now`. It gives the time that it was dragged to.
    pub fn show(&mut self, ui: &mut Ui, lanes: &[Key], stage: &Stage, now: Millis) -> Option<Millis> {
        let whole = ui.available_rect_before_wrap();
        let area = whole.with_min_x(whole.left() + GUTTER);
        let response = ui.allocate_rect(area, Sense::DRAG);
        if response.hovered() {
            self.zoom(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp()));
        }
        let (lane, scale) = ((area.height() - HEADER) / lanes.len() as f32, area.width() / self.span);
        let head = area.left() + area.width() * self.playhead;
        let across = |time: Millis| {
            (head + (time as f64 - now as f64) as f32 * scale).clamp(area.left() - 400.0, area.right() + 9.0)
        };
        let down = |key: Key| {
            let index = lanes.iter().position(|&lane| lane == key).unwrap_or(0);
            area.top() + HEADER + lane * (index as f32 + 0.5)
        };

        for (index, &key) in lanes.iter().enumerate() {
            let (cap, ink) =
                if stage.is_down(key) { (theme::ACCENT, theme::BACKGROUND) } else { (theme::CONTROL, theme::TEXT) };
            let name = Rect::from_center_size(
                pos2(area.left() - GUTTER / 2.0 - 2.0, down(key)),
                vec2(GUTTER - 6.0, lane - 1.0),
            );
            ui.painter().rect_filled(name, 2, cap);
            ui.painter().text(name.center(), Align2::CENTER_CENTER, key, theme::bold(9.0), ink);
            let stripe = Rect::from_center_size(pos2(area.center().x, down(key)), vec2(area.width(), lane));
            if stage.is_down(key) {
                ui.painter().rect_filled(stripe, 0, theme::CONTROL);
            } else if index.is_multiple_of(2) {
                ui.painter().rect_filled(stripe, 0, theme::BACKGROUND);
            }
        }
        let (painter, presses) = (ui.painter_at(area), stage.keys.presses());
        let end = presses.partition_point(|press| across(press.at) < area.right());
        // A press that began out of view may still be held.
        let start = presses.partition_point(|press| across(press.at) < area.left()).saturating_sub(64).min(end);
        let mut lettered_to = f32::MIN;
        for index in (start..end).step_by(1 + (end - start) / MOST_BARS) {
            let (press, combo) = (&presses[index], stage.keys.combo_of(index));
            let (left, right) = (across(press.at), across(press.held.map_or(now, |held| press.at + held)));
            if right >= area.left() {
                let bar = Rect::from_min_size(
                    pos2(left, down(press.key) - lane * 0.38),
                    vec2((right - left).max(2.0), lane * 0.76),
                );
                painter.rect_filled(bar, 2, if combo.is_some() { theme::ACCENT } else { theme::PRESS });
            }
            if let Some(combo) = combo.filter(|combo| combo.presses.start == index && left > lettered_to) {
                let name = painter.text(
                    pos2(left, area.top() + HEADER / 2.0),
                    Align2::LEFT_CENTER,
                    &combo.name,
                    theme::bold(10.0),
                    theme::ACCENT,
                );
                lettered_to = name.right();
            }
        }
        painter.vline(head, area.y_range(), (2.0, theme::TEXT));
        let pulled = response.drag_delta().x;
        (pulled != 0.0).then(|| now.saturating_add_signed((-pulled / scale) as i64))
    }
}
