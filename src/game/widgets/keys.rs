//! The ten keys on screen: their caps, and the presses that were made.

use bevy_egui::egui::{Align2, Painter, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

use super::controls::{HEIGHT, ringed};
use super::{Controls, Fit};
use crate::game::input::Bindings;
use crate::game::{Stage, theme};
use crate::keys::{Key, Press};
use crate::text::tr;

/// The height that a [`strip`] needs.
pub const STRIP: f32 = 68.0;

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
    ringed(response.on_hover_text(key.meaning()), ui)
}

/// The caps, lit while they are held, and beside them the last holds and the combo that they made.
pub fn strip(painter: &Painter, area: Rect, stage: &Stage, bindings: &Bindings) {
    let mut at = area.left_center();
    for key in Key::ALL {
        let size = cap_size(key);
        cap(painter, Align2::LEFT_CENTER.anchor_size(at, size), &bindings.label(key), stage.is_down(key));
        at.x += size.x + if matches!(key, Key::D | Key::L) { 14.0 } else { 5.0 };
    }
    let (left, mut right) = (at.x + 10.0, area.right());
    if let Some(combo) = &stage.state.charge {
        let room = (right - left).min(200.0);
        let name = painter.fitted(
            pos2(right, at.y),
            Align2::RIGHT_CENTER,
            &combo.to_uppercase(),
            theme::loud(16.0),
            theme::ACCENT,
            room,
        );
        right = name.left() - 12.0;
    }
    const PITCH: f32 = 74.0;
    for (i, index) in stage.recent((((right - left) / PITCH) as usize).min(4)).enumerate() {
        let press = &stage.keys.presses()[index];
        let label = bindings.label(press.key);
        let name = painter.fitted(
            pos2(left + PITCH * i as f32, at.y),
            Align2::LEFT_CENTER,
            &label,
            theme::bold(14.0),
            theme::TEXT,
            28.0,
        );
        let room = PITCH - name.width() - 10.0;
        painter.fitted(
            name.right_center() + vec2(4.0, 1.0),
            Align2::LEFT_CENTER,
            &hold(stage, press),
            theme::regular(11.0),
            theme::QUIET,
            room,
        );
    }
}

/// The last presses, newest first, each with its move and its hold.
pub fn history(ui: &mut Ui, stage: &Stage, bindings: &Bindings) {
    const PITCH: f32 = 40.0;
    ui.caption(&tr!("inputs"));
    if stage.recent(1).is_empty() {
        ui.note(tr!("inputs-none"));
    }
    let (area, painter) = (ui.available_rect_before_wrap(), ui.painter());
    for (row, index) in stage.recent((area.height() / PITCH) as usize).rev().enumerate() {
        let press = &stage.keys.presses()[index];
        let in_combo = stage.keys.combo_of(index).is_some_and(|combo| combo.at <= stage.now);
        let at = |across: f32| pos2(area.left() + across, area.top() + PITCH * row as f32 + HEIGHT / 2.0);
        cap(
            painter,
            Align2::LEFT_CENTER.anchor_size(at(0.0), vec2(40.0, HEIGHT)),
            &bindings.label(press.key),
            in_combo,
        );
        painter.fitted(at(50.0), Align2::LEFT_CENTER, &press.key.meaning(), theme::regular(13.0), theme::TEXT, 62.0);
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
