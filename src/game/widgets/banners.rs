//! Big lettering over the scenery: a combo's name, a trial's steps, the end of a match.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, emath::TSTransform, vec2};

use super::{Fit, keys};
use crate::Millis;
use crate::battle::{Ending, Side};
use crate::game::input::Bindings;
use crate::game::stage::{KNOCKOUT, SHOUT};
use crate::game::{Stage, theme};
use crate::keys::{Key, Rank, Trial};
use crate::sentences::Describe;
use crate::text::tr;

/// How long the result waits, so as not to hide the shot that brought it.
const LAST_BLAST: Millis = 250;
const SPRINGING: Millis = 220;
/// A press this close to the model's is on time.
const ON_TIME: u64 = 5;
/// The most steps of a trial that show at once.
const STEPS_SHOWN: usize = 10;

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
        for offset in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(2.0, 2.5)] {
            let at = corner + offset * self.size / 32.0;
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
    if stage.now - special.at >= SHOUT || (stage.paused && stage.is_set()) {
        return;
    }
    let name = match stage.weapon_fired(side) {
        Some(weapon) if weapon.at == special.at => weapon.what.to_string(),
        _ => stage.combos().last().map(|combo| combo.name.clone()).unwrap_or_default(),
    };
    let shout = Shout { text: tr!("shout", name = name), size, colour: special.what.colour(), start: special.at };
    shout.paint(painter, at, width, stage);
}

/// "K.O." across the boards, for a moment after a fleet has gone down.
pub fn knockout(painter: &Painter, boards: Rect, stage: &Stage) {
    let Some(ending) =
        stage.ending().filter(|it| !stage.paused && (LAST_BLAST..KNOCKOUT).contains(&(stage.now - it.at)))
    else {
        return;
    };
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
    let (steps, attempt) = (trial.steps(), trial.attempt());
    let first = attempt.len().saturating_sub(STEPS_SHOWN / 2).min(steps.len().saturating_sub(STEPS_SHOWN));
    let shown = steps.iter().enumerate().skip(first).take(STEPS_SHOWN).map(|(index, step)| {
        let timing = attempt.get(index).map(|&late| match late.unsigned_abs() {
            0..=ON_TIME => tr!("trial-on-time"),
            _ => format!("{late:+} ms").replace('-', "−"),
        });
        (step.key, timing)
    });
    caps(painter, at, &shown.collect::<Vec<_>>(), bindings);
    let (words, ink) = match trial.verdict() {
        Some(Ok(())) => {
            let (score, error) = (trial.score().unwrap_or_default(), trial.error());
            let (rank, best) = (Rank::of(score).to_string(), best.unwrap_or(score));
            (tr!("trial-passed", rank = rank, score = score, best = best, error = error), theme::GOOD)
        }
        Some(Err(slip)) => (slip.describe(), theme::ALARM),
        None => return,
    };
    plated(painter, at + vec2(0.0, 56.0), &words, theme::bold(15.0), ink, width);
}

/// A line on a dark plate, since the sailor may be standing behind it.
fn plated(painter: &Painter, at: Pos2, words: &str, font: FontId, ink: Color32, width: f32) {
    let (plate, margin) = (painter.add(Shape::Noop), vec2(font.size - 6.0, font.size / 5.0));
    let line = painter.fitted(at, Align2::CENTER_CENTER, words, font, ink, width);
    painter.set(plate, Shape::rect_filled(line.expand2(margin), 12, theme::BACKGROUND.gamma_multiply(0.9)));
}

/// The last presses of a combo that is being taught.
pub fn learning(painter: &Painter, at: Pos2, keys: &[Key], bindings: &Bindings) {
    let shown = keys[keys.len().saturating_sub(STEPS_SHOWN)..].iter().map(|&key| (key, Some(String::new())));
    caps(painter, at, &shown.collect::<Vec<_>>(), bindings);
}

/// A row of keys. Those with words under them are lit.
fn caps(painter: &Painter, at: Pos2, keys: &[(Key, Option<String>)], bindings: &Bindings) {
    const PITCH: f32 = 68.0;
    for (i, (key, words)) in keys.iter().enumerate() {
        let middle = at + vec2(PITCH * (i as f32 - (keys.len() - 1) as f32 / 2.0), 0.0);
        keys::cap(
            painter,
            Rect::from_center_size(middle, keys::cap_size(*key)),
            &bindings.label(*key),
            words.is_some(),
        );
        if let Some(words) = words.as_deref().filter(|words| !words.is_empty()) {
            plated(painter, middle + vec2(0.0, 28.0), words, theme::regular(12.0), theme::TEXT, PITCH - 14.0);
        }
    }
}
