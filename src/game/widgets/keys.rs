//! The ten keys on screen: their caps, and the presses that were made.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::controls::{HEIGHT, ringed};
use super::{Controls, Fit};
use crate::game::input::Bindings;
use crate::game::{Stage, theme};
use crate::keys::{ComboBook, Key, Press};
use crate::sentences;
use crate::text::tr;

pub(super) fn cap_size(key: Key) -> Vec2 {
    vec2(if key.name().len() > 1 { 60.0 } else { 34.0 }, HEIGHT)
}

pub(super) fn cap(painter: &Painter, area: Rect, label: &str, lit: bool) {
    let (fill, ink) = if lit { (theme::ACCENT, theme::BACKGROUND) } else { (theme::CONTROL, theme::TEXT) };
    painter.rect_filled(area, theme::ROUNDING, fill);
    painter.fitted(area.center(), Align2::CENTER_CENTER, label, theme::bold(13.0), ink, area.width() - 6.0);
}

/// A cap that can be clicked.
pub fn button(ui: &mut Ui, key: Key, label: &str, lit: bool, sense: Sense) -> Response {
    let (area, response) = ui.allocate_exact_size(cap_size(key), sense);
    cap(ui.painter(), area, label, lit || response.is_pointer_button_down_on());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    ringed(response.on_hover_text(sentences::keys::meaning(key)), ui)
}

/// The last few presses in a column, newest at the bottom.
pub fn column(painter: &Painter, area: Rect, stage: &Stage, bindings: &Bindings) {
    const PITCH: f32 = 23.0;
    for (row, index) in stage.recent((area.height() / PITCH) as usize).rev().enumerate() {
        let at = area.left_bottom() - vec2(0.0, PITCH * (row as f32 + 0.5));
        let label = pressed(stage, index, bindings);
        let width = if label.chars().count() > 2 { 54.0 } else { 26.0 };
        let square = Align2::LEFT_CENTER.anchor_size(at, vec2(width, PITCH - 3.0));
        cap(painter, square, &label, is_in_combo(stage, index));
    }
}

/// A press's key, or an arrow where it made a diagonal with another.
fn pressed(stage: &Stage, index: usize, bindings: &Bindings) -> String {
    let key = stage.keys.presses()[index].key;
    match stage.keys.stick(index) {
        _ if stage.holds_guessed || !key.is_direction() => bindings.label(key),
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
    const PITCH: f32 = 40.0;
    ui.caption(&tr!("inputs"));
    if stage.recent(1).is_empty() {
        ui.note(tr!("inputs-none"));
    }
    let (area, painter) = (ui.available_rect_before_wrap(), ui.painter());
    for (row, index) in stage.recent((area.height() / PITCH) as usize).rev().enumerate() {
        let press = &stage.keys.presses()[index];
        let in_combo = is_in_combo(stage, index);
        let at = |across: f32| pos2(area.left() + across, area.top() + PITCH * row as f32 + HEIGHT / 2.0);
        cap(
            painter,
            Align2::LEFT_CENTER.anchor_size(at(0.0), vec2(40.0, HEIGHT)),
            &pressed(stage, index, bindings),
            in_combo,
        );
        let gap = gap(stage, index, book);
        let raised = vec2(0.0, if gap.is_some() { 7.0 } else { 0.0 });
        painter.fitted(
            at(50.0) - raised,
            Align2::LEFT_CENTER,
            &sentences::keys::meaning(press.key),
            theme::regular(13.0),
            theme::TEXT,
            62.0,
        );
        if let Some((words, ink)) = gap {
            painter.fitted(at(50.0) + raised, Align2::LEFT_CENTER, &words, theme::regular(11.0), ink, 62.0);
        }
        if !stage.holds_guessed {
            let length = (stage.held(press) as f32 / 7.0).clamp(6.0, area.width() - 178.0);
            let bar = Align2::LEFT_CENTER.anchor_size(at(118.0), vec2(length, 6.0));
            painter.rect_filled(bar, 2, if in_combo { theme::ACCENT } else { theme::PRESS });
        }
        painter.fitted(
            at(area.width()),
            Align2::RIGHT_CENTER,
            &hold(stage, press),
            theme::regular(13.0),
            theme::QUIET,
            54.0,
        );
    }
}

fn hold(stage: &Stage, press: &Press) -> String {
    if stage.holds_guessed { String::new() } else { format!("{} ms", stage.held(press)) }
}
