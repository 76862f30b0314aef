//! The computer as the opponent.

use super::opponent::Opponent;
use super::pilot::Pilot;
use super::table::Table;
use super::{Phase, Status};
use crate::Millis;
use crate::battle::{Ending, Event, Fleet, Match, Side};

pub struct Solo {
    pub fleet: Fleet,
    /// It is shown nothing but the answers to its own shots.
    pub pilot: Pilot,
}

impl Solo {
    fn end(&self, ending: Ending, table: &mut Table) {
        table.emit(Event::Revealed(self.fleet.clone()));
        table.emit(Event::Ended(ending));
    }

    fn answer_shots(&self, table: &mut Table) {
        if let Some(target) = table.state().pending(Side::Player) {
            table.emit(Event::Answered(Side::Player, self.fleet.answer(target)));
        }
        if let Some(target) = table.state().pending(Side::Opponent) {
            table.answer(target);
        }
        if let Some(ending) = table.state().sinking() {
            self.end(ending, table);
        }
    }
}

impl Opponent for Solo {
    fn advance(&mut self, table: &mut Table) {
        if table.state().ready && !table.is_over() {
            self.answer_shots(table);
        }
        let state = table.state();
        self.pilot.schedule(state.ready && !table.is_over() && turn(state) == Side::Opponent, table);
        if self.pilot.takes_turn(table.now)
            && let Some(target) = self.pilot.aim(state.chart(Side::Opponent))
        {
            table.emit(Event::Fired(Side::Opponent, target));
            self.advance(table);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        self.pilot.due().into_iter().collect()
    }

    fn status(&self, table: &Table) -> Status {
        let phase = if turn(table.state()) == Side::Player { Phase::YourTurn } else { Phase::TheirTurn };
        Status { phase, ..Status::default() }
    }

    fn resign(&mut self, table: &mut Table) {
        self.end(Ending::Resigned(Side::Player), table);
    }
}

/// The player starts, except in a match that was taken over after the opponent had.
fn turn(state: &Match) -> Side {
    let first = state.shots.first().map_or(Side::Player, |shot| shot.by);
    if state.shots_by(first).count() > state.shots_by(first.other()).count() { first.other() } else { first }
}
