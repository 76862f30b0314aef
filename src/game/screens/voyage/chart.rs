//! The sea chart: the five ports with their captains, the course between them, and how far the player has come.

use std::f32::consts::TAU;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::game::character::Character;
use crate::game::theme::{self, rgb};
use crate::game::widgets::faces::Mood;
use crate::game::widgets::{Fit, Sizing};
use crate::sentences::Describe;
use crate::text::tr;
use crate::voyage::{PORTS, Voyage};

const PAPER: Color32 = rgb(0xE6D7B0);
const WATER: Color32 = rgb(0xB4C9BE);
const SHALLOWS: Color32 = rgb(0xC8D8C6);
const GRID: Color32 = rgb(0xA2B8AE);
const INK: Color32 = rgb(0x3B2F24);
const COURSE: Color32 = rgb(0x8A3B45);
/// What pales the portrait of a captain who has been beaten.
const FADE: Color32 = Color32::from_rgba_premultiplied(104, 97, 79, 115);

/// The room round the chart, and its largest size.
const MARGIN: f32 = 28.0;
const PHONE_MARGIN: f32 = 6.0;
const LARGEST: Vec2 = vec2(1100.0, 680.0);
/// The width of the paper's edge round the water.
const EDGE: f32 = 6.0;

/// Where each port is, as shares of the chart's width and height. They are low and high by turns, which leaves each
/// name the room of two ports.
const PLACES: [Vec2; PORTS] = [vec2(0.13, 0.64), vec2(0.3, 0.36), vec2(0.5, 0.66), vec2(0.68, 0.39), vec2(0.86, 0.6)];
/// Where the player's ship lies before the first battle.
const HARBOUR: Vec2 = vec2(0.02, 0.12);
const COMPASS: Vec2 = vec2(0.9, 0.17);
/// The radius of a portrait is at most the chart's width and its height, divided by these.
const PORTRAITS_ACROSS: f32 = 14.0;
const PORTRAITS_DOWN: f32 = 7.5;
/// How much larger the boss is drawn.
const BOSS_SCALE: f32 = 1.2;
/// The discs that make an island: each one's middle and radius, in radii of its port's portrait.
const ISLAND: [(Vec2, f32); 4] =
    [(vec2(0.0, 0.0), 1.25), (vec2(0.85, 0.45), 0.8), (vec2(-0.9, 0.15), 0.7), (vec2(0.2, -0.85), 0.65)];

pub fn show(ui: &Ui, room: Rect, voyage: &Voyage) {
    let inside = room.shrink(if ui.is_phone() { PHONE_MARGIN } else { MARGIN });
    if !inside.is_positive() {
        return;
    }
    let paper = Rect::from_center_size(inside.center(), inside.size().min(LARGEST));
    ui.painter().rect_filled(paper, theme::CARD_ROUNDING, PAPER);
    let area = paper.shrink(EDGE);
    let radius = (area.width() / PORTRAITS_ACROSS).min(area.height() / PORTRAITS_DOWN);
    let chart = Chart { painter: &ui.painter_at(area), area, radius, voyage };
    chart.water();
    chart.compass();
    for port in 0..PORTS {
        chart.island(port);
    }
    chart.course();
    for port in 0..PORTS {
        chart.captain(port);
        chart.name(port);
    }
    chart.ship();
    ui.painter().rect_stroke(area, 0, (1.5, INK), StrokeKind::Outside);

    let names = voyage.route().map(|captain| captain.describe()).join(", ");
    let spoken = || egui::WidgetInfo::labeled(egui::WidgetType::Label, true, tr!("voyage-route", captains = &names));
    ui.interact(area, ui.id().with("chart"), Sense::hover()).widget_info(spoken);
}

struct Chart<'a> {
    painter: &'a Painter,
    area: Rect,
    /// The radius of a portrait. Everything on the chart is sized by it.
    radius: f32,
    voyage: &'a Voyage,
}

impl Chart<'_> {
    fn middle_of(&self, port: usize) -> Pos2 {
        self.area.lerp_inside(PLACES[port])
    }

    fn radius_of(&self, port: usize) -> f32 {
        if self.voyage.route()[port].is_boss() { self.radius * BOSS_SCALE } else { self.radius }
    }

    /// Where the stretch of the course that leads to `port` begins.
    fn start_of_leg(&self, port: usize) -> Pos2 {
        port.checked_sub(1).map_or(self.area.lerp_inside(HARBOUR), |previous| self.middle_of(previous))
    }

    fn water(&self) {
        self.painter.rect_filled(self.area, 0, WATER);
        let pitch = 1.6 * self.radius;
        for line in 1..=(self.area.size().max_elem() / pitch) as u16 {
            let corner = self.area.min + Vec2::splat(pitch * f32::from(line));
            self.painter.vline(corner.x, self.area.y_range(), (1.0, GRID));
            self.painter.hline(self.area.x_range(), corner.y, (1.0, GRID));
        }
    }

    fn compass(&self) {
        let middle = self.area.lerp_inside(COMPASS);
        let reach = 0.85 * self.radius;
        self.painter.circle_stroke(middle, 0.6 * reach, (1.0, INK));
        for quarter in 0..4_u8 {
            let way = Vec2::angled(f32::from(quarter) * TAU / 4.0);
            let tip = middle + way * reach;
            let base = middle + way * 0.2 * reach;
            let beside = way.rot90() * 0.2 * reach;
            self.painter.add(Shape::convex_polygon(vec![middle, base + beside, tip], INK, Stroke::NONE));
            self.painter.add(Shape::convex_polygon(vec![middle, tip, base - beside], PAPER, Stroke::NONE));
        }
    }

    /// Every island is the same discs, turned another way.
    fn island(&self, port: usize) {
        let turn = egui::emath::Rot2::from_angle(port as f32 * 2.0);
        let radius = self.radius_of(port);
        for (colour, beyond_the_shore) in [(SHALLOWS, 0.3 * radius), (INK, 1.0), (PAPER, 0.0)] {
            for (offset, size) in ISLAND {
                let middle = self.middle_of(port) + turn * offset * radius;
                self.painter.circle_filled(middle, size * radius + beyond_the_shore, colour);
            }
        }
    }

    /// A solid line as far as the player has sailed, and dashes from there.
    fn course(&self) {
        let width = (self.radius / 14.0).max(1.5);
        for port in 0..PORTS {
            let leg = [self.start_of_leg(port), self.middle_of(port)];
            if port <= self.voyage.port() {
                self.painter.line_segment(leg, (width, COURSE));
            } else {
                self.painter.extend(Shape::dashed_line(&leg, (width, INK), 3.0 * width, 3.0 * width));
            }
        }
    }

    fn captain(&self, port: usize) {
        let middle = self.middle_of(port);
        let radius = self.radius_of(port);
        let report = self.voyage.battles().get(port);
        let mood = match report {
            Some(report) if report.is_won => Mood::Hurt,
            Some(_) => Mood::Glad,
            None => Mood::Calm,
        };
        Character::Captain(self.voyage.route()[port].face()).portrait(self.painter, middle, radius, mood);
        let is_beaten = mood == Mood::Hurt;
        if is_beaten {
            self.painter.circle_filled(middle, radius, FADE);
        }
        let is_here = port == self.voyage.port() && !is_beaten;
        self.painter.circle_stroke(middle, radius - 0.5, if is_here { (radius / 8.0, COURSE) } else { (1.5, INK) });
        if is_beaten {
            let badge = middle + Vec2::splat(0.72 * radius);
            let tick = [vec2(-0.18, 0.0), vec2(-0.05, 0.14), vec2(0.2, -0.14)].map(|point| badge + point * radius);
            self.painter.circle(badge, 0.34 * radius, theme::ACCENT, (1.0, INK));
            self.painter.line(tick.into(), (radius / 10.0, INK));
        }
    }

    /// A low port has its captain's name below it, and a high one above.
    fn name(&self, port: usize) {
        let font = theme::bold((0.3 * self.radius).clamp(11.0, 17.0).round());
        let name = self.painter.fitting(&self.voyage.route()[port].describe(), font, PAPER, self.area.width() / 3.2);
        let size = name.size() + vec2(10.0, 4.0);
        let way = if PLACES[port].y > 0.5 { 1.0 } else { -1.0 };
        let mut middle = self.middle_of(port) + vec2(0.0, way * (1.15 * self.radius_of(port) + size.y / 2.0));
        middle.x = self.area.x_range().shrink(size.x / 2.0 + 2.0).clamp(middle.x);
        self.painter.rect_filled(Rect::from_center_size(middle, size), theme::ROUNDING, INK);
        self.painter.galley(Align2::CENTER_CENTER.anchor_size(middle, name.size()).min, name, PAPER);
    }

    /// The player's ship, on its way to the port that is next.
    fn ship(&self) {
        if self.voyage.is_over() {
            return;
        }
        let port = self.voyage.port();
        let keel = self.start_of_leg(port).lerp(self.middle_of(port), 0.5);
        let shape = |corners: &[(f32, f32)], fill: Color32| {
            let corners = corners.iter().map(|&(x, y)| keel + vec2(x, y) * self.radius).collect();
            self.painter.add(Shape::convex_polygon(corners, fill, (1.0, INK)));
        };
        // The hull, the mainsail and the jib.
        shape(&[(-0.5, 0.05), (0.55, 0.05), (0.32, 0.32), (-0.36, 0.32)], INK);
        shape(&[(-0.02, -0.7), (-0.02, -0.03), (-0.44, -0.03)], theme::TEXT);
        shape(&[(0.05, -0.58), (0.45, -0.03), (0.05, -0.03)], theme::ACCENT);
    }
}
