//! A ghost: the moves of someone's hunt, with the combos that went with them.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Answer, Fleet, Match, Sector, Ship, Side};
use bnv2_rules::keys::{Key, KeyTrack, PerformedCombo};

use super::simulation::Simulation;

/// A longer hold, or a longer wait within a combo, is cut to this.
pub(super) const LONGEST_STEP: u16 = 2000;
/// The hold of a key whose release was not recorded.
const USUAL_HOLD: Millis = 80;

/// The moves of one hunt, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ghost {
    moves: Vec<Move>,
}

/// One action of a hunt, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    /// The combo that was performed for it.
    pub combo: Option<ActedCombo>,
    /// The number of its turn, from 1.
    pub turn: u32,
    /// The meter before it was paid for.
    pub meter: u8,
    /// Its shots, each with its answer.
    pub shots: Vec<(Sector, Answer)>,
    /// How many ships it sank.
    pub ships_sunk: usize,
}

/// A combo as it was performed. The presses that only moved the cursor are no part of it: they would tell the aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActedCombo {
    pub name: String,
    pub presses: Vec<ActedPress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActedPress {
    pub key: Key,
    /// The milliseconds since the press before it. It is 0 for the first.
    pub gap: u16,
    /// The milliseconds for which the key was down.
    pub held: u16,
}

impl Ghost {
    /// What the player has done in a hunt so far, with the combos of `keys`.
    pub fn of(state: &Match, keys: &KeyTrack) -> Self {
        let mut moves = Vec::new();
        let mut combos = keys.combos().iter().peekable();
        for shots in state.shots.chunk_by(|one, next| one.action_number == next.action_number) {
            let first = &shots[0];
            // Of the combos since the action before, the last is the one that led to this action.
            let mut last_combo = None;
            while let Some(combo) = combos.next_if(|combo| combo.at <= first.fired_at) {
                last_combo = Some(combo);
            }
            moves.push(Move {
                action: first.part_of.clone(),
                combo: last_combo.map(|combo| ActedCombo::of(combo, keys)),
                turn: first.turn,
                meter: first.meter_before,
                shots: shots.iter().filter_map(|shot| Some((shot.target, shot.answer?.what))).collect(),
                ships_sunk: shots.iter().filter(|shot| shot.sank).count(),
            });
        }
        Self { moves }
    }

    /// The ghost that takes these actions, each with its combo. There is none unless they keep to the rules, and the
    /// last of them sinks `fleet`.
    pub(super) fn acting(fleet: &Fleet, actions: Vec<(Action, Option<ActedCombo>)>) -> Option<Self> {
        let mut simulation = Simulation::new(fleet);
        for (action, _) in &actions {
            simulation.act(action.clone()).ok()?;
        }
        if !simulation.is_over() {
            return None;
        }
        let mut ghost = Self::of(simulation.state(), &KeyTrack::default());
        for (made, (_, combo)) in ghost.moves.iter_mut().zip(actions) {
            made.combo = combo;
        }
        Some(ghost)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves of each turn.
    pub fn turns(&self) -> impl Iterator<Item = &[Move]> {
        self.moves.chunk_by(|one, next| one.turn == next.turn)
    }

    /// Its score.
    pub fn turn_count(&self) -> usize {
        self.turns().count()
    }

    /// The ghost that the player of a match races. There is none unless the match is a hunt.
    pub fn raced_in(state: &Match) -> Option<Self> {
        super::Challenge::hunted_in(state)?.ghost
    }

    /// The ghost of the player, if the match is a hunt in which the player sank `fleet`.
    pub(super) fn of_winner(state: &Match, keys: &KeyTrack, fleet: &Fleet) -> Option<Self> {
        if !state.is_sunk(Side::Opponent) {
            return None;
        }
        // A recording may have been forged, so its moves are played again under the referee.
        let actions = Self::of(state, keys).moves.into_iter().map(|made| (made.action, made.combo));
        Self::acting(fleet, actions.collect())
    }
}

impl Move {
    /// The ship that each of its hits was on.
    pub fn hits(&self) -> impl Iterator<Item = Ship> {
        self.shots.iter().filter_map(|(_, answer)| answer.ship())
    }
}

impl ActedCombo {
    fn of(combo: &PerformedCombo, keys: &KeyTrack) -> Self {
        let cut_short = |time: Millis| time.min(LONGEST_STEP.into()) as u16;
        let mut presses = Vec::new();
        let mut previous_at = None;
        for press in &keys.presses()[combo.presses.clone()] {
            let gap = press.at - previous_at.unwrap_or(press.at);
            let held = press.held.unwrap_or(USUAL_HOLD);
            presses.push(ActedPress { key: press.key, gap: cut_short(gap), held: cut_short(held) });
            previous_at = Some(press.at);
        }
        Self { name: combo.name.clone(), presses }
    }

    /// The time from its first press to its last.
    pub fn length(&self) -> Millis {
        self.presses.iter().map(|press| Millis::from(press.gap)).sum()
    }
}
