//! The ten keys on screen: their caps, and the presses that were made.
//!
//! A *cap* is the picture of one key. A key's *move* is what the sailor does for it, and a press's *hold* is how long
//! it was held.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::focus::ringed;
use super::{BUTTON_HEIGHT, Controls, Fit, Sizing};
use crate::game::input::Bindings;
use crate::game::{Stage, theme};
use crate::keys::{ComboBook, Key};
use crate::sentences;
use crate::text::tr;

/// The width of a cap with one letter on it, and of one with a word.
const CAP_WIDTH: f32 = 34.0;
const WIDE_CAP_WIDTH: f32 = 60.0;

/// The same for the small caps beside the sailor, and the distance from each to the next.
const SMALL_CAP_WIDTH: f32 = 26.0;
const WIDE_SMALL_CAP_WIDTH: f32 = 54.0;
const SMALL_CAP_PITCH: f32 = 23.0;
const SMALL_CAP_GAP: f32 = 3.0;

/// A row of the history has a cap, the key's move, a bar as long as the hold, and the hold in figures.
const HISTORY_PITCH: f32 = 40.0;
const HISTORY_CAP_WIDTH: f32 = 40.0;
const MOVE_START: f32 = 50.0;
const MOVE_WIDTH: f32 = 62.0;
const BAR_START: f32 = 118.0;
const BAR_HEIGHT: f32 = 6.0;
const BAR_MILLIS_PER_POINT: f32 = 7.0;
const HOLD_WIDTH: f32 = 54.0;

pub(super) fn cap_size(key: Key) -> Vec2 {
    let width = if key.name().len() > 1 { WIDE_CAP_WIDTH } else { CAP_WIDTH };
    vec2(width, BUTTON_HEIGHT)
}

pub(super) fn cap(painter: &Painter, area: Rect, label: &str, lit: bool) {
    let (fill, ink) = if lit { (theme::ACCENT, theme::BACKGROUND) } else { (theme::CONTROL, theme::TEXT) };
    painter.rect_filled(area, theme::ROUNDING, fill);
    painter.fitted(area.center(), Align2::CENTER_CENTER, label, theme::bold(13.0), ink, area.width() - 6.0);
}

/// A cap that can be clicked.
pub fn button(ui: &mut Ui, key: Key, label: &str, lit: bool, sense: Sense) -> Response {
    let size = vec2(ui.control_size(cap_size(key).x), ui.button_height());
    let (area, response) = ui.allocate_exact_size(size, sense);
    cap(ui.painter(), area, label, lit || response.is_pointer_button_down_on());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    ringed(response.on_hover_text(sentences::keys::meaning(key)), ui)
}

/// The last few presses in a column, newest at the bottom.
pub fn column(painter: &Painter, area: Rect, stage: &Stage, bindings: &Bindings) {
    let rows = (area.height() / SMALL_CAP_PITCH) as usize;
    for (row, index) in stage.recent(rows).rev().enumerate() {
        let at = area.left_bottom() - vec2(0.0, SMALL_CAP_PITCH * (row as f32 + 0.5));
        let label = label_of_press(stage, index, bindings);
        let place = Align2::LEFT_CENTER.anchor_size(at, vec2(small_cap_width(&label), SMALL_CAP_PITCH - SMALL_CAP_GAP));
        cap(painter, place, &label, is_in_combo(stage, index));
    }
}

/// The same in a row, newest at the right.
pub fn row(painter: &Painter, line: Rect, stage: &Stage, bindings: &Bindings) {
    let mut room = line.width();
    let mut fitting = Vec::new();
    for index in stage.recent((room / SMALL_CAP_WIDTH) as usize).rev() {
        let label = label_of_press(stage, index, bindings);
        room -= small_cap_width(&label) + SMALL_CAP_GAP;
        if room < 0.0 {
            break;
        }
        fitting.push((index, label));
    }

    let mut at = line.left_center();
    for (index, label) in fitting.into_iter().rev() {
        let place = Align2::LEFT_CENTER.anchor_size(at, vec2(small_cap_width(&label), line.height()));
        cap(painter, place, &label, is_in_combo(stage, index));
        at.x += place.width() + SMALL_CAP_GAP;
    }
}

fn small_cap_width(label: &str) -> f32 {
    let is_word = label.chars().count() > 2;
    if is_word { WIDE_SMALL_CAP_WIDTH } else { SMALL_CAP_WIDTH }
}

/// A press's key, or an arrow where it made a diagonal with another.
fn label_of_press(stage: &Stage, index: usize, bindings: &Bindings) -> String {
    let key = stage.keys.presses()[index].key;
    // `stick` is where an arcade stick would point, given the keys held: `x` rightwards and `y` upwards.
    match stage.keys.stick(index) {
        _ if stage.holds_guessed || !key.is_direction() || bindings.is_touch() => bindings.label(key),
        (1, 1) => "↗".into(),
        (1, -1) => "↘".into(),
        (-1, 1) => "↖".into(),
        (-1, -1) => "↙".into(),
        _ => bindings.label(key),
    }
}

fn is_in_combo(stage: &Stage, index: usize) -> bool {
    stage.keys.combo_of(index).is_some_and(|combo| combo.at <= stage.now)
}

/// The time since the press before, where it made or broke a combo.
fn gap(stage: &Stage, index: usize, book: &ComboBook) -> Option<(String, Color32)> {
    let gap = stage.keys.gap_before(index, book)?;
    Some((format!("+{} ms", gap.length), if gap.in_time { theme::GOOD } else { theme::ALARM }))
}

/// The last presses, newest first, each with its move, its hold, and the gap that decided a combo.
pub fn history(ui: &mut Ui, stage: &Stage, bindings: &Bindings, book: &ComboBook) {
    ui.caption(&tr!("inputs"));
    if stage.recent(1).is_empty() {
        ui.note(tr!("inputs-none"));
    }
    let area = ui.available_rect_before_wrap();
    let painter = ui.painter();
    let rows = (area.height() / HISTORY_PITCH) as usize;
    for (row, index) in stage.recent(rows).rev().enumerate() {
        let press = &stage.keys.presses()[index];
        let in_combo = is_in_combo(stage, index);
        let at =
            |across: f32| pos2(area.left() + across, area.top() + HISTORY_PITCH * row as f32 + BUTTON_HEIGHT / 2.0);

        let place = Align2::LEFT_CENTER.anchor_size(at(0.0), vec2(HISTORY_CAP_WIDTH, BUTTON_HEIGHT));
        cap(painter, place, &label_of_press(stage, index, bindings), in_combo);
        write_move(painter, at(MOVE_START), press.key, gap(stage, index, book));
        if stage.holds_guessed {
            continue;
        }
        let held = stage.held(press);
        let longest = area.width() - BAR_START - BAR_HEIGHT - HOLD_WIDTH;
        let length = (held as f32 / BAR_MILLIS_PER_POINT).min(longest).max(BAR_HEIGHT);
        let bar = Align2::LEFT_CENTER.anchor_size(at(BAR_START), vec2(length, BAR_HEIGHT));
        painter.rect_filled(bar, 2, if in_combo { theme::ACCENT } else { theme::PRESS });
        let hold = format!("{held} ms");
        painter.fitted(at(area.width()), Align2::RIGHT_CENTER, &hold, theme::regular(13.0), theme::QUIET, HOLD_WIDTH);
    }
}

/// The name of a key's move, with the gap before it underneath if there is one.
fn write_move(painter: &Painter, at: Pos2, key: Key, gap: Option<(String, Color32)>) {
    let half_line = if gap.is_some() { vec2(0.0, 7.0) } else { Vec2::ZERO };
    let name = sentences::keys::meaning(key);
    painter.fitted(at - half_line, Align2::LEFT_CENTER, &name, theme::regular(13.0), theme::TEXT, MOVE_WIDTH);
    if let Some((words, ink)) = gap {
        painter.fitted(at + half_line, Align2::LEFT_CENTER, &words, theme::regular(11.0), ink, MOVE_WIDTH);
    }
}
