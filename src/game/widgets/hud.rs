//! The top bar of a match, as in a fighting game: faces, names, fleets as health bars, meters and the clock.

use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, text::LayoutJob, vec2};

use super::faces::Mood;
use super::{Fit, boards, log};
use crate::Millis;
use crate::battle::{FULL_METER, Ship, Side, Weapon};
use crate::game::character::Character;
use crate::game::combo_style::ComboStyle;
use crate::game::{Stage, theme};
use crate::sentences::Describe;
use crate::sentences::battle::opponent_title;
use crate::text::tr;

const FACE: f32 = 34.0;
/// How far the top of a bar leans towards the middle.
const SLANT: f32 = 6.0;
/// With fewer seconds than this left, the clock is an alarm.
const HURRY: Millis = 5;
/// The colour of a hit on a ship that is still afloat.
const DAMAGE: Color32 = theme::rgb(0x8A3B45);
/// The room at the inner end of a meter for its name and its number.
const METER_LABEL: f32 = 84.0;

/// What the middle of the bar says.
#[derive(Default)]
pub struct Call {
    pub title: String,
    /// What to do now.
    pub hint: String,
    /// The hint tells of something that went wrong.
    pub alarm: bool,
    /// The time left for the action under way.
    pub clock: Option<Millis>,
}

impl From<(String, String)> for Call {
    fn from((title, hint): (String, String)) -> Self {
        Self { title, hint, ..Self::default() }
    }
}

/// One side's half of the bar, measured inwards from its edge of the window.
struct Half<'a> {
    painter: &'a Painter,
    stage: &'a Stage,
    side: Side,
    corner: Pos2,
    /// Where its bars start and end.
    span: (f32, f32),
}

pub fn show(painter: &Painter, whole: Rect, stage: &Stage, call: &Call) {
    let middle = (whole.width() * 0.27).max(290.0);
    let span = (2.0 * FACE + 26.0, (whole.width() - middle) / 2.0 - 16.0);
    for (side, corner) in Side::BOTH.into_iter().zip([whole.left_top(), whole.right_top()]) {
        let half = Half { painter, stage, side, corner, span };
        if side == Side::Opponent && stage.is_opponent_absent {
            half.empty_chair();
        } else if stage.is_set() {
            half.name();
            half.health();
            half.meter();
        }
    }
    let top = whole.center_top();
    let is_theirs = stage.acting() == Some(Side::Opponent);
    let ink = if is_theirs { theme::TEXT } else { theme::ACCENT };
    painter.shadowed(top + vec2(0.0, 24.0), Align2::CENTER_CENTER, &call.title, theme::loud(24.0), ink, middle);
    let ink = if call.alarm { theme::ALARM } else { theme::TEXT };
    let hint =
        LayoutJob { halign: Align::Center, ..LayoutJob::simple(call.hint.clone(), theme::regular(13.0), ink, middle) };
    let (at, hint) = (top + vec2(0.0, 43.0), painter.layout_job(hint));
    if call.alarm {
        painter.rect_filled(
            hint.rect.translate(at.to_vec2()).expand2(vec2(8.0, 3.0)),
            theme::ROUNDING,
            theme::BACKGROUND,
        );
    }
    painter.galley_with_override_text_color(at + vec2(0.5, 1.0), hint.clone(), Color32::from_black_alpha(210));
    painter.galley(at, hint, ink);
    if let Some(left) = call.clock {
        clock(painter, top + vec2(0.0, 104.0), left.div_ceil(1000));
    }
}

fn clock(painter: &Painter, at: Pos2, seconds: Millis) {
    let ink = if seconds <= HURRY { theme::ALARM } else { theme::ACCENT };
    painter.circle(at, 21.0, theme::BACKGROUND, (2.0, ink));
    painter.fitted(at, Align2::CENTER_CENTER, &seconds.to_string(), theme::loud(21.0), ink, 34.0);
}

impl Half<'_> {
    fn at(&self, inwards: f32, down: f32) -> Pos2 {
        pos2(self.corner.x + if self.side == Side::Player { inwards } else { -inwards }, self.corner.y + down)
    }

    fn block(&self, (from, to): (f32, f32), (top, bottom): (f32, f32), fill: Color32) {
        let lean = SLANT * (bottom - top) / 16.0;
        let mut corners =
            vec![self.at(from + lean, top), self.at(to + lean, top), self.at(to, bottom), self.at(from, bottom)];
        if self.side == Side::Opponent {
            corners.reverse();
        }
        self.painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    }

    /// The side of a text that faces this half's edge of the window.
    fn anchor(&self) -> Align2 {
        if self.side == Side::Player { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }
    }

    fn middle_of_portrait(&self) -> Pos2 {
        self.at(14.0 + FACE, 12.0 + FACE)
    }

    fn write_name(&self, name: &str, ink: Color32) {
        let room = self.span.1 - self.span.0;
        self.painter.shadowed(self.at(self.span.0 + SLANT, 19.0), self.anchor(), name, theme::loud(17.0), ink, room);
    }

    fn empty_chair(&self) {
        let middle = self.middle_of_portrait();
        self.painter.circle(middle, FACE - 1.0, theme::BACKGROUND, (2.0, theme::CONTROL));
        self.painter.text(middle, Align2::CENTER_CENTER, "?", theme::loud(30.0), theme::QUIET);
        self.write_name(&tr!("nobody-yet"), theme::QUIET);
    }

    fn name(&self) {
        let state = &self.stage.state;
        let middle = self.middle_of_portrait();
        let mood = match self.stage.glad_side() {
            None => Mood::Calm,
            Some(side) if side == self.side => Mood::Glad,
            Some(_) => Mood::Hurt,
        };
        Character::of(self.side, state.setup.mode).portrait(self.painter, middle, FACE, mood);
        let rim = if self.stage.acting() == Some(self.side) { (3.0, theme::ACCENT) } else { (2.0, theme::BACKGROUND) };
        self.painter.circle_stroke(middle, FACE - 1.0, rim);
        let name = if self.side == Side::Player { log::player(state) } else { opponent_title(state) };
        self.write_name(&name, theme::TEXT);
    }

    /// A group of blocks for each ship, one for each hit that it can still take.
    fn health(&self) {
        const GAP: f32 = 4.0;
        let rules = self.stage.state.setup.rules;
        let gaps = GAP * (rules.ships().len() - 1) as f32;
        let pitch = (self.span.1 - self.span.0 - gaps) / rules.fleet_size() as f32;
        self.block((self.span.0 - 4.0, self.span.1 + 2.0), (31.0, 51.0), theme::BACKGROUND);
        let has_room_for_names = rules.ships().iter().all(|&ship| pitch * f32::from(rules.length(ship)) > 46.0);
        let mut from = self.span.0;
        let mut unexplained = self.stage.chart(self.side.other()).struck().len();
        for &ship in rules.ships() {
            let length = usize::from(rules.length(ship));
            let hits = self.stage.known_hits(self.side, ship).min(length);
            unexplained = unexplained.saturating_sub(hits);
            for block in 0..length {
                let fill = match length - hits {
                    0 => theme::CONTROL,
                    left if block < left => theme::ACCENT,
                    _ => DAMAGE,
                };
                let start = from + pitch * block as f32;
                self.block((start, start + pitch - 1.5), (33.0, 49.0), fill);
            }
            let width = pitch * length as f32;
            if !matches!(ship, Ship::Paper(_)) {
                let name = if has_room_for_names { ship.describe().to_uppercase() } else { boards::initials(ship) };
                let ink = if hits < length { theme::TEXT } else { theme::QUIET.gamma_multiply(0.7) };
                let at = self.at(from + width / 2.0, 58.0);
                self.painter.shadowed(at, Align2::CENTER_CENTER, &name, theme::bold(9.0), ink, width);
            }
            from += width + GAP;
        }
        if unexplained > 0 {
            let words = tr!("hits-on-unknown-ships", count = unexplained);
            let room = self.span.1 - self.span.0;
            self.painter.shadowed(
                self.at(self.span.0, 59.0),
                self.anchor(),
                &words,
                theme::bold(11.0),
                theme::ALARM,
                room,
            );
        }
    }

    /// Each block has the colour of the weapon that it saves up for.
    fn meter(&self) {
        let Some(costs) = self.stage.state.setup.rules.weapons else { return };
        let (meter, end) = (self.stage.meter(self.side), self.span.0.max(self.span.1 - METER_LABEL));
        let pitch = (end - self.span.0) / f32::from(FULL_METER);
        self.block((self.span.0 - 8.0, end - 3.0), (68.0, 80.0), theme::BACKGROUND);
        for unit in 0..FULL_METER {
            let goal = Weapon::ALL.into_iter().find(|&weapon| unit < costs.of(weapon, false));
            let lit = goal.map_or(theme::TEXT, |weapon| ComboStyle::from(weapon).colour());
            let start = self.span.0 - 5.0 + pitch * f32::from(unit);
            self.block((start, start + pitch - 2.0), (70.0, 78.0), if unit < meter { lit } else { theme::CONTROL });
        }
        let label = tr!("meter", amount = meter).to_uppercase();
        self.painter.shadowed(
            self.at(end + 6.0, 74.0),
            self.anchor(),
            &label,
            theme::loud(14.0),
            theme::TEXT,
            METER_LABEL,
        );
    }
}
