//! The ghost of a hunt on the stage: when each of its moves is seen, and what shows of them at any time.
//!
//! It gives hits, a meter, keys and weapons, but never a sector.

use super::flight::{FLIGHT, Flight};
use super::stage::AFTERMATH;
use crate::battle::{Match, Ship, Shot, Weapon};
use crate::hunt::{ActedCombo, Ghost, Move};
use crate::keys::{KeyEvent, KeyTrack};
use crate::{Millis, Timed};

/// The wait between the landing of one move and the start of the next.
const BREATH: Millis = 120;
/// How much longer a weapon takes than a plain shot.
const WEAPON_TIME: Millis = 520;

#[derive(Clone)]
pub struct GhostAct {
    ghost: Ghost,
    /// Whether `times` follow the player's turns, as they do in a hunt. In the replay of a race they are fixed.
    follows_player: bool,
    /// The times of the ghost's first moves. Those of the later ones are not known yet.
    times: Vec<MoveTimes>,
    keys: KeyTrack,
}

/// When a move is seen to be fired, and to land. Its combo ends as it is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTimes {
    pub fired: Millis,
    pub lands: Millis,
}

impl MoveTimes {
    /// The times of a move that follows one which landed at `previous_landing`.
    pub fn after(previous_landing: Millis, made: &Move) -> Self {
        let fired = previous_landing + BREATH + made.combo.as_ref().map_or(0, ActedCombo::length);
        let flight = if made.action.weapon().is_some() { FLIGHT + WEAPON_TIME } else { FLIGHT };
        Self { fired, lands: fired + flight }
    }
}

impl GhostAct {
    /// The ghost of a hunt, which takes a turn after each of the player's. There is none for any other match.
    pub fn of(state: &Match) -> Option<Self> {
        Some(Self {
            ghost: Ghost::raced_in(state)?,
            follows_player: true,
            times: Vec::new(),
            keys: KeyTrack::default(),
        })
    }

    /// A ghost that makes its moves at these times.
    pub fn at_times(ghost: Ghost, times: Vec<MoveTimes>) -> Self {
        Self { keys: keys_of(ghost.moves(), &times), ghost, follows_player: false, times }
    }

    /// Gives the ghost one turn for each that the player has ended. `flights` are those of the match's shots.
    pub fn follow(&mut self, state: &Match, flights: &[Flight]) {
        if !self.follows_player {
            return;
        }
        let starts = ends_of_turns(state, flights);
        let mut times = Vec::new();
        for (index, (turn, &start)) in self.ghost.turns().zip(&starts).enumerate() {
            // A fast player cuts the ghost's turn short.
            let deadline = starts.get(index + 1).copied().unwrap_or(Millis::MAX);
            let mut last_landing = start;
            for made in turn {
                let MoveTimes { fired, lands } = MoveTimes::after(last_landing, made);
                times.push(MoveTimes { fired: fired.min(deadline), lands: lands.min(deadline) });
                last_landing = lands;
            }
        }
        if times != self.times {
            self.keys = keys_of(self.ghost.moves(), &times);
            self.times = times;
        }
    }

    /// Its presses and combos, including some that are still to come.
    pub fn keys(&self) -> &KeyTrack {
        &self.keys
    }

    /// The moves that have landed by `now`.
    pub fn landed(&self, now: Millis) -> &[Move] {
        &self.ghost.moves()[..self.times.partition_point(|times| times.lands <= now)]
    }

    /// Whether it is seen to have sunk the fleet by `now`.
    pub fn has_finished(&self, now: Millis) -> bool {
        self.landed(now).len() == self.ghost.moves().len()
    }

    /// Its score, which the player is not shown until one of them has finished.
    pub fn turn_count(&self) -> usize {
        self.ghost.turn_count()
    }

    pub fn hits_on(&self, ship: Ship, now: Millis) -> usize {
        self.landed(now).iter().flat_map(Move::hits).filter(|&hit| hit == ship).count()
    }

    pub fn meter(&self, now: Millis) -> u8 {
        let moves = self.ghost.moves();
        let next = self.landed(now).len();
        let is_in_the_air = self.times.get(next).is_some_and(|times| times.fired <= now);
        let after_paying = |made: &Move| made.meter.saturating_sub(made.action.cost());
        match moves.get(next) {
            Some(made) if is_in_the_air => after_paying(made),
            Some(made) => made.meter,
            None => moves.last().map_or(0, after_paying),
        }
    }

    /// The moves that have been fired by `now`, newest first.
    pub fn fired(&self, now: Millis) -> impl Iterator<Item = Timed<&Move>> {
        let timed = self.ghost.moves().iter().zip(&self.times).map(|(what, times)| Timed { at: times.fired, what });
        timed.rev().filter(move |made| made.at <= now)
    }

    pub fn last_weapon(&self, now: Millis) -> Option<Timed<Weapon>> {
        self.fired(now).find_map(|made| Some(Timed { at: made.at, what: made.what.action.weapon()?.0 }))
    }

    /// Whether a move is still to be seen, or to settle.
    pub fn is_moving(&self, now: Millis) -> bool {
        self.times.last().is_some_and(|times| now <= times.lands + AFTERMATH)
    }
}

/// When each of the player's turns is seen to end: with an action that hit nothing, or with the fleet's sinking.
fn ends_of_turns(state: &Match, flights: &[Flight]) -> Vec<Millis> {
    let is_water = |shot: &Shot| shot.answer.is_some_and(|answer| !answer.what.is_hit());
    let mut ends = Vec::new();
    let mut shots_so_far = 0;
    for action in state.shots.chunk_by(|one, next| one.action_number == next.action_number) {
        shots_so_far += action.len();
        let is_last = shots_so_far == state.shots.len();
        if action.iter().all(is_water) || (is_last && state.ending.is_some()) {
            ends.push(flights[shots_so_far - 1].arrives);
        }
    }
    ends
}

/// The presses of the combos of `moves`, each with its real gap and hold.
pub fn keys_of(moves: &[Move], times: &[MoveTimes]) -> KeyTrack {
    let mut keys = KeyTrack::default();
    for (made, times) in moves.iter().zip(times) {
        let Some(combo) = &made.combo else { continue };
        let mut at = times.fired.saturating_sub(combo.length());
        for press in &combo.presses {
            at += Millis::from(press.gap);
            keys.apply(&Timed { at, what: KeyEvent::Down(press.key) });
            keys.apply(&Timed { at: at + Millis::from(press.held), what: KeyEvent::Up(press.key) });
        }
        let presses = combo.presses.len().try_into().unwrap_or(u8::MAX);
        keys.apply(&Timed { at, what: KeyEvent::Combo { name: combo.name.clone(), presses } });
    }
    keys
}
