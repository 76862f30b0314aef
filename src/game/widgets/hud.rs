//! The top bar of a match, as in a fighting game: faces, names, fleets as health bars, meters and the clock.

use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, text::LayoutJob, vec2};

use super::faces::{Face, Mood};
use super::{Fit, boards, log};
use crate::Millis;
use crate::battle::{FULL_METER, Outcome, Ship, Side, Weapon};
use crate::game::combo_style::ComboStyle;
use crate::game::stage::AFTERMATH;
use crate::game::{Stage, theme};

const FACE: f32 = 34.0;
/// How far the top of a bar leans towards the middle.
const SLANT: f32 = 6.0;
/// With fewer seconds than this left, the clock is an alarm.
const HURRY: Millis = 5;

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
        if stage.is_set() {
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

    fn name(&self) {
        let (state, middle) = (&self.stage.state, self.at(14.0 + FACE, 12.0 + FACE));
        let (face, name, anchor) = match self.side {
            Side::Player => (Face::Sailor, log::player(state), Align2::LEFT_CENTER),
            Side::Opponent => (state.setup.mode.into(), state.opponent_title(), Align2::RIGHT_CENTER),
        };
        face.paint(self.painter, middle, FACE, self.mood());
        let rim = if self.stage.acting() == Some(self.side) { (3.0, theme::ACCENT) } else { (2.0, theme::BACKGROUND) };
        self.painter.circle_stroke(middle, FACE - 1.0, rim);
        let room = self.span.1 - self.span.0;
        self.painter.shadowed(self.at(self.span.0 + SLANT, 19.0), anchor, &name, theme::loud(17.0), theme::TEXT, room);
    }

    fn mood(&self) -> Mood {
        let last_hit = self.stage.landed().rfind(|(_, answer)| answer.what.is_hit());
        let ahead = match self.stage.ending().map(|ending| ending.what.outcome()) {
            Some(Outcome::Won) => Some(Side::Player),
            Some(Outcome::Lost) => Some(Side::Opponent),
            Some(_) => None,
            None => last_hit.filter(|(_, answer)| self.stage.now < answer.at + AFTERMATH).map(|(shot, _)| shot.by),
        };
        ahead.map_or(Mood::Calm, |side| if side == self.side { Mood::Glad } else { Mood::Hurt })
    }

    /// A group of blocks for each ship, one for each hit that it can still take.
    fn health(&self) {
        const GAP: f32 = 4.0;
        let (damage, rules) = (self.stage.chart(self.side.other()), self.stage.state.setup.rules);
        let sectors: u8 = rules.ships().iter().map(|&ship| rules.length(ship)).sum();
        let pitch = (self.span.1 - self.span.0 - GAP * (rules.ships().len() - 1) as f32) / f32::from(sectors);
        self.block((self.span.0 - 4.0, self.span.1 + 2.0), (31.0, 51.0), theme::BACKGROUND);
        let has_room_for_names = rules.ships().iter().all(|&ship| pitch * f32::from(rules.length(ship)) > 46.0);
        // Answers do not say which paper ship a hit was, so such hits come off the largest.
        let named: usize = rules.ships().iter().map(|&ship| damage.hits(ship).len()).sum();
        let (mut unnamed, mut from) = (damage.struck().len().saturating_sub(named), self.span.0);
        for &ship in rules.ships() {
            let length = usize::from(rules.length(ship));
            let mut left = length.saturating_sub(damage.hits(ship).len());
            let shared = unnamed.min(left.saturating_sub(1));
            (left, unnamed) = (left - shared, unnamed - shared);
            for pip in 0..length {
                let start = from + pitch * pip as f32;
                let fill = match (pip < left, damage.is_sunk(ship)) {
                    (true, _) => theme::ACCENT,
                    (false, false) => theme::rgb(0x8A3B45),
                    (false, true) => theme::CONTROL,
                };
                self.block((start, start + pitch - 1.5), (33.0, 49.0), fill);
            }
            let width = pitch * length as f32;
            if !matches!(ship, Ship::Paper(_)) {
                let name = if has_room_for_names { ship.to_string().to_uppercase() } else { boards::initials(ship) };
                let ink = if left > 0 { theme::TEXT } else { theme::QUIET.gamma_multiply(0.7) };
                self.painter.shadowed(
                    self.at(from + width / 2.0, 58.0),
                    Align2::CENTER_CENTER,
                    &name,
                    theme::bold(9.0),
                    ink,
                    width,
                );
            }
            from += width + GAP;
        }
    }

    /// Each block has the colour of the weapon that it saves up for.
    fn meter(&self) {
        let Some(costs) = self.stage.state.setup.rules.weapons else { return };
        let (meter, end) = (self.stage.meter(self.side), self.span.0.max(self.span.1 - 84.0));
        let pitch = (end - self.span.0) / f32::from(FULL_METER);
        self.block((self.span.0 - 8.0, end - 3.0), (68.0, 80.0), theme::BACKGROUND);
        for unit in 0..FULL_METER {
            let goal = Weapon::ALL.into_iter().find(|&weapon| unit < costs.of(weapon, false));
            let lit = goal.map_or(theme::TEXT, |weapon| ComboStyle::from(weapon).colour());
            let start = self.span.0 - 5.0 + pitch * f32::from(unit);
            self.block((start, start + pitch - 2.0), (70.0, 78.0), if unit < meter { lit } else { theme::CONTROL });
        }
        self.painter.shadowed(
            self.at(end + 16.0, 75.0),
            Align2::CENTER_CENTER,
            &meter.to_string(),
            theme::loud(16.0),
            theme::TEXT,
            40.0,
        );
    }
}
