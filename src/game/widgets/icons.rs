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
    /// Three lines.
    Menu,
    /// Three dots, which lead to what there is no room for.
    Dots,
    Back,
    Pencil,
    Chat,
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
        let line = |points: &[Vec2], width: f32| {
            painter.line(points.iter().map(|&point| middle + point).collect(), Stroke::new(width, ink));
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
            Self::Menu => {
                for y in [-6.0, 0.0, 6.0] {
                    line(&[vec2(-9.0, y), vec2(9.0, y)], 2.0);
                }
            }
            Self::Dots => {
                for x in [-7.0, 0.0, 7.0] {
                    painter.circle_filled(middle + vec2(x, 0.0), 2.0, ink);
                }
            }
            Self::Back => line(&[vec2(4.0, -8.0), vec2(-4.0, 0.0), vec2(4.0, 8.0)], 2.5),
            Self::Pencil => {
                line(&[vec2(-3.0, 3.0), vec2(7.0, -7.0)], 5.5);
                let tip = [vec2(-8.5, 8.5), vec2(-6.0, 2.0), vec2(-2.0, 6.0)];
                painter.add(Shape::convex_polygon(tip.map(|corner| middle + corner).into(), ink, Stroke::NONE));
            }
            Self::Chat => {
                painter.rect_filled(Rect::from_center_size(middle - vec2(0.0, 2.0), vec2(20.0, 14.0)), 4, ink);
                let tail = [vec2(-6.0, 4.0), vec2(1.0, 4.0), vec2(-6.0, 10.0)];
                painter.add(Shape::convex_polygon(tail.map(|corner| middle + corner).into(), ink, Stroke::NONE));
            }
        }
    }
}
