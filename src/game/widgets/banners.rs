//! Big lettering over the scenery: a combo's name, a trial's steps, the end of a match.
//!
//! A *trial* is an exercise of the dojo, in which the player copies a run of presses with its timing. A *cap* is the
//! picture of one key.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{
    Align, Color32, FontId, Painter, Pos2, Rect, Shape, Vec2, emath::TSTransform, text::LayoutJob, vec2,
};

use super::{Fit, keys};
use crate::Millis;
use crate::battle::{Ending, Side};
use crate::game::input::Bindings;
use crate::game::stage::{KNOCKOUT, SHOUT};
use crate::game::{Stage, theme};
use crate::keys::{Key, Trial, TrialRank};
use crate::sentences::weapons::combo_name;
use crate::sentences::{Describe, weapon_name};
use crate::text::tr;

/// How long "K.O." waits, so as not to hide the shot that brought it.
const LAST_BLAST: Millis = 250;
/// How long lettering takes to spring up from half its size.
const SPRINGING: Millis = 220;
/// A press within this many milliseconds of the one that it copies is on time.
const ON_TIME: u64 = 5;
/// The most steps of a trial that show at once.
const STEPS_SHOWN: usize = 10;
/// The distance from the middle of one step's cap to the next.
const STEP_PITCH: f32 = 68.0;
/// How far under the caps are the timing of each, and the verdict.
const TIMING_DROP: f32 = 28.0;
const VERDICT_DROP: f32 = 56.0;
/// Dark copies of a shout lie at these offsets: three outline it and one is its shadow. They grow with its size.
const OUTLINE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(2.0, 2.5)];
/// The font size that those offsets are given for.
const OUTLINE_AT_SIZE: f32 = 32.0;

/// Loud lettering that springs up at `start`.
pub(super) struct Shout {
    pub text: String,
    pub size: f32,
    pub colour: Color32,
    pub start: Millis,
}

impl Shout {
    /// It is scaled as a shape, so that its glyphs are drawn only once.
    pub fn paint(&self, painter: &Painter, at: Pos2, width: f32, stage: &Stage) {
        let galley = painter.fitting(&self.text.to_uppercase(), theme::loud(self.size), self.colour, width);
        let corner = (galley.size() / -2.0).to_pos2();
        let mut layers = Vec::new();
        for offset in OUTLINE {
            let at = corner + offset * self.size / OUTLINE_AT_SIZE;
            layers.push(Shape::galley_with_override_text_color(at, galley.clone(), theme::BACKGROUND));
        }
        layers.push(Shape::galley(corner, galley, self.colour));
        let grown = stage.progress(self.start, SPRINGING).unwrap_or(1.0);
        let mut shape = Shape::Vec(layers);
        shape.transform(TSTransform::new(at.to_vec2(), 0.5 + 0.5 * EaseFunction::BackOut.sample_clamped(grown)));
        painter.add(shape);
    }
}

/// The name of the combo that this side has just performed, or of the weapon that it has just fired.
pub fn special(painter: &Painter, at: Pos2, size: f32, width: f32, side: Side, stage: &Stage) {
    let Some(special) = stage.special(side, stage.now) else { return };
    if stage.now - special.at >= SHOUT || (stage.paused && stage.has_match()) {
        return;
    }
    let name = match stage.last_weapon(side) {
        Some(weapon) if weapon.at == special.at => weapon_name(weapon.what),
        _ => stage.last_combo(side, stage.now).map(|combo| combo_name(&combo.name)).unwrap_or_default(),
    };
    let shout = Shout { text: tr!("shout", name = name), size, colour: special.what.colour(), start: special.at };
    shout.paint(painter, at, width, stage);
}

/// "K.O." across the boards, for a moment after a fleet has gone down.
pub fn knockout(painter: &Painter, boards: Rect, stage: &Stage) {
    let Some(ending) = stage.ending() else { return };
    let since_ending = stage.now - ending.at;
    if stage.paused || !(LAST_BLAST..KNOCKOUT).contains(&since_ending) {
        return;
    }
    let (words, colour) = match ending.what {
        Ending::Sunk(Side::Opponent) => (tr!("knockout"), theme::ACCENT),
        Ending::Sunk(Side::Player) => (tr!("knockout"), theme::ALARM),
        Ending::BothSunk => (tr!("knockout-double"), theme::TEXT),
        _ => return,
    };
    let shout = Shout { text: words, size: 150.0, colour, start: ending.at + LAST_BLAST };
    shout.paint(painter, boards.center(), boards.width(), stage);
}

/// The presses to copy, with how early or late each was, and how the attempt ended.
pub fn trial(painter: &Painter, at: Pos2, width: f32, trial: &Trial, best: Option<u8>, bindings: &Bindings) {
    let steps = trial.steps();
    let attempt = trial.attempt();
    // A long trial scrolls, to keep the next step in the middle.
    let count = steps_that_fit(width);
    let first = attempt.len().saturating_sub(count / 2).min(steps.len().saturating_sub(count));
    let mut shown = Vec::new();
    for (index, step) in steps.iter().enumerate().skip(first).take(count) {
        let timing = attempt.get(index).map(|&late| match late.unsigned_abs() {
            0..=ON_TIME => tr!("trial-on-time"),
            _ => format!("{late:+} ms").replace('-', "−"),
        });
        let is_lit = timing.is_some();
        let timing = if trial.needs_long_hold(index) { Some(tr!("trial-hold")) } else { timing };
        shown.push(Cap { key: step.key, is_lit, timing });
    }
    row_of_caps(painter, at, &shown, bindings);
    let (words, ink) = match trial.verdict() {
        Some(Ok(())) => {
            let score = trial.score().unwrap_or_default();
            let rank = TrialRank::of(score).to_string();
            let best = best.unwrap_or(score);
            (tr!("trial-passed", rank = rank, score = score, best = best, error = trial.error()), theme::GOOD)
        }
        Some(Err(slip)) => (slip.describe(), theme::ALARM),
        None => return,
    };
    plated(painter, at + vec2(0.0, VERDICT_DROP), &words, theme::bold(15.0), ink, width);
}

/// Words on a dark plate, since the sailor may be standing behind them.
fn plated(painter: &Painter, at: Pos2, words: &str, font: FontId, ink: Color32, width: f32) {
    // The plate goes under the words, but its size is known only once they are laid out.
    let plate = painter.add(Shape::Noop);
    let margin = vec2(font.size - 6.0, font.size / 5.0);
    let first_line = at - vec2(0.0, 0.6 * font.size);
    let mut job = LayoutJob::simple(words.to_owned(), font, ink, width);
    job.halign = Align::Center;
    let lines = painter.layout_job(job);
    let line = lines.rect.translate(first_line.to_vec2());
    painter.galley(first_line, lines, ink);
    painter.set(plate, Shape::rect_filled(line.expand2(margin), 12, theme::BACKGROUND.gamma_multiply(0.9)));
}

/// The last presses of a new combo that the player is teaching to the game.
pub fn learning(painter: &Painter, at: Pos2, width: f32, keys: &[Key], bindings: &Bindings) {
    let latest = &keys[keys.len().saturating_sub(steps_that_fit(width))..];
    let shown: Vec<Cap> = latest.iter().map(|&key| Cap { key, is_lit: true, timing: None }).collect();
    row_of_caps(painter, at, &shown, bindings);
}

fn steps_that_fit(width: f32) -> usize {
    ((width / STEP_PITCH) as usize).clamp(1, STEPS_SHOWN)
}

struct Cap {
    key: Key,
    is_lit: bool,
    /// How early or late it was pressed, or that it is to be held.
    timing: Option<String>,
}

fn row_of_caps(painter: &Painter, middle_of_row: Pos2, caps: &[Cap], bindings: &Bindings) {
    for (index, cap) in caps.iter().enumerate() {
        let steps_from_middle = index as f32 - (caps.len() - 1) as f32 / 2.0;
        let middle = middle_of_row + vec2(STEP_PITCH * steps_from_middle, 0.0);
        let place = Rect::from_center_size(middle, keys::cap_size(cap.key));
        keys::cap(painter, place, &bindings.label(cap.key), cap.is_lit);
        if let Some(timing) = &cap.timing {
            let below = middle + vec2(0.0, TIMING_DROP);
            plated(painter, below, timing, theme::regular(11.0), theme::TEXT, f32::INFINITY);
        }
    }
}
