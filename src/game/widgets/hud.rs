//! The top bar of a match, as in a fighting game: faces, names, fleets as health bars, meters and the clock.

use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, text::LayoutJob, vec2};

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

const PORTRAIT_RADIUS: f32 = 34.0;
/// How far in from the edge of the window a side's bars begin, past its portrait.
const BARS_START: f32 = 2.0 * PORTRAIT_RADIUS + 26.0;
/// The bars are made of slanted blocks. This is how far the top of a health block leans towards the middle of the
/// window. Other blocks lean at the same angle.
const SLANT: f32 = 6.0;

/// How far down each part of a side's half is.
const NAME_LINE: f32 = 19.0;
const HEALTH_BLOCKS: Rangef = Rangef { min: 33.0, max: 49.0 };
const SHIP_NAMES_LINE: f32 = 58.0;
const METER_BLOCKS: Rangef = Rangef { min: 70.0, max: 78.0 };
/// How far the dark track of a bar shows above and below its blocks.
const TRACK_EDGE: f32 = 2.0;

/// The room between the blocks of one ship and those of the next.
const SHIP_GAP: f32 = 4.0;
/// A ship whose blocks are no wider than this has only its initials under them.
const WIDTH_FOR_A_NAME: f32 = 46.0;
/// The colour of a hit on a ship that is still afloat.
const DAMAGE: Color32 = theme::rgb(0x8A3B45);
/// The room at the inner end of a meter for its name and its number.
const METER_LABEL: f32 = 84.0;

/// The prompt's share of the window's width, the least that it gets, and the room on each side of it.
const PROMPT_SHARE: f32 = 0.27;
const NARROWEST_PROMPT: f32 = 290.0;
const BESIDE_PROMPT: f32 = 16.0;
/// How far down each part of the prompt is.
const TITLE_LINE: f32 = 24.0;
const HINT_TOP: f32 = 43.0;
const CLOCK_LINE: f32 = 104.0;
const CLOCK_RADIUS: f32 = 21.0;
/// With this many seconds left, or fewer, the clock is an alarm.
const HURRY_SECONDS: Millis = 5;

/// What the middle of the bar says.
pub struct Prompt {
    pub title: String,
    /// What to do now.
    pub hint: String,
    /// The hint tells of something that went wrong.
    pub is_alarm: bool,
    /// The time left for the action under way.
    pub clock: Option<Millis>,
}

impl Prompt {
    pub fn new(title: String, hint: String) -> Self {
        Self { title, hint, is_alarm: false, clock: None }
    }
}

pub fn show(painter: &Painter, whole: Rect, stage: &Stage, prompt: &Prompt) {
    let prompt_width = (whole.width() * PROMPT_SHARE).max(NARROWEST_PROMPT);
    let bars = Rangef::new(BARS_START, (whole.width() - prompt_width) / 2.0 - BESIDE_PROMPT);
    for (side, corner) in [(Side::Player, whole.left_top()), (Side::Opponent, whole.right_top())] {
        let half = Half { painter, stage, side, corner, bars };
        if side == Side::Opponent && stage.is_opponent_absent {
            half.nobody_yet();
        } else if stage.is_set() {
            half.portrait_and_name();
            half.health();
            half.meter();
        }
    }

    let down = |distance: f32| whole.center_top() + vec2(0.0, distance);
    let ink = if stage.acting() == Some(Side::Opponent) { theme::TEXT } else { theme::ACCENT };
    painter.shadowed(down(TITLE_LINE), Align2::CENTER_CENTER, &prompt.title, theme::loud(24.0), ink, prompt_width);
    hint(painter, down(HINT_TOP), prompt, prompt_width);
    if let Some(left) = prompt.clock {
        clock(painter, down(CLOCK_LINE), left.div_ceil(1000));
    }
}

/// Paints the prompt's hint, wrapped over several lines. One that is an alarm gets a dark background.
fn hint(painter: &Painter, top: Pos2, prompt: &Prompt, width: f32) {
    let ink = if prompt.is_alarm { theme::ALARM } else { theme::TEXT };
    let mut job = LayoutJob::simple(prompt.hint.clone(), theme::regular(13.0), ink, width);
    job.halign = Align::Center;
    let lines = painter.layout_job(job);
    if prompt.is_alarm {
        let plate = lines.rect.translate(top.to_vec2()).expand2(vec2(8.0, 3.0));
        painter.rect_filled(plate, theme::ROUNDING, theme::BACKGROUND);
    }
    painter.galley_with_override_text_color(top + theme::SHADOW_OFFSET, lines.clone(), theme::SHADOW);
    painter.galley(top, lines, ink);
}

fn clock(painter: &Painter, at: Pos2, seconds: Millis) {
    let ink = if seconds <= HURRY_SECONDS { theme::ALARM } else { theme::ACCENT };
    painter.circle(at, CLOCK_RADIUS, theme::BACKGROUND, (2.0, ink));
    let room = 2.0 * CLOCK_RADIUS - 8.0;
    painter.fitted(at, Align2::CENTER_CENTER, &seconds.to_string(), theme::loud(21.0), ink, room);
}

/// One side's half of the bar. The two mirror each other, so each is measured inwards from its edge of the window.
struct Half<'a> {
    painter: &'a Painter,
    stage: &'a Stage,
    side: Side,
    corner: Pos2,
    /// Where its bars start and end.
    bars: Rangef,
}

impl Half<'_> {
    fn at(&self, inwards: f32, down: f32) -> Pos2 {
        let across = if self.side == Side::Player { inwards } else { -inwards };
        self.corner + vec2(across, down)
    }

    /// A slanted block whose foot runs inwards `from` one distance `to` another.
    fn block(&self, from: f32, to: f32, down: Rangef, fill: Color32) {
        let lean = SLANT * down.span() / HEALTH_BLOCKS.span();
        let Rangef { min: top, max: bottom } = down;
        let mut corners =
            vec![self.at(from + lean, top), self.at(to + lean, top), self.at(to, bottom), self.at(from, bottom)];
        // egui wants them clockwise, and the mirror has turned them round.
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
        self.at(14.0 + PORTRAIT_RADIUS, 12.0 + PORTRAIT_RADIUS)
    }

    fn write_name(&self, name: &str, ink: Color32) {
        let room = self.bars.span();
        self.painter.shadowed(
            self.at(self.bars.min + SLANT, NAME_LINE),
            self.anchor(),
            name,
            theme::loud(17.0),
            ink,
            room,
        );
    }

    /// A question mark in place of the opponent who has yet to join.
    fn nobody_yet(&self) {
        let middle = self.middle_of_portrait();
        self.painter.circle(middle, PORTRAIT_RADIUS - 1.0, theme::BACKGROUND, (2.0, theme::CONTROL));
        self.painter.text(middle, Align2::CENTER_CENTER, "?", theme::loud(30.0), theme::QUIET);
        self.write_name(&tr!("nobody-yet"), theme::QUIET);
    }

    fn portrait_and_name(&self) {
        let state = &self.stage.state;
        let middle = self.middle_of_portrait();
        let mood = match self.stage.glad_side() {
            None => Mood::Calm,
            Some(side) if side == self.side => Mood::Glad,
            Some(_) => Mood::Hurt,
        };
        Character::of(self.side, state.setup.mode).portrait(self.painter, middle, PORTRAIT_RADIUS, mood);
        let rim = if self.stage.acting() == Some(self.side) { (3.0, theme::ACCENT) } else { (2.0, theme::BACKGROUND) };
        self.painter.circle_stroke(middle, PORTRAIT_RADIUS - 1.0, rim);
        let name = if self.side == Side::Player { log::player(state) } else { opponent_title(state) };
        self.write_name(&name, theme::TEXT);
    }

    /// A group of blocks for each ship, one for each hit that it can still take.
    fn health(&self) {
        let rules = self.stage.state.setup.rules;
        let gaps = SHIP_GAP * (rules.ships().len() - 1) as f32;
        let pitch = (self.bars.span() - gaps) / rules.fleet_size() as f32;
        self.block(self.bars.min - 4.0, self.bars.max + 2.0, HEALTH_BLOCKS.expand(TRACK_EDGE), theme::BACKGROUND);
        let has_room_for_names =
            rules.ships().iter().all(|&ship| pitch * f32::from(rules.length(ship)) > WIDTH_FOR_A_NAME);
        let mut from = self.bars.min;
        // Under rules whose answers name no ship, a hit cannot be put on a block until its ship sinks.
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
                self.block(start, start + pitch - 1.5, HEALTH_BLOCKS, fill);
            }
            let width = pitch * length as f32;
            if !matches!(ship, Ship::Paper(_)) {
                let name = if has_room_for_names { ship.describe().to_uppercase() } else { boards::initials(ship) };
                let ink = if hits < length { theme::TEXT } else { theme::QUIET.gamma_multiply(0.7) };
                let at = self.at(from + width / 2.0, SHIP_NAMES_LINE);
                self.painter.shadowed(at, Align2::CENTER_CENTER, &name, theme::bold(9.0), ink, width);
            }
            from += width + SHIP_GAP;
        }
        if unexplained > 0 {
            let words = tr!("hits-on-unknown-ships", count = unexplained);
            let at = self.at(self.bars.min, SHIP_NAMES_LINE + 1.0);
            let room = self.bars.span();
            self.painter.shadowed(at, self.anchor(), &words, theme::bold(11.0), theme::ALARM, room);
        }
    }

    /// The meter, a block for each point. A lit block has the colour of the cheapest weapon that needs that point.
    fn meter(&self) {
        let loadout = self.stage.state.loadout(self.side);
        if loadout.is_empty() {
            return;
        }
        let meter = self.stage.meter(self.side);
        let end = (self.bars.max - METER_LABEL).max(self.bars.min);
        let pitch = (end - self.bars.min) / f32::from(FULL_METER);
        self.block(self.bars.min - 8.0, end - 3.0, METER_BLOCKS.expand(TRACK_EDGE), theme::BACKGROUND);
        for unit in 0..FULL_METER {
            let goal = loadout.iter().copied().filter(|weapon| unit < weapon.cost()).min_by_key(Weapon::cost);
            let lit = goal.map_or(theme::TEXT, |weapon| ComboStyle::from(weapon).colour());
            let start = self.bars.min - 5.0 + pitch * f32::from(unit);
            self.block(start, start + pitch - 2.0, METER_BLOCKS, if unit < meter { lit } else { theme::CONTROL });
        }
        let label = tr!("meter", amount = meter).to_uppercase();
        let at = self.at(end + 6.0, METER_BLOCKS.center());
        self.painter.shadowed(at, self.anchor(), &label, theme::loud(14.0), theme::TEXT, METER_LABEL);
    }
}
