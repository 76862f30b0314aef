//! Icons, drawn from shapes so that they need no font.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Restart,
    /// Steps a replay back by one shot.
    ShotBack,
    /// Steps a replay forward by one shot.
    ShotOn,
    /// Steps a replay back by one press.
    PressBack,
    /// Steps a replay forward by one press.
    PressOn,
    /// A minus sign.
    Less,
    /// A plus sign.
    More,
}

/// Half the height of a triangle.
const RISE: f32 = 6.5;
const STOP_BAR: Vec2 = vec2(2.5, 13.0);
const PAUSE_BAR: Vec2 = vec2(3.5, 14.0);
const MINUS: Vec2 = vec2(12.0, 2.0);

impl Icon {
    /// Every `x` here is in points to the right of `middle`.
    pub(super) fn paint(self, painter: &Painter, middle: Pos2, ink: Color32) {
        let bar = |x: f32, size: Vec2| {
            painter.rect_filled(Rect::from_center_size(middle + vec2(x, 0.0), size), 1, ink);
        };
        let triangle = |base_x: f32, tip_x: f32| {
            // egui wants the corners clockwise, whichever way it points.
            let rise = RISE * (tip_x - base_x).signum();
            let corners = [vec2(base_x, -rise), vec2(tip_x, 0.0), vec2(base_x, rise)];
            painter.add(Shape::convex_polygon(corners.map(|corner| middle + corner).into(), ink, Stroke::NONE));
        };
        match self {
            Self::Play => triangle(-4.0, 7.0),
            Self::Pause => {
                bar(-3.5, PAUSE_BAR);
                bar(3.5, PAUSE_BAR);
            }
            Self::Restart => {
                bar(-6.0, STOP_BAR);
                triangle(6.0, -4.0);
            }
            Self::ShotBack => {
                triangle(7.0, -1.0);
                triangle(-1.0, -9.0);
            }
            Self::ShotOn => {
                triangle(-7.0, 1.0);
                triangle(1.0, 9.0);
            }
            Self::PressBack => {
                bar(5.0, STOP_BAR);
                triangle(1.0, -7.0);
            }
            Self::PressOn => {
                bar(-5.0, STOP_BAR);
                triangle(-1.0, 7.0);
            }
            Self::Less => bar(0.0, MINUS),
            Self::More => {
                bar(0.0, MINUS);
                bar(0.0, MINUS.yx());
            }
        }
    }
}
