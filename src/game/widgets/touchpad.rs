//! The part of the screen, on and around the deck, where fingers play the ten keys.
//!
//! Directions are swiped anywhere in it. The other keys have *caps*, which are pictures of keys to put a finger on.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, StrokeKind, vec2};

use super::Fit;
use super::sizing::FINGER_TARGET;
use crate::game::{Stage, theme};
use crate::keys::Key;
use crate::text::tr;

/// The keys other than directions that the weapons' combos use.
pub const FIGHTING_KEYS: [Key; 3] = [Key::J, Key::K, Key::L];
/// The room between two caps.
pub const CAP_GAP: f32 = 4.0;
/// The sailor shows through a cap that is not pressed.
const CAP_OPACITY: f32 = 0.7;

#[derive(Clone, Default)]
pub struct Touchpad {
    /// Where a swipe or a tap may begin.
    area: Option<Rect>,
    caps: Vec<(Key, Rect)>,
}

impl Touchpad {
    pub fn new(area: Rect) -> Self {
        Self { area: Some(area), caps: Vec::new() }
    }

    /// The width of this many caps side by side, which is also the height of this many rows.
    pub fn span(caps: usize) -> f32 {
        caps as f32 * (FINGER_TARGET + CAP_GAP) - CAP_GAP
    }

    /// Gives it a cap for each of these keys, in rows that fill the width of `room` from its bottom up.
    pub fn with_caps(mut self, keys: &[Key], room: Rect) -> Self {
        let fitting = ((room.width().round() + CAP_GAP) / (FINGER_TARGET + CAP_GAP)) as usize;
        let rows = keys.len().div_ceil(fitting.max(1));
        let in_a_row = keys.len().div_ceil(rows);
        let pitch = vec2((room.width() + CAP_GAP) / in_a_row as f32, FINGER_TARGET + CAP_GAP);
        for (index, &key) in keys.iter().enumerate() {
            let column = (index % in_a_row) as f32;
            let row = (index / in_a_row) as f32;
            let corner = room.left_bottom() + vec2(column, -row) * pitch;
            self.caps.push((key, Align2::LEFT_BOTTOM.anchor_size(corner, vec2(pitch.x - CAP_GAP, FINGER_TARGET))));
        }
        self
    }

    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn takes_swipe_at(&self, point: Pos2) -> bool {
        self.area.is_some_and(|area| area.contains(point))
    }

    pub fn cap_at(&self, point: Pos2) -> Option<Key> {
        let (key, _) = self.caps.iter().find(|(_, cap)| cap.expand(CAP_GAP / 2.0).contains(point))?;
        Some(*key)
    }

    /// Takes the caps away, for a player who is not using a finger and so is not shown them.
    pub fn without_caps(self) -> Self {
        Self { caps: Vec::new(), ..self }
    }

    pub fn paint_caps(&self, painter: &Painter, stage: &Stage) {
        for &(key, cap) in &self.caps {
            let (fill, ink) = if stage.is_down(key) {
                (theme::ACCENT, theme::BACKGROUND)
            } else {
                (theme::BACKGROUND.gamma_multiply(CAP_OPACITY), theme::TEXT)
            };
            painter.rect(cap, FINGER_TARGET / 2.0, fill, (1.5, theme::ACCENT), StrokeKind::Inside);
            painter.fitted(cap.center(), Align2::CENTER_CENTER, key.name(), theme::loud(18.0), ink, cap.width() - 8.0);
        }
    }
}

/// Tells a player who has not swiped yet what the deck is for.
pub fn invite(painter: &Painter, line: Rect) {
    let words = tr!("touch-deck");
    painter.shadowed(line.left_center(), Align2::LEFT_CENTER, &words, theme::bold(12.0), theme::TEXT, line.width());
}
