//! The top bar of a match, as in a fighting game: faces, names, fleets as health bars, meters and the clock.

use bevy_egui::egui::{
    Align, Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, Vec2, text::LayoutJob, vec2,
};

use super::arrange::Places;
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

/// The measures of one side's half of the bar. Each runs inwards from the edge of the window, or down from its top.
struct Measures {
    portrait: Vec2,
    portrait_radius: f32,
    bars_start: f32,
    name_line: f32,
    name_size: f32,
    health_blocks: Rangef,
    /// The room between the blocks of one ship and those of the next.
    ship_gap: f32,
    /// The line of the ships' names, where there is room for one.
    ship_names_line: Option<f32>,
    meter_blocks: Rangef,
    /// The room at the inner end of a meter for its label.
    meter_label: f32,
}

const WIDE: Measures = Measures {
    portrait: vec2(48.0, 46.0),
    portrait_radius: 34.0,
    bars_start: 94.0,
    name_line: 19.0,
    name_size: 17.0,
    health_blocks: Rangef { min: 33.0, max: 49.0 },
    ship_gap: 4.0,
    ship_names_line: Some(58.0),
    meter_blocks: Rangef { min: 70.0, max: 78.0 },
    meter_label: 84.0,
};

const PHONE: Measures = Measures {
    portrait: vec2(24.0, 25.0),
    portrait_radius: 21.0,
    bars_start: 52.0,
    name_line: 11.0,
    name_size: 13.0,
    health_blocks: Rangef { min: 22.0, max: 32.0 },
    ship_gap: 2.0,
    ship_names_line: None,
    meter_blocks: Rangef { min: 38.0, max: 44.0 },
    meter_label: 16.0,
};

/// The bars are made of slanted blocks. The top of one leans towards the middle of the window by this share of its
/// height.
const SLANT: f32 = 0.375;
/// On a phone, the bars end this far from the menu's button, and no further than this from the edge of the window.
const BESIDE_MENU: f32 = 10.0;
const PHONE_BARS_END: f32 = 220.0;
/// The room on a phone, after a name, for the count of hits on ships that are not known.
const UNKNOWN_HITS_WIDTH: f32 = 22.0;

/// How far the dark track of a bar shows above and below its blocks.
const TRACK_EDGE: f32 = 2.0;

/// A ship whose blocks are no wider than this has only its initials under them.
const WIDTH_FOR_A_NAME: f32 = 46.0;
/// The colour of a hit on a ship that is still afloat.
const DAMAGE: Color32 = theme::rgb(0x8A3B45);

/// The prompt's share of the window's width, the least that it gets, and the room on each side of it.
const PROMPT_SHARE: f32 = 0.27;
const NARROWEST_PROMPT: f32 = 290.0;
const BESIDE_PROMPT: f32 = 16.0;
/// How far down each part of the prompt is.
const TITLE_LINE: f32 = 24.0;
const HINT_TOP: f32 = 43.0;
const CLOCK_LINE: f32 = 104.0;
const CLOCK_RADIUS: f32 = 21.0;
/// The same on a phone, from the top of the prompt's place.
const PHONE_TITLE_LINE: f32 = 10.0;
const PHONE_HINT_TOP: f32 = 23.0;
const PHONE_CLOCK_RADIUS: f32 = 13.0;
/// On a phone, a hint has the largest of these sizes at which it fits.
const PHONE_HINT_SIZES: [f32; 4] = [13.0, 12.0, 11.0, 10.0];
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

pub fn show(painter: &Painter, places: &Places, stage: &Stage, prompt: &Prompt) {
    let whole = places.whole;
    let prompt_width = (whole.width() * PROMPT_SHARE).max(NARROWEST_PROMPT);
    let (measures, bars_end) = if places.is_phone() {
        (&PHONE, (places.menu.left() - whole.left() - BESIDE_MENU).min(PHONE_BARS_END))
    } else {
        (&WIDE, (whole.width() - prompt_width) / 2.0 - BESIDE_PROMPT)
    };
    let bars = Rangef::new(measures.bars_start, bars_end);
    for (side, corner) in [(Side::Player, whole.left_top()), (Side::Opponent, whole.right_top())] {
        let half = Half { painter, stage, side, corner, bars, measures };
        if side == Side::Opponent && stage.is_opponent_absent {
            half.nobody_yet();
        } else if stage.has_match() {
            half.portrait_and_name();
            half.health();
            half.meter();
        }
    }

    let ink = if stage.acting() == Some(Side::Opponent) { theme::TEXT } else { theme::ACCENT };
    if places.is_phone() {
        prompt.paint_on_phone(painter, places.prompt, ink);
    } else {
        prompt.paint_between_bars(painter, whole.center_top(), prompt_width, ink);
    }
}

impl Prompt {
    fn paint_between_bars(&self, painter: &Painter, top: Pos2, width: f32, ink: Color32) {
        let down = |distance: f32| top + vec2(0.0, distance);
        painter.shadowed(down(TITLE_LINE), Align2::CENTER_CENTER, &self.title, theme::loud(24.0), ink, width);
        self.paint_hint(painter, down(HINT_TOP), 13.0, width);
        self.paint_clock(painter, down(CLOCK_LINE), CLOCK_RADIUS);
    }

    fn paint_on_phone(&self, painter: &Painter, area: Rect, ink: Color32) {
        let title = area.center_top() + vec2(0.0, PHONE_TITLE_LINE);
        let beside_title = 2.0 * PHONE_CLOCK_RADIUS + theme::SPACING;
        let title_room = area.width() - 2.0 * beside_title;
        painter.shadowed(title, Align2::CENTER_CENTER, &self.title, theme::loud(18.0), ink, title_room);
        let clock = area.right_top() + vec2(-PHONE_CLOCK_RADIUS, PHONE_TITLE_LINE);
        self.paint_clock(painter, clock, PHONE_CLOCK_RADIUS);

        let room = area.with_min_y(area.top() + PHONE_HINT_TOP);
        let fits = |size: &f32| {
            painter.layout(self.hint.clone(), theme::regular(*size), ink, room.width()).size().y <= room.height()
        };
        let [.., smallest] = PHONE_HINT_SIZES;
        let size = PHONE_HINT_SIZES.into_iter().find(fits).unwrap_or(smallest);
        self.paint_hint(painter, room.center_top(), size, room.width());
    }

    /// Paints the hint, wrapped over several lines. One that is an alarm gets a dark background.
    fn paint_hint(&self, painter: &Painter, top: Pos2, size: f32, width: f32) {
        let ink = if self.is_alarm { theme::ALARM } else { theme::TEXT };
        let mut job = LayoutJob::simple(self.hint.clone(), theme::regular(size), ink, width);
        job.halign = Align::Center;
        let lines = painter.layout_job(job);
        if self.is_alarm {
            let plate = lines.rect.translate(top.to_vec2()).expand2(vec2(8.0, 3.0));
            painter.rect_filled(plate, theme::ROUNDING, theme::BACKGROUND);
        }
        painter.galley_with_override_text_color(top + theme::SHADOW_OFFSET, lines.clone(), theme::SHADOW);
        painter.galley(top, lines, ink);
    }

    fn paint_clock(&self, painter: &Painter, at: Pos2, radius: f32) {
        let Some(left) = self.clock else { return };
        let seconds = left.div_ceil(1000);
        let ink = if seconds <= HURRY_SECONDS { theme::ALARM } else { theme::ACCENT };
        painter.circle(at, radius, theme::BACKGROUND, (2.0, ink));
        let room = 2.0 * radius - 8.0;
        painter.fitted(at, Align2::CENTER_CENTER, &seconds.to_string(), theme::loud(radius), ink, room);
    }
}

/// One side's half of the bar. The two mirror each other, so each is measured inwards from its edge of the window.
struct Half<'a> {
    painter: &'a Painter,
    stage: &'a Stage,
    side: Side,
    corner: Pos2,
    /// Where its bars start and end.
    bars: Rangef,
    measures: &'a Measures,
}

impl Half<'_> {
    fn at(&self, inwards: f32, down: f32) -> Pos2 {
        let across = if self.side == Side::Player { inwards } else { -inwards };
        self.corner + vec2(across, down)
    }

    /// A slanted block whose foot runs inwards `from` one distance `to` another.
    fn block(&self, from: f32, to: f32, down: Rangef, fill: Color32) {
        let lean = SLANT * down.span();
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
        self.at(self.measures.portrait.x, self.measures.portrait.y)
    }

    fn write_name(&self, name: &str, ink: Color32) {
        let measures = self.measures;
        let mut room = self.bars.span();
        if measures.ship_names_line.is_none() && self.hits_on_unknown_ships() > 0 {
            room -= UNKNOWN_HITS_WIDTH;
        }
        let at = self.at(self.bars.min + SLANT * measures.health_blocks.span(), measures.name_line);
        self.painter.shadowed(at, self.anchor(), name, theme::loud(measures.name_size), ink, room);
    }

    /// A question mark in place of the opponent who has yet to join.
    fn nobody_yet(&self) {
        let middle = self.middle_of_portrait();
        self.painter.circle(middle, self.measures.portrait_radius - 1.0, theme::BACKGROUND, (2.0, theme::CONTROL));
        self.painter.text(
            middle,
            Align2::CENTER_CENTER,
            "?",
            theme::loud(self.measures.portrait_radius - 4.0),
            theme::QUIET,
        );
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
        Character::of(self.side, state.setup.mode).portrait(self.painter, middle, self.measures.portrait_radius, mood);
        let rim = if self.stage.acting() == Some(self.side) { (3.0, theme::ACCENT) } else { (2.0, theme::BACKGROUND) };
        self.painter.circle_stroke(middle, self.measures.portrait_radius - 1.0, rim);
        let name = if self.side == Side::Player { log::player(state) } else { opponent_title(state) };
        self.write_name(&name, theme::TEXT);
    }

    /// A group of blocks for each ship, one for each hit that it can still take.
    fn health(&self) {
        let rules = self.stage.state.setup.rules;
        let gaps = self.measures.ship_gap * (rules.ships().len() - 1) as f32;
        let pitch = (self.bars.span() - gaps) / rules.fleet_size() as f32;
        self.block(
            self.bars.min - 4.0,
            self.bars.max + 2.0,
            self.measures.health_blocks.expand(TRACK_EDGE),
            theme::BACKGROUND,
        );
        let has_room_for_names =
            rules.ships().iter().all(|&ship| pitch * f32::from(rules.length(ship)) > WIDTH_FOR_A_NAME);
        let mut from = self.bars.min;
        for &ship in rules.ships() {
            let length = usize::from(rules.length(ship));
            let hits = self.stage.known_hits(self.side, ship).min(length);
            for block in 0..length {
                let fill = match length - hits {
                    0 => theme::CONTROL,
                    left if block < left => theme::ACCENT,
                    _ => DAMAGE,
                };
                let start = from + pitch * block as f32;
                self.block(start, start + pitch - 1.5, self.measures.health_blocks, fill);
            }
            let width = pitch * length as f32;
            if let Some(line) = self.measures.ship_names_line
                && !matches!(ship, Ship::Paper(_))
            {
                let name = if has_room_for_names { ship.describe().to_uppercase() } else { boards::initials(ship) };
                let ink = if hits < length { theme::TEXT } else { theme::QUIET.gamma_multiply(0.7) };
                let at = self.at(from + width / 2.0, line);
                self.painter.shadowed(at, Align2::CENTER_CENTER, &name, theme::bold(9.0), ink, width);
            }
            from += width + self.measures.ship_gap;
        }
        self.write_hits_on_unknown_ships();
    }

    /// Under rules whose answers name no ship, a hit cannot be put on a block until its ship sinks.
    fn hits_on_unknown_ships(&self) -> usize {
        let rules = self.stage.state.setup.rules;
        let hits_on = |&ship: &Ship| self.stage.known_hits(self.side, ship).min(usize::from(rules.length(ship)));
        let known: usize = rules.ships().iter().map(hits_on).sum();
        self.stage.chart(self.side.other()).struck().len().saturating_sub(known)
    }

    fn write_hits_on_unknown_ships(&self) {
        let count = self.hits_on_unknown_ships();
        if count == 0 {
            return;
        }
        let (words, at) = match self.measures.ship_names_line {
            Some(line) => (tr!("hits-on-unknown-ships", count = count), self.at(self.bars.min, line + 1.0)),
            None => (format!("−{count}"), self.at(self.bars.max - UNKNOWN_HITS_WIDTH / 2.0, self.measures.name_line)),
        };
        self.painter.shadowed(at, self.anchor(), &words, theme::bold(11.0), theme::ALARM, self.bars.span());
    }

    /// The meter, a block for each point. A lit block has the colour of the cheapest weapon that needs that point.
    fn meter(&self) {
        let loadout = self.stage.state.loadout(self.side);
        if loadout.is_empty() {
            return;
        }
        let meter = self.stage.meter(self.side);
        let end = (self.bars.max - self.measures.meter_label).max(self.bars.min);
        let pitch = (end - self.bars.min) / f32::from(FULL_METER);
        self.block(self.bars.min - 8.0, end - 3.0, self.measures.meter_blocks.expand(TRACK_EDGE), theme::BACKGROUND);
        for unit in 0..FULL_METER {
            let goal = loadout.iter().copied().filter(|weapon| unit < weapon.cost()).min_by_key(Weapon::cost);
            let lit = goal.map_or(theme::TEXT, |weapon| ComboStyle::from(weapon).colour());
            let start = self.bars.min - 5.0 + pitch * f32::from(unit);
            self.block(
                start,
                start + pitch - 2.0,
                self.measures.meter_blocks,
                if unit < meter { lit } else { theme::CONTROL },
            );
        }
        // Where there is no room for the ships' names, there is none for the meter's either.
        let has_name = self.measures.ship_names_line.is_some();
        let label = if has_name { tr!("meter", amount = meter).to_uppercase() } else { meter.to_string() };
        let at = self.at(end + self.measures.ship_gap * 1.5, self.measures.meter_blocks.center());
        self.painter.shadowed(at, self.anchor(), &label, theme::loud(14.0), theme::TEXT, self.measures.meter_label);
    }
}
