//! Small pictures for cards: a corner of a board for each preset, a weapon's shape, a heat map.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::battle::{Preset, Sector, Sectors, Weapon};
use crate::game::board::{cell_size, middle_of};
use crate::game::combo_style::ComboStyle;
use crate::game::theme::{self, rgb};

/// The sectors across and down a preset's picture.
pub const PRESET: Vec2 = vec2(8.0, 4.0);

/// Runs of one capital letter are ships. `o` is a miss, `x` a hit, `,` known water, `*` a weapon and `+` a sight.
fn sketch(preset: Preset) -> [&'static str; 4] {
    match preset {
        Preset::Arcade => ["....*..B", "AA.***.B", "....*..B", "o.****x."],
        Preset::Classic => [".AAA..o.", "o....BB.", "...x....", ".C....o."],
        Preset::Grand => ["AAAAA..C", ".o...o.C", "D.BBBB.C", "D..x...."],
        Preset::Paper => [",,,,.A.B", ",xx,.A..", ",,,,.A.o", "o.CC...D"],
        Preset::Salvo => [".+...+..", "AAAA...+", "..+..o.B", "o...+..B"],
    }
}

pub fn preset(painter: &Painter, area: Rect, preset: Preset) {
    let (size, rows) = (area.width() / PRESET.x, sketch(preset).map(str::as_bytes));
    let (water, lines, hull) = match preset {
        Preset::Paper => (rgb(0xE9E4D4), rgb(0xB4C2CE), rgb(0x4A5F86)),
        _ => (theme::SEA, theme::GRID, rgb(0xB9C0C4)),
    };
    painter.rect_filled(area, 3, water);
    let cell = |x: usize, y: usize| Rect::from_min_size(area.min + vec2(x as f32, y as f32) * size, Vec2::splat(size));
    for (y, row) in rows.iter().enumerate() {
        for (x, &mark) in row.iter().enumerate() {
            let (square, at) = (cell(x, y), cell(x, y).center());
            painter.rect_stroke(square, 0, (0.5, lines), StrokeKind::Inside);
            match mark {
                b'o' => _ = painter.circle_stroke(at, size * 0.2, (2.0, theme::BLUE)),
                b',' => _ = painter.circle_filled(at, size * 0.1, theme::BLUE),
                b'x' => hit(painter, at, size * 0.32),
                b'*' => {
                    let weapon = if y == 3 { ComboStyle::Hadouken } else { ComboStyle::Tatsumaki };
                    painter.rect_filled(square.shrink(1.5), 2, weapon.colour());
                }
                b'+' => {
                    painter.circle_stroke(at, size * 0.3, (1.5, theme::ACCENT));
                    painter.circle_filled(at, size * 0.1, theme::ACCENT);
                }
                _ => {}
            }
        }
    }
    for ship in b'A'..=b'D' {
        let sectors = (0..rows.len()).flat_map(|y| (0..rows[y].len()).map(move |x| (x, y)));
        let outline = sectors.filter(|&(x, y)| rows[y][x] == ship).map(|(x, y)| cell(x, y)).reduce(Rect::union);
        if let Some(outline) = outline {
            painter.rect_filled(outline.shrink(size * 0.17), size, hull);
            painter.rect_filled(outline.shrink(size * 0.41), size, hull.lerp_to_gamma(Color32::BLACK, 0.4));
        }
    }
}

fn hit(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle_filled(at, radius, theme::RED);
    for arm in [vec2(0.4, 0.4), vec2(0.4, -0.4)] {
        painter.line_segment([at - arm * radius, at + arm * radius], Stroke::new(1.5, Color32::WHITE));
    }
}

/// What a weapon fires at, on a small board. An arrow shows one that sweeps on past its edge.
pub fn weapon(painter: &Painter, area: Rect, weapon: Weapon, colour: Color32) {
    const ACROSS: u8 = 5;
    let aim = match weapon {
        Weapon::Shoryuken => Sector::new(1, 1),
        Weapon::Tatsumaki => Sector::new(2, 2),
        Weapon::Hadouken => Sector::new(0, 2),
    };
    let shape: Sectors = aim.into_iter().flat_map(|aim| weapon.shape(aim)).collect();
    let size = area.width() / f32::from(ACROSS);
    for sector in Sector::all().filter(|sector| sector.x() < ACROSS && sector.y() < ACROSS) {
        let corner = area.left_bottom() + vec2(sector.x().into(), -1.0 - f32::from(sector.y())) * size;
        let fill = if shape.contains(sector) { colour } else { theme::BACKGROUND };
        painter.rect_filled(Rect::from_min_size(corner, Vec2::splat(size - 1.0)), 1, fill);
    }
    if shape.iter().any(|sector| sector.x() >= ACROSS) {
        let tip = area.right_center() + vec2(0.5 * size, -0.5);
        let corners = vec![tip + vec2(-1.5, -1.3) * size, tip, tip + vec2(-1.5, 1.3) * size];
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}

/// A board whose sectors are as bright as `heat` says, from 0 to 1.
pub fn heat_map(painter: &Painter, area: Rect, heat: impl Fn(Sector) -> f32) {
    for sector in Sector::all() {
        let square = Rect::from_center_size(middle_of(area, sector), Vec2::splat(cell_size(area) - 1.0));
        painter.rect_filled(square, 1, theme::SEA.lerp_to_gamma(theme::ACCENT, heat(sector)));
    }
}
