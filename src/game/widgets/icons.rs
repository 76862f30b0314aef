//! Icons, drawn from shapes so that they need no font.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Restart,
    ShotBack,
    ShotOn,
    PressBack,
    PressOn,
    Less,
    More,
}

impl Icon {
    pub(super) fn paint(self, painter: &Painter, middle: Pos2, ink: Color32) {
        let bar = |x: f32, size: [f32; 2]| {
            _ = painter.rect_filled(Rect::from_center_size(middle + vec2(x, 0.0), size.into()), 1, ink)
        };
        let arrow = |base: f32, tip: f32| {
            let rise = 6.5 * (tip - base).signum();
            let corners = [vec2(base, -rise), vec2(tip, 0.0), vec2(base, rise)];
            painter.add(Shape::convex_polygon(corners.map(|corner| middle + corner).into(), ink, Stroke::NONE));
        };
        let way = if matches!(self, Self::ShotBack | Self::PressBack) { -1.0 } else { 1.0 };
        match self {
            Self::Play => arrow(-4.0, 7.0),
            Self::Pause => [-3.5, 3.5].into_iter().for_each(|x| bar(x, [3.5, 14.0])),
            Self::Restart => {
                bar(-6.0, [2.5, 13.0]);
                arrow(6.0, -4.0);
            }
            Self::ShotBack | Self::ShotOn => [-7.0, 1.0].into_iter().for_each(|x| arrow(x * way, (x + 8.0) * way)),
            Self::PressBack | Self::PressOn => {
                bar(-5.0 * way, [2.5, 13.0]);
                arrow(-way, 7.0 * way);
            }
            Self::Less => bar(0.0, [12.0, 2.0]),
            Self::More => [[12.0, 2.0], [2.0, 12.0]].into_iter().for_each(|size| bar(0.0, size)),
        }
    }
}
