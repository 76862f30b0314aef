//! Small pictures for cards: a corner of a board for each preset, a weapon's shape, a heat map.

use std::collections::BTreeMap;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::battle::{Preset, Sector, Sectors, Weapon, WeaponKind};
use crate::game::board::{cell_size, middle_of};
use crate::game::combo_style::ComboStyle;
use crate::game::theme::{self, rgb};

/// The sectors across and down a preset's picture.
pub const PRESET: Vec2 = vec2(8.0, 4.0);

struct Palette {
    water: Color32,
    lines: Color32,
    hull: Color32,
}

const AT_SEA: Palette = Palette { water: theme::SEA, lines: theme::GRID, hull: rgb(0xB9C0C4) };
const ON_PAPER: Palette = Palette { water: rgb(0xE9E4D4), lines: rgb(0xB4C2CE), hull: rgb(0x4A5F86) };

/// The rows of a preset's picture. A run of one capital letter is a ship. `o` is a miss, `x` a hit, `,` known water
/// and `+` a sector aimed at. `*` and `=` are the shapes of two weapons.
fn sketch(preset: Preset) -> [&'static str; 4] {
    match preset {
        Preset::Arcade => ["....*..B", "AA.***.B", "....*..B", "o.====x."],
        Preset::Classic => [".AAA..o.", "o....BB.", "...x....", ".C....o."],
        Preset::Grand => ["AAAAA..C", ".o...o.C", "D.BBBB.C", "D..x...."],
        Preset::Paper => [",,,,.A.B", ",xx,.A..", ",,,,.A.o", "o.CC...D"],
        Preset::Salvo => [".+...+..", "AAAA...+", "..+..o.B", "o...+..B"],
    }
}

pub fn preset(painter: &Painter, area: Rect, preset: Preset) {
    let palette = if preset == Preset::Paper { ON_PAPER } else { AT_SEA };
    painter.rect_filled(area, 3, palette.water);
    let size = area.width() / PRESET.x;
    let mut ships: BTreeMap<char, Rect> = BTreeMap::new();
    for (y, row) in sketch(preset).into_iter().enumerate() {
        for (x, sign) in row.chars().enumerate() {
            let square = Rect::from_min_size(area.min + vec2(x as f32, y as f32) * size, Vec2::splat(size));
            painter.rect_stroke(square, 0, (0.5, palette.lines), StrokeKind::Inside);
            if sign.is_ascii_uppercase() {
                *ships.entry(sign).or_insert(square) |= square;
            } else {
                mark(painter, square, sign);
            }
        }
    }
    let deckhouse = palette.hull.lerp_to_gamma(Color32::BLACK, 0.4);
    for outline in ships.into_values() {
        painter.rect_filled(outline.shrink(size * 0.17), size, palette.hull);
        painter.rect_filled(outline.shrink(size * 0.41), size, deckhouse);
    }
}

/// Paints what one sign of a [`sketch`] stands for.
fn mark(painter: &Painter, square: Rect, sign: char) {
    let middle = square.center();
    let size = square.width();
    match sign {
        'o' => _ = painter.circle_stroke(middle, size * 0.2, (2.0, theme::BLUE)),
        ',' => _ = painter.circle_filled(middle, size * 0.1, theme::BLUE),
        'x' => hit(painter, middle, size * 0.32),
        '*' => _ = painter.rect_filled(square.shrink(1.5), 2, ComboStyle::Tatsumaki.colour()),
        '=' => _ = painter.rect_filled(square.shrink(1.5), 2, ComboStyle::Hadouken.colour()),
        '+' => {
            painter.circle_stroke(middle, size * 0.3, (1.5, theme::ACCENT));
            painter.circle_filled(middle, size * 0.1, theme::ACCENT);
        }
        _ => {}
    }
}

fn hit(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle_filled(at, radius, theme::RED);
    for arm in [vec2(0.4, 0.4), vec2(0.4, -0.4)] {
        painter.line_segment([at - arm * radius, at + arm * radius], Stroke::new(1.5, Color32::WHITE));
    }
}

/// The column or row to aim a weapon at, so that its `offsets` from the aim are centred on a board `across` sectors
/// wide. A shape that is wider than the board starts at 0.
fn centring(offsets: &[i8], across: u8) -> i16 {
    let least = i16::from(offsets.iter().copied().min().unwrap_or(0));
    let greatest = i16::from(offsets.iter().copied().max().unwrap_or(0));
    let spare = i16::from(across) - (greatest - least + 1);
    spare.max(0) / 2 - least
}

/// What a weapon fires at, on a small board. An arrow shows one that sweeps on past its edge.
pub fn weapon(painter: &Painter, area: Rect, weapon: Weapon, colour: Color32) {
    const ACROSS: u8 = 5;
    if weapon.kind() == WeaponKind::Guard {
        return cloud(painter, area, colour);
    }
    let (columns, rows): (Vec<i8>, Vec<i8>) = weapon.offsets().iter().copied().unzip();
    let aim = Sector::new(centring(&columns, ACROSS), centring(&rows, ACROSS));
    let shape: Sectors = aim.into_iter().flat_map(|aim| weapon.shape(aim)).collect();
    let size = area.width() / f32::from(ACROSS);
    for sector in Sector::all().filter(|sector| sector.x() < ACROSS && sector.y() < ACROSS) {
        let corner = area.left_bottom() + vec2(sector.x().into(), -1.0 - f32::from(sector.y())) * size;
        let fill = if shape.contains(sector) { colour } else { theme::BACKGROUND };
        painter.rect_filled(Rect::from_min_size(corner, Vec2::splat(size - 1.0)), 1, fill);
    }
    let goes_right = shape.iter().any(|sector| sector.x() >= ACROSS);
    let goes_up = shape.iter().any(|sector| sector.y() >= ACROSS);
    if weapon.stops_at_a_hit() && (goes_right || goes_up) {
        let way = if goes_right { Vec2::RIGHT } else { Vec2::UP };
        let tip = area.center() - Vec2::splat(0.5) + way * (area.width() + size) / 2.0;
        let foot = tip - way * 1.5 * size;
        let half_width = way.rot90() * 1.3 * size;
        painter.add(Shape::convex_polygon(vec![foot + half_width, tip, foot - half_width], colour, Stroke::NONE));
    }
}

/// The picture of a guard, which has no shape.
fn cloud(painter: &Painter, area: Rect, colour: Color32) {
    for (offset, radius) in [(vec2(-0.26, 0.1), 0.2), (vec2(0.0, -0.04), 0.3), (vec2(0.27, 0.1), 0.2)] {
        painter.circle_filled(area.center() + offset * area.width(), radius * area.width(), colour);
    }
}

/// A board whose sectors are as bright as `heat` says, from 0 to 1.
pub fn heat_map(painter: &Painter, area: Rect, heat: impl Fn(Sector) -> f32) {
    for sector in Sector::all() {
        let square = Rect::from_center_size(middle_of(area, sector), Vec2::splat(cell_size(area) - 1.0));
        painter.rect_filled(square, 1, theme::SEA.lerp_to_gamma(theme::ACCENT, heat(sector)));
    }
}
