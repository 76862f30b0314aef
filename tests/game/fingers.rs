//! What a player does with their fingers, as methods of the [`Rig`].

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use bnv2::battle::{Sector, Side};
use bnv2::game::Layout;

use crate::controls::{Control, Drawn};
use crate::rig::{Rig, text};

pub const UPRIGHT: (f32, f32) = (360.0, 640.0);
pub const SIDEWAYS: (f32, f32) = (640.0, 360.0);
/// A control that this many swipes have not brought into view cannot be reached.
const MOST_SWIPES: usize = 30;
/// After this long, a second tap is not half of a double one.
pub const BETWEEN_TAPS: Duration = Duration::from_millis(750);

impl Rig {
    /// One event of the finger with this id, for the next frame to read.
    pub fn touch_with(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        self.keep_up_with_the_match();
        let position = vec2(at.x, at.y) * self.context().zoom_factor();
        self.input(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// One event of the first finger, and the frames that follow from it.
    pub fn touch(&mut self, phase: TouchPhase, at: Pos2) {
        self.touch_with(0, phase, at);
        self.settle();
    }

    /// A finger that lands on the first of these points and lifts at the last, for the next frame to read all at once.
    pub fn stroke(&mut self, points: &[Pos2]) {
        self.touch_with(0, TouchPhase::Started, points[0]);
        for &point in &points[1..] {
            self.touch_with(0, TouchPhase::Moved, point);
        }
        self.touch_with(0, TouchPhase::Ended, points[points.len() - 1]);
    }

    pub fn tap_at(&mut self, at: Pos2) {
        self.stroke(&[at]);
        self.settle();
    }

    pub fn tap_sector(&mut self, board: Side, sector: Sector) {
        self.tap_at(self.middle_of(board, sector));
    }

    /// Touches the corner of the window, where there is nothing, so that the game knows of the finger.
    pub fn use_a_finger(&mut self) {
        self.tap_at(Pos2::ZERO);
    }

    /// Where a swipe on the deck may begin.
    pub fn on_deck(&self) -> Pos2 {
        let area = self.get::<Layout>().touchpad.area().unwrap();
        area.left_center() + egui::vec2(50.0, 0.0)
    }

    /// The last control whose name begins with these words.
    pub fn control(&self, words: &str) -> Option<Control> {
        let controls = &self.get::<Drawn>().controls;
        let exact = controls.iter().rfind(|control| control.name == words);
        exact.or_else(|| controls.iter().rfind(|control| control.name.starts_with(words))).cloned()
    }

    /// Waits for the control with this name, and swipes until it is in view.
    #[track_caller]
    pub fn scroll_to(&mut self, words: &str) -> Control {
        self.until(|rig| rig.control(words).is_some());
        for _ in 0..MOST_SWIPES {
            let control = self.control(words).unwrap();
            if control.shown.contains(control.area.center()) {
                return control;
            }
            let bar = self.get::<Drawn>().scroll_bar_of(&control).expect("it is out of view, and nothing scrolls");
            // The swipe keeps to the edge of what scrolls, where no slider takes it.
            let from = bar.left_center() - egui::vec2(14.0, 0.0);
            let way = (bar.center().y - control.area.center().y).signum();
            self.stroke(&[from, from + egui::vec2(0.0, way * bar.height() * 0.45)]);
            self.settle();
        }
        panic!("swipes do not bring {words:?} into view");
    }

    #[track_caller]
    pub fn tap_words(&mut self, words: &str) {
        let control = self.scroll_to(words);
        self.tap_at(control.area.center());
    }

    /// Taps the control that is named by the text with this id.
    #[track_caller]
    pub fn tap_button(&mut self, id: &str) {
        self.tap_words(&text(id));
    }
}
