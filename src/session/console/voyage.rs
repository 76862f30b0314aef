//! What the console adds to the story of a battle of a voyage: the captain's lines, and what the perks do.

use crate::battle::{Event, Match, Mode, Outcome};
use crate::sentences::Describe;
use crate::sentences::voyage::{Occasion, line_of};

/// The lines for an event that `state` has just taken in.
pub fn commentary(event: &Event, state: &Match) -> Vec<String> {
    let Mode::Voyage(encounter) = state.setup.mode else { return Vec::new() };
    let mut lines = Vec::new();
    let mut occasion = None;
    match event {
        &Event::Answered(by, _) => {
            let is_for_last_shot = |shot: usize| shot + 1 == state.shots.len();
            lines.extend(state.perks.uses().iter().filter(|used| is_for_last_shot(used.shot)).map(Describe::describe));
            // A captain has only one line for a sinking, so it is kept for the first.
            let sinkings = state.shots_by(by).filter(|shot| shot.sank).count();
            if sinkings == 1 && state.shots.last().is_some_and(|shot| shot.sank) {
                occasion = Some(Occasion::of_sinking_by(by));
            }
        }
        Event::Ended(ending) if ending.outcome() == Outcome::Won => occasion = Some(Occasion::Lost),
        Event::Ended(_) => occasion = Some(Occasion::Won),
        _ => {}
    }
    if let Some(occasion) = occasion {
        lines.push(format!("{}: {}", encounter.captain.describe(), line_of(encounter.captain, occasion)));
    }
    lines
}
