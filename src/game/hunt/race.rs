//! The replay of a *race*: the player's hunt and the ghost's, side by side and turn for turn.
//!
//! It is made up as a match in which the ghost is the opponent, and the player's own fleet lies as the hunted one does.

use crate::battle::{Action, Event, Match, Side};
use crate::game::ghost_act::{GhostAct, MoveTimes, keys_of};
use crate::hunt::{Ghost, Move, Summary};
use crate::replay::{Replay, Timeline};
use crate::{Millis, Timed};

/// The wait before the first move.
const RUN_UP: Millis = 900;

pub struct Race {
    pub timeline: Timeline,
    pub ghost: GhostAct,
}

impl Race {
    /// `hunt` is the match that `summary` is of.
    pub fn new(hunt: &Match, summary: &Summary) -> Self {
        let mut script = Script { events: opening(hunt, summary), now: RUN_UP };
        let mut own_times = Vec::new();
        let mut ghosts_times = Vec::new();
        for turn in 0..summary.own.turn_count().max(summary.ghost.turn_count()) {
            own_times.extend(script.add_turn(Side::Player, &summary.own, turn));
            ghosts_times.extend(script.add_turn(Side::Opponent, &summary.ghost, turn));
        }
        if let Some(ending) = hunt.ending {
            script.add(Event::Ended(ending.what));
        }
        let keys = keys_of(summary.own.moves(), &own_times);
        let replay = Replay { duration: script.now, date: None, keys, events: script.events };
        Self { timeline: Timeline::new(replay), ghost: GhostAct::at_times(summary.ghost.clone(), ghosts_times) }
    }
}

fn opening(hunt: &Match, summary: &Summary) -> Vec<Timed<Event>> {
    let fleet = &summary.challenge.fleet;
    let mut events =
        vec![Event::Began(hunt.setup.clone()), Event::Hunted(summary.setup.clone()), Event::Met(hunt.opponent.clone())];
    events.extend(fleet.placements().map(Event::Placed));
    events.push(Event::Revealed(Box::new(fleet.clone())));
    events.push(Event::Ready);
    events.into_iter().map(|what| Timed { at: 0, what }).collect()
}

/// The events so far, and the time of the next.
struct Script {
    events: Vec<Timed<Event>>,
    now: Millis,
}

impl Script {
    /// Adds the turn of `hunter` that has this index, if it took so many, and gives the times of its moves.
    fn add_turn(&mut self, side: Side, hunter: &Ghost, index: usize) -> Vec<MoveTimes> {
        let turn = hunter.turns().nth(index).unwrap_or_default();
        turn.iter().map(|made| self.add_move(side, made)).collect()
    }

    fn add_move(&mut self, side: Side, made: &Move) -> MoveTimes {
        let times = MoveTimes::after(self.now, made);
        if let (Side::Player, &Action::Shot(aim) | &Action::Weapon { aim, .. }) = (side, &made.action) {
            self.add(Event::Aimed(aim));
        }
        self.now = times.fired;
        if made.action.weapon().is_some() {
            self.add(made.action.clone().by(side));
        }
        for &(target, answer) in &made.shots {
            self.add(Event::Fired(side, target));
            self.add(Event::Answered(side, answer));
        }
        self.now = times.lands;
        times
    }

    fn add(&mut self, what: Event) {
        self.events.push(Timed { at: self.now, what });
    }
}
