//! Small pictures for cards: a corner of a board for each preset, a weapon's shape, a heat map.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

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

/// What a weapon fires at, in a square of three sectors by three.
pub fn weapon(painter: &Painter, area: Rect, weapon: Weapon, colour: Color32) {
    let (x, y) = match weapon {
        Weapon::Shoryuken => (0, 0),
        Weapon::Tatsumaki => (1, 1),
        Weapon::Hadouken => (0, 1),
    };
    let shape: Sectors = Sector::new(x, y).into_iter().flat_map(|aim| weapon.shape(aim)).collect();
    let size = area.width() / 3.0;
    for sector in Sector::all().filter(|sector| sector.x() < 3 && sector.y() < 3) {
        let corner = area.left_bottom() + vec2(sector.x().into(), -1.0 - f32::from(sector.y())) * size;
        let fill = if shape.contains(sector) { colour } else { theme::BACKGROUND };
        painter.rect_filled(Rect::from_min_size(corner, Vec2::splat(size - 1.5)), 1, fill);
    }
}

/// A board whose sectors are as bright as `heat` says, from 0 to 1.
pub fn heat_map(painter: &Painter, area: Rect, heat: impl Fn(Sector) -> f32) {
    for sector in Sector::all() {
        let square = Rect::from_center_size(middle_of(area, sector), Vec2::splat(cell_size(area) - 1.0));
        painter.rect_filled(square, 1, theme::SEA.lerp_to_gamma(theme::ACCENT, heat(sector)));
    }
}
