//! The piano roll: a lane for each key, and a bar for each press.

use bevy_egui::egui::{Align2, Painter, Rect, Sense, Ui, pos2, vec2};

use crate::Millis;
use crate::game::{Stage, theme};
use crate::keys::Key;
use crate::sentences::weapons::combo_name;

/// The room for the names of the lanes.
pub const GUTTER: f32 = 48.0;
/// The room above the lanes for the names of combos.
const HEADER: f32 = 13.0;
/// More bars than this in view could not be told apart.
const MOST_BARS: usize = 1500;
const LANE_HEIGHT: f32 = 13.0;
/// A bar's share of the height of its lane.
const BAR_SHARE: f32 = 0.76;
const THINNEST_BAR: f32 = 2.0;
/// This many of the presses that began left of the view are drawn too, since they may reach into it.
const MAY_STILL_BE_HELD: usize = 64;
/// A position outside the view is clamped to this many points from its edge.
const OUT_OF_VIEW: f32 = 400.0;
/// The least and the most time in view, in milliseconds.
const SHORTEST_SPAN: f32 = 300.0;
const LONGEST_SPAN: f32 = 600_000.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_TO_ZOOM: f32 = 200.0;

/// The zoom of a piano roll, and the place of its playhead.
pub struct Roll {
    /// The time in view, in milliseconds.
    pub span: f32,
    /// Where the playhead is, from 0 at the left to 1 at the right.
    pub playhead: f32,
}

impl Roll {
    /// For keys that are being played now.
    pub const LIVE: Self = Self { span: 4000.0, playhead: 0.96 };
    pub const REPLAY: Self = Self { span: 6000.0, playhead: 0.5 };

    pub fn zoom(&mut self, factor: f32) {
        self.span = (self.span / factor).clamp(SHORTEST_SPAN, LONGEST_SPAN);
    }

    /// The height that it needs for this many lanes.
    pub fn height(lanes: usize) -> f32 {
        if lanes == 0 { 0.0 } else { HEADER + LANE_HEIGHT * lanes as f32 }
    }

    /// Fills the rest of `ui`, as things stand at `now`. It gives the time that it was dragged to.
    pub fn show(&mut self, ui: &mut Ui, lanes: &[Key], stage: &Stage, now: Millis) -> Option<Millis> {
        let whole = ui.available_rect_before_wrap();
        let area = whole.with_min_x(whole.left() + GUTTER);
        let response = ui.allocate_rect(area, Sense::DRAG);
        if response.hovered() {
            let pinch = ui.input(|input| input.zoom_delta());
            let scroll = ui.input(|input| input.smooth_scroll_delta.y);
            self.zoom(pinch * (scroll / SCROLL_TO_ZOOM).exp());
        }
        let sheet = Sheet {
            area,
            lanes,
            lane_height: (area.height() - HEADER) / lanes.len() as f32,
            points_per_ms: area.width() / self.span,
            playhead_x: area.left() + area.width() * self.playhead,
            now,
        };
        sheet.paint_lanes(ui.painter(), stage);
        let painter = ui.painter_at(area);
        sheet.paint_presses(&painter, stage);
        painter.vline(sheet.playhead_x, area.y_range(), (2.0, theme::TEXT));

        let dragged = response.drag_delta().x;
        if dragged == 0.0 {
            return None;
        }
        Some(now.saturating_add_signed((-dragged / sheet.points_per_ms) as i64))
    }
}

/// Where times and keys lie on the screen in one frame.
struct Sheet<'a> {
    area: Rect,
    lanes: &'a [Key],
    lane_height: f32,
    points_per_ms: f32,
    playhead_x: f32,
    now: Millis,
}

impl Sheet<'_> {
    fn x(&self, time: Millis) -> f32 {
        let x = self.playhead_x + (time as f64 - self.now as f64) as f32 * self.points_per_ms;
        x.clamp(self.area.left() - OUT_OF_VIEW, self.area.right() + OUT_OF_VIEW)
    }

    /// The middle of a key's lane.
    fn y(&self, key: Key) -> f32 {
        let index = self.lanes.iter().position(|&lane| lane == key).unwrap_or(0);
        self.area.top() + HEADER + self.lane_height * (index as f32 + 0.5)
    }

    fn paint_lanes(&self, painter: &Painter, stage: &Stage) {
        for (index, &key) in self.lanes.iter().enumerate() {
            let is_down = stage.is_down(key);
            let cap_middle = pos2(self.area.left() - GUTTER / 2.0 - 2.0, self.y(key));
            let cap = Rect::from_center_size(cap_middle, vec2(GUTTER - 6.0, self.lane_height - 1.0));
            painter.rect_filled(cap, 2, if is_down { theme::ACCENT } else { theme::CONTROL });
            let ink = if is_down { theme::BACKGROUND } else { theme::TEXT };
            painter.text(cap_middle, Align2::CENTER_CENTER, key, theme::bold(9.0), ink);

            let lane_middle = pos2(self.area.center().x, self.y(key));
            let lane = Rect::from_center_size(lane_middle, vec2(self.area.width(), self.lane_height));
            if is_down {
                painter.rect_filled(lane, 0, theme::CONTROL);
            } else if index.is_multiple_of(2) {
                painter.rect_filled(lane, 0, theme::BACKGROUND);
            }
        }
    }

    fn paint_presses(&self, painter: &Painter, stage: &Stage) {
        let presses = stage.keys.presses();
        let end = presses.partition_point(|press| self.x(press.at) < self.area.right());
        let first_in_view = presses.partition_point(|press| self.x(press.at) < self.area.left());
        let start = first_in_view.saturating_sub(MAY_STILL_BE_HELD).min(end);
        let bar_height = BAR_SHARE * self.lane_height;
        // Where the last combo's name ended, so that the next is not written over it.
        let mut names_end = self.area.left();
        for index in (start..end).step_by(1 + (end - start) / MOST_BARS) {
            let press = &presses[index];
            let combo = stage.keys.combo_of(index);
            let left = self.x(press.at);
            let right = self.x(press.held.map_or(self.now, |held| press.at + held));
            if right >= self.area.left() {
                let corner = pos2(left, self.y(press.key) - bar_height / 2.0);
                let bar = Rect::from_min_size(corner, vec2((right - left).max(THINNEST_BAR), bar_height));
                painter.rect_filled(bar, 2, if combo.is_some() { theme::ACCENT } else { theme::PRESS });
            }
            if let Some(combo) = combo
                && combo.presses.start == index
            {
                let name = painter.layout_no_wrap(combo_name(&combo.name), theme::bold(10.0), theme::ACCENT);
                let at = pos2(left.min(self.area.right() - name.size().x), self.area.top() + HEADER / 2.0);
                if at.x >= names_end {
                    let area = Align2::LEFT_CENTER.anchor_size(at, name.size());
                    painter.galley(area.min, name, theme::ACCENT);
                    names_end = area.right();
                }
            }
        }
    }
}
